// Outlines the solid part of a bitmap.
#pragma once
#include "core/geometry/bitmap.h"

namespace boxwright {

/// In pixels from the top left, y down, with every point on a pixel's edge and the outline within
/// `tolerance` pixels of them. Pixels that touch only at a corner are apart. Largest first.
Regions traceBitmap(const Bitmap& bitmap, double tolerance);

} // namespace boxwright

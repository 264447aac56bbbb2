// Covers the solid part of a bitmap with a few convex polygons, where no single outline would be simple
// enough.
#pragma once
#include "core/geometry/bitmap.h"

namespace boxwright {

/// At most `count` of them, each with at most eight corners, in pixels. They leave out what is not worth one.
std::vector<Ring> convexFit(const Bitmap& bitmap, std::size_t count);
/// Takes away the corners that matter least.
Ring withFewerCorners(Ring convex, std::size_t count);

} // namespace boxwright

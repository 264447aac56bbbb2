// Chooses the shapes that stand for a bitmap, within a budget of convex pieces.
#pragma once
#include "core/document/shapes/geometry.h"
#include "core/document/shapes/trace_settings.h"
#include "core/geometry/bitmap.h"

namespace boxwright {

/// In pixels, the largest first. Pieces are counted after `toBody`, since Box2D's limits are in meters.
std::vector<Geometry> fitBitmap(Bitmap bitmap, const TraceSettings& settings, const Affine& toBody);

} // namespace boxwright

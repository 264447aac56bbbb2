// Turns dense points back into a few editable curves.
#pragma once
#include "core/geometry/curves.h"

namespace boxwright {

/// Keeps every corner as a node, and fits curves within `tolerance` meters to the points between corners.
Contour fitCurves(std::span<const Vec2> points, bool closed, const std::vector<bool>& isCorner,
                  double tolerance);

/// Fits a hand-drawn stroke, keeping the corners that stand out from a wobble of `tolerance` meters.
Contour fitStroke(std::span<const Vec2> points, bool closed, double tolerance);

/// With fewer nodes, within `tolerance` meters. Straight edges stay straight and curves stay curves.
Contour simplified(const Contour& contour, double tolerance);

} // namespace boxwright

// The limits within which Box2D 2.4.1, 2.4.2 and 3 all take a piece as it is.
#pragma once
#include <boxwright/vec2.h>

#include <span>

namespace boxwright {

constexpr std::size_t maxPolygonPoints = 8;
constexpr double minPolygonSpacing = 0.025; ///< m, between any two points.
constexpr double minCornerHeight = 0.0125;  ///< m, off the line between a corner's neighbors.
constexpr double minChainSpacing = 0.0051;  ///< m, between neighbors. Box2D aborts at 0.005.
constexpr double maxPieceCoordinate = 1e4;  ///< m from the body's origin; float32 resolves 1 mm there.

enum class PolygonFault { None, PointCount, ClosePoints, FlatCorner, Winding };

/// Judges the points as float32, with `margin` meters added to both limits.
PolygonFault polygonFault(std::span<const Vec2> points, double margin = 0);

/// The least inertia that survives Box2D's float32 shift to the body's origin and back to within 2%.
constexpr double minInertia(double mass, Vec2 center) {
    return mass * (dot(center, center) * 1e-5 + 1e-9);
}

} // namespace boxwright

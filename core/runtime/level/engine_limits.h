// What Box2D 3 cannot express. The warnings and the engine that works around them share these figures.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

/// rad to either side of the middle of a revolute joint's limits.
constexpr double box2d3WidestLimit = 0.989 * std::numbers::pi;
/// m from the origin along an axis, for any point of a shape.
constexpr double box2d3Reach = 99990;
constexpr double box2d3RestitutionThreshold = 1; ///< m/s

/// m from the body's origin to the piece's farthest point.
double reachOf(const Piece& piece);

} // namespace boxwright

// When and where two convex pieces meet. It is the same on both engines, whose own casts cannot follow a
// piece that changes its form.
#pragma once
#include "core/runtime/engine/engine_types.h"
#include "core/runtime/engine/function_ref.h"

#include <boxwright/level.h>

namespace boxwright {

using engine::Convex;

/// A chain gives each of its segments.
void forEachConvexOf(const Piece& piece, FunctionRef<void(const Convex&)> visit);
/// Half of its least width. It is 0 for a chain.
double halfThicknessOf(const Piece& piece);
Convex placedAt(Convex convex, const engine::Transform& pose);

/// Each point goes in a straight line. Where one end has fewer points, its last stands for the rest.
struct ConvexMotion {
    Convex from;
    Convex to;

    Convex at(double share) const;
};

/// A point in both, or else the point of the second that is nearest to the first.
Vec2 meetingPoint(const Convex& a, const Convex& b);
/// Where they first touch, if they do.
std::optional<Vec2> firstTouch(const ConvexMotion& a, const ConvexMotion& b);

} // namespace boxwright

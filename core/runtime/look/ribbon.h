// The band that a strip covers along a path, without any picture.
#pragma once
#include <boxwright/vec2.h>

#include <span>
#include <vector>

namespace boxwright {

/// A line across the band. Two in a row bound a convex quadrilateral.
struct Rib {
    double along = 0; ///< m of the path before it.
    Vec2 inner;
    Vec2 outer;
};

/// Outside is on the left of travel, and the band lies from `inner` to `outer` meters toward it. It narrows
/// in bends that are too tight for it. No two points in a row may be equal, and no corner may turn all the
/// way back. For a closed path, the last rib lies on the first.
std::vector<Rib> ribsAlong(std::span<const Vec2> points, bool closed, double inner, double outer);

} // namespace boxwright

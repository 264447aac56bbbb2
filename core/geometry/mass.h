// Mass, center and inertia of true outlines, in double precision.
#pragma once
#include "core/geometry/planar.h"

namespace boxwright {

struct Mass {
    double mass = 0;
    Vec2 center;
    double inertia = 0; ///< About `center`.
};

Mass operator+(const Mass& a, const Mass& b);
/// Counter-clockwise rings add and clockwise ones take away, at density 1.
Mass massOf(std::span<const Vec2> ring);
Mass massOf(const Regions& regions);
Mass massOfCircle(Vec2 center, double radius);

inline Mass atDensity(const Mass& unit, double density) {
    return {unit.mass * density, unit.center, unit.inertia * density};
}

} // namespace boxwright

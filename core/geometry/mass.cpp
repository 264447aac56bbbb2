#include "core/geometry/mass.h"

#include <numbers>

namespace boxwright {

Mass operator+(const Mass& a, const Mass& b) {
    const double mass = a.mass + b.mass;
    if (mass == 0)
        return {};
    const Vec2 apart = b.center - a.center;
    return {mass, a.center + apart * (b.mass / mass),
            a.inertia + b.inertia + a.mass * b.mass / mass * dot(apart, apart)};
}

Mass massOf(std::span<const Vec2> ring) {
    // Sums are about the first point, which keeps them small.
    double area = 0;
    double inertia = 0;
    Vec2 moment;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const Vec2 a = ring[i - 1] - ring[0];
        const Vec2 b = ring[i] - ring[0];
        const double triangle = cross(a, b) / 2;
        area += triangle;
        moment = moment + (a + b) * (triangle / 3);
        inertia += triangle * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    }
    if (area == 0)
        return {};
    const Vec2 center = moment / area;
    return {area, ring[0] + center, inertia - area * dot(center, center)};
}

Mass massOf(const Regions& regions) {
    Mass total;
    for (const Region& region : regions) {
        total = total + massOf(region.outer);
        for (const Ring& hole : region.holes)
            total = total + massOf(hole);
    }
    return total;
}

Mass massOfCircle(Vec2 center, double radius) {
    const double area = std::numbers::pi * radius * radius;
    return {area, center, area * radius * radius / 2};
}

} // namespace boxwright

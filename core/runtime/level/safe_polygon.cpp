#include "core/runtime/level/float32.h"

#include <boxwright/safe_polygon.h>

#include <array>

namespace boxwright {

PolygonFault polygonFault(std::span<const Vec2> points, double margin) {
    const std::size_t count = points.size();
    if (count < 3 || count > maxPolygonPoints)
        return PolygonFault::PointCount;
    std::array<Vec2, maxPolygonPoints> held;
    const double spacing = minPolygonSpacing + margin;
    for (std::size_t i = 0; i < count; ++i) {
        held[i] = asFloat32(points[i]);
        for (std::size_t j = 0; j < i; ++j)
            if (!(dot(held[i] - held[j], held[i] - held[j]) >= spacing * spacing))
                return PolygonFault::ClosePoints;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 a = held[i];
        const Vec2 b = held[(i + 1) % count];
        const Vec2 c = held[(i + 2) % count];
        if (!(cross(b - a, c - b) >= (minCornerHeight + margin) * distance(a, c)))
            return PolygonFault::FlatCorner;
    }
    // A star turns left at every corner too, but does not fan out from its first point.
    for (std::size_t i = 2; i < count; ++i)
        if (cross(held[i - 1] - held[0], held[i] - held[0]) <= 0 ||
            cross(held[1] - held[0], held[i] - held[0]) <= 0)
            return PolygonFault::Winding;
    return PolygonFault::None;
}

} // namespace boxwright

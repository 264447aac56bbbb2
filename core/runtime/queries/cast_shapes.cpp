#include "core/runtime/queries/cast_shapes.h"

#include <boxwright/safe_polygon.h>

namespace boxwright {

bool isCastPoint(Vec2 point) {
    constexpr double farthest = 1e7; // m
    return length(point) < farthest;
}

std::optional<CastShape> castShapeInWorld(const CastShape& shape, const Placement& placement) {
    if (const auto* circle = std::get_if<CirclePiece>(&shape)) {
        const CirclePiece placed{circle->radius, placement(circle->center)};
        const bool isSound =
            placed.radius >= 0 && isCastPoint({placed.radius, 0}) && isCastPoint(placed.center);
        return isSound ? std::optional<CastShape>(placed) : std::nullopt;
    }
    PolygonPiece polygon = *std::get_if<PolygonPiece>(&shape);
    std::ranges::transform(polygon.points, polygon.points.begin(), placement);
    if (polygon.points.size() >= 3 &&
        cross(polygon.points[1] - polygon.points[0], polygon.points[2] - polygon.points[1]) < 0)
        std::ranges::reverse(polygon.points);
    return polygonFault(polygon.points) == PolygonFault::None &&
                   std::ranges::all_of(polygon.points, isCastPoint)
               ? std::optional<CastShape>(std::move(polygon))
               : std::nullopt;
}

} // namespace boxwright

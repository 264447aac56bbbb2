#include "core/geometry/mass.h"
#include "core/geometry/regions/geos.h"
#include "core/geometry/regions/regions.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr int maxCuts = 40;
/// GEOS joins holes and clips ears in quadratic time, so large regions are cut first.
constexpr std::size_t maxHolesAtOnce = 24;

bool tryTriangulating(const Region& region, std::vector<Triangle>& triangles) {
    const Regions parts =
        geos::regionsOf(geos::apply(GEOSConstrainedDelaunayTriangulation_r, geos::polygon(region)));
    const double area = massOf(Regions{region}).mass;
    double total = 0;
    for (const Region& part : parts)
        total += signedArea(part.outer);
    if (std::abs(total - area) > 1e-9 * area + 1e-12)
        return false;
    for (const Region& part : parts)
        if (part.outer.size() == 3)
            triangles.push_back({part.outer[0], part.outer[1], part.outer[2]});
    return true;
}

/// The middle of the median hole, which opens that hole, or else of the region.
Vec2 cutPoint(const Region& region, bool isVertical) {
    std::vector<Vec2> centers;
    for (const Ring& hole : region.holes)
        centers.push_back(Rect::around(hole).center());
    if (centers.empty())
        return Rect::around(region.outer).center();
    std::ranges::sort(centers, {}, isVertical ? &Vec2::x : &Vec2::y);
    return centers[centers.size() / 2];
}

bool triangulateOrCut(const Region& region, int cuts, std::vector<Triangle>& triangles) {
    if (region.holes.size() <= maxHolesAtOnce && tryTriangulating(region, triangles))
        return true;
    if (cuts == maxCuts)
        return false;
    const Rect bounds = Rect::around(region.outer).grown(1);
    const bool isVertical = bounds.size().x >= bounds.size().y;
    const Vec2 cut = cutPoint(region, isVertical);
    const Rect first{bounds.low, isVertical ? Vec2{cut.x, bounds.high.y} : Vec2{bounds.high.x, cut.y}};
    for (const Boolean side : {Boolean::Intersect, Boolean::Subtract})
        for (const Region& part : combined({region}, {{first.corners(), {}}}, side))
            if (!triangulateOrCut(part, cuts + 1, triangles))
                return false;
    return true;
}

} // namespace

std::optional<std::vector<Triangle>> triangulated(const Region& region) {
    std::vector<Triangle> triangles;
    return triangulateOrCut(region, 0, triangles) ? std::optional(std::move(triangles)) : std::nullopt;
}

} // namespace boxwright

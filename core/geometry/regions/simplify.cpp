#include "core/geometry/regions/geos.h"
#include "core/geometry/regions/regions.h"

#include <algorithm>
#include <map>

namespace boxwright {
namespace {

using UseCounts = std::map<std::pair<double, double>, int>;

/// The points that must stay: where rings touch, and three that span the ring so that it cannot collapse.
std::vector<bool> pinnedPoints(const Ring& ring, const UseCounts& uses) {
    std::vector<bool> isPinned(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i)
        isPinned[i] = uses.at({ring[i].x, ring[i].y}) > 1;
    const auto pinFarthest = [&](const auto& measure) {
        const auto farthest = std::ranges::max_element(ring, {}, measure);
        isPinned[static_cast<std::size_t>(farthest - ring.begin())] = true;
        return *farthest;
    };
    const Vec2 a = pinFarthest([&](Vec2 point) { return distance(point, ring.front()); });
    const Vec2 b = pinFarthest([&](Vec2 point) { return distance(point, a); });
    pinFarthest([&](Vec2 point) { return std::abs(cross(b - a, point - a)); });
    return isPinned;
}

/// Returns how many lines it added.
std::size_t cutAtPins(const Ring& ring, const std::vector<bool>& isPinned,
                      std::vector<geos::Geometry>& lines) {
    const auto start =
        static_cast<std::size_t>(std::find(isPinned.begin(), isPinned.end(), true) - isPinned.begin());
    const std::size_t before = lines.size();
    std::vector<Vec2> line{ring[start]};
    for (std::size_t step = 1; step <= ring.size(); ++step) {
        const std::size_t i = (start + step) % ring.size();
        line.push_back(ring[i]);
        if (!isPinned[i])
            continue;
        lines.push_back(geos::line(line));
        line = {ring[i]};
    }
    return lines.size() - before;
}

/// GEOS keeps the ends of lines, so the rings are cut into lines at the pins and joined again.
std::optional<Region> trySimplifying(const Region& region, double tolerance) {
    std::vector<Ring> rings = region.holes;
    rings.push_back(region.outer);
    UseCounts uses;
    for (const Ring& ring : rings)
        for (const Vec2 point : ring)
            ++uses[{point.x, point.y}];
    std::vector<geos::Geometry> lines;
    std::vector<std::size_t> lineCounts;
    for (const Ring& ring : rings)
        lineCounts.push_back(cutAtPins(ring, pinnedPoints(ring, uses), lines));
    const std::size_t total = lines.size();
    const auto simple = geos::linesOf(geos::apply(
        GEOSTopologyPreserveSimplify_r, geos::collection(GEOS_MULTILINESTRING, std::move(lines)), tolerance));
    if (simple.size() != total)
        return std::nullopt;

    Region result;
    auto line = simple.begin();
    for (std::size_t i = 0; i < rings.size(); ++i) {
        Ring ring;
        for (std::size_t count = 0; count < lineCounts[i]; ++count, ++line)
            ring.insert(ring.end(), line->begin(), line->end() - 1);
        if (signedArea(ring) * signedArea(rings[i]) <= 0)
            return std::nullopt;
        (i + 1 == rings.size() ? result.outer : result.holes.emplace_back()) = std::move(ring);
    }
    return geos::isValid(geos::polygon(result)) ? std::optional(result) : std::nullopt;
}

} // namespace

Region simplified(const Region& region, double tolerance) {
    // An edge can jump over a small hole. A finer tolerance makes that less likely.
    for (const double share : {1.0, 0.5, 0.2, 0.01})
        if (auto result = trySimplifying(region, tolerance * share))
            return std::move(*result);
    return region;
}

} // namespace boxwright

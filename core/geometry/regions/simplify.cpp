#include "core/geometry/regions/geos.h"
#include "core/geometry/regions/regions.h"

#include <algorithm>
#include <map>

namespace boxwright {
namespace {

using UseCounts = std::map<std::pair<double, double>, int>;

/// Above this, trying every pair of edges is slower than asking GEOS.
constexpr std::size_t mostPointsToSimplifyDirectly = 256;

/// Three points that span the ring, and must stay so that it cannot collapse.
std::vector<bool> spanningPoints(const Ring& ring) {
    std::vector<bool> isPinned(ring.size());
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

/// The points that must stay: those that span the ring, and where rings touch.
std::vector<bool> pinnedPoints(const Ring& ring, const UseCounts& uses) {
    std::vector<bool> isPinned = spanningPoints(ring);
    for (std::size_t i = 0; i < ring.size(); ++i)
        if (uses.at({ring[i].x, ring[i].y}) > 1)
            isPinned[i] = true;
    return isPinned;
}

/// Whether a chord of the path, which ends where it starts, surely meets no edge but at the chord's ends.
bool isChordClear(const Ring& path, std::size_t from, std::size_t to) {
    const std::size_t count = path.size() - 1;
    for (std::size_t step = to + 1; step + 1 < from + count; ++step) {
        const std::size_t i = step < count ? step : step - count;
        if (!areSurelyApart(path[from], path[to], path[i], path[i + 1]))
            return false;
    }
    return true;
}

/// Appends what Douglas and Peucker's method keeps from `from` to just before `to`. Returns false where GEOS
/// might keep other points: at a tie that rounding decides, or at a chord that meets the path.
bool appendSimplified(const Ring& path, std::size_t from, std::size_t to, double tolerance, Ring& kept) {
    constexpr double tie = 1e-9; // m
    std::size_t farthest = from;
    double most = 0;
    double secondMost = 0;
    for (std::size_t i = from + 1; i < to; ++i) {
        const double away = distanceToSegment(path[i], path[from], path[to]);
        secondMost = std::max(secondMost, std::min(most, away));
        farthest = away > most ? i : farthest;
        most = std::max(most, away);
    }
    if (most < tolerance - tie) {
        kept.push_back(path[from]);
        return to == from + 1 || isChordClear(path, from, to);
    }
    return most > std::max(tolerance, secondMost) + tie &&
           appendSimplified(path, from, farthest, tolerance, kept) &&
           appendSimplified(path, farthest, to, tolerance, kept);
}

/// What trySimplifying() gives for a ring that touches nothing, where that is sure without GEOS.
std::optional<Ring> simplifiedDirectly(const Ring& ring, double tolerance) {
    const std::vector<bool> isPinned = spanningPoints(ring);
    const auto start =
        static_cast<std::size_t>(std::find(isPinned.begin(), isPinned.end(), true) - isPinned.begin());
    Ring path(ring.size() + 1, ring[start]);
    std::ranges::rotate_copy(ring, ring.begin() + static_cast<std::ptrdiff_t>(start), path.begin());
    Ring kept;
    kept.reserve(ring.size());
    for (std::size_t from = 0, to = 1; to < path.size(); ++to) {
        if (!isPinned[(start + to) % ring.size()])
            continue;
        if (!appendSimplified(path, from, to, tolerance, kept))
            return std::nullopt;
        from = to;
    }
    const bool isSound = signedArea(kept) * signedArea(ring) > 0 && isSurelySimple(kept);
    return isSound ? std::optional(std::move(kept)) : std::nullopt;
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
    if (region.holes.empty() && region.outer.size() <= mostPointsToSimplifyDirectly)
        if (auto ring = simplifiedDirectly(region.outer, tolerance))
            return {std::move(*ring), {}};
    // An edge can jump over a small hole. A finer tolerance makes that less likely.
    for (const double share : {1.0, 0.5, 0.2, 0.01})
        if (auto result = trySimplifying(region, tolerance * share))
            return std::move(*result);
    return region;
}

} // namespace boxwright

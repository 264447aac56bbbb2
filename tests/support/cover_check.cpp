#include "tests/support/cover_check.h"

#include "tests/support/projects.h"

#include <boxwright/safe_polygon.h>

#include <random>

namespace boxwright {
namespace {

constexpr double maxInward = 0.006;
constexpr double maxOutward = 0.031;

/// Negative inside.
double signedDistance(const std::vector<Ring>& rings, const Regions& outline, Vec2 point) {
    double nearest = 1e9;
    for (const Ring& ring : rings)
        nearest = std::min(nearest, distanceToPolyline(point, ring, true));
    return std::ranges::any_of(outline, [&](const Region& region) { return encloses(region, point); })
               ? -nearest
               : nearest;
}

} // namespace

QString coverFault(const Regions& outline, const std::vector<Ring>& pieces, int samples) {
    if (pieces.empty())
        return outline.empty() ? "" : "no pieces";
    for (const Ring& piece : pieces)
        if (polygonFault(piece) != PolygonFault::None)
            return "unsafe piece at " + shown(piece.front());
    std::vector<Ring> rings;
    for (const Region& region : outline) {
        rings.push_back(region.outer);
        rings.insert(rings.end(), region.holes.begin(), region.holes.end());
    }
    std::mt19937 random(1);
    std::uniform_real_distribution<double> share;
    const auto onEdgeOf = [&](const Ring& ring) {
        const std::size_t i = random() % ring.size();
        return lerp(ring[i], ring[(i + 1) % ring.size()], random() % 3 == 0 ? 0 : share(random));
    };
    for (int i = 0; i < samples; ++i) {
        if (const Vec2 point = onEdgeOf(pieces[random() % pieces.size()]);
            signedDistance(rings, outline, point) > maxOutward)
            return "sticks out at " + shown(point);
        // Half of the points lie just inside the outline, and half anywhere between two of its edges.
        const Ring& ring = rings[random() % rings.size()];
        const Vec2 point = i % 2 == 0 ? onEdgeOf(ring) + rotated({0.009, 0}, share(random) * 7)
                                      : lerp(onEdgeOf(ring), onEdgeOf(ring), share(random));
        const auto covers = [&](const Ring& piece) {
            return encloses(piece, point) || distanceToPolyline(point, piece, true) < 1e-4;
        };
        if (signedDistance(rings, outline, point) < -maxInward && std::ranges::none_of(pieces, covers))
            return "uncovered at " + shown(point);
    }
    return {};
}

} // namespace boxwright

#include "core/geometry/curved_regions.h"

#include "core/geometry/curve_fit.h"
#include "core/geometry/spatial_index.h"

#include <algorithm>
#include <map>

namespace boxwright {
namespace {

constexpr double denseTolerance = 0.0002;
constexpr double fitTolerance = 0.002;
constexpr double sameSpot = 1e-7;

/// The flattened operands' points, to tell a result's corners from points along a curve.
class SourcePoints {
public:
    Region add(const Contours& curved) {
        std::vector<Vec2> smoothPoints;
        const Region region = flatten(curved, denseTolerance, &smoothPoints);
        for (const Vec2 point : smoothPoints)
            add(point, true);
        for (const Contour& contour : curved)
            for (const Node& node : contour.nodes)
                if (!isSmooth(node))
                    add(node.point, false);
        return region;
    }

    /// `reach` is how far the operation moves a point.
    std::vector<CurvedRegion> refit(const Regions& regions, double reach) const {
        std::vector<CurvedRegion> curved;
        for (const Region& region : regions) {
            curved.push_back({refit(region.outer, reach)});
            for (const Ring& hole : region.holes)
                curved.back().push_back(refit(hole, reach));
        }
        return curved;
    }

private:
    void add(Vec2 point, bool isOnCurve) {
        m_index.insert({point, point}, m_points.size());
        m_points.emplace_back(point, isOnCurve);
    }

    bool comesFromCurve(Vec2 point, double reach) const {
        std::pair<double, bool> nearest{reach * 1.1 + sameSpot, false};
        m_index.query(Rect{point, point}.grown(nearest.first), [&](std::size_t i) {
            nearest = std::min(nearest, {distance(point, m_points[i].first), m_points[i].second});
        });
        return nearest.second;
    }

    Contour refit(const Ring& ring, double reach) const {
        constexpr double gentleCosine = 0.94; // A turn of less than 20°.
        Ring points;
        std::vector<bool> isCorner;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 before = points.empty() ? ring.back() : points.back();
            const Vec2 after = ring[(i + 1) % ring.size()];
            if (distanceToSegment(ring[i], before, after) < sameSpot)
                continue;
            const bool isGentle =
                dot(normalized(ring[i] - before), normalized(after - ring[i])) > gentleCosine;
            points.push_back(ring[i]);
            isCorner.push_back(!isGentle || !comesFromCurve(ring[i], reach));
        }
        return fitCurves(points, true, isCorner, fitTolerance);
    }

    SpatialIndex m_index;
    std::vector<std::pair<Vec2, bool>> m_points;
};

} // namespace

Region flatten(const CurvedRegion& region, double tolerance, std::vector<Vec2>* smoothPoints) {
    Region flat;
    for (const Contour& contour : region)
        (&contour == region.data() ? flat.outer : flat.holes.emplace_back()) =
            flatten(contour, tolerance, smoothPoints);
    return flat;
}

std::vector<CurvedRegion> combineCurved(std::span<const CurvedRegion> operands, Boolean operation) {
    SourcePoints sources;
    Regions result = repaired(sources.add(operands.front()));
    for (const CurvedRegion& operand : operands.subspan(1))
        result = combined(result, repaired(sources.add(operand)), operation);
    return sources.refit(result, 0);
}

std::vector<CurvedRegion> offsetCurved(const CurvedRegion& region, double meters) {
    SourcePoints sources;
    const Regions source = repaired(sources.add(region));
    return sources.refit(offset(source, meters), std::abs(meters));
}

std::vector<CurvedRegion> filledCurved(const Contours& contours, FillRule rule) {
    SourcePoints sources;
    Region flat = sources.add(contours);
    std::vector<Ring> rings = std::move(flat.holes);
    rings.insert(rings.begin(), std::move(flat.outer));
    // A ring of the result with a contour's bounds and area is that contour.
    const auto keyOf = [](const Ring& ring) {
        const Rect bounds = Rect::around(ring);
        return std::array{bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y,
                          tidy(std::abs(signedArea(ring)))};
    };
    std::map<std::array<double, 5>, const Contour*> originals;
    for (std::size_t i = 0; i < contours.size(); ++i)
        originals[keyOf(rings[i])] = &contours[i];
    const auto contourOf = [&](const Ring& ring) {
        const auto original = originals.find(keyOf(ring));
        return original != originals.end() ? *original->second
                                           : sources.refit({{ring, {}}}, 0).front().front();
    };
    std::vector<CurvedRegion> curved;
    for (const Region& region : filled(rings, rule)) {
        curved.push_back({contourOf(region.outer)});
        std::ranges::transform(region.holes, std::back_inserter(curved.back()), contourOf);
    }
    return curved;
}

} // namespace boxwright

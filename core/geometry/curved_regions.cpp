#include "core/geometry/curved_regions.h"

#include "core/geometry/curve_fit.h"
#include "core/geometry/point_tree.h"

#include <algorithm>
#include <map>

namespace boxwright {
namespace {

constexpr double denseTolerance = 0.0002;
constexpr double fitTolerance = 0.002;
constexpr double sameSpot = 1e-7;

/// Appends the points from the first to just before the last, less those whose chord stays within
/// denseTolerance of them, also when it is offset by `reach` meters.
void appendThinned(std::span<const Vec2> run, double reach, Ring& kept) {
    // A tight bend at the end of a long chord lies near the chord, yet it decides where the offset goes.
    constexpr double steepestSine = 0.05;
    const double chord = distance(run.front(), run.back());
    const auto isOnChord = [&](Vec2 point) {
        const double away = distanceToSegment(point, run.front(), run.back());
        // An arc of this height has the radius chord² / (8 away), and its offset is higher by reach / radius.
        return away + 8 * reach * away * away / (chord * chord) <= denseTolerance &&
               away <= steepestSine * std::min(distance(point, run.front()), distance(point, run.back()));
    };
    if (std::ranges::all_of(run.subspan(1, run.size() - 2), isOnChord))
        return kept.push_back(run.front());
    appendThinned(run.first(run.size() / 2 + 1), reach, kept);
    appendThinned(run.subspan(run.size() / 2), reach, kept);
}

/// Flattened operands, with their points sorted into corners and points along a curve.
struct FlatSources {
    std::vector<Vec2> corners;
    std::vector<Vec2> smoothPoints;

    Region add(const Contours& curved) {
        for (const Contour& contour : curved)
            for (const Node& node : contour.nodes)
                if (!isSmooth(node))
                    corners.push_back(node.point);
        return flatten(curved, denseTolerance, &smoothPoints);
    }

    /// Leaves out the points that curves of very short edges do not need. The offsets of such edges cross
    /// each other a quadratic number of times.
    Ring addThinned(const Contour& contour, double reach) {
        const std::size_t count = contour.nodes.size();
        Ring ring;
        Contour run{{}, false};
        for (std::size_t i = 0; count > 0 && i <= count; ++i) {
            const Node& node = contour.nodes[i % count];
            run.nodes.push_back(node);
            if (i == 0 || (i < count && isSmooth(node)))
                continue;
            const std::size_t start = ring.size();
            appendThinned(flatten(run, denseTolerance), reach, ring);
            (isSmooth(run.nodes.front()) ? smoothPoints : corners).push_back(ring[start]);
            smoothPoints.insert(smoothPoints.end(), ring.begin() + static_cast<std::ptrdiff_t>(start) + 1,
                                ring.end());
            run.nodes = {node};
        }
        return ring;
    }
};

/// Gives a result curves again, where its points come from the operands' curves.
class Refitter {
public:
    explicit Refitter(FlatSources sources)
        : m_corners(std::move(sources.corners)), m_smoothPoints(std::move(sources.smoothPoints)) {}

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
    bool comesFromCurve(Vec2 point, double reach) const {
        const double limit = reach * 1.1 + sameSpot;
        const std::optional<double> toCurve = m_smoothPoints.distanceToNearest(point, limit);
        return toCurve && *toCurve < m_corners.distanceToNearest(point, limit).value_or(limit);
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

    PointTree m_corners;
    PointTree m_smoothPoints;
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
    FlatSources sources;
    Regions result = repaired(sources.add(operands.front()));
    for (const CurvedRegion& operand : operands.subspan(1))
        result = combined(result, repaired(sources.add(operand)), operation);
    return Refitter(std::move(sources)).refit(result, 0);
}

std::vector<CurvedRegion> offsetCurved(const CurvedRegion& region, double meters) {
    FlatSources sources;
    Region flat;
    for (const Contour& contour : region)
        (&contour == region.data() ? flat.outer : flat.holes.emplace_back()) =
            sources.addThinned(contour, std::abs(meters));
    return Refitter(std::move(sources)).refit(offset(repaired(flat), meters), std::abs(meters));
}

std::vector<CurvedRegion> filledCurved(const Contours& contours, FillRule rule) {
    FlatSources sources;
    Region flat = sources.add(contours);
    const Refitter refitter(std::move(sources));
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
                                           : refitter.refit({{ring, {}}}, 0).front().front();
    };
    std::vector<CurvedRegion> curved;
    for (const Region& region : filled(rings, rule)) {
        curved.push_back({contourOf(region.outer)});
        std::ranges::transform(region.holes, std::back_inserter(curved.back()), contourOf);
    }
    return curved;
}

} // namespace boxwright

#include "core/geometry/regions/regions.h"

#include "core/geometry/cancellation.h"
#include "core/geometry/regions/clearance.h"
#include "core/geometry/regions/geos.h"
#include "core/runtime/format/limits.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr double leastArea = 1e-12;    ///< m². Less is what rounding leaves of points in a line.
constexpr double outlineNoise = 0.002; ///< m
constexpr double notableLength = 0.15; ///< m
/// Up to these numbers of points, trying every pair of edges is faster than asking GEOS.
constexpr std::size_t mostPointsToValidate = 32;
constexpr std::size_t mostPointsToClear = 400;

/// GEOS walks the whole outer ring for each hole when it validates or offsets, so more are taken apart.
constexpr std::size_t mostHolesTogether = 8;

bool hasManyHoles(const Region& region) {
    return region.holes.size() > mostHolesTogether;
}

geos::Geometry holesAsPolygons(const Region& region) {
    Regions holes;
    for (const Ring& hole : region.holes)
        holes.push_back({hole, {}});
    return geos::polygons(holes);
}

/// Whether no ring touches another or itself, and the holes lie side by side within the outer ring. That
/// makes `geometry`, which is the region's, valid.
bool hasSeparateInnerHoles(const Region& region, const geos::Geometry& geometry) {
    const geos::Geometry rings = geos::apply(GEOSBoundary_r, geometry);
    const geos::Geometry holes = holesAsPolygons(region);
    return rings && GEOSisSimple_r(geos::context(), rings.get()) == 1 && geos::isValid(holes) &&
           geos::containsProperly(geos::polygon({region.outer, {}}), holes);
}

/// The outer ring's offset, less the opposite offset of each hole. Empty if GEOS fails.
Regions offsetRingByRing(const Region& region, double meters) {
    std::vector<geos::Geometry> parts;
    for (const Ring& hole : region.holes)
        parts.push_back(geos::buffered(geos::polygon({hole, {}}), -meters));
    const bool hasAllParts =
        std::ranges::all_of(parts, [](const geos::Geometry& part) { return part != nullptr; });
    const geos::Geometry holes =
        geos::apply(GEOSUnaryUnion_r, geos::collection(GEOS_GEOMETRYCOLLECTION, std::move(parts)));
    const geos::Geometry outer = geos::buffered(geos::polygon({region.outer, {}}), meters);
    Regions result = geos::regionsOf(outer);
    const Regions cutouts = geos::regionsOf(holes);
    if (!hasAllParts || !holes)
        return {};
    if (cutouts.empty())
        return result;
    // Subtracting also walks the outer ring for each hole, so it is left for where rings meet or nest.
    const bool hasIslands =
        std::ranges::any_of(cutouts, [](const Region& cutout) { return !cutout.holes.empty(); });
    if (result.size() != 1 || hasIslands || !geos::containsProperly(outer, holes))
        return geos::regionsOf(geos::apply(GEOSDifference_r, outer, holes));
    for (const Region& cutout : cutouts)
        result.front().holes.emplace_back(cutout.outer.rbegin(), cutout.outer.rend());
    return result;
}

/// Whether offsetting by `meters` and back surely loses no notable stretch of the outline.
bool isSurelyClear(const Regions& regions, double meters) {
    return regions.size() == 1 && regions.front().holes.empty() &&
           regions.front().outer.size() <= mostPointsToClear &&
           offsetKeepsEveryStretch(regions.front().outer, meters, 0.9 * notableLength);
}

/// A point on the longest line, if that is long enough to be more than the tip of a sharp corner.
std::optional<Vec2> notableStretch(const geos::Geometry& lines) {
    double longest = notableLength;
    std::optional<Vec2> point;
    for (const std::vector<Vec2>& line : geos::linesOf(geos::apply(GEOSLineMerge_r, lines))) {
        double total = 0;
        for (std::size_t i = 1; i < line.size(); ++i)
            total += distance(line[i - 1], line[i]);
        if (total <= longest)
            continue;
        longest = total;
        point = lerp(line[line.size() / 2 - 1], line[line.size() / 2], 0.5);
    }
    return point;
}

} // namespace

Regions repaired(const Region& outline) {
    if (outline.holes.empty() && outline.outer.size() <= mostPointsToValidate &&
        isSurelySimple(outline.outer)) {
        checkIn();
        Regions regions(1, outline);
        Ring& ring = regions.front().outer;
        if (signedArea(ring) <= 0)
            std::ranges::reverse(ring);
        if (signedArea(ring) < leastArea)
            regions.clear();
        return regions;
    }
    geos::Geometry geometry = geos::polygon(outline);
    const bool isSurelyValid = hasManyHoles(outline) && hasSeparateInnerHoles(outline, geometry);
    if (!isSurelyValid && !geos::isValid(geometry)) {
        if (crossMoreThan(outline, maxShapeCrossings))
            return {};
        GEOSMakeValidParams* parameters = GEOSMakeValidParams_create_r(geos::context());
        GEOSMakeValidParams_setMethod_r(geos::context(), parameters, GEOS_MAKE_VALID_STRUCTURE);
        GEOSMakeValidParams_setKeepCollapsed_r(geos::context(), parameters, 0);
        geometry = geos::apply(GEOSMakeValidWithParams_r, geometry, parameters);
        GEOSMakeValidParams_destroy_r(geos::context(), parameters);
    }
    Regions regions = geos::regionsOf(geometry);
    std::erase_if(regions, [](const Region& region) { return signedArea(region.outer) < leastArea; });
    return regions;
}

Regions filled(std::span<const Ring> rings, FillRule rule) {
    std::vector<geos::Geometry> lines;
    for (Ring ring : rings)
        if (ring.size() >= 3) {
            ring.push_back(ring.front());
            lines.push_back(geos::line(ring));
        }
    const geos::Geometry noded =
        geos::apply(GEOSUnaryUnion_r, geos::collection(GEOS_MULTILINESTRING, std::move(lines)));
    const GEOSGeometry* input = noded.get();
    Regions faces =
        geos::regionsOf(geos::Geometry(input ? GEOSPolygonize_r(geos::context(), &input, 1) : nullptr));
    std::erase_if(faces, [&](const Region& face) {
        const geos::Geometry inner = geos::apply(GEOSPointOnSurface_r, geos::polygon(face));
        int winding = 0;
        for (const Vec2 point : inner ? geos::pointsOf(inner.get()) : Ring())
            for (const Ring& ring : rings)
                winding += windingAround(ring, point);
        return (rule == FillRule::EvenOdd ? winding % 2 : winding) == 0;
    });
    return united(faces);
}

Regions united(const Regions& parts) {
    return geos::regionsOf(geos::apply(GEOSUnaryUnion_r, geos::polygons(parts)));
}

Regions combined(const Regions& a, const Regions& b, Boolean operation) {
    const auto function = operation == Boolean::Union      ? GEOSUnion_r
                          : operation == Boolean::Subtract ? GEOSDifference_r
                                                           : GEOSIntersection_r;
    return geos::regionsOf(geos::apply(function, geos::polygons(a), geos::polygons(b)));
}

Regions welded(const Regions& parts, double gap) {
    const geos::Geometry joined = geos::apply(GEOSUnaryUnion_r, geos::polygons(parts));
    const geos::Geometry closed = geos::buffered(geos::buffered(joined, gap / 2), -gap / 2);
    return geos::regionsOf(closed ? closed : joined);
}

Regions offset(const Regions& regions, double meters) {
    if (std::ranges::none_of(regions, hasManyHoles))
        return geos::regionsOf(geos::buffered(geos::polygons(regions), meters));
    Regions parts;
    for (const Region& region : regions)
        std::ranges::move(offsetRingByRing(region, meters), std::back_inserter(parts));
    return regions.size() > 1 ? united(parts) : parts;
}

std::vector<Vec2> simplifiedPolyline(std::span<const Vec2> points, double tolerance) {
    auto lines = geos::linesOf(geos::apply(GEOSSimplify_r, geos::line(points), tolerance));
    return lines.empty() ? std::vector<Vec2>(points.begin(), points.end()) : std::move(lines.front());
}

std::optional<Vec2> findThinPart(const Regions& regions, double width) {
    if (isSurelyClear(regions, -width / 2))
        return std::nullopt;
    const geos::Geometry solid = geos::polygons(regions);
    const geos::Geometry thick = geos::buffered(geos::buffered(solid, -width / 2), width / 2 + outlineNoise);
    if (!regions.empty() && geos::regionsOf(thick).empty())
        return regions.front().outer.front();
    return notableStretch(geos::apply(GEOSDifference_r, geos::apply(GEOSBoundary_r, solid), thick));
}

std::optional<Vec2> findNarrowGap(const Regions& regions, double width) {
    if (isSurelyClear(regions, width / 2))
        return std::nullopt;
    const geos::Geometry solid = geos::polygons(regions);
    const geos::Geometry closed = geos::buffered(geos::buffered(solid, width / 2), -width / 2 - outlineNoise);
    return notableStretch(geos::apply(GEOSIntersection_r, geos::apply(GEOSBoundary_r, solid), closed));
}

} // namespace boxwright

#include "core/geometry/regions/regions.h"

#include "core/geometry/regions/geos.h"
#include "core/runtime/format/limits.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr double leastArea = 1e-12;    ///< m². Less is what rounding leaves of points in a line.
constexpr double outlineNoise = 0.002; ///< m

/// A point on the longest line, if that is long enough to be more than the tip of a sharp corner.
std::optional<Vec2> notableStretch(const geos::Geometry& lines) {
    double longest = 0.15;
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
    geos::Geometry geometry = geos::polygon(outline);
    if (!geos::isValid(geometry)) {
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
    return geos::regionsOf(geos::buffered(geos::polygons(regions), meters));
}

std::vector<Vec2> simplifiedPolyline(std::span<const Vec2> points, double tolerance) {
    auto lines = geos::linesOf(geos::apply(GEOSSimplify_r, geos::line(points), tolerance));
    return lines.empty() ? std::vector<Vec2>(points.begin(), points.end()) : std::move(lines.front());
}

std::optional<Vec2> findThinPart(const Regions& regions, double width) {
    const geos::Geometry solid = geos::polygons(regions);
    const geos::Geometry thick = geos::buffered(geos::buffered(solid, -width / 2), width / 2 + outlineNoise);
    if (!regions.empty() && geos::regionsOf(thick).empty())
        return regions.front().outer.front();
    return notableStretch(geos::apply(GEOSDifference_r, geos::apply(GEOSBoundary_r, solid), thick));
}

std::optional<Vec2> findNarrowGap(const Regions& regions, double width) {
    const geos::Geometry solid = geos::polygons(regions);
    const geos::Geometry closed = geos::buffered(geos::buffered(solid, width / 2), -width / 2 - outlineNoise);
    return notableStretch(geos::apply(GEOSIntersection_r, geos::apply(GEOSBoundary_r, solid), closed));
}

} // namespace boxwright

#include "core/geometry/regions/geos.h"

#include "core/geometry/cancellation.h"
#include "core/runtime/level/per_thread.h"

#include <algorithm>

namespace boxwright::geos {
namespace {

GEOSCoordSequence* sequence(std::span<const Vec2> points, bool repeatFirst) {
    const auto count = static_cast<unsigned>(points.size() + (repeatFirst ? 1 : 0));
    GEOSCoordSequence* result = GEOSCoordSeq_create_r(context(), count, 2);
    for (unsigned i = 0; i < count; ++i)
        GEOSCoordSeq_setXY_r(context(), result, i, points[i % points.size()].x, points[i % points.size()].y);
    return result;
}

GEOSGeometry* ring(const Ring& points) {
    return GEOSGeom_createLinearRing_r(context(), sequence(points, true));
}

bool isRing(const Ring& points) {
    return points.size() >= 3 &&
           std::ranges::all_of(points, [](Vec2 point) { return std::isfinite(dot(point, point)); });
}

Ring ringOf(const GEOSGeometry* closedLine, bool counterClockwise) {
    Ring points = pointsOf(closedLine);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    points.pop_back();
    if ((signedArea(points) > 0) != counterClockwise)
        std::ranges::reverse(points);
    return points;
}

template <class Visit>
void forEachPart(const GEOSGeometry* geometry, int type, const Visit& visit) {
    if (!geometry || GEOSisEmpty_r(context(), geometry) != 0)
        return;
    const int actual = GEOSGeomTypeId_r(context(), geometry);
    if (actual == type)
        visit(geometry);
    for (int i = 0; actual >= GEOS_MULTIPOINT && i < GEOSGetNumGeometries_r(context(), geometry); ++i)
        forEachPart(GEOSGetGeometryN_r(context(), geometry, i), type, visit);
}

} // namespace

GEOSContextHandle_t context() {
    // GEOS's own request would interrupt any thread. The call catches what this throws, and fails.
    [[maybe_unused]] static auto* const previous = GEOS_interruptRegisterCallback([] { checkIn(); });

    struct Context {
        std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> handle{GEOS_init_r(),
                                                                                    GEOS_finish_r};
    };

    return perThread<Context>().handle.get();
}

Geometry line(std::span<const Vec2> points) {
    return Geometry(points.size() < 2 ? nullptr
                                      : GEOSGeom_createLineString_r(context(), sequence(points, false)));
}

Geometry polygon(const Region& region) {
    if (!isRing(region.outer))
        return Geometry(GEOSGeom_createEmptyPolygon_r(context()));
    std::vector<GEOSGeometry*> holes;
    for (const Ring& hole : region.holes)
        if (isRing(hole))
            holes.push_back(ring(hole));
    return Geometry(GEOSGeom_createPolygon_r(context(), ring(region.outer), holes.data(),
                                             static_cast<unsigned>(holes.size())));
}

Geometry polygons(const Regions& regions) {
    std::vector<Geometry> parts;
    for (const Region& region : regions)
        parts.push_back(polygon(region));
    return collection(GEOS_MULTIPOLYGON, std::move(parts));
}

Geometry collection(int type, std::vector<Geometry> parts) {
    std::vector<GEOSGeometry*> released;
    for (Geometry& part : parts)
        if (part)
            released.push_back(part.release());
    return Geometry(GEOSGeom_createCollection_r(context(), type, released.data(),
                                                static_cast<unsigned>(released.size())));
}

Geometry buffered(const Geometry& geometry, double meters) {
    constexpr double miterLimit = 8;
    return apply(GEOSBufferWithStyle_r, geometry, meters, 8, int{GEOSBUF_CAP_FLAT}, int{GEOSBUF_JOIN_MITRE},
                 miterLimit);
}

bool isValid(const Geometry& geometry) {
    return geometry && GEOSisValid_r(context(), geometry.get()) == 1;
}

bool containsProperly(const Geometry& outer, const Geometry& inner) {
    const GEOSPreparedGeometry* indexed = outer && inner ? GEOSPrepare_r(context(), outer.get()) : nullptr;
    if (!indexed)
        return false;
    const bool contains = GEOSPreparedContainsProperly_r(context(), indexed, inner.get()) == 1;
    GEOSPreparedGeom_destroy_r(context(), indexed);
    return contains;
}

std::vector<Vec2> pointsOf(const GEOSGeometry* line) {
    const GEOSCoordSequence* coordinates = GEOSGeom_getCoordSeq_r(context(), line);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(context(), coordinates, &count);
    std::vector<Vec2> points(count);
    for (unsigned i = 0; i < count; ++i)
        GEOSCoordSeq_getXY_r(context(), coordinates, i, &points[i].x, &points[i].y);
    return points;
}

std::vector<std::vector<Vec2>> linesOf(const Geometry& geometry) {
    checkIn();
    std::vector<std::vector<Vec2>> lines;
    forEachPart(geometry.get(), GEOS_LINESTRING,
                [&](const GEOSGeometry* part) { lines.push_back(pointsOf(part)); });
    return lines;
}

Regions regionsOf(const Geometry& geometry) {
    checkIn();
    Regions regions;
    forEachPart(geometry.get(), GEOS_POLYGON, [&](const GEOSGeometry* part) {
        Region& region = regions.emplace_back();
        region.outer = ringOf(GEOSGetExteriorRing_r(context(), part), true);
        for (int i = 0; i < GEOSGetNumInteriorRings_r(context(), part); ++i)
            region.holes.push_back(ringOf(GEOSGetInteriorRingN_r(context(), part, i), false));
    });
    return regions;
}

} // namespace boxwright::geos

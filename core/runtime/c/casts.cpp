// The C interface to casts.
#include "core/runtime/c/registry.h"
#include "core/runtime/queries/cast_shapes.h"

#include <boxwright/safe_polygon.h>

namespace boxwright::c {
namespace {

BwCastHit hitToC(const std::optional<CastHit>& hit) {
    if (!hit)
        return {0, 0, "", "", {}, {}, 1, BwSolid, 0};
    const Fixture* fixture = hit->fixture;
    return {toC(hit->body),
            nativeToC(hit->native),
            fixture ? toC(fixture->shape) : "",
            fixture ? toC(fixture->material) : "",
            toC(hit->point),
            toC(hit->normal),
            hit->fraction,
            static_cast<std::int32_t>(hit->role),
            1};
}

/// `work` gets the runtime and the filter.
template <class Work>
BwStatus withCast(BwWorld world, const BwCastFilter* given, Required pointers, Work work) {
    return withWorld(world, pointers, [&](WorldEntry& entry) -> BwStatus {
        const BwCastFilter filter = given ? *given : BwCastFilter();
        if (isInCallback(*entry.runtime) || filter.oneWay < BwOneWayFromAbove ||
            filter.oneWay > BwOneWayIgnored)
            return turnedDown(*entry.runtime);
        const auto wants = [roles = filter.roles != 0 ? filter.roles : 1 << BwSolid](int role) {
            return (roles >> role & 1) != 0;
        };
        return work(entry, CastFilter{wants(BwSolid), wants(BwSensor), wants(BwHit), wants(BwHurt),
                                      filter.layers != 0 ? filter.layers : CastFilter().layers,
                                      static_cast<OneWayCast>(filter.oneWay), bodyFromC(filter.ignored)});
    });
}

template <class Work>
BwStatus withShape(const BwCastShape& given, const Placement& placement, Work work) {
    if (const BwStatus status = checkPointers({given.points}))
        return status;
    CastShape shape = PolygonPiece();
    if (given.pointCount == 1)
        shape = CirclePiece{given.radius, fromC(given.points[0])};
    else if (given.pointCount > 1 && given.pointCount <= static_cast<std::int32_t>(maxPolygonPoints))
        for (const BwVec2 point : std::span(given.points, given.pointCount))
            std::get_if<PolygonPiece>(&shape)->points.push_back(fromC(point));
    return castShapeInWorld(shape, placement)
               ? work(shape)
               : fail(BwBadInput, "The shape must be a circle, or a convex polygon of 3 to 8 points that are "
                                  "0.025 m apart, in a finite place.");
}

} // namespace

extern "C" {

BwStatus bwCastRay(BwWorld world, const BwVec2* from, const BwVec2* to, const BwCastFilter* filter,
                   BwCastHit* hit) {
    return withCast(world, filter, {from, to, hit}, [&](WorldEntry& entry, const CastFilter& wanted) {
        if (!isCastPoint(fromC(*from)) || !isCastPoint(fromC(*to)))
            return turnedDown(*entry.runtime);
        return give(hit, hitToC(entry.runtime->castRay(fromC(*from), fromC(*to), wanted)));
    });
}

BwStatus bwCastShape(BwWorld world, const BwCastShape* shape, const BwPlacement* from, const BwVec2* to,
                     const BwCastFilter* filter, BwCastHit* hit) {
    return withCast(world, filter, {shape, from, to, hit}, [&](WorldEntry& entry, const CastFilter& wanted) {
        if (!isCastPoint(fromC(*to)))
            return turnedDown(*entry.runtime);
        return withShape(*shape, fromC(from), [&](const CastShape& cast) {
            return give(hit, hitToC(entry.runtime->castShape(cast, fromC(from), fromC(*to), wanted)));
        });
    });
}

BwStatus bwFindOverlaps(BwWorld world, const BwCastShape* shape, const BwPlacement* at,
                        const BwCastFilter* filter, const BwCastHit** hits, int32_t* count) {
    return withCast(world, filter, {shape, at, hits, count},
                    [&](WorldEntry& entry, const CastFilter& wanted) {
                        return withShape(*shape, fromC(at), [&](const CastShape& cast) {
                            entry.hits.clear();
                            for (const CastHit& hit : entry.runtime->overlapping(cast, fromC(at), wanted))
                                entry.hits.push_back(hitToC(hit));
                            return giveList(hits, count, entry.hits);
                        });
                    });
}

} // extern "C"
} // namespace boxwright::c

#include "core/runtime/contacts/effect_point.h"

#include "core/runtime/world/box2d_types.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

/// Whether the point is inside a solid fixture, or across a chain from `inMover`. It asks the broad phase
/// itself, which takes one search where b2World's queries would take two.
struct Probe {
    const b2BroadPhase& broadPhase;
    b2Vec2 inMover;
    b2Vec2 point;
    bool isBlocked = false;

    bool QueryCallback(int32 id) { // NOLINT(readability-identifier-naming): Box2D names it.
        const auto& proxy = *static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(id));
        const b2Fixture& fixture = *proxy.fixture;
        b2RayCastOutput hit{};
        isBlocked = !fixture.IsSensor() && (fixture.GetType() == b2Shape::e_chain
                                                ? fixture.RayCast(&hit, {inMover, point, 1}, proxy.childIndex)
                                                : fixture.TestPoint(point));
        return !isBlocked;
    }
};

bool isFree(const b2World& world, b2Vec2 point, b2Vec2 inMover) {
    if (const float span = b2DistanceSquared(point, inMover); !(span > 1e-10F) || !std::isfinite(span))
        return false;
    Probe probe{world.GetContactManager().m_broadPhase, inMover, point};
    probe.broadPhase.Query(&probe, {b2Min(point, inMover), b2Max(point, inMover)});
    return !probe.isBlocked;
}

} // namespace

std::optional<Vec2> freePointNear(const b2World& world, Vec2 contact, Vec2 normal, Vec2 trailing,
                                  Vec2 inMover) {
    constexpr double lift = 0.04; // m. Below the surface is free where a wide body scrapes over a corner.
    constexpr double firstShift = 0.05;
    constexpr int doublings = 8;
    for (int doubling = 0; doubling < doublings; ++doubling)
        for (const double height : {lift, -lift})
            for (const double side : {1.0, -1.0}) {
                const Vec2 point =
                    asFloat32(contact + normal * height + trailing * (side * firstShift * (1 << doubling)));
                if (isFree(world, toBox2d(point), toBox2d(inMover)))
                    return point;
            }
    return std::nullopt;
}

} // namespace boxwright

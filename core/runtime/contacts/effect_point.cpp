#include "core/runtime/contacts/effect_point.h"

#include "core/runtime/world/box2d_types.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

struct Probe : b2QueryCallback, b2RayCastCallback {
    bool ReportFixture(b2Fixture* fixture) override {
        isBlocked = !fixture->IsSensor() && fixture->TestPoint(point);
        return !isBlocked;
    }

    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
        isBlocked = !fixture->IsSensor() && fixture->GetType() == b2Shape::e_chain;
        return isBlocked ? 0 : -1;
    }

    b2Vec2 point{0, 0};
    bool isBlocked = false;
};

bool isFree(const b2World& world, b2Vec2 point, b2Vec2 inMover) {
    Probe probe;
    probe.point = point;
    if (const float span = b2DistanceSquared(point, inMover); !(span > 1e-10F) || !std::isfinite(span))
        return false;
    world.QueryAABB(&probe, {point, point});
    if (!probe.isBlocked)
        world.RayCast(&probe, inMover, point);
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

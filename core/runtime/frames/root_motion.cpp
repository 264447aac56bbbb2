#include "core/runtime/frames/root_motion.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

/// Box2D lets a kinematic body through everything, so the way is cut short here at the first wall.
Vec2 wayUpToWall(const BodyRecord& body, Vec2 way) {
    constexpr double probeSpacing = 0.05; // m
    constexpr double mostProbes = 64;
    engine::World& world = *body.runtime.world;
    const Vec2 heading = normalized(way);
    const int probes = static_cast<int>(std::min(std::ceil(length(way) / probeSpacing), mostProbes));
    for (int probe = 1; probe <= probes; ++probe) {
        const double gone = length(way) * probe / probes;
        double free = gone;
        engine::forEachNearby(world, body.body, heading * gone, [&](const engine::Nearby& wall) {
            const FixtureOrigin* origin = engine::originOf(world, wall.shape);
            if (const double facing = -dot(wall.normal, heading);
                facing > 0.5 && engine::typeOf(wall.body) != BodyType::Dynamic &&
                !(origin && origin->fixture->oneWay))
                free = std::min(free, gone + (wall.gap - engine::restingGap) / facing);
        });
        if (free < gone)
            return heading * std::max(free, 0.0);
    }
    return way;
}

} // namespace

void driveRootMotion(BodyRecord& body) {
    constexpr double mostOwed = 0.05; // m. What friction takes is made up for, but not what a wall does.
    const Vec2 stride = body.animator().stride();
    const RootMotion last = body.rootMotion;
    if ((stride == Vec2() && last.stride == Vec2()) || !body.isEnabled() || body.hitStop.isHolding)
        return;
    const bool isDynamic = engine::typeOf(body.body) == BodyType::Dynamic;
    const double seconds = body.runtime.stepSeconds();
    const engine::Transform pose = engine::transformOf(body.body);
    const Vec2 owed = isDynamic ? pose.directionToLocal(last.goal - pose.position()) : Vec2();
    Vec2 way;
    Vec2 velocity = pose.directionToLocal(engine::velocityOf(body.body));
    Vec2 carried;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        if (stride.*axis != 0 || last.stride.*axis != 0)
            velocity.*axis = 0;
        if (stride.*axis == 0)
            continue;
        way.*axis = stride.*axis + (last.stride.*axis != 0 ? std::clamp(owed.*axis, -mostOwed, mostOwed) : 0);
        carried.*axis =
            pose.directionToLocal(engine::gravityOn(body.body) * engine::gravityScaleOf(body.body)).*axis;
    }
    way = isDynamic ? pose.directionToWorld(way) : wayUpToWall(body, pose.directionToWorld(way));
    const double damping = isDynamic ? 1 + body.definition->linearDamping * seconds : 1;
    engine::setVelocity(body.body, pose.directionToWorld(velocity) + way * (damping / seconds));
    if (isDynamic)
        engine::applyForce(*body.runtime.world, body.body,
                           pose.directionToWorld(carried) * -engine::massOf(body.body), 0);
    body.rootMotion = stride == Vec2() ? RootMotion() : RootMotion{stride, pose.position() + way};
}

} // namespace boxwright

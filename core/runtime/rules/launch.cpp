#include "core/runtime/rules/launch.h"

#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/joints/assembly.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

double speedToRise(const BodyRecord& body, double height, double gravity) {
    constexpr double leastDamping = 1e-3; // 1/s
    if (!(gravity > 0))
        return 0;
    const double damping = body.definition->linearDamping;
    double speed = std::sqrt(2 * gravity * height);
    // Newton's method. The height that a speed gives is convex, so it cannot miss.
    for (int round = 0; round < 30 && damping > leastDamping && speed > 0; ++round)
        speed -= (speed / damping - gravity / (damping * damping) * std::log1p(damping * speed / gravity) -
                  height) *
                 (gravity + damping * speed) / speed;
    // The half step makes up for Box2D slowing the body before it moves it.
    return speed +
           gravity * body.runtime.stepSeconds() / engine::integrationsPerStep(*body.runtime.world) / 2;
}

void launch(BodyRecord& body, double height) {
    if (!isDynamic(*body.definition) || !body.isEnabled())
        return;
    const auto give = [&](engine::Body part, Vec2 velocity) {
        if (BodyRecord* record = body.runtime.recordOf(part); record && record->hitStop.isHolding)
            record->hitStop.velocity = velocity;
        else
            engine::setVelocity(part, velocity);
    };
    body.rootMotion = {};
    if (const std::optional<Vec2> velocity =
            body.steering && body.steering->isEnabled() ? body.steering->launch(height) : std::nullopt)
        return give(body.body, *velocity);
    const Vec2 gravity = engine::gravityOn(body.body) * engine::gravityScaleOf(body.body);
    const Vec2 up = -normalized(gravity);
    const double speed = speedToRise(body, height, length(gravity));
    for (const engine::Body part : assemblyOf(body.body))
        give(part, engine::velocityOf(part) + up * (speed - dot(engine::velocityOf(part), up)));
}

} // namespace boxwright

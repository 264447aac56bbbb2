#include "core/runtime/contacts/hit_response.h"

#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void HitResponse::setStop(BodyRecord& body, const HitStop& stop) {
    body.hitStop = stop;
    if (stop != HitStop() && std::ranges::count(m_stopped, body.identity) == 0)
        m_stopped.push_back(body.identity);
}

void HitResponse::respondTo(const OverlapTracker::Strike& strike) {
    BodyRecord* victim = m_runtime.handles.find(strike.overlap.other.handle);
    if (appliesKnockback && strike.blow.knockback != Vec2() && victim && isDynamic(*victim->definition)) {
        if (victim->hitStop.isHolding)
            victim->hitStop.velocity = strike.blow.knockback;
        else
            engine::setVelocity(victim->body, strike.blow.knockback);
        victim->rootMotion = {};
    }
    if (!appliesHitStop || strike.blow.hitStop <= 0)
        return;
    const int steps =
        std::max(static_cast<int>(std::lround(strike.blow.hitStop * m_runtime.settings.stepRate)), 1);
    for (BodyRecord* body : {m_runtime.handles.find(strike.overlap.detector.handle), victim})
        if (body) {
            HitStop stop = body->hitStop;
            stop.stepsLeft = std::max(stop.stepsLeft, steps);
            setStop(*body, stop);
        }
}

void HitResponse::hold() {
    std::erase_if(m_stopped, [this](BodyHandle handle) {
        BodyRecord* body = m_runtime.handles.find(handle);
        if (!body || body->hitStop == HitStop())
            return true;
        HitStop& stop = body->hitStop;
        const bool isOver = stop.stepsLeft == 0;
        if (!stop.isHolding)
            stop = {stop.stepsLeft, true, engine::velocityOf(body->body),
                    engine::angularVelocityOf(body->body)};
        // A body on a path keeps to it, or it would come apart from its sequence.
        if (engine::typeOf(body->body) != BodyType::Static && !body->driver) {
            engine::setVelocity(body->body, isOver ? stop.velocity : Vec2());
            engine::setAngularVelocity(body->body, isOver ? stop.angularVelocity : 0);
            if (!isOver && isDynamic(*body->definition))
                engine::applyForce(*m_runtime.world, body->body,
                                   engine::gravityOn(body->body) *
                                       (-engine::gravityScaleOf(body->body) * engine::massOf(body->body)),
                                   0);
        }
        if (isOver)
            stop = {};
        else
            --stop.stepsLeft;
        return isOver;
    });
}

} // namespace boxwright

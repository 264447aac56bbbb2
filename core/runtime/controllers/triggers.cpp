#include "core/runtime/controllers/triggers.h"

#include "core/runtime/joints/joint_builder.h"
#include "core/runtime/world/box2d_types.h"

namespace boxwright {

namespace {

bool switched(bool isOn, Switch to) {
    return to == Switch::Toggle ? !isOn : to == Switch::On;
}

void steer(PathPlayer& path, ActionKind kind) {
    if (kind == ActionKind::PausePath)
        return path.pause();
    path.setSpeed(std::copysign(path.speed(), kind == ActionKind::ReversePath ? -1 : 1));
    path.play();
}

/// What rested on it must fall, and what it appears in must give way.
void switchBody(b2Body& body, Switch to) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    body.SetEnabled(switched(body.IsEnabled(), to));
    body.SetAwake(true);
}

} // namespace

Triggers::Triggers(LoadedLevel& loaded) : m_loaded(loaded) {
    for (const LevelBody& body : loaded.level().bodies)
        for (const LevelShape& shape : body.shapes)
            if (!shape.onEnter.empty() || !shape.onExit.empty())
                m_sensors[{&body, shape.id}] = {&shape};
}

void Triggers::handle(const OverlapTracker::Crossing& crossing, std::optional<Vec2>& checkpoint,
                      const std::function<void(const LevelBody&)>& respawn) {
    const auto found = m_sensors.find({crossing.sensor, crossing.shape});
    if (found == m_sensors.end())
        return;
    auto& [trigger, visitors] = found->second;
    if (!trigger->filterTag.empty() && !(crossing.visitor && crossing.visitor->hasTag(trigger->filterTag)))
        return;
    visitors += crossing.isEntering ? 1 : -1;
    if (!crossing.isEntering && visitors > 0)
        return;
    for (const Action& action : crossing.isEntering ? trigger->onEnter : trigger->onExit) {
        if (action.kind != ActionKind::Respawn)
            act(action, checkpoint);
        else if (crossing.visitor)
            respawn(*crossing.visitor);
    }
}

void Triggers::act(const Action& action, std::optional<Vec2>& checkpoint) {
    b2Body* body = m_loaded.body(action.target);
    if (action.kind <= ActionKind::ReversePath && m_loaded.path(action.target))
        steer(*m_loaded.path(action.target), action.kind);
    if (b2Joint* joint = action.kind == ActionKind::SwitchMotor ? m_loaded.joint(action.target) : nullptr)
        withMotor(*joint, [&](auto& motorized) {
            motorized.EnableMotor(switched(motorized.IsMotorEnabled(), action.to));
        });
    if (action.kind == ActionKind::SetCheckpoint) {
        const auto marker = std::ranges::find(m_loaded.level().markers, action.target, &LevelMarker::id);
        checkpoint = body                                       ? fromBox2d(body->GetPosition())
                     : marker != m_loaded.level().markers.end() ? marker->position
                                                                : checkpoint;
    }
    if (!body)
        return;
    if (action.kind == ActionKind::SwitchBody)
        switchBody(*body, action.to);
    if (action.kind == ActionKind::PlayAnimation)
        m_loaded.animator(action.target)->play(action.name);
    if (action.kind == ActionKind::SwitchShape) {
        Animator& animator = *m_loaded.animator(action.target);
        animator.setShapeEnabled(
            action.name, switched(std::ranges::count(animator.shapesOff(), action.name) == 0, action.to));
    }
}

} // namespace boxwright

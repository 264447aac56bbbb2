#include "core/runtime/controllers/triggers.h"

#include "core/runtime/joints/assembly.h"
#include "core/runtime/world/runtime_state.h"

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

void steerSequence(PathPlayer& sequence, const Action& action) {
    if (action.kind == ActionKind::PauseSequence)
        sequence.pause();
    else if (action.kind == ActionKind::SeekSequence)
        sequence.seek(sequence.curve().path().phase + action.time);
    else if (action.kind == ActionKind::RestartSequence || sequence.isFinished())
        sequence.restart();
    else
        sequence.play();
}

/// A wheel that touches spikes brings back the whole cart. Only what the player steers goes to the
/// checkpoint.
void respawn(RuntimeState& runtime, BodyRecord* visitor) {
    if (!visitor || visitor->definition->type != BodyType::Dynamic)
        return;
    BodyRecord* root = visitor;
    for (const engine::Body body : assemblyOf(visitor->body))
        if (BodyRecord* part = runtime.recordOf(body); part && part->steering)
            root = part;
    if (std::ranges::any_of(runtime.events, [&](const Event& event) {
            return event.type == EventType::Respawn && event.bodyHandle == root->identity;
        }))
        return;
    const Vec2 start = root->start().position;
    root->levelCopy.teleport(*root,
                             takesButtons(*root->definition) ? runtime.checkpoint.value_or(start) : start);
    runtime.events.push_back({.type = EventType::Respawn,
                              .step = runtime.stepCount,
                              .body = root->definition->id,
                              .bodyHandle = root->identity});
}

void setCheckpoint(LevelCopy& copy, const std::string& target) {
    const std::vector<LevelMarker>& markers = copy.blueprint->level().markers;
    if (const BodyRecord* body = copy.find(target))
        copy.runtime.checkpoint = engine::transformOf(body->body).position();
    else if (const auto marker = std::ranges::find(markers, target, &LevelMarker::id);
             marker != markers.end())
        copy.runtime.checkpoint = copy.placement(marker->position);
}

void act(LevelCopy& copy, const Action& action, bool isHit) {
    if (action.kind == ActionKind::SetCheckpoint)
        return setCheckpoint(copy, action.target);
    if (PathPlayer* sequence = action.isOnSequence() ? copy.face.sequence(action.target) : nullptr)
        return steerSequence(*sequence, action);
    if (std::optional<JointMotor> motor =
            action.kind == ActionKind::SwitchMotor ? copy.face.motor(action.target) : std::nullopt) {
        motor->isOn = switched(motor->isOn, action.to);
        engine::setMotor(copy.joints.find(action.target), *motor);
    }
    BodyRecord* body = copy.find(action.target);
    if (!body)
        return;
    if (action.kind <= ActionKind::ReversePath && body->path())
        steer(*body->path(), action.kind);
    if (action.kind == ActionKind::RestartPath && body->path())
        body->path()->restart();
    if (action.kind == ActionKind::SendPath)
        body->sendToKey(static_cast<std::size_t>(action.key));
    if (action.kind == ActionKind::SwitchBody)
        body->setEnabled(switched(body->isEnabled(), action.to));
    // A character would otherwise go back to its own animation in the next step.
    if (action.kind == ActionKind::PlayAnimation && body->steering && body->definition->controller->walks())
        body->animator().perform(action.name);
    else if (action.kind == ActionKind::PlayAnimation)
        body->animator().play(action.name, isHit);
    if (action.kind == ActionKind::SwitchShape) {
        Animator& animator = body->animator();
        animator.setShapeEnabled(
            action.name, switched(std::ranges::count(animator.shapesOff(), action.name) == 0, action.to));
    }
}

} // namespace

bool countsAsVisitor(const OverlapTracker::Overlap& overlap) {
    const Trigger* trigger = overlap.isSensor ? overlap.trigger : nullptr;
    return trigger && (trigger->filterTag.empty() || overlap.isVisitorGone ||
                       (overlap.other.body && overlap.other.body->hasTag(trigger->filterTag)));
}

void carryOutTrigger(RuntimeState& runtime, const OverlapTracker::Crossing& crossing) {
    const OverlapTracker::Overlap& overlap = crossing.overlap;
    const auto found = runtime.copies.find(overlap.detector.copySerial);
    if (found == runtime.copies.end() || !countsAsVisitor(overlap))
        return;
    LevelCopy& copy = *found->second;
    int& visitors = copy.visitorCounts[{overlap.detector.body, overlap.detector.shape}];
    visitors += crossing.isEntering ? 1 : -1;
    if (!crossing.isEntering && visitors > 0)
        return;
    for (const Action& action : crossing.isEntering ? overlap.trigger->onEnter : overlap.trigger->onExit)
        if (action.kind == ActionKind::Respawn)
            respawn(runtime, runtime.handles.find(overlap.other.handle));
        else
            act(copy, action, false);
}

void carryOutHit(RuntimeState& runtime, const OverlapTracker::Overlap& hit) {
    BodyRecord* victim = runtime.handles.find(hit.other.handle);
    if (!victim || !hit.trigger ||
        !(hit.trigger->filterTag.empty() || hit.detector.body->hasTag(hit.trigger->filterTag)))
        return;
    for (const Action& action : hit.trigger->onHit)
        if (action.kind == ActionKind::Respawn)
            respawn(runtime, victim);
        else
            act(victim->levelCopy, action, true);
}

} // namespace boxwright

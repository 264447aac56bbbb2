#include "core/runtime/rules/actions.h"

#include "core/runtime/rules/launch.h"
#include "core/runtime/rules/respawn.h"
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

void switchMotor(LevelCopy& copy, const Action& action) {
    if (std::optional<JointMotor> motor = copy.face.motor(action.target)) {
        motor->isOn = switched(motor->isOn, action.to);
        engine::setMotor(copy.joints.find(action.target), *motor);
    }
}

BodyRecord* targetOf(const Deed& deed) {
    return deed.action->onVisitor ? deed.copy->runtime.handles.find(deed.visitor)
                                  : deed.copy->find(deed.action->target);
}

std::optional<Placement> placeOfTarget(const Deed& deed) {
    const Action& action = *deed.action;
    const Placement& whole = deed.copy->placement;
    if (const BodyRecord* body = targetOf(deed))
        return placeOf(*body);
    if (action.onVisitor)
        return std::nullopt;
    if (action.hasPlace() && (action.target.empty() || action.target == deed.owner->id)) {
        const BodyRecord* owner = deed.copy->find(deed.owner->id);
        return owner ? placeOf(*owner) : deed.place;
    }
    const std::vector<LevelMarker>& markers = deed.copy->blueprint->level().markers;
    const auto marker = std::ranges::find(markers, action.target, &LevelMarker::id);
    if (marker == markers.end())
        return std::nullopt;
    return Placement{whole(marker->position), whole.angle + (whole.mirrored ? -marker->angle : marker->angle),
                     whole.mirrored};
}

Event& reportDeed(const Deed& deed, EventType type, std::string_view name = {}) {
    RuntimeState& runtime = deed.copy->runtime;
    const BodyRecord* visitor = runtime.handles.find(deed.visitor);
    return runtime.events.emplace_back(
        Event{.type = type,
              .step = runtime.stepCount,
              .body = deed.owner->id,
              .shape = deed.shape,
              .other = visitor ? std::string_view(visitor->definition->id) : std::string_view(),
              .name = name,
              .bodyHandle = deed.copy->face.handle(deed.owner->id),
              .otherHandle = visitor ? deed.visitor : BodyHandle()});
}

/// As the hardest impact would.
void playEffect(const Deed& deed, const Placement& place) {
    const std::vector<LevelEffect>& effects = deed.copy->root->level().effects;
    const auto effect = std::ranges::find(effects, deed.action->effect, &LevelEffect::id);
    if (effect == effects.end())
        return;
    Event& event = reportDeed(deed, EventType::Effect, effect->id);
    event.emission = {&*effect, EffectCause::Impact,
                      effect->maxRate * burstSeconds / std::max(effect->burst, 1e-6),
                      place(deed.action->offset), place.linear({0, 1})};
    event.sound = {effect->soundFile, effect->volume};
}

void spawnPrefab(const Deed& deed, Placement place) {
    RuntimeState& runtime = deed.copy->runtime;
    const std::shared_ptr<Blueprint> prefab = deed.copy->root->ofPrefab(deed.action->prefab);
    place.position = place(deed.action->offset);
    if (!prefab || hasErrors(prefab->problemsAt(place)) || !runtime.triggers.hasRoomToSpawn(deed))
        return;
    LevelCopy& spawned = runtime.buildCopy(prefab, deed.copy->root, place);
    runtime.triggers.adopt(spawned);
    for (const std::unique_ptr<BodyRecord>& body : spawned.records)
        body->changedByRule = {deed.depth, runtime.stepCount};
    reportDeed(deed, EventType::Spawn, deed.action->prefab).copy = spawned.number;
}

void changeCounter(const Deed& deed) {
    const Action& action = *deed.action;
    Score& score = deed.copy->runtime.score;
    const double before = score.counter(action.name);
    const double wanted = action.amount + (action.kind == ActionKind::AddCounter ? before : 0);
    if (!action.name.empty() && score.set(action.name, wanted) != before)
        reportDeed(deed, EventType::Counter, action.name).value = score.counter(action.name);
}

void finishLevel(const Deed& deed) {
    RuntimeState& runtime = deed.copy->runtime;
    Score& score = runtime.score;
    if (std::exchange(score.isFinished, true))
        return;
    score.seconds = static_cast<double>(runtime.stepCount - score.firstStep) / runtime.settings.stepRate;
    score.nextLevel = deed.action->level;
    reportDeed(deed, EventType::Finish, deed.action->level).value = score.seconds;
}

void changeBody(BodyRecord& body, const Deed& deed) {
    const Action& action = *deed.action;
    body.changedByRule = {deed.depth, body.runtime.stepCount};
    if (action.kind <= ActionKind::ReversePath && body.path())
        steer(*body.path(), action.kind);
    if (action.kind == ActionKind::RestartPath && body.path())
        body.path()->restart();
    if (action.kind == ActionKind::SendPath)
        body.sendToKey(static_cast<std::size_t>(action.key));
    if (action.kind == ActionKind::SwitchBody)
        body.setEnabled(switched(body.isEnabled(), action.to));
    // A character would otherwise go back to its own animation in the next step.
    if (action.kind == ActionKind::PlayAnimation && body.steering && body.definition->controller->walks())
        body.animator().perform(action.name);
    else if (action.kind == ActionKind::PlayAnimation)
        body.animator().play(action.name, deed.isHit);
    if (action.kind == ActionKind::SwitchShape) {
        Animator& animator = body.animator();
        animator.setShapeEnabled(
            action.name, switched(std::ranges::count(animator.shapesOff(), action.name) == 0, action.to));
    }
    if (action.kind == ActionKind::RemoveBody)
        removeBody(body);
}

} // namespace

Placement placeOf(const BodyRecord& body) {
    return {engine::transformOf(body.body).position(), engine::angleOf(body.body), body.isMirrored()};
}

void removeBody(BodyRecord& body) {
    RuntimeState& runtime = body.runtime;
    runtime.events.push_back({.type = EventType::Remove,
                              .step = runtime.stepCount,
                              .body = body.definition->id,
                              .bodyHandle = body.identity,
                              .copy = body.levelCopy.number});
    runtime.triggers.noteLoss(body.levelCopy);
    body.levelCopy.destroyBody(body);
}

void carryOut(const Deed& deed) {
    using enum ActionKind;
    const Action& action = *deed.action;
    RuntimeState& runtime = deed.copy->runtime;
    BodyRecord* visitor = runtime.handles.find(deed.visitor);
    switch (action.kind) {
    case Respawn:
        if (BodyRecord* body = deed.isHit ? deed.copy->find(deed.owner->id) : visitor) {
            body->changedByRule = {deed.depth, runtime.stepCount};
            respawn(*body);
        }
        return;
    case Launch: return visitor ? launch(*visitor, action.height) : void();
    case SetCheckpoint:
        if (const std::optional<Placement> place = placeOfTarget(deed))
            runtime.checkpoint = place->position;
        return;
    case PlayEffect:
    case Spawn:
        if (const std::optional<Placement> place = placeOfTarget(deed))
            action.kind == Spawn ? spawnPrefab(deed, *place) : playEffect(deed, *place);
        return;
    case PlaySound:
        if (!action.soundFile.empty())
            reportDeed(deed, EventType::Sound).sound = {action.soundFile};
        return;
    case SetCounter:
    case AddCounter: return changeCounter(deed);
    case Finish: return finishLevel(deed);
    case SwitchMotor: return switchMotor(*deed.copy, action);
    default:
        if (PathPlayer* sequence = action.isOnSequence() ? deed.copy->face.sequence(action.target) : nullptr)
            steerSequence(*sequence, action);
        else if (BodyRecord* body = targetOf(deed))
            changeBody(*body, deed);
    }
}

} // namespace boxwright

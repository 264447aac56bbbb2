// Takes a snapshot of a runtime.
#include "core/runtime/snapshots/rule_snapshots.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

template <class Value>
std::optional<Value> ifChanged(Value now, Value atStart) {
    return now == atStart ? std::nullopt : std::optional(now);
}

SnapshotReference referenceTo(const BodyRecord& body, std::string_view shape = {}) {
    return {body.levelCopy.number, body.definition->id, std::string(shape)};
}

/// Nothing while it is as it started, so that it follows an edit of the level.
std::optional<MotionSnapshot> motionOf(const BodyRecord& body) {
    constexpr double leastTurn = 1e-6; // rad
    const BodyState now = body.state();
    const BodyStart start = body.start();
    const bool isStatic = body.definition->type == BodyType::Static;
    const bool isAsItStarted =
        !body.driver && now.position == asFloat32(start.position) &&
        std::abs(std::remainder(now.angle - toFloat(start.angle), 2 * std::numbers::pi)) < leastTurn &&
        (isStatic || (now.velocity == asFloat32(start.velocity) &&
                      body.angularVelocity() == toFloat(start.angularVelocity) &&
                      (body.isAwake() == body.definition->awake || !body.isEnabled())));
    if (isAsItStarted)
        return std::nullopt;
    return MotionSnapshot{now.position, now.angle, now.velocity, body.angularVelocity(),
                          body.isAwake() || isStatic || !body.isEnabled()};
}

ControllerSnapshot controllerOf(const BodyRecord& body) {
    const CharacterMemory* memory = body.steering->memory();
    ControllerSnapshot saved{memory ? *memory : CharacterMemory(), body.steering->isEnabled(),
                             body.steering->buttons(), body.steering->changedSettings()};
    saved.held.axis = steeringOf({.axis = saved.held.axis});
    for (const engine::Body crusher : body.crushers)
        if (const BodyRecord* record = body.runtime.recordOf(crusher))
            saved.crushers.push_back(referenceTo(*record));
    return saved;
}

BodySnapshot bodySnapshotOf(const BodyRecord& body) {
    BodySnapshot saved{body.definition->id,
                       false,
                       ifChanged(body.isEnabled(), body.definition->enabled),
                       ifChanged(body.reportsContacts, body.definition->reportsContacts),
                       body.slot == 0 ? "" : std::to_string(body.slot),
                       motionOf(body)};
    if (body.driver)
        saved.path = body.driver->snapshot();
    if (body.swapper)
        saved.frames = ifChanged(body.swapper->snapshot(),
                                 FramesSnapshot{.isMirrored = body.start().mirrored,
                                                .shapesOff = Animator(*body.definition).shapesOff()});
    if (body.steering)
        saved.controller = controllerOf(body);
    saved.hitStop = body.hitStop;
    saved.rootMotion = body.rootMotion;
    return saved;
}

JointSnapshot jointSnapshotOf(const JointSet::Entry& entry) {
    JointSnapshot saved{entry.definition->id, entry.isBroken};
    if (const std::optional<JointMotor> motor = entry.joint ? engine::motorOf(entry.joint) : std::nullopt) {
        const JointMotor start = engine::motorAtStart(*entry.definition);
        saved.motorIsOn = ifChanged(motor->isOn, start.isOn);
        saved.motorSpeed = ifChanged(motor->speed, start.speed);
        saved.motorStrength = ifChanged(motor->strength, start.strength);
    }
    return saved;
}

CopySnapshot copySnapshotOf(LevelCopy& copy, int levelNumber) {
    CopySnapshot saved{copy.placement, copy.number, copy.blueprint->prefab(),
                       copy.isSpawned() ? levelNumber : 0};
    for (std::size_t i = 0; i < copy.records.size(); ++i) {
        const std::string& id = copy.blueprint->level().bodies[i].id;
        if (BodySnapshot body = copy.records[i] ? bodySnapshotOf(*copy.records[i]) : BodySnapshot{id, true};
            body != BodySnapshot{id})
            saved.bodies.push_back(std::move(body));
    }
    for (const JointSet::Entry& entry : copy.joints.entries())
        if (JointSnapshot joint = jointSnapshotOf(entry); joint != JointSnapshot{entry.definition->id})
            saved.joints.push_back(std::move(joint));
    saved.sequences = copy.sequences.snapshot();
    saved.isOfAction = copy.runtime.triggers.hasAdopted(copy);
    return saved;
}

std::vector<MeetingSnapshot> meetingsIn(RuntimeState& state) {
    std::unordered_map<std::uint64_t, const BodyRecord*> bySerial;
    for (const auto& [body, traits] : state.rules.bodies)
        bySerial.emplace(traits->serial, BodyRecord::of(traits));
    const auto withSerial = [&](std::uint64_t serial) {
        return bySerial.contains(serial) ? bySerial[serial] : nullptr;
    };
    std::vector<MeetingSnapshot> meetings;
    const auto addOfShape = [&](MeetingKind kind, ShapeKey shape, const BodyRecord* other) {
        if (const BodyRecord* own = withSerial(shape.first); own && other)
            meetings.push_back({kind, referenceTo(*own, own->idOfShape(shape.second)), referenceTo(*other)});
    };
    for (const OverlapTracker::Overlap& overlap : state.overlaps.overlaps()) {
        const BodyRecord* own = state.handles.find(overlap.detector.handle);
        const BodyRecord* other = state.handles.find(overlap.other.handle);
        if (own && (other || countsAsVisitor(overlap)))
            meetings.push_back(
                {MeetingKind::Overlap, referenceTo(*own, overlap.detector.shape),
                 other ? std::optional(referenceTo(*other, overlap.other.shape)) : std::nullopt});
    }
    for (const auto& [shape, victim, gameBody] : state.overlaps.spentHits())
        addOfShape(MeetingKind::SpentHit, shape, withSerial(victim));
    const std::size_t firstUnordered = meetings.size();
    for (const OneWayDecisions::Visit& visit : state.rules.oneWay.visits())
        addOfShape(visit.isSolid ? MeetingKind::OneWaySolid : MeetingKind::OneWayPassing, visit.key.first,
                   state.recordOf(visit.key.second));
    for (const ContactEvents::Pair& pair : state.contacts.touching())
        if (const BodyRecord *own = state.handles.find(pair.reporter),
            *other = state.handles.find(pair.other);
            own && other)
            meetings.push_back({MeetingKind::Contact, referenceTo(*own), referenceTo(*other)});
    // Those came in the order of addresses and handles, and equal states should give equal texts.
    std::ranges::sort(std::span(meetings).subspan(firstUnordered), {}, [](const MeetingSnapshot& meeting) {
        return std::tie(meeting.kind, meeting.own.copy, meeting.own.body, meeting.own.shape,
                        meeting.other->copy, meeting.other->body);
    });
    return meetings;
}

} // namespace

Snapshot captureSnapshot(RuntimeState& state) {
    Snapshot saved{static_cast<double>(state.stepCount),
                   ifChanged(engine::gravityOf(*state.world), asFloat32(state.settings.gravity)),
                   state.checkpoint};
    if (const BodyRecord* chosen = state.handles.find(state.chosenPlayer))
        saved.player = referenceTo(*chosen);
    saved.camera = state.camera.aim().focus;
    saved.lastCopyNumber = state.lastCopyNumber;
    std::unordered_map<const Blueprint*, int> levelNumbers;
    for (const auto& [serial, copy] : state.copies) {
        if (!copy->isSpawned())
            levelNumbers[copy->root.get()] = copy->number;
        saved.copies.push_back(copySnapshotOf(*copy, levelNumbers[copy->root.get()]));
    }
    saved.meetings = meetingsIn(state);
    captureRules(state, saved);
    return saved;
}

std::string Runtime::snapshot() const {
    return writeSnapshot(captureSnapshot(*m_state));
}

} // namespace boxwright

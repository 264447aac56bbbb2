// The keys of a snapshot's text.
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "core/runtime/format/tables/sequence_fields.h"
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/snapshots/snapshot.h"

#include <array>

namespace boxwright {
namespace {

constexpr FileFormat snapshotFormat{"boxwright-snapshot",
                                    2}; ///< It holds records of a level, and so has its version.
/// m, m/s or rad. It admits every state that the runtime goes on from, and what a controller derives from
/// that.
constexpr double greatestInSnapshot = 2.0 * engine::farthestSound;
/// m. The checkpoint and the camera may be at a marker, which can lie farther out than any body.
constexpr double farthestMarker = 2e12;
constexpr double greatestStepCount = 1e15;

template <class Record, class Value, class Owner>
Field& addKey(FieldTableBuilder<Record>& table, Value Owner::* member, std::string_view key) {
    return table.add(member, key, "", "").within(greatestInSnapshot);
}

} // namespace

std::span<const Option> optionsOf(Tag<MeetingKind>) {
    static constexpr std::array<Option, 5> options{
        {{"overlap"}, {"spentHit"}, {"contact"}, {"oneWaySolid"}, {"oneWayPassing"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<SnapshotReference>) {
    using R = SnapshotReference;
    return declareFields<R>("reference", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::copy, "copy").within(0, 2e9).required();
        addKey(t, &R::body, "body").required();
        addKey(t, &R::shape, "shape");
    });
}

const FieldTable& fieldsOf(Tag<Buttons>) {
    return declareFields<Buttons>("buttons", [](FieldTableBuilder<Buttons>& t) {
        addKey(t, &Buttons::left, "left");
        addKey(t, &Buttons::right, "right");
        addKey(t, &Buttons::up, "up");
        addKey(t, &Buttons::down, "down");
        addKey(t, &Buttons::jump, "jump");
        addKey(t, &Buttons::action, "action");
        addKey(t, &Buttons::dash, "dash");
        addKey(t, &Buttons::axis, "axis").within(1);
    });
}

const FieldTable& fieldsOf(Tag<MotionSnapshot>) {
    using R = MotionSnapshot;
    return declareFields<R>("motion", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::position, "position").required();
        addKey(t, &R::angle, "angle");
        addKey(t, &R::velocity, "velocity");
        addKey(t, &R::angularVelocity, "angularVelocity");
        addKey(t, &R::isAwake, "awake");
    });
}

const FieldTable& fieldsOf(Tag<PathSnapshot>) {
    using R = PathSnapshot;
    return declareFields<R>("path", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::baseSeconds, "seconds").within(1e13);
        addKey(t, &R::steps, "stepsSince").within(0, greatestStepCount);
        addKey(t, &R::speed, "speed").within(1e6);
        addKey(t, &R::isPlaying, "playing");
        addKey(t, &R::awaitsRider, "awaitsRider");
        addKey(t, &R::wasMoved, "seeking");
        addKey(t, &R::hasBegun, "begun");
        addKey(t, &R::isFresh, "fresh");
        addKey(t, &R::goal, "goal").within(1e13);
        addKey(t, &R::parentShift, "parentShift");
        addKey(t, &R::parentTurn, "parentTurn");
        addKey(t, &R::carrierPosition, "carrierPosition");
        addKey(t, &R::carrierVelocity, "carrierVelocity");
    });
}

const FieldTable& fieldsOf(Tag<FramesSnapshot>) {
    using R = FramesSnapshot;
    return declareFields<R>("frames", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::animation, "animation");
        addKey(t, &R::frame, "frame").within(0, 2e9);
        addKey(t, &R::steps, "stepsInFrame").within(0, 2e9);
        addKey(t, &R::isGoingBack, "goingBack");
        addKey(t, &R::isPaused, "paused");
        addKey(t, &R::isMirrored, "mirrored");
        addKey(t, &R::frameShapesAreOn, "frameShapes");
        addKey(t, &R::rolesOff, "rolesOff").within(0, 15);
        addKey(t, &R::shapesOff, "shapesOff");
        addKey(t, &R::hasEventsDue, "eventsDue");
        addKey(t, &R::hasRestarted, "restarted");
        addKey(t, &R::requested, "requested");
        addKey(t, &R::pass, "pass").within(0, 1e6);
        addKey(t, &R::isPerforming, "performing");
        addKey(t, &R::isUnseen, "unseen");
    });
}

const FieldTable& fieldsOf(Tag<HitStop>) {
    return declareFields<HitStop>("hit-stop", [](FieldTableBuilder<HitStop>& t) {
        addKey(t, &HitStop::stepsLeft, "stepsLeft").within(0, 1e6);
        addKey(t, &HitStop::isHolding, "holding");
        addKey(t, &HitStop::velocity, "velocity");
        addKey(t, &HitStop::angularVelocity, "angularVelocity");
    });
}

const FieldTable& fieldsOf(Tag<RootMotion>) {
    return declareFields<RootMotion>("root motion", [](FieldTableBuilder<RootMotion>& t) {
        addKey(t, &RootMotion::stride, "stride");
        addKey(t, &RootMotion::goal, "goal");
    });
}

const FieldTable& fieldsOf(Tag<ControllerSnapshot>) {
    using R = ControllerSnapshot;
    return declareFields<R>("controller", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::isEnabled, "enabled");
        addKey(t, &R::held, "held");
        addKey(t, &R::before, "heldBefore");
        addKey(t, &R::commanded, "commanded");
        addKey(t, &R::run, "run");
        addKey(t, &R::carry, "carry");
        addKey(t, &R::takeOffSpeed, "takeOffSpeed").within(0, greatestInSnapshot);
        addKey(t, &R::coyoteLeft, "coyoteLeft").within(greatestStepCount);
        addKey(t, &R::bufferLeft, "bufferLeft").within(greatestStepCount);
        addKey(t, &R::isGrounded, "grounded");
        addKey(t, &R::canCutJump, "canCutJump");
        addKey(t, &R::move, "move");
        addKey(t, &R::solved, "solved");
        addKey(t, &R::groundNormal, "groundNormal").within(1.001);
        addKey(t, &R::airJumpsUsed, "airJumpsUsed").within(0, 1000);
        addKey(t, &R::wallSide, "wallSide").within(1);
        addKey(t, &R::wallCoyoteLeft, "wallCoyoteLeft");
        addKey(t, &R::kickLeft, "kickLeft");
        addKey(t, &R::dashLeft, "dashLeft");
        addKey(t, &R::dashSide, "dashSide").within(1);
        addKey(t, &R::canDash, "canDash");
        addKey(t, &R::isCramped, "cramped");
        addKey(t, &R::lunge, "lunge");
        addKey(t, &R::pressedInStop, "pressedInStop");
        addKey(t, &R::sinceFootstep, "sinceFootstep");
        addKey(t, &R::actionLeft, "actionLeft");
        addKey(t, &R::settings, "settings");
        addKey(t, &R::crushers, "crushers");
    });
}

const FieldTable& fieldsOf(Tag<BodySnapshot>) {
    using R = BodySnapshot;
    return declareFields<R>("body", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        addKey(t, &R::isDestroyed, "destroyed");
        addKey(t, &R::isEnabled, "enabled");
        addKey(t, &R::reportsContacts, "reportsContacts");
        addKey(t, &R::slot, "slot");
        addKey(t, &R::motion, "motion");
        addKey(t, &R::path, "path");
        addKey(t, &R::frames, "frames");
        addKey(t, &R::controller, "controller");
        addKey(t, &R::hitStop, "hitStop");
        addKey(t, &R::rootMotion, "rootMotion");
    });
}

const FieldTable& fieldsOf(Tag<JointSnapshot>) {
    using R = JointSnapshot;
    return declareFields<R>("joint", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        addKey(t, &R::isBroken, "broken");
        addKey(t, &R::motorIsOn, "motor");
        addKey(t, &R::motorSpeed, "motorSpeed").within(greatestMotorSpeed);
        addKey(t, &R::motorStrength, "motorStrength").within(0, greatestMotorStrength);
    });
}

const FieldTable& fieldsOf(Tag<KeyedSnapshot>) {
    return declareFields<KeyedSnapshot>("value", [](FieldTableBuilder<KeyedSnapshot>& t) {
        t.include<TrackTarget>();
        addKey(t, &KeyedSnapshot::value, "value").required();
    });
}

const FieldTable& fieldsOf(Tag<SequenceSnapshot>) {
    using R = SequenceSnapshot;
    return declareFields<R>("sequence", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        addKey(t, &R::clock, "clock");
        addKey(t, &R::values, "values");
    });
}

const FieldTable& fieldsOf(Tag<CopySnapshot>) {
    using R = CopySnapshot;
    return declareFields<R>("copy", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::number, "number").within(1, 2e9).required();
        addKey(t, &R::prefab, "prefab");
        addKey(t, &R::level, "level").within(0, 2e9);
        addKey(t, &R::position, "position");
        addKey(t, &R::angle, "angle");
        addKey(t, &R::mirrored, "mirrored");
        addKey(t, &R::bodies, "bodies");
        addKey(t, &R::joints, "joints");
        addKey(t, &R::sequences, "sequences");
        addKey(t, &R::isOfAction, "byAction");
    });
}

const FieldTable& fieldsOf(Tag<MeetingSnapshot>) {
    using R = MeetingSnapshot;
    return declareFields<R>("meeting", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::kind, "kind").required();
        addKey(t, &R::own, "of").required();
        addKey(t, &R::other, "with");
    });
}

const FieldTable& fieldsOf(Tag<CounterSnapshot>) {
    return declareFields<CounterSnapshot>("counter", [](FieldTableBuilder<CounterSnapshot>& t) {
        addKey(t, &CounterSnapshot::name, "name").required();
        addKey(t, &CounterSnapshot::value, "value").within(greatestCount);
    });
}

const FieldTable& fieldsOf(Tag<DeedSnapshot>) {
    using R = DeedSnapshot;
    return declareFields<R>("action", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::owner, "of").required();
        addKey(t, &R::kind, "kind").required();
        addKey(t, &R::number, "number").within(0, 2e9);
        addKey(t, &R::visitor, "visitor");
        addKey(t, &R::position, "position");
        addKey(t, &R::angle, "angle");
        addKey(t, &R::isMirrored, "mirrored");
        addKey(t, &R::isHit, "hit");
        addKey(t, &R::stepsLeft, "stepsLeft").within(0, greatestStepCount);
    });
}

const FieldTable& fieldsOf(Tag<RuleName>) {
    return declareFields<RuleName>("rule", [](FieldTableBuilder<RuleName>& t) {
        addKey(t, &RuleName::prefab, "prefab");
        addKey(t, &RuleName::body, "body").required();
        addKey(t, &RuleName::shape, "shape").required();
    });
}

const FieldTable& fieldsOf(Tag<Snapshot>) {
    using R = Snapshot;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        addKey(t, &R::step, "step").within(0, greatestStepCount).alwaysWritten();
        addKey(t, &R::gravity, "gravity").within(1e4);
        addKey(t, &R::checkpoint, "checkpoint").within(farthestMarker);
        addKey(t, &R::player, "player");
        addKey(t, &R::camera, "camera").within(farthestMarker);
        addKey(t, &R::lastCopyNumber, "lastCopyNumber").within(0, 2e9);
        addKey(t, &R::copies, "copies").required();
        addKey(t, &R::meetings, "meetings");
        addKey(t, &R::counters, "counters");
        addKey(t, &R::firstStep, "firstStep").within(0, greatestStepCount);
        addKey(t, &R::isFinished, "finished");
        addKey(t, &R::deeds, "delayed");
        addKey(t, &R::stoppedRules, "stoppedRules");
    });
}

std::string writeSnapshot(const Snapshot& snapshot) {
    return writeRecord(snapshotFormat, fieldsOf(Tag<Snapshot>{}), &snapshot, {}).text.joined();
}

Outcome<Snapshot> readSnapshot(std::string_view json) {
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    Snapshot snapshot;
    Problems problems = readRecord(*tree.value, snapshotFormat, fieldsOf(Tag<Snapshot>{}), &snapshot, {});
    if (!hasErrors(problems))
        checkRecord(fieldsOf(Tag<Snapshot>{}), &snapshot, {}, problems);
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    return {std::move(snapshot), std::move(problems)};
}

} // namespace boxwright

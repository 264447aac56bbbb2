// What a runtime has come to since it loaded its levels, as plain data. Everything is named by id, so it
// still fits a level that has been edited.
#pragma once
#include "core/runtime/contacts/hit_response.h"
#include "core/runtime/controllers/character_memory.h"
#include "core/runtime/frames/root_motion.h"
#include "core/runtime/rules/runaway_guard.h"

#include <boxwright/level.h>
#include <boxwright/problem.h>

namespace boxwright {

/// A body, or a shape of it, in one of the copies.
struct SnapshotReference {
    int copy = 0;
    std::string body;
    std::string shape;
    bool operator==(const SnapshotReference&) const = default;
};

struct MotionSnapshot {
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double angularVelocity = 0;
    bool isAwake = true;
    bool operator==(const MotionSnapshot&) const = default;
};

/// The members of PathPlayer, and where a soft platform hangs from.
struct PathSnapshot {
    double baseSeconds = 0;
    double steps = 0;
    double speed = 1;
    bool isPlaying = true;
    bool awaitsRider = false;
    bool wasMoved = false;
    bool hasBegun = true;
    bool isFresh = false;
    std::optional<double> goal;
    std::optional<Vec2> carrierPosition;
    Vec2 carrierVelocity;
    Vec2 parentShift; ///< These two are from where its parent rests.
    double parentTurn = 0;
    bool operator==(const PathSnapshot&) const = default;
};

/// The members of Animator.
struct FramesSnapshot {
    std::string animation;
    int frame = 0;
    int steps = 0;
    bool isGoingBack = false;
    bool isPaused = false;
    bool isMirrored = false;
    bool frameShapesAreOn = true;
    int rolesOff = 0;
    std::vector<std::string> shapesOff;
    bool hasEventsDue = false;
    bool hasRestarted = false;
    std::string requested; ///< Empty if it is `animation`.
    int pass = 0;
    bool isPerforming = false;
    bool isUnseen = false;
    bool operator==(const FramesSnapshot&) const = default;
};

struct ControllerSnapshot : CharacterMemory {
    bool isEnabled = true;
    Buttons held;
    OutOfLine<ControllerSettings> settings; ///< If the game has changed them.
    std::vector<SnapshotReference> crushers;
    bool operator==(const ControllerSnapshot&) const = default;
};

/// What is absent is as in the level.
struct BodySnapshot {
    std::string id;
    bool isDestroyed = false;
    std::optional<bool> isEnabled;
    std::optional<bool> reportsContacts;
    std::string slot; ///< In decimal digits, since JSON's numbers do not hold 64 bits.
    std::optional<MotionSnapshot> motion;
    std::optional<PathSnapshot> path;
    std::optional<FramesSnapshot> frames;
    std::optional<ControllerSnapshot> controller;
    HitStop hitStop;
    RootMotion rootMotion;
    bool operator==(const BodySnapshot&) const = default;
};

struct JointSnapshot {
    std::string id;
    bool isBroken = false;
    std::optional<bool> motorIsOn;
    std::optional<double> motorSpeed;
    std::optional<double> motorStrength;
    bool operator==(const JointSnapshot&) const = default;
};

struct KeyedSnapshot : TrackTarget {
    RawJson value;
    bool operator==(const KeyedSnapshot&) const = default;
};

struct SequenceSnapshot {
    std::string id;
    PathSnapshot clock;
    std::vector<KeyedSnapshot> values; ///< Of its tracks' fields, where they are not as in the level.
    bool operator==(const SequenceSnapshot&) const = default;
};

struct CopySnapshot : Placement {
    int number = 0;
    std::string prefab; ///< Empty for a loaded level.
    int level = 0; ///< The number of the loaded level that has the prefab, or 0 if that has been unloaded.
    std::vector<BodySnapshot> bodies;
    std::vector<JointSnapshot> joints;
    std::vector<SequenceSnapshot> sequences;
    bool isOfAction = false; ///< An action has spawned it.
    bool operator==(const CopySnapshot&) const = default;
};

enum class MeetingKind { Overlap, SpentHit, Contact, OneWaySolid, OneWayPassing };

/// Something that holds between two bodies. Without it, a restored world would report or decide it anew.
struct MeetingSnapshot {
    MeetingKind kind = MeetingKind::Overlap;
    SnapshotReference own;
    std::optional<SnapshotReference> other; ///< Absent for a sensor's visitor that is gone, or the game's.
    bool operator==(const MeetingSnapshot&) const = default;
};

struct CounterSnapshot {
    std::string name;
    double value = 0;
    bool operator==(const CounterSnapshot&) const = default;
};

/// An action whose delay is running.
struct DeedSnapshot {
    SnapshotReference owner;
    ActionKind kind = ActionKind::SwitchBody;
    int number = 0; ///< Among the shape's actions of that kind, with those of its frames last.
    std::optional<SnapshotReference> visitor;
    Vec2 position; ///< These three are of the owner, when it was set off.
    double angle = 0;
    bool isMirrored = false;
    bool isHit = false;
    double stepsLeft = 1;
    bool operator==(const DeedSnapshot&) const = default;
};

struct Snapshot {
    double step = 0;
    std::optional<Vec2> gravity;
    std::optional<Vec2> checkpoint;
    std::optional<SnapshotReference> player;
    int lastCopyNumber = 0;
    std::optional<Vec2> camera;
    std::vector<CopySnapshot> copies;
    std::vector<MeetingSnapshot> meetings;
    std::vector<CounterSnapshot> counters; ///< Those that are not 0.
    double firstStep = 0;                  ///< Of the level.
    bool isFinished = false;
    std::vector<DeedSnapshot> deeds;
    std::vector<RuleName> stoppedRules;
};

struct RuntimeState;

Snapshot captureSnapshot(RuntimeState& state);
/// After an error nothing has changed.
void restoreSnapshot(RuntimeState& state, const Snapshot& saved, Problems& problems);

std::string writeSnapshot(const Snapshot& snapshot);
/// Its numbers are all within ranges that Box2D can take.
Outcome<Snapshot> readSnapshot(std::string_view json);

} // namespace boxwright

// Everything that a Runtime holds.
#pragma once
#include "core/runtime/contacts/contact_events.h"
#include "core/runtime/contacts/effect_events.h"
#include "core/runtime/contacts/overlap_tracker.h"
#include "core/runtime/queries/touch_finder.h"
#include "core/runtime/rules/kill_line.h"
#include "core/runtime/rules/score.h"
#include "core/runtime/rules/triggers.h"
#include "core/runtime/world/follow_camera.h"
#include "core/runtime/world/handle_table.h"
#include "core/runtime/world/level_copy.h"
#include "core/runtime/world/staging.h"
#include "core/runtime/zones/zones.h"

#include <boxwright/runtime.h>

namespace boxwright {

/// The maps are by serial number, so each step takes things in the order of their creation, and adding or
/// removing one does not go through the others.
struct RuntimeState {
    /// The caller then sets `world`, and calls configure().
    RuntimeState() = default;
    RuntimeState(const RuntimeState&) = delete;
    RuntimeState& operator=(const RuntimeState&) = delete;

    static RuntimeState& of(const Runtime& runtime) { return *runtime.m_state; }

    double stepSeconds() const { return 1.0 / settings.stepRate; }

    void configure(const WorldSettings& worldSettings);
    /// Without bodies.
    LevelCopy& addCopy(std::shared_ptr<Blueprint> blueprint, std::shared_ptr<Blueprint> root,
                       const Placement& placement);
    /// With all its bodies, and set going.
    LevelCopy& buildCopy(std::shared_ptr<Blueprint> blueprint, std::shared_ptr<Blueprint> root,
                         const Placement& placement);
    /// Null if it has been unloaded. `loaded` is not read.
    LevelCopy* findCopy(const LoadedLevel* loaded) const;
    void renumber(LevelCopy& copy, int number);
    void unload(LevelCopy& copy);
    /// After a level's materials or pairs have come, gone or changed.
    void rereadPairs();

    /// A new body gets its handle and serial number, and is entered into the lists.
    void enter(BodyRecord& body);
    void leave(BodyRecord& body);

    /// Null for a body that the game made.
    BodyRecord* recordOf(engine::Body body) const { return BodyRecord::of(rules.traitsOf(body)); }

    /// What a joint to the world holds on to.
    engine::Body groundBody();

    /// See Runtime::player().
    BodyRecord* player() const;
    /// After a body has been put somewhere else.
    void noteJump(BodyRecord& body);

    void step();

    WorldSettings settings;
    ContactRules rules;
    engine::WorldPointer world;
    HandleTable<BodyRecord> handles;
    OverlapTracker overlaps{rules};
    Sweeper sweeps{*this};
    HitResponse hits{*this};
    EffectEvents effects;
    ContactEvents contacts;
    TouchFinder touches{*this};
    Surroundings surroundings{touches};
    Zones zones{*this};
    Triggers triggers{*this};
    KillLine killLine{*this};
    Score score;
    EndlessHillSet hills{*this};
    FollowCamera camera{*this};
    std::map<std::uint64_t, std::unique_ptr<LevelCopy>> copies;
    std::unordered_map<const LoadedLevel*, LevelCopy*> copiesByFace;
    std::unordered_map<int, LevelCopy*> copiesByNumber;
    std::map<std::uint64_t, JointSet*> watchedJoints; ///< Those with gears or joints that can break.
    std::map<std::uint64_t, FixtureSwapper*> swappers;
    std::map<std::uint64_t, SequenceSet*> sequences;
    std::map<std::pair<int, std::uint64_t>, PathDriver*> paths; ///< Parents come before their children.
    std::map<std::uint64_t, BodyRecord*> controlled;
    std::map<std::uint64_t, BodyRecord*> withRootMotion;
    std::uint64_t lastSerial = 0;
    int lastCopyNumber = 0;
    engine::Body ground;
    BodyHandle chosenPlayer;
    std::vector<BodyHandle> uncheckedBodies; ///< They are new, and may be buried.
    std::optional<Vec2> checkpoint;
    std::optional<Problem> failure;
    std::vector<Event> events;
    /// What has been unloaded, and what the last step's exit events have named for the last time.
    std::vector<std::unique_ptr<LevelCopy>> retired;
    std::vector<std::unique_ptr<LevelCopy>> retiredEarlier;
    std::function<void()> beforeSolving;
    std::int64_t stepCount = 0;
    std::int64_t stepOfLastJump = -1;
    Staging staging{*this};
};

} // namespace boxwright

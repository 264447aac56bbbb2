// All that the runtime keeps for one loaded level or spawned prefab.
#pragma once
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/sequences/sequence_set.h"
#include "core/runtime/world/blueprint.h"
#include "core/runtime/world/body_record.h"
#include "core/runtime/world/endless_hills.h"

#include <boxwright/loaded_level.h>

#include <list>

namespace boxwright {

struct LevelCopy {
    /// It has no bodies until buildWhatIsMissing().
    LevelCopy(RuntimeState& host, std::shared_ptr<Blueprint> source, std::shared_ptr<Blueprint> wholeLevel,
              const Placement& at);
    LevelCopy(const LevelCopy&) = delete;
    LevelCopy& operator=(const LevelCopy&) = delete;

    static LevelCopy& of(const LoadedLevel& loaded) { return *loaded.m_copy; }

    bool isSpawned() const { return blueprint != root; }

    /// Null if there is none, or it has been destroyed.
    BodyRecord* find(std::string_view id) const;
    /// Builds the bodies that `isWanted` and the joints among them, and sets them going. The bodies that it
    /// has must be posed as in the level.
    void buildWhatIsMissing(FunctionRef<bool(const LevelBody&)> isWanted);
    void destroyBody(BodyRecord& body);
    void teleport(BodyRecord& root, Vec2 position);
    /// With everything where this copy was placed.
    const Level& placedLevel() const;

    LoadedLevel face;
    RuntimeState& runtime;
    std::shared_ptr<Blueprint> blueprint;
    std::shared_ptr<Blueprint> root; ///< That of the level whose prefabs it spawns.
    Placement placement;             ///< What is still to be applied to the blueprint.
    std::uint64_t serial = 0;        ///< In the order of creation.
    int number = 0;
    std::vector<std::unique_ptr<BodyRecord>> records; ///< These two are in the order of Level::bodies.
    std::vector<NativeBody> natives;
    JointSet joints;
    SequenceSet sequences;
    /// How many of the bodies that count are in each sensor with actions, by its body and shape.
    std::map<std::pair<const LevelBody*, std::string_view>, int> visitorCounts;

private:
    void addDriver(BodyRecord& body);
    void addController(BodyRecord& body);
    void addEndlessHills(BodyRecord& body);

    mutable std::unique_ptr<Level> m_placed;
};

} // namespace boxwright

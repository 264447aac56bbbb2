// All that the runtime keeps for one body.
#pragma once
#include "core/runtime/contacts/contact_rules.h"
#include "core/runtime/contacts/hit_response.h"
#include "core/runtime/contacts/sweeper.h"
#include "core/runtime/controllers/built_in_controller.h"
#include "core/runtime/frames/fixture_swapper.h"
#include "core/runtime/frames/root_motion.h"
#include "core/runtime/level/placement.h"
#include "core/runtime/paths/path_driver.h"
#include "core/runtime/rules/runaway_guard.h"

#include <boxwright/loaded_body.h>

namespace boxwright {

struct KeyedBody;
struct LevelCopy;
struct RuntimeState;

/// A place for one fixture.
struct PieceSlot {
    FixtureOrigin origin;
    engine::Shape shape;                              ///< Null while the slot is empty.
    const PreparedPieces::Variant* current = nullptr; ///< Only a FixtureSwapper sets it.

    double halfThickness() const {
        return current ? current->halfThickness : halfThicknessOf(origin.fixture->piece);
    }
};

struct BodyRecord final : LoadedBody, BodyTraits {
    /// Builds the body with its fixtures. Its joints, path and controller follow later.
    BodyRecord(LevelCopy& owner, const LevelBody& source);

    static BodyRecord& of(const LoadedBody& body) {
        return const_cast<BodyRecord&>(static_cast<const BodyRecord&>(body));
    }

    static BodyRecord* of(BodyTraits* traits) { return static_cast<BodyRecord*>(traits); }

    /// Where its copy has placed it.
    BodyStart start() const;
    bool isMirrored() const;
    /// A body that never changes has none until this is called.
    FixtureSwapper& ensureSwapper();
    /// As FixtureOrigin::shapeNumber. Nothing if it has no such shape.
    std::optional<std::uint32_t> numberOfShape(std::string_view id) const;
    std::string_view idOfShape(std::uint32_t number) const;
    /// The actions and the zone of a shape in the current frame, or null.
    const Trigger* triggerOf(std::string_view shape) const;

    /// What the shape has in the current frame, or null.
    const LevelShape* dataOfShape(std::string_view shape) const;
    /// Null unless a track changes that shape.
    const LevelShape* keyedShape(std::string_view shape) const;

    RuntimeState& runtime;
    LevelCopy& levelCopy;
    std::vector<PieceSlot>
        fixtureSlots; ///< Those of its own fixtures, and then those of its frames. It never grows.
    std::unique_ptr<FixtureSwapper> swapper;
    std::unique_ptr<PathDriver> driver; ///< If it has a path or a parent.
    int parentDepth = 0;
    const KeyedBody* keyed = nullptr; ///< What tracks have made of it, if it has any.
    std::unique_ptr<BuiltInController> steering;
    HitStop hitStop;
    RootMotion rootMotion;
    RunawayGuard::Mark changedByRule;
    BodyBuild build; ///< These two are for Sweeper.
    std::pair<std::int64_t, engine::Transform>
        sweepStart;          ///< The last step in which it moved, and from where.
    std::uint32_t actor = 0; ///< These two are for Staging.
    Placement poseBeforeSolving;
};

} // namespace boxwright

// Keeps a body's fixtures in step with its Animator, touching only those that differ.
#pragma once
#include "core/runtime/world/overlap_tracker.h"

#include <boxwright/animator.h>

#include <array>
#include <map>

namespace boxwright {

class FixtureSwapper {
public:
    /// Takes over the body's own fixtures, which must be built already, and prepares every frame both ways
    /// round.
    FixtureSwapper(b2Body& body, const LevelBody& definition, std::uint32_t bodySerial, FixtureIndex& index,
                   OverlapTracker& overlaps);

    Animator& animator() { return m_animator; }

    void advance() { m_animator.advance(); }

    /// Makes the fixtures what the animator says. Call outside the world's step.
    void apply();
    /// Appends the events of a frame that was entered since the last call.
    void reportEvents(std::int64_t step, std::vector<Event>& events);

private:
    /// One way that a piece can be. Frames in which it is the same share one, so a pointer tells a change.
    struct Variant {
        Fixture fixture;
        std::variant<std::monostate, b2PolygonShape, b2CircleShape>
            shape; ///< A chain cannot be changed in place.
    };

    using Facings = std::array<Variant, 2>; ///< As drawn, and mirrored.

    /// The nth piece of one shape, across all frames.
    struct Slot {
        std::vector<std::unique_ptr<Facings>> variants;
        FixtureOrigin origin;
        const Facings* own = nullptr; ///< Set if it is the body's own.
        const Variant* current = nullptr;
        b2Fixture* fixture = nullptr;
        bool isFirstPiece = false;
        FixtureOrigin* indexed = nullptr; ///< Its fixture's entry, once it has changed.
    };

    using FramePlan = std::vector<const Facings*>; ///< By slot; null or missing where the frame has none.
    FramePlan prepare(const std::vector<Fixture>& fixtures, bool isOfFrame);
    void adoptFixtures();
    void change(Slot& slot, const Variant* next);
    void wakeNeighbors();

    b2Body& m_body;
    const LevelBody& m_definition;
    std::uint32_t m_bodySerial;
    FixtureIndex& m_index;
    OverlapTracker& m_overlaps;
    Animator m_animator;
    std::vector<Slot> m_slots;
    std::map<std::tuple<bool, std::string_view, int>, std::size_t> m_slotByPiece;
    std::vector<std::vector<FramePlan>> m_plans; ///< By animation and frame.
};

} // namespace boxwright

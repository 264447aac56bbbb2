// Keeps a body's fixtures in step with its Animator, touching only those that differ.
#pragma once
#include "core/runtime/frames/prepared_pieces.h"
#include "core/runtime/world/overlap_tracker.h"

#include <boxwright/animator.h>

namespace boxwright {

class FixtureSwapper {
public:
    /// Takes over the body's own fixtures, which must be built already. `frames` has its animations.
    FixtureSwapper(b2Body& body, const LevelBody& definition, std::shared_ptr<const PreparedPieces> frames,
                   std::uint32_t bodySerial, FixtureIndex& index, OverlapTracker& overlaps);

    Animator& animator() { return m_animator; }

    void advance() { m_animator.advance(); }

    /// Makes the fixtures what the animator says. Call outside the world's step.
    void apply();
    /// Appends the events of a frame that was entered since the last call.
    void reportEvents(std::int64_t step, std::vector<Event>& events);

private:
    using Variant = PreparedPieces::Variant;
    using Facings = PreparedPieces::Facings;

    /// The body's own come first, and then those of the frames.
    struct Slot {
        FixtureOrigin origin;
        const Facings* own = nullptr; ///< Set if it is the body's own.
        const Variant* current = nullptr;
        b2Fixture* fixture = nullptr;
        bool isFirstPiece = false;
        FixtureOrigin* indexed = nullptr; ///< Its fixture's entry, once it has changed.
    };

    void addSlots(const PreparedPieces& pieces, bool isOfFrame);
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
    PreparedPieces m_own;
    std::shared_ptr<const PreparedPieces> m_frames;
};

} // namespace boxwright

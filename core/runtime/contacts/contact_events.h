// Tells a body that asks for it when it begins to press on another.
#pragma once
#include "core/runtime/contacts/contact_rules.h"

#include <boxwright/event.h>

#include <span>

namespace boxwright {

struct RuntimeState;

/// It goes by pairs of bodies, so sliding from one piece to the next, or a change of frame, is no new
/// contact.
class ContactEvents {
public:
    struct Pair {
        BodyHandle reporter;
        BodyHandle other;
        engine::Body gameBody; ///< In place of `other`, if the game made it.

        auto operator<=>(const Pair&) const = default;
    };

    /// Call after the world's step, before any fixture changes.
    void gather(const RuntimeState& runtime, std::span<const engine::SolvedContact> contacts);
    void report(std::int64_t step, std::vector<Event>& events);

    /// Those that have been reported and still touch, sorted.
    const std::vector<Pair>& touching() const { return m_touching; }

    void restore(std::vector<Pair> touching);

private:
    /// One contact, from the side of a body that asks.
    struct Sighting {
        Pair pair;
        std::size_t order = 0;
        Event event;
    };

    std::vector<Sighting> m_sightings; ///< Of the pairs that are new in this step.
    std::vector<Pair> m_touching;
    std::vector<Pair> m_touchedBefore;
};

} // namespace boxwright

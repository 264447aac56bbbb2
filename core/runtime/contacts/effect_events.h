// Turns the friction, the impacts and the rolling of material pairs into events.
#pragma once
#include "core/runtime/contacts/contact_rules.h"
#include "core/runtime/engine/engine.h"

#include <boxwright/event.h>

#include <map>
#include <memory_resource>
#include <tuple>

namespace boxwright {

/// Fills in the ids and handles of the two fixtures, where the level has them.
void nameParties(Event& event, const FixtureOrigin* own, const FixtureOrigin* other);

/// Gives it its type, name and sound, from its emission.
void completeEffect(Event& event, std::int64_t step);

class EffectEvents {
public:
    /// Call after the world's step, before any fixture changes.
    void gather(const ContactRules& rules, std::span<const engine::SolvedContact> contacts,
                double stepSeconds);
    /// Gives one event for each two bodies, effect and cause.
    void report(engine::World& world, std::int64_t step, std::vector<Event>& events);

private:
    struct Source {
        Event event;
        engine::Body mover;
        engine::Body ground;
        Vec2 onGround; ///< The contact point and a point inside the mover, each in its body's coordinates.
        Vec2 inMover;
        Vec2 trailing;
        std::array<Vec2, 2> span; ///< The contact points that lie farthest apart, as `onGround`.
        double threshold = 0;
        double strongest = 0; ///< The intensity of the contact that the rest is taken from.
    };

    void note(const engine::SolvedContact& contact, const PairTable::Rule& rule, EffectCause cause,
              double intensity);

    std::vector<Source> m_sources; ///< In the solver's order, which does not depend on addresses.
    std::pmr::unsynchronized_pool_resource
        m_pool; ///< The map is emptied every step, and this keeps its memory.
    std::pmr::map<std::tuple<engine::Body, engine::Body, const LevelEffect*, EffectCause>, std::size_t>
        m_sourceByKey{&m_pool};
};

} // namespace boxwright

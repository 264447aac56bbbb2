// Lets bodies pass through one-way shapes from every side but the top.
#pragma once
#include "core/runtime/world/fixture_index.h"

#include <vector>

namespace boxwright {

/// Decides once for each shape and visiting body, at their first touch. Deciding for each contact or
/// each step pops a body on top when a jump falls short.
class OneWayGate {
public:
    OneWayGate(const FixtureIndex& index, double stepSeconds)
        : m_index(index), m_stepSeconds(static_cast<float>(stepSeconds)) {}

    /// Until this is called, contacts cost no look-up.
    void enable() { m_isEnabled = true; }

    void beginContact(b2Contact& contact);
    void endContact(b2Contact& contact);
    void preSolve(b2Contact& contact);
    /// Whether the platform stops the visitor, if they touch now.
    std::optional<bool> decision(const FixtureOrigin& platform, const b2Body& visitor) const;
    /// What the visitor touches now lets it through, until they part.
    void letThrough(const b2Body& visitor);

private:
    using Key = std::pair<std::uint32_t, const b2Body*>;

    struct Visit {
        Key key;
        int contactCount;
        bool isSolid;
    };

    template <class Action>
    void forEachOneWaySide(b2Contact& contact, Action action);
    bool landsOnTop(b2Contact& contact, const b2Fixture& platform) const;

    const FixtureIndex& m_index;
    float m_stepSeconds;
    bool m_isEnabled = false;
    std::vector<Visit> m_visits; ///< Sorted by key.
};

} // namespace boxwright

#include "core/runtime/contacts/contact_events.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void ContactEvents::gather(const RuntimeState& runtime, std::span<const engine::SolvedContact> contacts) {
    std::swap(m_touching, m_touchedBefore);
    m_touching.clear();
    m_sightings.clear();
    // Box2D does not solve a sleeper's contacts.
    for (const Pair& pair : m_touchedBefore) {
        const auto rests = [](const BodyRecord* body) {
            return body && engine::isEnabled(body->body) && !engine::isAwake(body->body);
        };
        if (rests(runtime.handles.find(pair.reporter)) &&
            (pair.gameBody || rests(runtime.handles.find(pair.other))))
            m_touching.push_back(pair);
    }
    for (const engine::SolvedContact& contact : runtime.rules.hasReporters ? contacts : contacts.first(0))
        for (const std::size_t side : {0, 1}) {
            const FixtureOrigin* own = contact.sides[side].origin;
            const engine::SolvedContact::Side& other = contact.sides[1 - side];
            if (!own || !own->owner->reportsContacts)
                continue;
            const Pair pair{own->owner->identity, other.origin ? other.origin->owner->identity : BodyHandle(),
                            other.origin ? engine::Body() : other.body};
            const bool isKnown = std::ranges::binary_search(m_touchedBefore, pair);
            if (isKnown || contact.impulse > 0)
                m_touching.push_back(pair);
            if (isKnown || !(contact.impulse > 0))
                continue;
            Event event{.type = EventType::Contact};
            event.contact = {lerp(contact.points[0], contact.points[1], 0.5),
                             side == 0 ? -contact.normal : contact.normal, contact.impulse};
            nameParties(event, own, other.origin);
            m_sightings.push_back({pair, m_sightings.size(), event});
        }
    std::ranges::sort(m_touching);
    m_touching.erase(std::ranges::unique(m_touching).begin(), m_touching.end());
}

/// The strongest contact of a pair names the shapes and the point, and all add to the impulse.
void ContactEvents::report(std::int64_t step, std::vector<Event>& events) {
    std::ranges::sort(m_sightings, {}, [](const Sighting& sighting) {
        return std::tuple(sighting.pair.reporter.index, sighting.pair.other.index, sighting.pair,
                          -sighting.event.contact.impulse, sighting.order);
    });
    for (std::size_t i = 0; i < m_sightings.size(); ++i)
        if (i > 0 && m_sightings[i].pair == m_sightings[i - 1].pair)
            events.back().contact.impulse += m_sightings[i].event.contact.impulse;
        else
            events.emplace_back(m_sightings[i].event).step = step;
}

void ContactEvents::restore(std::vector<Pair> touching) {
    m_touching = std::move(touching);
    std::ranges::sort(m_touching);
}

} // namespace boxwright

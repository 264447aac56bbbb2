#include "core/runtime/world/overlap_tracker.h"

#include <algorithm>

namespace boxwright {

/// Finds in the broad phase what one fixture overlaps.
class OverlapTracker::NeighborQuery {
public:
    NeighborQuery(OverlapTracker& tracker, b2Fixture& fixture, int32 child)
        : m_tracker(tracker), m_contacts(tracker.m_world.GetContactManager()), m_fixture(fixture),
          m_child(child) {}

    void run() { m_contacts.m_broadPhase.Query(this, m_fixture.GetAABB(m_child)); }

    bool QueryCallback(int32 proxyId) { // NOLINT(readability-identifier-naming): Box2D names it.
        const auto& proxy = *static_cast<const b2FixtureProxy*>(m_contacts.m_broadPhase.GetUserData(proxyId));
        const b2Body* body = proxy.fixture->GetBody();
        if (body != m_fixture.GetBody() && (m_fixture.IsSensor() || proxy.fixture->IsSensor()) &&
            (!m_contacts.m_contactFilter ||
             m_contacts.m_contactFilter->ShouldCollide(&m_fixture, proxy.fixture)))
            m_tracker.test(m_fixture, m_child, *proxy.fixture, proxy.childIndex);
        return true;
    }

private:
    OverlapTracker& m_tracker;
    const b2ContactManager& m_contacts;
    b2Fixture& m_fixture;
    int32 m_child;
};

void OverlapTracker::watch(b2Body* body, const LevelBody& definition) {
    const auto isDetector = [](const Fixture& fixture) {
        return fixture.role == Role::Sensor || fixture.role == Role::Hit;
    };
    if (hasFixture(definition, isDetector))
        m_detectorBodies.push_back(body);
    if (definition.type == BodyType::Kinematic || !definition.animations.empty())
        m_polledBodies.push_back(body);
}

void OverlapTracker::forget(const b2Body& body, std::uint32_t bodySerial) {
    std::erase(m_detectorBodies, &body);
    std::erase(m_polledBodies, &body);
    std::erase_if(m_spentHits, [&](const Overlap& hit) {
        return hit.detector.bodySerial == bodySerial || hit.other.bodySerial == bodySerial;
    });
}

void OverlapTracker::rearm(std::uint32_t shapeSerial) {
    std::erase_if(m_spentHits, [&](const Overlap& hit) { return hit.detector.shapeSerial == shapeSerial; });
}

void OverlapTracker::update(std::int64_t step, std::vector<Event>& events) {
    m_crossings.clear();
    if (m_detectorBodies.empty() && m_current.empty())
        return;
    std::swap(m_current, m_previous);
    m_current.clear();
    // A contact's own "touching" is from before the bodies moved, so each is tested again.
    for (b2Body* body : m_detectorBodies)
        for (b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next)
            test(*edge->contact->GetFixtureA(), edge->contact->GetChildIndexA(),
                 *edge->contact->GetFixtureB(), edge->contact->GetChildIndexB());
    for (b2Body* body : m_polledBodies)
        for (b2Fixture* fixture = body->IsEnabled() ? body->GetFixtureList() : nullptr; fixture;
             fixture = fixture->GetNext())
            for (int32 child = 0; child < fixture->GetShape()->GetChildCount(); ++child)
                NeighborQuery(*this, *fixture, child).run();

    std::ranges::sort(m_current, {}, [](const Overlap& overlap) {
        return std::pair(overlap.key(), overlap.other.shapeSerial);
    });
    const auto repeated = std::ranges::unique(m_current, {}, &Overlap::key);
    m_current.erase(repeated.begin(), repeated.end());
    reportChanges(step, events);
}

bool OverlapTracker::detects(const b2Fixture& detector, const b2Fixture& other) const {
    const FixtureOrigin* origin = detector.IsSensor() ? m_index.find(&detector) : nullptr;
    if (!origin)
        return false;
    if (origin->fixture->role == Role::Sensor)
        return !other.IsSensor();
    const FixtureOrigin* target = m_index.find(&other);
    return origin->fixture->role == Role::Hit && target && target->fixture->role == Role::Hurt;
}

void OverlapTracker::test(b2Fixture& a, int32 childA, b2Fixture& b, int32 childB) {
    const bool aDetects = detects(a, b);
    if (!aDetects && !detects(b, a))
        return;
    if (!b2TestOverlap(a.GetShape(), childA, b.GetShape(), childB, a.GetBody()->GetTransform(),
                       b.GetBody()->GetTransform()))
        return;
    const b2Fixture& other = aDetects ? b : a;
    const FixtureOrigin* otherOrigin = m_index.find(&other);
    m_current.push_back(
        {*m_index.find(aDetects ? &a : &b), otherOrigin ? *otherOrigin : FixtureOrigin{}, other.GetBody()});
}

void OverlapTracker::reportChanges(std::int64_t step, std::vector<Event>& events) {
    const auto report = [&](EventType type, const Overlap& overlap) {
        Event event{type, step, overlap.detector.body->id, overlap.detector.fixture->shape, {}, {}};
        if (overlap.other.body) {
            event.other = overlap.other.body->id;
            event.otherShape = overlap.other.fixture->shape;
        }
        events.push_back(event);
        if (type != EventType::Hit)
            m_crossings.push_back(
                {overlap.detector.body, event.shape, overlap.other.body, type == EventType::Enter});
    };
    const auto isIn = [](const std::vector<Overlap>& overlaps, const Overlap& overlap) {
        return std::ranges::binary_search(overlaps, overlap.key(), {}, &Overlap::key);
    };
    for (const Overlap& overlap : m_previous)
        if (overlap.detector.fixture->role == Role::Sensor && !isIn(m_current, overlap))
            report(EventType::Exit, overlap);
    for (const Overlap& overlap : m_current) {
        const bool isSensor = overlap.detector.fixture->role == Role::Sensor;
        if (isSensor || !overlap.detector.isOfFrame) {
            if (!isIn(m_previous, overlap))
                report(isSensor ? EventType::Enter : EventType::Hit, overlap);
        } else if (std::ranges::count(m_spentHits, overlap.key(), &Overlap::key) == 0) {
            m_spentHits.push_back(overlap);
            report(EventType::Hit, overlap);
        }
    }
}

} // namespace boxwright

#include "core/runtime/world/one_way.h"

#include <algorithm>

namespace boxwright {
namespace {
constexpr float leastUpwardNormal = 0.6F;
constexpr float restingOverlap = 0.03F; ///< m
} // namespace

template <class Action>
void OneWayGate::forEachOneWaySide(b2Contact& contact, Action action) {
    b2Fixture* a = contact.GetFixtureA();
    b2Fixture* b = contact.GetFixtureB();
    if (!m_isEnabled || a->IsSensor() || b->IsSensor())
        return;
    for (const auto& [platform, visitor] : {std::pair(a, b), std::pair(b, a)}) {
        const FixtureOrigin* origin = m_index.find(platform);
        if (!origin || !origin->fixture->oneWay)
            continue;
        const Key key{origin->shapeSerial, visitor->GetBody()};
        const auto visit = std::ranges::lower_bound(m_visits, key, {}, &Visit::key);
        action(*platform, key, visit, visit != m_visits.end() && visit->key == key);
    }
}

void OneWayGate::beginContact(b2Contact& contact) {
    forEachOneWaySide(contact, [&](const b2Fixture& platform, Key key, auto visit, bool isKnown) {
        if (isKnown)
            ++visit->contactCount;
        else
            m_visits.insert(visit, {key, 1, landsOnTop(contact, platform)});
    });
}

void OneWayGate::endContact(b2Contact& contact) {
    forEachOneWaySide(contact, [&](const b2Fixture&, Key, auto visit, bool isKnown) {
        if (isKnown && --visit->contactCount == 0)
            m_visits.erase(visit);
    });
}

void OneWayGate::preSolve(b2Contact& contact) {
    forEachOneWaySide(contact, [&](const b2Fixture&, Key, auto visit, bool isKnown) {
        if (isKnown && !visit->isSolid)
            contact.SetEnabled(false);
    });
}

std::optional<bool> OneWayGate::decision(const FixtureOrigin& platform, const b2Body& visitor) const {
    const Key key{platform.shapeSerial, &visitor};
    const auto visit = std::ranges::lower_bound(m_visits, key, {}, &Visit::key);
    return visit != m_visits.end() && visit->key == key ? std::optional(visit->isSolid) : std::nullopt;
}

void OneWayGate::letThrough(const b2Body& visitor) {
    for (Visit& visit : m_visits)
        visit.isSolid = visit.isSolid && visit.key.second != &visitor;
}

bool OneWayGate::landsOnTop(b2Contact& contact, const b2Fixture& platform) const {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const bool platformIsA = contact.GetFixtureA() == &platform;
    const b2Body& visitor = *(platformIsA ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody();
    const b2Vec2 normal = platformIsA ? manifold.normal : -manifold.normal;
    if (b2Dot(normal, platform.GetBody()->GetWorldVector({0, 1})) <= leastUpwardNormal)
        return false;
    for (int32 i = 0; i < contact.GetManifold()->pointCount; ++i) {
        const b2Vec2 point = manifold.points[i];
        const float closingSpeed = b2Dot(platform.GetBody()->GetLinearVelocityFromWorldPoint(point) -
                                             visitor.GetLinearVelocityFromWorldPoint(point),
                                         normal);
        if (-manifold.separations[i] >= restingOverlap + std::max(closingSpeed, 0.0F) * m_stepSeconds)
            return false;
    }
    return true;
}

} // namespace boxwright

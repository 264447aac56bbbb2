#include "core/runtime/contacts/one_way.h"

#include "core/runtime/engine/engine.h"

namespace boxwright {

bool facesUp(engine::Body platform, Vec2 normal) {
    constexpr double leastUpward = 0.6;
    return dot(normal, engine::transformOf(platform).directionToWorld({0, 1})) > leastUpward;
}

bool landsOnTop(engine::Body platform, engine::Body visitor, Vec2 normal, std::span<const TouchPoint> points,
                double stepSeconds) {
    return facesUp(platform, normal) && std::ranges::all_of(points, [&](const TouchPoint& touch) {
               const double closing =
                   dot(engine::velocityAt(platform, touch.point) - engine::velocityAt(visitor, touch.point),
                       normal);
               return -touch.gap < deepestOneWayLanding + std::max(closing, 0.0) * stepSeconds;
           });
}

OneWayDecisions::Visit* OneWayDecisions::find(const Key& key) {
    const auto visit = std::ranges::lower_bound(m_visits, key, {}, &Visit::key);
    return visit != m_visits.end() && visit->key == key ? &*visit : nullptr;
}

OneWayDecisions::Visit& OneWayDecisions::add(const Visit& visit) {
    return *m_visits.insert(std::ranges::lower_bound(m_visits, visit.key, {}, &Visit::key), visit);
}

void OneWayDecisions::letThrough(engine::Body visitor) {
    for (Visit& visit : m_visits)
        visit.isSolid = visit.isSolid && visit.key.second != visitor;
}

} // namespace boxwright

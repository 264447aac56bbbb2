#include "core/runtime/queries/touch_finder.h"

#include "core/runtime/world/runtime_state.h"

#include <tuple>

namespace boxwright {

std::span<const Touch> TouchFinder::touches(engine::Body body, Vec2 offset, bool withCrushers) {
    m_touches.clear();
    if (!engine::canQuery(*m_runtime.world) || !(length(offset) < 1e6))
        return m_touches;
    const BodyTraits* own = withCrushers ? nullptr : m_runtime.rules.traitsOf(body);
    engine::forEachNearby(*m_runtime.world, body, offset, [&](const engine::Nearby& other) {
        if (own && own->isSlippery && std::ranges::count(own->crushers, other.body) > 0)
            return;
        Touch touch{other.body.native(),
                    nullptr,
                    other.normal,
                    other.point,
                    other.gap - dot(offset, other.normal),
                    engine::velocityAt(other.body, other.point)};
        if (const FixtureOrigin* origin = engine::originOf(*m_runtime.world, other.shape)) {
            if (origin->fixture->oneWay) {
                const OneWayDecisions::Visit* visit = m_runtime.rules.oneWay.find({origin->shapeKey(), body});
                if (!(visit ? visit->isSolid
                            : facesUp(other.body, touch.normal) && touch.gap > -deepestOneWayLanding))
                    return;
            }
            touch.fixture = origin->fixture;
            touch.velocity = touch.velocity - leftOf(touch.normal) * origin->surfaceSpeed();
            touch.handle = origin->owner->identity;
        }
        m_touches.push_back(touch);
    });
    return m_touches;
}

std::optional<Touch> TouchFinder::ground(engine::Body body, double maxSlope, double reach, Vec2 heading) {
    constexpr double stride = 0.03; // m. A deep probe would find the sides of things.
    constexpr double asNear = 0.015;
    const Vec2 up = upAgainst(engine::gravityOf(*m_runtime.world));
    for (int probe = 1; (probe - 1) * stride < std::min(reach, 3.0); ++probe) {
        touches(body, up * -std::min(probe * stride, reach));
        std::erase_if(m_touches,
                      [&](const Touch& touch) { return dot(touch.normal, up) < std::cos(maxSlope) - 1e-4; });
        if (m_touches.empty())
            continue;
        const double nearest = std::ranges::min_element(m_touches, {}, &Touch::gap)->gap;
        return *std::ranges::min_element(m_touches, {}, [&](const Touch& touch) {
            return std::tuple(touch.gap > nearest + asNear, dot(touch.normal, heading), touch.gap);
        });
    }
    return std::nullopt;
}

void TouchFinder::dropThrough(engine::Body body) {
    m_runtime.rules.oneWay.letThrough(body);
}

void TouchFinder::landOnOneWayShapes(engine::Body body) {
    const auto decide = [&](bool isSolid) {
        engine::forEachNearby(*m_runtime.world, body, {}, [&](const engine::Nearby& other) {
            const FixtureOrigin* origin = engine::originOf(*m_runtime.world, other.shape);
            OneWayDecisions::Visit* visit =
                origin ? m_runtime.rules.oneWay.find({origin->shapeKey(), body}) : nullptr;
            if (visit && isSolid == (facesUp(other.body, other.normal) && other.gap > -deepestOneWayLanding))
                visit->isSolid = isSolid;
        });
    };
    // One piece that is still deep inside outweighs another that is on top.
    decide(true);
    decide(false);
}

} // namespace boxwright

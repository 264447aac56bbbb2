// Rays and shapes that look through the world, and know roles, layers and one-way shapes.
#include "core/runtime/queries/cast_shapes.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

bool canCastAt(const RuntimeState& state, Vec2 point) {
    return !engine::isLocked(*state.world) && isCastPoint(point);
}

class CastJudge {
public:
    CastJudge(const RuntimeState& state, const CastFilter& filter) : m_state(state), m_filter(filter) {}

    bool admits(const engine::Found& found) const {
        const FixtureOrigin* origin = originOf(found);
        const BodyTraits* owner = m_state.rules.traitsOf({found.body, origin});
        // All layers means those that only the game knows too.
        const std::uint64_t layers = m_filter.layers == CastFilter().layers
                                         ? ~std::uint64_t{0}
                                         : static_cast<std::uint32_t>(m_filter.layers);
        return std::array{m_filter.solids, m_filter.sensors, m_filter.hits, m_filter.hurts}.at(
                   static_cast<std::size_t>(roleOf(found))) &&
               (engine::categoryOf(found.shape) & layers) != 0 &&
               !(owner && owner->identity == m_filter.ignored) &&
               !(isOneWay(found) && m_filter.oneWay == OneWayCast::Ignored);
    }

    bool operator()(const engine::Hit& hit) const {
        return admits(hit) && !(hit.isBehindChain && !hit.isSensor) &&
               !(isOneWay(hit) && m_filter.oneWay == OneWayCast::FromAbove && !facesUp(hit.body, hit.normal));
    }

    CastHit described(const engine::Hit& hit) const {
        const FixtureOrigin* origin = originOf(hit);
        return {origin ? origin->owner->identity : BodyHandle(),
                origin ? origin->fixture : nullptr,
                hit.shape.native(),
                roleOf(hit),
                hit.point,
                hit.normal,
                hit.fraction};
    }

    std::optional<CastHit> described(const std::optional<engine::Hit>& hit) const {
        return hit ? std::optional(described(*hit)) : std::nullopt;
    }

    const FixtureOrigin* originOf(const engine::Found& found) const {
        return engine::originOf(*m_state.world, found.shape);
    }

private:
    Role roleOf(const engine::Found& found) const {
        const FixtureOrigin* origin = originOf(found);
        return origin ? origin->fixture->role : found.isSensor ? Role::Sensor : Role::Solid;
    }

    bool isOneWay(const engine::Found& found) const {
        const FixtureOrigin* origin = originOf(found);
        return origin && origin->fixture->oneWay && !found.isSensor;
    }

    const RuntimeState& m_state;
    const CastFilter& m_filter;
};

} // namespace

std::optional<CastHit> Runtime::castRay(Vec2 from, Vec2 to, const CastFilter& filter) const {
    if (!canCastAt(*m_state, from) || !canCastAt(*m_state, to))
        return std::nullopt;
    const CastJudge judge(*m_state, filter);
    return judge.described(engine::castRay(engine::nativeOf(*m_state->world), from, to, judge));
}

std::optional<CastHit> Runtime::castShape(const CastShape& shape, const Placement& from, Vec2 to,
                                          const CastFilter& filter) const {
    const std::optional<CastShape> placed = castShapeInWorld(shape, from);
    if (!placed || !canCastAt(*m_state, from.position) || !canCastAt(*m_state, to))
        return std::nullopt;
    const CastJudge judge(*m_state, filter);
    return judge.described(engine::castShape(*m_state->world, *placed, to - from.position, judge));
}

std::vector<CastHit> Runtime::overlapping(const CastShape& shape, const Placement& at,
                                          const CastFilter& filter) const {
    const std::optional<CastShape> placed = castShapeInWorld(shape, at);
    if (!placed || !canCastAt(*m_state, at.position))
        return {};
    const CastJudge judge(*m_state, filter);
    std::map<ShapeKey, CastHit> ours;
    std::vector<CastHit> hits;
    engine::forEachOverlapping(*m_state->world, *placed, [&](const engine::Found& found) {
        if (!judge.admits(found))
            return;
        if (const FixtureOrigin* origin = judge.originOf(found))
            ours.try_emplace(origin->shapeKey(), judge.described(engine::Hit{found}));
        else
            hits.push_back(judge.described(engine::Hit{found}));
    });
    for (const auto& [key, hit] : ours)
        hits.push_back(hit);
    return hits;
}

} // namespace boxwright

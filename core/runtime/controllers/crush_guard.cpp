#include "core/runtime/controllers/crush_guard.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

constexpr double deepestAllowed = 0.045; ///< m in one thing.
constexpr double depthAfterClearing = 0.015;

} // namespace

bool CrushGuard::isCrusher(const Touch& touch) const {
    return std::ranges::count(m_record.crushers, engine::Body(touch.body)) > 0;
}

void CrushGuard::letThrough(const Touch& crusher, std::int64_t step, std::vector<Event>& events) {
    m_record.crushers.emplace_back(crusher.body);
    const BodyRecord* other = m_record.runtime.recordOf(crusher.body);
    events.push_back({.type = EventType::Crush,
                      .step = step,
                      .body = m_record.definition->id,
                      .other = other ? std::string_view(other->definition->id) : std::string_view(),
                      .bodyHandle = m_record.identity,
                      .otherHandle = other ? other->identity : BodyHandle()});
}

bool CrushGuard::foresee(std::int64_t step, std::vector<Event>& events) {
    constexpr double deepestOfTwo = 0.06; // m, on both sides together.
    const std::span<const Touch> touches = m_record.runtime.touches.touches(m_record.body, {}, true);
    std::erase_if(m_record.crushers, [&](engine::Body crusher) {
        return std::ranges::none_of(touches,
                                    [&](const Touch& touch) { return engine::Body(touch.body) == crusher; });
    });
    const std::size_t before = m_record.crushers.size();
    for (const Touch& a : touches)
        for (const Touch& b : touches) {
            const double closing = dot(a.velocity, a.normal) + dot(b.velocity, b.normal);
            if (isLoose(a) || dot(a.normal, b.normal) > -0.7 ||
                dot(a.velocity, a.normal) <= std::max(dot(b.velocity, b.normal), 0.0) ||
                a.gap + b.gap - closing * m_record.runtime.stepSeconds() > -deepestOfTwo)
                continue;
            if (!isCrusher(a) && !isCrusher(b) && !m_feeler.isWalker(a) &&
                !(isLoose(b) && a.gap + b.gap > -2 * deepestOfTwo))
                letThrough(a, step, events);
        }
    return m_record.crushers.size() > before;
}

void CrushGuard::brake(double ownSpeed) const {
    const Vec2 velocity = engine::velocityOf(m_record.body);
    if (length(velocity) <= ownSpeed)
        return;
    double given = 0;
    engine::forEachContact(m_record.body, [&](const engine::Contact& contact) {
        if (engine::typeOf(contact.other) == BodyType::Kinematic)
            given = std::max(given, length(engine::velocityAt(contact.other, contact.points[0])));
    });
    if ((given > 0 || !m_record.crushers.empty()) && length(velocity) > ownSpeed + given)
        engine::setVelocity(m_record.body, normalized(velocity) * (ownSpeed + given));
}

/// The deepest overlap if the body were moved by `offset`, among bodies of the types up to `loosest`.
std::optional<Touch> CrushGuard::deepest(Vec2 offset, BodyType loosest) const {
    std::optional<Touch> found;
    for (Touch touch : m_feeler.touches(offset)) {
        touch.gap += dot(offset, touch.normal);
        if (engine::typeOf(touch.body) <= loosest && (!found || touch.gap < found->gap))
            found = touch;
    }
    return found;
}

/// The offset that best frees the body, which may be zero. It never leads deeper into a body of a firmer
/// type.
Vec2 CrushGuard::wayOut(BodyType loosest) const {
    constexpr int mostTries = 12;
    constexpr double clear = -2 * depthAfterClearing;
    const BodyType firmer = loosest == BodyType::Dynamic ? BodyType::Kinematic : BodyType::Static;
    const auto gapOf = [](const std::optional<Touch>& touch) { return touch ? touch->gap : 0; };
    const double leastFirmGap = std::min(gapOf(deepest({}, firmer)), clear);
    Vec2 way;
    Vec2 best;
    double bestGap = -HUGE_VAL;
    for (int tries = 0; tries < mostTries && length(way) < 2 * m_feeler.stride(); ++tries) {
        const std::optional<Touch> firm = deepest(way, firmer);
        const std::optional<Touch> any = deepest(way, loosest);
        if (gapOf(any) > clear)
            return way;
        if (any->gap > bestGap && gapOf(firm) >= leastFirmGap)
            std::tie(best, bestGap) = std::tie(way, any->gap);
        const Touch& touch = gapOf(firm) < clear ? *firm : *any;
        way = way + touch.normal * std::min(-touch.gap - depthAfterClearing, m_feeler.stride() / 2);
    }
    return best;
}

void CrushGuard::getClear(std::int64_t step, std::vector<Event>& events) {
    constexpr int mostMoves = 6;
    constexpr int mostCrushers = 8;
    const auto tooDeep = [&](bool countsLoose) {
        const std::optional<Touch> touch = deepest({}, countsLoose ? BodyType::Dynamic : BodyType::Kinematic);
        return touch && touch->gap < -deepestAllowed ? touch : std::nullopt;
    };
    for (int tries = 0; tries < mostMoves + mostCrushers && tooDeep(true); ++tries) {
        const Vec2 way = wayOut(tooDeep(false) ? BodyType::Kinematic : BodyType::Dynamic);
        m_feeler.shift(way);
        if (length(way) > m_feeler.stride() && tries < mostMoves)
            continue;
        if (tooDeep(false)) {
            std::optional<Touch> mover;
            for (const Touch& touch : m_feeler.touches())
                if (engine::typeOf(touch.body) == BodyType::Kinematic &&
                    (!mover || dot(touch.velocity, touch.normal) > dot(mover->velocity, mover->normal)))
                    mover = touch;
            if (!mover)
                return;
            letThrough(*mover, step, events);
        } else if (const std::optional<Touch> loose = tooDeep(true); loose && tries >= mostMoves) {
            letThrough(*loose, step, events);
        } else if (loose) {
            engine::setPose(loose->body,
                            engine::transformOf(loose->body).position() +
                                loose->normal * (loose->gap + depthAfterClearing),
                            engine::angleOf(loose->body));
        }
    }
}

} // namespace boxwright

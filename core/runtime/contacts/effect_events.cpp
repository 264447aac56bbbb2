#include "core/runtime/contacts/effect_events.h"

namespace boxwright {
namespace {

/// The effect belongs to what moves: not a chain, dynamic if one is, and else the faster.
auto rankAsMover(const engine::SolvedContact::Side& side) {
    return std::tuple(side.middle.has_value(), side.isDynamic, dot(side.velocity, side.velocity));
}

/// m/s of a circle over what carries it, or 0 if it slips by more than a quarter of that.
double rollingSpeedOf(const engine::SolvedContact& contact) {
    const auto& [a, b] = contact.sides;
    const double speed = std::abs(cross(contact.normal, a.velocity - b.velocity));
    return (a.canRoll() || b.canRoll()) && contact.impulse > 0 && std::abs(contact.slip) < speed / 4 ? speed
                                                                                                     : 0;
}

/// A contact's own point nearly always lies inside one of the two shapes. This finds one near it that is in
/// no solid shape, and that no chain parts from `inMover`. It tries the side of `trailing` first.
std::optional<Vec2> freePointNear(engine::World& world, Vec2 contact, Vec2 normal, Vec2 trailing,
                                  Vec2 inMover) {
    constexpr double lift = 0.04; // m. Below the surface is free where a wide body scrapes over a corner.
    constexpr double firstShift = 0.05;
    constexpr int doublings = 8;
    for (int doubling = 0; doubling < doublings; ++doubling)
        for (const double height : {lift, -lift})
            for (const double side : {1.0, -1.0}) {
                const Vec2 point =
                    asFloat32(contact + normal * height + trailing * (side * firstShift * (1 << doubling)));
                if (!engine::isBlocked(world, inMover, point))
                    return point;
            }
    return std::nullopt;
}

} // namespace

void nameParties(Event& event, const FixtureOrigin* own, const FixtureOrigin* other) {
    if (own)
        std::tie(event.body, event.shape, event.bodyHandle) =
            std::tie(own->owner->definition->id, own->fixture->shape, own->owner->identity);
    if (other)
        std::tie(event.other, event.otherShape, event.otherHandle) =
            std::tie(other->owner->definition->id, other->fixture->shape, other->owner->identity);
}

void completeEffect(Event& event, std::int64_t step) {
    const Emission& emission = event.emission;
    event.type = EventType::Effect;
    event.step = step;
    event.name = emission.effect->id;
    event.sound = {emission.effect->soundFile, emission.effect->volumeAt(emission.cause, emission.intensity),
                   isLasting(emission.cause)};
}

void EffectEvents::gather(const ContactRules& rules, std::span<const engine::SolvedContact> contacts,
                          double stepSeconds) {
    m_sources.clear();
    m_sourceByKey.clear();
    for (const engine::SolvedContact& contact : contacts) {
        const PairTable::Rule* rule = rules.ruleFor(contact.sides[0].origin, contact.sides[1].origin);
        if (!rule)
            continue;
        if (contact.work > 0)
            note(contact, *rule, EffectCause::Slide, contact.work / stepSeconds);
        if (contact.isImpact)
            note(contact, *rule, EffectCause::Impact, contact.impulse);
        if (const double speed = rule->pair->roll ? rollingSpeedOf(contact) : 0; speed >= engine::leastSlip)
            note(contact, *rule, EffectCause::Roll, speed);
    }
}

void EffectEvents::note(const engine::SolvedContact& contact, const PairTable::Rule& rule, EffectCause cause,
                        double intensity) {
    const bool moverIsFirst = rankAsMover(contact.sides[0]) > rankAsMover(contact.sides[1]);
    const engine::SolvedContact::Side& mover = contact.sides[moverIsFirst ? 0 : 1];
    const engine::SolvedContact::Side& ground = contact.sides[moverIsFirst ? 1 : 0];
    const LevelEffect* effect = rule.effectOf(cause);
    if (!effect)
        return;
    const auto [entry, isNew] =
        m_sourceByKey.try_emplace({mover.body, ground.body, effect, cause}, m_sources.size());
    Source& source = isNew ? m_sources.emplace_back() : m_sources[entry->second];
    Emission& emission = source.event.emission;
    // Two contacts do not make it roll twice as fast.
    emission.intensity =
        cause == EffectCause::Roll ? std::max(emission.intensity, intensity) : emission.intensity + intensity;
    if (isNew)
        source.span.fill(ground.pose.toLocal(contact.points[0]));
    for (const Vec2 point :
         cause == EffectCause::Impact ? std::span(contact.points) : std::span<const Vec2>()) {
        auto& [first, second] = source.span;
        const Vec2 local = ground.pose.toLocal(point);
        if (std::max(distance(local, first), distance(local, second)) > distance(first, second))
            (distance(local, first) < distance(local, second) ? first : second) = local;
    }
    if (intensity <= source.strongest)
        return;

    const Vec2 tangent = -leftOf(contact.normal);
    emission.effect = effect;
    emission.cause = cause;
    emission.normal = moverIsFirst ? -contact.normal : contact.normal;
    emission.slip = tangent * (moverIsFirst ? -contact.slip : contact.slip);
    emission.velocity = mover.surfaceVelocity;
    if (cause == EffectCause::Slide && length(emission.velocity - emission.slip) > length(emission.velocity))
        emission.velocity = emission.velocity - emission.slip;
    emission.material = mover.origin ? std::string_view(mover.origin->fixture->material) : std::string_view();
    emission.otherMaterial =
        ground.origin ? std::string_view(ground.origin->fixture->material) : std::string_view();
    // Behind a body that travels, and where a wheel that spins in place throws things.
    const double travel = dot(mover.velocity - ground.velocity, tangent);
    const double backward =
        std::abs(travel) > length(emission.slip) / 4 ? -travel : dot(emission.velocity, tangent);
    source.trailing = backward < 0 ? -tangent : tangent;
    const bool secondTrails = dot(contact.points[1] - contact.points[0], source.trailing) > 0;
    source.onGround = ground.pose.toLocal(contact.points[secondTrails ? 1 : 0]);
    source.inMover = mover.middle.value_or(Vec2());
    source.mover = mover.body;
    source.ground = ground.body;
    source.threshold = rule.thresholdOf(cause);
    source.strongest = intensity;
    nameParties(source.event, mover.origin, ground.origin);
}

void EffectEvents::report(engine::World& world, std::int64_t step, std::vector<Event>& events) {
    for (Source& source : m_sources) {
        Emission& emission = source.event.emission;
        if (!emission.effect || !(emission.intensity >= source.threshold) ||
            !std::isfinite(emission.intensity))
            continue;
        const engine::Transform ground = engine::transformOf(source.ground);
        const Vec2 inMover = engine::transformOf(source.mover).toWorld(source.inMover);
        const auto point =
            freePointNear(world, ground.toWorld(source.onGround), emission.normal, source.trailing, inMover);
        if (!point)
            continue;
        emission.point = *point;
        constexpr double narrowestFlat = 0.1; // m
        const Vec2 corner =
            std::ranges::max(source.span, {}, [&](Vec2 end) { return distance(end, source.onGround); });
        if (emission.cause == EffectCause::Impact && distance(corner, source.onGround) > narrowestFlat)
            emission.secondPoint =
                freePointNear(world, ground.toWorld(corner), emission.normal,
                              normalized(ground.directionToWorld(corner - source.onGround)), inMover);
        completeEffect(source.event, step);
        events.push_back(source.event);
    }
}

} // namespace boxwright

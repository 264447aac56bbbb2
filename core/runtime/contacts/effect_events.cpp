#include "core/runtime/contacts/effect_events.h"

namespace boxwright {
namespace {

/// The effect belongs to what moves: not a chain, dynamic if one is, and else the faster.
auto rankAsMover(const engine::SolvedContact::Side& side) {
    return std::tuple(side.middle.has_value(), side.isDynamic, dot(side.velocity, side.velocity));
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

void EffectEvents::gather(const ContactRules& rules, std::span<const engine::SolvedContact> contacts,
                          double stepSeconds) {
    m_sources.clear();
    m_sourceByKey.clear();
    for (const engine::SolvedContact& contact : contacts) {
        const PairTable::Rule* rule = rules.ruleFor(contact.sides[0].origin, contact.sides[1].origin);
        if (rule && rule->slide && contact.work > 0)
            note(contact, *rule, EffectCause::Slide, contact.work / stepSeconds);
        if (rule && rule->impact && contact.isImpact)
            note(contact, *rule, EffectCause::Impact, contact.impulse);
    }
}

void EffectEvents::note(const engine::SolvedContact& contact, const PairTable::Rule& rule, EffectCause cause,
                        double intensity) {
    const bool moverIsFirst = rankAsMover(contact.sides[0]) > rankAsMover(contact.sides[1]);
    const engine::SolvedContact::Side& mover = contact.sides[moverIsFirst ? 0 : 1];
    const engine::SolvedContact::Side& ground = contact.sides[moverIsFirst ? 1 : 0];
    const LevelEffect* effect = cause == EffectCause::Slide ? rule.slide : rule.impact;
    const auto [entry, isNew] =
        m_sourceByKey.try_emplace({mover.body, ground.body, effect, cause}, m_sources.size());
    Source& source = isNew ? m_sources.emplace_back() : m_sources[entry->second];
    Emission& emission = source.event.emission;
    emission.intensity += intensity;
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
    source.threshold = (cause == EffectCause::Slide ? rule.pair->slide : rule.pair->impact)->threshold;
    source.strongest = intensity;
    nameParties(source.event, mover.origin, ground.origin);
}

void EffectEvents::report(engine::World& world, std::int64_t step, std::vector<Event>& events) {
    for (Source& source : m_sources) {
        Emission& emission = source.event.emission;
        if (!emission.effect || !(emission.intensity >= source.threshold) ||
            !std::isfinite(emission.intensity))
            continue;
        const auto point =
            freePointNear(world, engine::transformOf(source.ground).toWorld(source.onGround), emission.normal,
                          source.trailing, engine::transformOf(source.mover).toWorld(source.inMover));
        if (!point)
            continue;
        emission.point = *point;
        source.event.type = EventType::Effect;
        source.event.step = step;
        source.event.name = emission.effect->id;
        events.push_back(source.event);
    }
}

} // namespace boxwright

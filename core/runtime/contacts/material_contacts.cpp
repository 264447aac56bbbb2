#include "core/runtime/contacts/material_contacts.h"

#include "core/runtime/contacts/effect_point.h"
#include "core/runtime/world/box2d_types.h"

#include <span>

namespace boxwright {

namespace {

constexpr double leastSlip =
    0.1; ///< m/s. Less is the solver's noise, which a heavy body turns into many watts.
constexpr float leastApproach = 1; ///< m/s. Slower is settling, and no impact.

b2Vec2 velocityAt(const b2Body& body, b2Vec2 center, b2Vec2 point) {
    return body.GetLinearVelocity() + b2Cross(body.GetAngularVelocity(), point - center);
}

/// Of B's surface over A's, along b2Cross(normal, 1).
float slipAt(b2Contact& contact, const std::array<b2Vec2, 2>& centers, b2Vec2 normal, b2Vec2 point) {
    const b2Vec2 relative = velocityAt(*contact.GetFixtureB()->GetBody(), centers[1], point) -
                            velocityAt(*contact.GetFixtureA()->GetBody(), centers[0], point);
    return b2Dot(relative, b2Cross(normal, 1.0F)) - contact.GetTangentSpeed();
}

/// The effect belongs to what moves: not a chain, dynamic if one is, and else the faster.
bool isMover(const b2Fixture& fixture, const b2Fixture& other) {
    const auto rank = [](const b2Fixture& f) {
        return std::tuple(f.GetType() == b2Shape::e_circle || f.GetType() == b2Shape::e_polygon,
                          f.GetBody()->GetType() == b2_dynamicBody,
                          f.GetBody()->GetLinearVelocity().LengthSquared());
    };
    return rank(fixture) > rank(other);
}

b2Vec2 middleOf(const b2Shape& shape) {
    return shape.GetType() == b2Shape::e_circle ? static_cast<const b2CircleShape&>(shape).m_p
                                                : static_cast<const b2PolygonShape&>(shape).m_centroid;
}

} // namespace

void MaterialContacts::add(const Level& level) {
    m_pairs.add(level, m_index);
}

void MaterialContacts::preSolve(b2Contact& contact) {
    if (m_pairs.empty() && !m_hasSurfaceSpeeds)
        return;
    const FixtureOrigin* a = m_index.find(contact.GetFixtureA());
    const FixtureOrigin* b = m_index.find(contact.GetFixtureB());
    if (!a && !b)
        return;
    if (const double speed = (a ? a->fixture->surfaceSpeed : 0) + (b ? b->fixture->surfaceSpeed : 0);
        speed != 0) {
        contact.SetTangentSpeed(toFloat(speed));
        // What a belt presses against a stop is at rest, but goes on rubbing.
        contact.GetFixtureA()->GetBody()->SetAwake(true);
        contact.GetFixtureB()->GetBody()->SetAwake(true);
    }
    const PairTable::Rule* rule = m_pairs.find(a ? a->material : 0, b ? b->material : 0);
    if (!rule)
        return;
    if (rule->pair->friction)
        contact.SetFriction(toFloat(*rule->pair->friction));
    if (rule->pair->restitution)
        contact.SetRestitution(toFloat(*rule->pair->restitution));
    if (!rule->slide && !rule->impact)
        return;

    const b2Body& bodyA = *contact.GetFixtureA()->GetBody();
    const b2Body& bodyB = *contact.GetFixtureB()->GetBody();
    Sample sample{rule,
                  {},
                  {bodyA.GetWorldCenter(), bodyB.GetWorldCenter()},
                  {bodyA.GetTransform(), bodyB.GetTransform()},
                  0};
    contact.GetWorldManifold(&sample.manifold);
    for (const b2Vec2 point : std::span(sample.manifold.points, contact.GetManifold()->pointCount))
        sample.approachSpeed =
            std::max(sample.approachSpeed, b2Dot(bodyA.GetLinearVelocityFromWorldPoint(point) -
                                                     bodyB.GetLinearVelocityFromWorldPoint(point),
                                                 sample.manifold.normal));
    m_samples.insert_or_assign(&contact, sample);
}

void MaterialContacts::postSolve(b2Contact& contact, const b2ContactImpulse& impulse) {
    const auto found = m_samples.find(&contact);
    if (found == m_samples.end())
        return;
    const Sample& sample = found->second;
    double work = 0;
    double push = 0;
    for (int32 i = 0; i < impulse.count; ++i) {
        const double slip =
            std::abs(slipAt(contact, sample.centers, sample.manifold.normal, sample.manifold.points[i]));
        work += slip < leastSlip ? 0 : slip * std::abs(impulse.tangentImpulses[i]);
        push += impulse.normalImpulses[i];
    }
    if (sample.rule->slide && work > 0)
        note(contact, sample, EffectCause::Slide, work / m_stepSeconds);
    if (sample.rule->impact && sample.approachSpeed >= leastApproach && push > 0)
        note(contact, sample, EffectCause::Impact, push);
}

void MaterialContacts::note(b2Contact& contact, const Sample& sample, EffectCause cause, double intensity) {
    const bool moverIsA = isMover(*contact.GetFixtureA(), *contact.GetFixtureB());
    const b2Fixture& mover = *(moverIsA ? contact.GetFixtureA() : contact.GetFixtureB());
    const b2Fixture& ground = *(moverIsA ? contact.GetFixtureB() : contact.GetFixtureA());
    const LevelEffect* effect = cause == EffectCause::Slide ? sample.rule->slide : sample.rule->impact;
    const auto [entry, isNew] =
        m_sourceByKey.try_emplace({mover.GetBody(), ground.GetBody(), effect, cause}, m_sources.size());
    Source& source = isNew ? m_sources.emplace_back() : m_sources[entry->second];
    Emission& emission = source.event.emission;
    emission.intensity += intensity;
    if (intensity <= source.strongest)
        return;

    const b2WorldManifold& manifold = sample.manifold;
    const Vec2 tangent = fromBox2d(b2Cross(manifold.normal, 1.0F));
    emission.effect = effect;
    emission.cause = cause;
    emission.normal = fromBox2d(moverIsA ? -manifold.normal : manifold.normal);
    emission.slip = tangent * (slipAt(contact, sample.centers, manifold.normal, manifold.points[0]) *
                               (moverIsA ? -1.0F : 1.0F));
    emission.velocity =
        fromBox2d(velocityAt(*mover.GetBody(), sample.centers[moverIsA ? 0 : 1], manifold.points[0]));
    if (cause == EffectCause::Slide && length(emission.velocity - emission.slip) > length(emission.velocity))
        emission.velocity = emission.velocity - emission.slip;
    // Behind a body that travels, and where a wheel that spins in place throws things.
    const double travel =
        dot(fromBox2d(mover.GetBody()->GetLinearVelocity() - ground.GetBody()->GetLinearVelocity()), tangent);
    const double backward =
        std::abs(travel) > length(emission.slip) / 4 ? -travel : dot(emission.velocity, tangent);
    source.trailing = backward < 0 ? -tangent : tangent;
    const bool secondTrails = contact.GetManifold()->pointCount > 1 &&
                              dot(fromBox2d(manifold.points[1] - manifold.points[0]), source.trailing) > 0;
    source.onGround = b2MulT(sample.poses[moverIsA ? 1 : 0], manifold.points[secondTrails ? 1 : 0]);
    source.inMover = middleOf(*mover.GetShape());
    source.mover = mover.GetBody();
    source.ground = ground.GetBody();
    source.threshold =
        (cause == EffectCause::Slide ? sample.rule->pair->slide : sample.rule->pair->impact)->threshold;
    source.strongest = intensity;
    if (const FixtureOrigin* origin = m_index.find(&mover))
        std::tie(source.event.body, source.event.shape, emission.material) =
            std::tie(origin->body->id, origin->fixture->shape, origin->fixture->material);
    if (const FixtureOrigin* origin = m_index.find(&ground))
        std::tie(source.event.other, source.event.otherShape, emission.otherMaterial) =
            std::tie(origin->body->id, origin->fixture->shape, origin->fixture->material);
}

void MaterialContacts::report(const b2World& world, std::int64_t step, std::vector<Event>& events) {
    for (Source& source : m_sources) {
        Emission& emission = source.event.emission;
        if (!(emission.intensity >= source.threshold) || !std::isfinite(emission.intensity))
            continue;
        const auto point =
            freePointNear(world, fromBox2d(source.ground->GetWorldPoint(source.onGround)), emission.normal,
                          source.trailing, fromBox2d(source.mover->GetWorldPoint(source.inMover)));
        if (!point)
            continue;
        emission.point = *point;
        source.event.type = EventType::Effect;
        source.event.step = step;
        source.event.name = emission.effect->id;
        events.push_back(source.event);
    }
    forgetStep();
}

void MaterialContacts::forgetStep() {
    m_sources.clear();
    m_sourceByKey.clear();
    m_samples.clear();
}

} // namespace boxwright

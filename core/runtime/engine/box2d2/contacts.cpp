// Applies the rules to Box2D 2.4's contacts from within its callbacks, and measures them.
#include "core/runtime/engine/box2d2/world.h"

namespace boxwright::engine {
namespace {

template <class Action>
void forEachOneWaySide(World& world, b2Contact& contact, Action action) {
    b2Fixture* a = contact.GetFixtureA();
    b2Fixture* b = contact.GetFixtureB();
    if (!world.rules.hasOneWayShapes || a->IsSensor() || b->IsSensor())
        return;
    for (const auto& [platform, visitor] : {std::pair(a, b), std::pair(b, a)})
        if (const FixtureOrigin* origin = originOf(world, platform); origin && origin->fixture->oneWay)
            action(*platform, OneWayDecisions::Key{origin->shapeKey(), visitor->GetBody()});
}

bool isLanding(const World& world, b2Contact& contact, b2Fixture& platform, Body visitor) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    std::array<TouchPoint, 2> points;
    const auto count = static_cast<std::size_t>(contact.GetManifold()->pointCount);
    for (std::size_t i = 0; i < count; ++i)
        points[i] = {fromBox2d(manifold.points[i]), manifold.separations[i]};
    return landsOnTop(platform.GetBody(), visitor,
                      fromBox2d(contact.GetFixtureA() == &platform ? manifold.normal : -manifold.normal),
                      std::span(points).first(count), 1.0 / world.settings.stepRate);
}

void applySurfaces(const World& world, b2Contact& contact, const FixtureOrigin* a, const FixtureOrigin* b) {
    if (const double speed = (a ? a->surfaceSpeed() : 0) + (b ? b->surfaceSpeed() : 0); speed != 0) {
        contact.SetTangentSpeed(toFloat(speed));
        // What a belt presses against a stop is at rest, but goes on rubbing.
        contact.GetFixtureA()->GetBody()->SetAwake(true);
        contact.GetFixtureB()->GetBody()->SetAwake(true);
    }
    if (const PairTable::Rule* rule = world.rules.ruleFor(a, b)) {
        if (rule->pair->friction)
            contact.SetFriction(toFloat(*rule->pair->friction));
        if (rule->pair->restitution)
            contact.SetRestitution(toFloat(*rule->pair->restitution));
    }
}

World::Sample sampleOf(b2Contact& contact, const FixtureOrigin* originA, const FixtureOrigin* originB) {
    const b2Body& a = *contact.GetFixtureA()->GetBody();
    const b2Body& b = *contact.GetFixtureB()->GetBody();
    World::Sample sample{{originA, originB},
                         {},
                         {a.GetWorldCenter(), b.GetWorldCenter()},
                         {a.GetTransform(), b.GetTransform()}};
    contact.GetWorldManifold(&sample.manifold);
    for (const b2Vec2 point : std::span(sample.manifold.points, contact.GetManifold()->pointCount))
        sample.approachSpeed =
            std::max(sample.approachSpeed, b2Dot(a.GetLinearVelocityFromWorldPoint(point) -
                                                     b.GetLinearVelocityFromWorldPoint(point),
                                                 sample.manifold.normal));
    return sample;
}

std::optional<Vec2> middleOf(const b2Shape& shape) {
    if (shape.GetType() == b2Shape::e_circle)
        return fromBox2d(static_cast<const b2CircleShape&>(shape).m_p);
    if (shape.GetType() == b2Shape::e_polygon)
        return fromBox2d(static_cast<const b2PolygonShape&>(shape).m_centroid);
    return std::nullopt;
}

void measure(World& world, b2Contact& contact, const World::Sample& sample, const b2ContactImpulse& impulse) {
    const std::array fixtures{contact.GetFixtureA(), contact.GetFixtureB()};
    const b2WorldManifold& manifold = sample.manifold;
    const auto surfaceVelocity = [&](std::size_t side, b2Vec2 point) {
        const b2Body& body = *fixtures[side]->GetBody();
        return body.GetLinearVelocity() + b2Cross(body.GetAngularVelocity(), point - sample.centers[side]);
    };
    const auto slipAt = [&](b2Vec2 point) {
        return b2Dot(surfaceVelocity(1, point) - surfaceVelocity(0, point), b2Cross(manifold.normal, 1.0F)) -
               contact.GetTangentSpeed();
    };
    double work = 0;
    double push = 0;
    for (int32 i = 0; i < impulse.count; ++i) {
        const double slip = std::abs(slipAt(manifold.points[i]));
        work += slip < leastSlip ? 0 : slip * std::abs(impulse.tangentImpulses[i]);
        push += impulse.normalImpulses[i];
    }
    const bool isImpact = sample.approachSpeed >= leastApproach && push > 0;
    const auto radiusOf = [&](std::size_t side) {
        return fixtures[side]->GetType() == b2Shape::e_circle ? fixtures[side]->GetShape()->m_radius : 0;
    };
    const bool mayRoll =
        radiusOf(0) + radiusOf(1) > 0 && world.rules.watchesRolling(sample.origins[0], sample.origins[1]);
    if (!(work > 0) && !isImpact && !mayRoll &&
        !ContactRules::hasReporter(sample.origins[0], sample.origins[1]))
        return;
    SolvedContact& solved = world.solved.emplace_back();
    for (const std::size_t side : {0, 1}) {
        b2Body* body = fixtures[side]->GetBody();
        solved.sides[side] = {body,
                              sample.origins[side],
                              fromBox2d(sample.poses[side]),
                              fromBox2d(body->GetLinearVelocity()),
                              fromBox2d(surfaceVelocity(side, manifold.points[0])),
                              middleOf(*fixtures[side]->GetShape()),
                              body->GetType() == b2_dynamicBody,
                              radiusOf(side)};
    }
    solved.normal = fromBox2d(manifold.normal);
    solved.pointCount = contact.GetManifold()->pointCount;
    solved.points = {fromBox2d(manifold.points[0]), fromBox2d(manifold.points[solved.pointCount - 1])};
    solved.slip = slipAt(manifold.points[0]);
    solved.work = work;
    solved.impulse = push;
    solved.isImpact = isImpact;
}

} // namespace

void World::BeginContact(b2Contact* contact) {
    forEachOneWaySide(*this, *contact, [&](b2Fixture& platform, const OneWayDecisions::Key& key) {
        if (OneWayDecisions::Visit* visit = rules.oneWay.find(key))
            ++visit->contactCount;
        else
            rules.oneWay.add({key, platform.GetBody(), isLanding(*this, *contact, platform, key.second), 1});
    });
    if (gameListener)
        gameListener->BeginContact(contact);
}

void World::EndContact(b2Contact* contact) {
    forEachOneWaySide(*this, *contact, [&](b2Fixture&, const OneWayDecisions::Key& key) {
        auto& visits = rules.oneWay.visits();
        if (OneWayDecisions::Visit* visit = rules.oneWay.find(key); visit && --visit->contactCount <= 0)
            visits.erase(visits.begin() + (visit - visits.data()));
    });
    if (gameListener)
        gameListener->EndContact(contact);
}

void World::PreSolve(b2Contact* contact, const b2Manifold* oldManifold) {
    forEachOneWaySide(*this, *contact, [&](b2Fixture&, const OneWayDecisions::Key& key) {
        if (const OneWayDecisions::Visit* visit = rules.oneWay.find(key); visit && !visit->isSolid)
            contact->SetEnabled(false);
    });
    if (!rules.pairs.empty() || rules.hasSurfaceSpeeds || rules.hasSoftPlatforms || rules.hasCharacters ||
        rules.hasReporters || rules.hasRollingResistance) {
        const ContactSide a{contact->GetFixtureA()->GetBody(), originOf(*this, contact->GetFixtureA())};
        const ContactSide b{contact->GetFixtureB()->GetBody(), originOf(*this, contact->GetFixtureB())};
        if (rules.letsPass(a, b))
            contact->SetEnabled(false);
        applySurfaces(*this, *contact, a.origin, b.origin);
        if (rules.wantsReport(a.origin, b.origin))
            samples.insert_or_assign(contact, sampleOf(*contact, a.origin, b.origin));
        for (const ContactSide* side : {&a, &b})
            if (const BodyTraits* traits = rules.traitsOf(*side); traits && traits->isSlippery) {
                contact->SetFriction(0);
                contact->SetRestitution(0);
            }
    }
    if (gameListener)
        gameListener->PreSolve(contact, oldManifold);
}

void World::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (const auto found = samples.find(contact); found != samples.end())
        measure(*this, *contact, found->second, *impulse);
    if (gameListener)
        gameListener->PostSolve(contact, impulse);
}

void forEachContact(Body body, FunctionRef<void(const Contact&)> visit) {
    for (const b2ContactEdge* edge = body.native()->GetContactList(); edge; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        const int count = contact.GetManifold()->pointCount;
        if (count == 0 || !contact.IsEnabled())
            continue;
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        visit({edge->other,
               fromBox2d(contact.GetFixtureA()->GetBody() == body.native() ? manifold.normal
                                                                           : -manifold.normal),
               {fromBox2d(manifold.points[0]), fromBox2d(manifold.points[count - 1])},
               count});
    }
}

} // namespace boxwright::engine

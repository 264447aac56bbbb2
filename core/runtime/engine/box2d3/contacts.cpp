// Reads Box2D 3's contacts after a step.
#include "core/runtime/engine/box2d3/world.h"

namespace boxwright::engine {
namespace {

struct BodyMotion {
    explicit BodyMotion(Body handle)
        : body(handle), velocity(velocityOf(handle)), spin(angularVelocityOf(handle)) {}

    /// `anchor` leads from the center of mass.
    Vec2 at(b2Vec2 anchor) const { return velocity + leftOf(fromBox2d(anchor)) * spin; }

    /// How much an impulse of 1 N·s at the anchor changes the velocity there, along it.
    double responseAt(Vec2 anchor, Vec2 direction) const {
        const b2MassData mass = b2Body_GetMassData(body.native());
        const double arm = cross(anchor, direction);
        return (mass.mass > 0 ? 1 / mass.mass : 0) +
               (mass.rotationalInertia > 0 ? arm * arm / mass.rotationalInertia : 0);
    }

    Body body;
    Vec2 velocity;
    double spin;
};

/// Box2D's own sum is 0.7 to 2.8 times the true impulse, so this goes by the change of velocity.
double impulseOfImpact(const BodyMotion& a, const BodyMotion& b, const b2Manifold& manifold) {
    const Vec2 normal = fromBox2d(manifold.normal);
    double weights = 0;
    double change = 0;
    std::array<Vec2, 2> anchors;
    for (const b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
        const double weight = point.totalNormalImpulse;
        weights += weight;
        change += weight * (dot(b.at(point.anchorB) - a.at(point.anchorA), normal) - point.normalVelocity);
        anchors = {anchors[0] + fromBox2d(point.anchorA) * weight,
                   anchors[1] + fromBox2d(point.anchorB) * weight};
    }
    const double response =
        weights > 0 ? a.responseAt(anchors[0] / weights, normal) + b.responseAt(anchors[1] / weights, normal)
                    : 0;
    return response > 0 ? change / weights / response : 0;
}

SolvedContact::Side sideOf(const BodyMotion& motion, b2ShapeId shape, const FixtureOrigin* origin,
                           b2Vec2 anchor, double seconds) {
    SolvedContact::Side side{motion.body,
                             origin,
                             transformOf(motion.body),
                             motion.velocity,
                             motion.at(anchor),
                             {},
                             typeOf(motion.body) == BodyType::Dynamic};
    side.pose.x -= toFloat(motion.velocity.x * seconds);
    side.pose.y -= toFloat(motion.velocity.y * seconds);
    if (const b2ShapeType type = b2Shape_GetType(shape); type == b2_polygonShape)
        side.middle = fromBox2d(b2Shape_GetPolygon(shape).centroid);
    else if (type == b2_circleShape)
        std::tie(side.middle, side.radius) =
            std::pair(fromBox2d(b2Shape_GetCircle(shape).center), b2Shape_GetCircle(shape).radius);
    else if (type == b2_capsuleShape)
        side.middle = fromBox2d(b2Shape_GetCapsule(shape).center1);
    return side;
}

double surfaceSpeedOf(const ContactSide& a, const ContactSide& b) {
    return (a.origin ? a.origin->surfaceSpeed() : 0) + (b.origin ? b.origin->surfaceSpeed() : 0);
}

void measure(World& world, const b2ContactData& contact, const ContactSide& sideA, const ContactSide& sideB,
             double seconds, int subSteps) {
    const b2Manifold& manifold = contact.manifold;
    const BodyMotion a(sideA.body);
    const BodyMotion b(sideB.body);
    const Vec2 normal = fromBox2d(manifold.normal);
    const auto slipAt = [&](const b2ManifoldPoint& point) {
        return dot(b.at(point.anchorB) - a.at(point.anchorA), -leftOf(normal)) - surfaceSpeedOf(sideA, sideB);
    };
    // A contact's point lies up to this far off the surface, so that what rolls fast seems to slip.
    constexpr double offSurface = 0.01; // m
    const double seemingSlip = offSurface * std::abs(a.spin - b.spin);
    double work = 0;
    double push = 0;
    bool isImpact = false;
    for (const b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
        const bool strikes = point.totalNormalImpulse > 0 && -point.normalVelocity >= leastApproach;
        // A wheel that spins is carried in the first sub-steps alone, so this goes by the sum, which counts
        // each twice.
        const double pressure = strikes ? 0 : point.totalNormalImpulse / 2.0;
        if (const double slip = std::abs(slipAt(point)); slip >= leastSlip + seemingSlip)
            work += slip * (strikes ? std::abs(point.tangentImpulse) * static_cast<double>(subSteps)
                                    : pressure * frictionBetween(world, contact.shapeIdA, contact.shapeIdB));
        push += pressure;
        isImpact = isImpact || strikes;
    }
    const bool mayRoll = world.rules.watchesRolling(sideA.origin, sideB.origin) &&
                         (b2Shape_GetType(contact.shapeIdA) == b2_circleShape ||
                          b2Shape_GetType(contact.shapeIdB) == b2_circleShape);
    if (!(work > 0) && !isImpact && !mayRoll && !ContactRules::hasReporter(sideA.origin, sideB.origin))
        return;
    const b2ManifoldPoint& first = manifold.points[0];
    // Such a wheel sinks in the later sub-steps. Pushing it out again is in the sum too, but bears no load.
    if (const double sinking = -dot(b.at(first.anchorB) - a.at(first.anchorA), normal);
        mayRoll && sinking > 0 && push > 0)
        push = std::max(push - sinking * (subSteps / 2.0 + 1) / 4 /
                                   (a.responseAt({}, normal) + b.responseAt({}, normal)),
                        push / 2);
    world.solved.push_back(
        {{sideOf(a, contact.shapeIdA, sideA.origin, first.anchorA, seconds),
          sideOf(b, contact.shapeIdB, sideB.origin, first.anchorB, seconds)},
         normal,
         {fromBox2d(first.point), fromBox2d(manifold.points[manifold.pointCount - 1].point)},
         manifold.pointCount,
         slipAt(first),
         work,
         isImpact ? impulseOfImpact(a, b, manifold) : push,
         isImpact});
}

/// What a belt presses against a stop is at rest, but goes on rubbing.
void keepAwake(BodyNote& note, bool isOnBelt) {
    if (isOnBelt == note.isKeptAwake || (isOnBelt && !b2Body_IsSleepEnabled(note.body.native())))
        return;
    note.isKeptAwake = isOnBelt;
    b2Body_EnableSleep(note.body.native(), !isOnBelt);
}

} // namespace

void measureContacts(World& world, double seconds, int subSteps) {
    const ContactRules& rules = world.rules;
    if (!rules.pairs.hasEffects() && !rules.hasSurfaceSpeeds && !rules.hasReporters &&
        !rules.hasRollingResistance)
        return;
    const auto sideWith = [&](b2ShapeId shape) {
        const FixtureOrigin* origin = originOf(world, shape);
        return ContactSide{origin ? origin->owner->body : Body(b2Shape_GetBody(shape)), origin};
    };
    const std::uint32_t scan = ++world.scanCount;
    const b2BodyEvents events = b2World_GetBodyEvents(world.native);
    for (const b2BodyMoveEvent& event : std::span(events.moveEvents, events.moveCount)) {
        if (b2Body_GetType(event.bodyId) != b2_dynamicBody)
            continue;
        bool isOnBelt = false;
        for (const b2ContactData& contact : contactsOf(world, event.bodyId)) {
            const ContactSide a = sideWith(contact.shapeIdA);
            const ContactSide b = sideWith(contact.shapeIdB);
            isOnBelt = isOnBelt || surfaceSpeedOf(a, b) != 0;
            const Body other = a.body == Body(event.bodyId) ? b.body : a.body;
            if (contact.manifold.pointCount > 0 && rules.wantsReport(a.origin, b.origin) &&
                world.noteOf(other.native()).lastScan != scan)
                measure(world, contact, a, b, seconds, subSteps);
        }
        BodyNote& note = world.noteOf(event.bodyId);
        note.lastScan = scan;
        keepAwake(note, isOnBelt);
    }
}

void forEachContact(Body body, FunctionRef<void(const Contact&)> visit) {
    for (const b2ContactData& contact : contactsOf(worldOf(body), body.native())) {
        const b2Manifold& manifold = contact.manifold;
        const bool isA = Body(b2Shape_GetBody(contact.shapeIdA)) == body;
        if (manifold.pointCount > 0)
            visit({b2Shape_GetBody(isA ? contact.shapeIdB : contact.shapeIdA),
                   fromBox2d(isA ? manifold.normal : b2Neg(manifold.normal)),
                   {fromBox2d(manifold.points[0].point),
                    fromBox2d(manifold.points[manifold.pointCount - 1].point)},
                   manifold.pointCount});
    }
}

} // namespace boxwright::engine

// Bodies in Box2D 3.
#include "core/runtime/engine/box2d3/world.h"
#include "core/runtime/level/engine_limits.h"

namespace boxwright::engine {
namespace {

bool isWithinReach(b2BodyId body, double reach) {
    const b2Vec2 out = b2Abs(b2Body_GetPosition(body));
    return std::max(out.x, out.y) + reach <= box2d3Reach;
}

/// Only bullets sweep against kinematic bodies, so a fast body is one for as long as it is fast.
void sweepIfFast(const World& world, BodyNote& note, double metersPerStep) {
    constexpr double leastFast = 0.12;
    const bool isFast = metersPerStep > leastFast;
    if (!note.maySweep || !world.hasKinematicBodies || isFast == note.isSweeping ||
        (isFast && b2Body_IsBullet(note.body.native())))
        return;
    note.isSweeping = isFast;
    b2Body_SetBullet(note.body.native(), isFast);
}

/// Box2D 3.1.1 frees a lone body's island before it takes the joints out of it. A companion keeps it alive.
void disable(b2BodyId body) {
    if (b2Body_GetType(body) == b2_staticBody || b2Body_GetJointCount(body) == 0)
        return b2Body_Disable(body);
    b2BodyDef companion = b2DefaultBodyDef();
    companion.type = b2_dynamicBody;
    b2FilterJointDef joint = b2DefaultFilterJointDef();
    joint.bodyIdA = body;
    joint.bodyIdB = b2CreateBody(b2Body_GetWorld(body), &companion);
    b2CreateFilterJoint(b2Body_GetWorld(body), &joint);
    b2Body_Disable(body);
    b2DestroyBody(joint.bodyIdB);
}

} // namespace

Body createBody(World& world, const BodyDefinition& body) {
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = body.type == BodyType::Dynamic     ? b2_dynamicBody
                      : body.type == BodyType::Kinematic ? b2_kinematicBody
                                                         : b2_staticBody;
    definition.position = toBox2d(body.position);
    definition.rotation = rotationOf(body.angle);
    definition.linearVelocity = toBox2d(body.velocity);
    definition.angularVelocity = toFloat(body.angularVelocity);
    definition.fixedRotation = body.fixedRotation;
    definition.linearDamping = toFloat(body.linearDamping);
    definition.angularDamping = toFloat(body.angularDamping);
    definition.gravityScale = toFloat(body.gravityScale);
    definition.isBullet = body.bullet;
    definition.enableSleep = body.allowSleep;
    definition.isAwake = body.awake || !world.settings.allowSleep;
    definition.isEnabled = body.enabled;
    definition.allowFastRotation = true; // Otherwise a wheel of 0.4 m is held to 19 m/s.
    const b2BodyId created = b2CreateBody(world.native, &definition);
    world.hasKinematicBodies = world.hasKinematicBodies || body.type == BodyType::Kinematic;
    BodyNote& note = world.noteOf(created) = {.body = created,
                                              .maySweep = body.type == BodyType::Dynamic && !body.bullet,
                                              .lastPosition = definition.position,
                                              .velocity = body.velocity,
                                              .angularVelocity = body.angularVelocity};
    sweepIfFast(world, note, length(body.velocity) * world.stepSeconds());
    return created;
}

void destroyBody(World& world, Body body) {
    for (const b2ShapeId shape : shapesOf(world, body.native()))
        world.noteOf(shape) = {};
    for (const b2JointId joint : jointsOf(world, body.native())) {
        world.couplings.erase(joint);
        world.loads.erase(joint);
    }
    b2DestroyBody(body.native());
}

void followMovedBodies(World& world) {
    const b2BodyEvents events = b2World_GetBodyEvents(world.native);
    const double parts = world.couplings.empty() && world.loads.empty() ? 1 : world.settings.subSteps;
    for (const b2BodyMoveEvent& event : std::span(events.moveEvents, events.moveCount)) {
        const b2Transform& pose = event.transform;
        if (!(std::abs(pose.p.x) + std::abs(pose.p.y) + std::abs(pose.q.c) < farthestSound))
            world.mayHaveBlownUp = true;
        world.noteChange(event.bodyId);
        if (!world.hasKinematicBodies)
            continue;
        BodyNote& note = world.noteOf(event.bodyId);
        sweepIfFast(world, note, parts * b2Distance(std::exchange(note.lastPosition, pose.p), pose.p));
    }
}

void keepWithinReach(World& world, b2BodyId body, double reach) {
    world.noteChange(body);
    float& farthest = world.noteOf(body).reach;
    farthest = std::max(farthest, toFloat(reach));
    if (!isWithinReach(body, farthest))
        setEnabled(body, false);
}

BodyType typeOf(Body body) {
    const b2BodyType type = b2Body_GetType(body.native());
    return type == b2_dynamicBody     ? BodyType::Dynamic
           : type == b2_kinematicBody ? BodyType::Kinematic
                                      : BodyType::Static;
}

Transform transformOf(Body body) {
    const b2Transform transform = b2Body_GetTransform(body.native());
    return {transform.p.x, transform.p.y, transform.q.c, transform.q.s};
}

double angleOf(Body body) {
    const b2Rot rotation = b2Body_GetRotation(body.native());
    return std::atan2(static_cast<double>(rotation.s), static_cast<double>(rotation.c));
}

Vec2 velocityOf(Body body) {
    return isEnabled(body) ? fromBox2d(b2Body_GetLinearVelocity(body.native()))
                           : worldOf(body).noteOf(body.native()).velocity;
}

double angularVelocityOf(Body body) {
    return isEnabled(body) ? b2Body_GetAngularVelocity(body.native())
                           : worldOf(body).noteOf(body.native()).angularVelocity;
}

Vec2 velocityAt(Body body, Vec2 point) {
    return fromBox2d(b2Body_GetWorldPointVelocity(body.native(), toBox2d(point)));
}

double inertiaOf(Body body) {
    return b2Body_IsFixedRotation(body.native()) ? 0 : b2Body_GetRotationalInertia(body.native());
}

double massOf(Body body) {
    return b2Body_GetMass(body.native());
}

Vec2 localCenterOf(Body body) {
    return fromBox2d(b2Body_GetLocalCenterOfMass(body.native()));
}

double gravityScaleOf(Body body) {
    return b2Body_GetGravityScale(body.native());
}

bool isAwake(Body body) {
    return b2Body_IsAwake(body.native());
}

bool isEnabled(Body body) {
    return b2Body_IsEnabled(body.native());
}

bool isSound(Body body) {
    return length(transformOf(body).position()) + length(velocityOf(body)) + std::abs(angleOf(body)) +
               std::abs(angularVelocityOf(body)) <
           farthestSound;
}

void setPose(Body body, Vec2 position, double angle) {
    worldOf(body).noteChange(body.native());
    b2Body_SetTransform(body.native(), toBox2d(position), rotationOf(angle));
}

void setVelocity(Body body, Vec2 velocity) {
    if (typeOf(body) == BodyType::Static)
        return;
    World& world = worldOf(body);
    BodyNote& note = world.noteOf(body.native());
    note.velocity = velocity;
    b2Body_SetLinearVelocity(body.native(), toBox2d(velocity));
    sweepIfFast(world, note, length(velocity) * world.stepSeconds());
}

void setAngularVelocity(Body body, double angularVelocity) {
    if (typeOf(body) == BodyType::Static)
        return;
    worldOf(body).noteOf(body.native()).angularVelocity = angularVelocity;
    b2Body_SetAngularVelocity(body.native(), toFloat(angularVelocity));
}

void aimAt(World& world, Body body, Vec2 position, double angle) {
    constexpr double leastTurn = 2e-7; // rad. A float holds no less, and trying would keep its riders awake.
    constexpr double mostTurn = 1.5;
    const double rate = world.settings.stepRate;
    const double subSteps = world.settings.subSteps;
    const double turn = unwound(angle - angleOf(body));
    setVelocity(body, (asFloat32(position) - transformOf(body).position()) * rate);
    // A sub-step turns a body by the arc tangent of what its speed says.
    setAngularVelocity(body,
                       std::abs(turn) < leastTurn
                           ? 0
                           : rate * subSteps * std::tan(std::clamp(turn / subSteps, -mostTurn, mostTurn)));
}

void applyForce(World& world, Body body, Vec2 force, double torque) {
    setAwake(body, true);
    world.forces.push_back({body, toBox2d(force), toFloat(torque)});
}

void applyImpulse(Body body, Vec2 impulse, Vec2 point) {
    b2Body_ApplyLinearImpulse(body.native(), toBox2d(impulse), toBox2d(point), true);
}

void applyMass(Body handle, const MassSettings& mass) {
    const b2BodyId body = handle.native();
    if (b2Body_GetType(body) == b2_staticBody)
        return;
    const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
    // Only this gives the body its extent, without which it tunnels and falls asleep while it spins.
    b2Body_ApplyMassFromShapes(body);
    if (b2Body_GetType(body) == b2_dynamicBody)
        b2Body_SetMassData(body, {toFloat(mass.mass), toBox2d(mass.center),
                                  b2Body_IsFixedRotation(body) ? 0 : toFloat(mass.inertia)});
    b2Body_SetLinearVelocity(body, velocity);
}

void setGravityScale(Body body, double scale) {
    b2Body_SetGravityScale(body.native(), toFloat(scale));
}

void setAwake(Body body, bool isAwake) {
    b2Body_SetAwake(body.native(), isAwake);
}

void setEnabled(Body body, bool isOn) {
    BodyNote& note = worldOf(body).noteOf(body.native());
    if (isOn == isEnabled(body) || (isOn && !isWithinReach(body.native(), note.reach)))
        return;
    if (!isOn) {
        note.velocity = velocityOf(body);
        note.angularVelocity = angularVelocityOf(body);
        return disable(body.native());
    }
    worldOf(body).noteChange(body.native());
    b2Body_Enable(body.native());
    b2Body_SetLinearVelocity(body.native(), toBox2d(note.velocity));
    b2Body_SetAngularVelocity(body.native(), toFloat(note.angularVelocity));
}

/// A body that has slept since it was made has no contacts to go by.
void wakeTouching(Body body) {
    constexpr b2Vec2 margin{0.05F, 0.05F};
    if (!isEnabled(body) || !isSound(body))
        return;
    const b2AABB bounds = b2Body_ComputeAABB(body.native());
    forEachShapeIn(b2Body_GetWorld(body.native()),
                   {b2Sub(bounds.lowerBound, margin), b2Add(bounds.upperBound, margin)},
                   [&](b2ShapeId shape) {
                       if (const b2BodyId other = b2Shape_GetBody(shape); Body(other) != body)
                           b2Body_SetAwake(other, true);
                       return true;
                   });
}

void wakeOverlapping(Body body) {
    if (typeOf(body) != BodyType::Dynamic)
        wakeTouching(body);
}

} // namespace boxwright::engine

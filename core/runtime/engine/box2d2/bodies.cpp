// Bodies in Box2D 2.4.
#include "core/runtime/engine/box2d2/world.h"

namespace boxwright::engine {

Body createBody(World& world, const BodyDefinition& body) {
    b2BodyDef definition;
    definition.type = body.type == BodyType::Dynamic     ? b2_dynamicBody
                      : body.type == BodyType::Kinematic ? b2_kinematicBody
                                                         : b2_staticBody;
    definition.position = toBox2d(body.position);
    definition.angle = toFloat(body.angle);
    definition.linearVelocity = toBox2d(body.velocity);
    definition.angularVelocity = toFloat(body.angularVelocity);
    definition.fixedRotation = body.fixedRotation;
    definition.linearDamping = toFloat(body.linearDamping);
    definition.angularDamping = toFloat(body.angularDamping);
    definition.gravityScale = toFloat(body.gravityScale);
    definition.bullet = body.bullet;
    definition.allowSleep = body.allowSleep;
    definition.awake = body.awake;
    definition.enabled = body.enabled;
    b2Body* created = world.native.CreateBody(&definition);
    if (body.type != BodyType::Static)
        world.movableBodies.insert(created);
    return created;
}

void destroyBody(World& world, Body body) {
    // The origins must still be known while Box2D ends the contacts.
    std::pmr::vector<const b2Fixture*> gone(&world.pool);
    forEachShape(body, [&](Shape shape) { gone.push_back(shape.native()); });
    world.movableBodies.erase(body.native());
    world.native.DestroyBody(body.native());
    for (const b2Fixture* fixture : gone)
        world.origins.erase(fixture);
}

BodyType typeOf(Body body) {
    const b2BodyType type = body.native()->GetType();
    return type == b2_dynamicBody     ? BodyType::Dynamic
           : type == b2_kinematicBody ? BodyType::Kinematic
                                      : BodyType::Static;
}

Transform transformOf(Body body) {
    return fromBox2d(body.native()->GetTransform());
}

double angleOf(Body body) {
    return body.native()->GetAngle();
}

Vec2 velocityOf(Body body) {
    return fromBox2d(body.native()->GetLinearVelocity());
}

double angularVelocityOf(Body body) {
    return body.native()->GetAngularVelocity();
}

Vec2 velocityAt(Body body, Vec2 point) {
    return fromBox2d(body.native()->GetLinearVelocityFromWorldPoint(toBox2d(point)));
}

double inertiaOf(Body body) {
    const b2Body& native = *body.native();
    return native.IsFixedRotation()
               ? 0
               : native.GetInertia() - native.GetMass() * native.GetLocalCenter().LengthSquared();
}

double massOf(Body body) {
    return body.native()->GetMass();
}

Vec2 localCenterOf(Body body) {
    return fromBox2d(body.native()->GetLocalCenter());
}

double gravityScaleOf(Body body) {
    return body.native()->GetGravityScale();
}

bool isAwake(Body body) {
    return body.native()->IsAwake();
}

bool isEnabled(Body body) {
    return body.native()->IsEnabled();
}

bool isSound(Body handle) {
    const b2Body& body = *handle.native();
    const b2Vec2 all = b2Abs(body.GetPosition()) + b2Abs(body.GetLinearVelocity());
    return all.x + all.y + std::abs(body.GetAngle()) + std::abs(body.GetAngularVelocity()) < farthestSound;
}

void setPose(Body body, Vec2 position, double angle) {
    body.native()->SetTransform(toBox2d(position), toFloat(angle));
}

void setVelocity(Body body, Vec2 velocity) {
    body.native()->SetLinearVelocity(toBox2d(velocity));
}

void setAngularVelocity(Body body, double angularVelocity) {
    body.native()->SetAngularVelocity(toFloat(angularVelocity));
}

void aimAt(World& world, Body handle, Vec2 position, double angle) {
    constexpr double turn = 2 * std::numbers::pi;
    b2Body& body = *handle.native();
    const auto rate = static_cast<float>(world.settings.stepRate);
    const b2Vec2 velocity = rate * (toBox2d(position) - body.GetPosition());
    // A float that counts every turn of a spinner soon cannot hold 0.0001 rad. But joints compare raw angles.
    if (std::abs(body.GetAngle()) > 2 * turn && !body.GetJointList())
        body.SetTransform(body.GetPosition(), toFloat(std::remainder(body.GetAngle(), turn)));
    const double actual = body.GetAngle();
    body.SetLinearVelocity(velocity);
    body.SetAngularVelocity(rate *
                            (toFloat(actual + std::remainder(angle - actual, turn)) - body.GetAngle()));
}

void applyForce(World&, Body body, Vec2 force, double torque) {
    body.native()->ApplyForceToCenter(toBox2d(force), true);
    body.native()->ApplyTorque(toFloat(torque), true);
}

void applyImpulse(Body body, Vec2 impulse, Vec2 point) {
    body.native()->ApplyLinearImpulse(toBox2d(impulse), toBox2d(point), true);
}

void applyMass(Body handle, const MassSettings& settings) {
    b2Body& body = *handle.native();
    if (body.GetType() != b2_dynamicBody)
        return;
    const b2Vec2 velocity = body.GetLinearVelocity();
    const bool wasAwake = body.IsAwake();
    b2MassData mass;
    mass.mass = toFloat(settings.mass);
    mass.center = toBox2d(settings.center);
    mass.I = body.IsFixedRotation()
                 ? 0
                 : toFloat(settings.inertia + settings.mass * dot(settings.center, settings.center));
    body.SetMassData(&mass);
    body.SetLinearVelocity(velocity);
    if (!wasAwake)
        body.SetAwake(false);
}

void setGravityScale(Body body, double scale) {
    body.native()->SetGravityScale(toFloat(scale));
}

void setAwake(Body body, bool isAwake) {
    body.native()->SetAwake(isAwake);
}

void setEnabled(Body body, bool isEnabled) {
    body.native()->SetEnabled(isEnabled);
}

void wakeTouching(Body body) {
    for (const b2ContactEdge* edge = body.native()->GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
}

void wakeOverlapping(Body handle) {
    const b2Body& body = *handle.native();
    // Box2D does wake what an awake dynamic body comes to touch.
    if (body.GetType() == b2_dynamicBody || !body.IsEnabled())
        return;
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (int32 child = 0; !fixture->IsSensor() && child < fixture->GetShape()->GetChildCount(); ++child)
            forEachProxy(*body.GetWorld(), fixture->GetAABB(child), [](const b2FixtureProxy& other) {
                other.fixture->GetBody()->SetAwake(true);
                return true;
            });
}

} // namespace boxwright::engine

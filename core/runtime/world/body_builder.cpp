#include "core/runtime/world/body_builder.h"

#include "core/runtime/world/box2d_types.h"

#include <algorithm>
#include <array>

namespace boxwright {
namespace {

std::vector<b2Vec2> toBox2d(const std::vector<Vec2>& points) {
    std::vector<b2Vec2> converted(points.size());
    std::ranges::transform(points, converted.begin(), [](Vec2 point) { return boxwright::toBox2d(point); });
    return converted;
}

b2Fixture* attach(b2Body& body, b2FixtureDef definition, const b2Shape& shape) {
    definition.shape = &shape;
    return body.CreateFixture(&definition);
}

template <class Convex>
b2Fixture* createPiece(b2Body& body, const b2FixtureDef& definition, const Convex& piece) {
    return attach(body, definition, shapeOf(piece));
}

b2Fixture* createPiece(b2Body& body, const b2FixtureDef& definition, const ChainPiece& chain) {
    const std::vector<b2Vec2> points = toBox2d(chain.points);
    const auto count = static_cast<int32>(points.size());
    b2ChainShape shape;
    if (chain.loop)
        shape.CreateLoop(points.data(), count);
    else
        shape.CreateChain(points.data(), count, boxwright::toBox2d(chain.previous),
                          boxwright::toBox2d(chain.next));
    return attach(body, definition, shape);
}

b2BodyType box2dType(BodyType type) {
    return type == BodyType::Dynamic     ? b2_dynamicBody
           : type == BodyType::Kinematic ? b2_kinematicBody
                                         : b2_staticBody;
}

} // namespace

b2PolygonShape shapeOf(const PolygonPiece& polygon) {
    std::array<b2Vec2, b2_maxPolygonVertices> points;
    std::ranges::transform(polygon.points, points.begin(), [](Vec2 point) { return toBox2d(point); });
    b2PolygonShape shape;
    shape.Set(points.data(), static_cast<int32>(polygon.points.size()));
    return shape;
}

b2CircleShape shapeOf(const CirclePiece& circle) {
    b2CircleShape shape;
    shape.m_radius = toFloat(circle.radius);
    shape.m_p = toBox2d(circle.center);
    return shape;
}

void applyWorldSettings(b2World& world, const WorldSettings& settings) {
    world.SetGravity(toBox2d(settings.gravity));
    world.SetAllowSleeping(settings.allowSleep);
    world.SetWarmStarting(settings.warmStarting);
    world.SetContinuousPhysics(settings.continuous);
    world.SetSubStepping(settings.subStepping);
}

b2Body* createBody(b2World& world, const LevelBody& body) {
    b2BodyDef definition;
    definition.type = box2dType(body.type);
    definition.position = toBox2d(body.position);
    definition.angle = toFloat(body.angle);
    // Box2D would let a static body's velocity drag whatever touches it.
    if (body.type != BodyType::Static) {
        definition.linearVelocity = toBox2d(body.velocity);
        definition.angularVelocity = toFloat(body.angularVelocity);
    }
    definition.fixedRotation = body.fixedRotation;
    definition.linearDamping = toFloat(body.linearDamping);
    definition.angularDamping = toFloat(body.angularDamping);
    definition.gravityScale = toFloat(body.gravityScale);
    definition.bullet = body.bullet;
    definition.allowSleep = body.allowSleep;
    definition.awake = body.awake;
    definition.enabled = body.enabled;
    if (body.controller) {
        definition.allowSleep = false;
        definition.awake = true;
        definition.fixedRotation = body.fixedRotation || body.controller->kind == ControllerKind::Character;
    }
    if (isSoftPlatform(body)) {
        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        definition.gravityScale = definition.linearDamping = 0;
    }
    return world.CreateBody(&definition);
}

b2Fixture* createFixture(b2Body& body, const Fixture& fixture) {
    b2FixtureDef definition;
    definition.friction = toFloat(fixture.friction);
    definition.restitution = toFloat(fixture.restitution);
    definition.restitutionThreshold = toFloat(fixture.restitutionThreshold);
    definition.isSensor = fixture.role != Role::Solid;
    definition.filter.categoryBits = static_cast<uint16>(fixture.category);
    definition.filter.maskBits = static_cast<uint16>(fixture.mask);
    definition.filter.groupIndex = static_cast<int16>(fixture.group);
    return std::visit([&](const auto& piece) { return createPiece(body, definition, piece); }, fixture.piece);
}

void applyMass(b2Body& target, const MassSettings& settings) {
    if (target.GetType() != b2_dynamicBody)
        return;
    const b2Vec2 velocity = target.GetLinearVelocity();
    const bool wasAwake = target.IsAwake();
    b2MassData mass;
    mass.mass = toFloat(settings.mass);
    mass.center = toBox2d(settings.center);
    mass.I = target.IsFixedRotation()
                 ? 0
                 : toFloat(settings.inertia + settings.mass * dot(settings.center, settings.center));
    target.SetMassData(&mass);
    target.SetLinearVelocity(velocity);
    if (!wasAwake)
        target.SetAwake(false);
}

} // namespace boxwright

// Joints in Box2D 3, made to act as those of 2.4.
#include "core/runtime/engine/box2d3/world.h"
#include "core/runtime/level/engine_limits.h"

namespace boxwright::engine {
namespace {

constexpr float shortestLink = 0.005F; ///< m
constexpr float longestLink = 1e5F;

/// Of a mass or an inertia, where 0 stands for one that nothing moves.
double inverseOf(double amount) {
    return amount > 0 ? 1 / amount : 0;
}

/// In 2.4 a spring's frequency is that of the two masses alone, and in 3 that of the masses as they also turn
/// about the anchors. This gives the factor by which the second must be larger for the same spring.
double linearSpringFactor(const JointSettings& joint, Body a, Body b, Vec2 direction) {
    double plain = 0;
    double turning = 0;
    for (const auto& [body, anchor] : {std::pair(a, joint.anchorA), std::pair(b, joint.anchorB)}) {
        const b2MassData mass = b2Body_GetMassData(body.native());
        const double arm =
            cross(transformOf(body).directionToWorld(anchor - fromBox2d(mass.center)), direction);
        plain += inverseOf(mass.mass);
        turning += arm * arm * inverseOf(mass.rotationalInertia);
    }
    return plain > 0 ? std::sqrt(1 + turning / plain) : 1;
}

/// The same, where 2.4 goes by the inertia about each body's origin.
double angularSpringFactor(Body a, Body b) {
    double aboutOrigins = 0;
    double aboutCenters = 0;
    for (const Body body : {a, b}) {
        const b2MassData mass = b2Body_GetMassData(body.native());
        aboutOrigins += inverseOf(mass.rotationalInertia + mass.mass * b2LengthSquared(mass.center));
        aboutCenters += inverseOf(mass.rotationalInertia);
    }
    return aboutOrigins > 0 && aboutCenters > 0 ? std::sqrt(aboutCenters / aboutOrigins) : 1;
}

/// Sets whichever of the common members this kind of definition has.
template <class Definition>
Definition filled(Definition definition, const JointSettings& joint, Body a, Body b) {
    definition.bodyIdA = a.native();
    definition.bodyIdB = b.native();
    if constexpr (requires { definition.collideConnected; })
        definition.collideConnected = joint.collideConnected;
    if constexpr (requires { definition.localAnchorA; }) {
        definition.localAnchorA = toBox2d(joint.anchorA);
        definition.localAnchorB = toBox2d(joint.anchorB);
    }
    if constexpr (requires { definition.referenceAngle; })
        definition.referenceAngle = toFloat(unwound(joint.referenceAngle));
    if constexpr (requires { definition.localAxisA; }) {
        definition.localAxisA = toBox2d(normalized(joint.axis));
        definition.enableLimit = joint.limited;
        // Box2D checks their order even with the limit off.
        definition.lowerTranslation = toFloat(std::min(joint.lowerTravel, joint.upperTravel));
        definition.upperTranslation = toFloat(joint.upperTravel);
    }
    return definition;
}

b2JointId createRevolute(World& world, const JointSettings& joint, Body a, Body b) {
    b2RevoluteJointDef definition = filled(b2DefaultRevoluteJointDef(), joint, a, b);
    // Angles wrap at half a turn, so the middle of the limits becomes the joint's zero.
    if (const double half = (joint.upperAngle - joint.lowerAngle) / 2;
        joint.limited && half <= box2d3WidestLimit) {
        definition.enableLimit = true;
        definition.referenceAngle = toFloat(unwound(joint.referenceAngle + joint.lowerAngle + half));
        definition.upperAngle = toFloat(half);
        definition.lowerAngle = -definition.upperAngle;
    }
    return b2CreateRevoluteJoint(world.native, &definition);
}

b2JointId createDistance(World& world, const JointSettings& joint, Body a, Body b) {
    b2DistanceJointDef definition = filled(b2DefaultDistanceJointDef(), joint, a, b);
    const Vec2 apart = transformOf(b).toWorld(joint.anchorB) - transformOf(a).toWorld(joint.anchorA);
    const bool isSpring = joint.link == LinkMode::Spring;
    definition.length = std::max(toFloat(joint.length.value_or(length(apart))), shortestLink);
    // A rope is a spring of 0 Hz with a limit.
    definition.enableSpring = definition.enableLimit = joint.link != LinkMode::Rod;
    definition.minLength =
        isSpring ? std::max(toFloat(joint.minLength.value_or(0)), shortestLink) : shortestLink;
    definition.maxLength = isSpring ? toFloat(joint.maxLength.value_or(longestLink)) : definition.length;
    const double factor = isSpring ? linearSpringFactor(joint, a, b, normalized(apart)) : 0;
    definition.hertz = toFloat(joint.frequency * factor);
    definition.dampingRatio = toFloat(joint.dampingRatio * factor);
    return b2CreateDistanceJoint(world.native, &definition);
}

b2JointId createWheel(World& world, const JointSettings& joint, Body a, Body b) {
    b2WheelJointDef definition = filled(b2DefaultWheelJointDef(), joint, a, b);
    const double factor =
        linearSpringFactor(joint, a, b, transformOf(a).directionToWorld(normalized(joint.axis)));
    definition.enableSpring = joint.frequency > 0;
    definition.hertz = toFloat(joint.frequency * factor);
    definition.dampingRatio = toFloat(joint.dampingRatio * factor);
    return b2CreateWheelJoint(world.native, &definition);
}

b2JointId createWeld(World& world, const JointSettings& joint, Body a, Body b) {
    b2WeldJointDef definition = filled(b2DefaultWeldJointDef(), joint, a, b);
    const double factor = joint.soft ? angularSpringFactor(a, b) : 0;
    definition.angularHertz = toFloat(joint.frequency * factor);
    definition.angularDampingRatio = toFloat(joint.dampingRatio * factor);
    return b2CreateWeldJoint(world.native, &definition);
}

/// A friction joint is a motor joint that corrects nothing.
b2JointId createMotor(World& world, const JointSettings& joint, Body a, Body b) {
    const bool isFriction = joint.kind == JointKind::Friction;
    b2MotorJointDef definition = filled(b2DefaultMotorJointDef(), joint, a, b);
    definition.angularOffset = toFloat(unwound(joint.referenceAngle));
    definition.maxForce = toFloat(joint.maxForce.value_or(0));
    definition.maxTorque = toFloat(joint.maxTorque.value_or(0));
    definition.correctionFactor =
        isFriction ? 0 : toFloat(1 - std::pow(1 - joint.correction, 1.0 / world.settings.subSteps));
    const b2JointId made = b2CreateMotorJoint(world.native, &definition);
    // Unlike the joint's offset, its anchor turns with the first body.
    b2Joint_SetLocalAnchorA(
        made,
        toBox2d(isFriction ? joint.anchorA : joint.anchorA - rotated(joint.anchorB, joint.referenceAngle)));
    b2Joint_SetLocalAnchorB(made, toBox2d(isFriction ? joint.anchorB : Vec2()));
    return made;
}

/// A filter joint stands in, so that the bodies sleep and wake together and count as joined.
b2JointId createCoupling(World& world, const JointSettings& joint, Body a, Body b, const Coupling& coupling) {
    const b2FilterJointDef definition = filled(b2DefaultFilterJointDef(), joint, a, b);
    const b2JointId made = b2CreateFilterJoint(world.native, &definition);
    b2Joint_SetCollideConnected(made, joint.collideConnected);
    world.couplings.emplace(made, coupling);
    return made;
}

b2JointId createOfKind(World& world, const JointSettings& joint, Body a, Body b) {
    switch (joint.kind) {
    case JointKind::Revolute: return createRevolute(world, joint, a, b);
    case JointKind::Distance: return createDistance(world, joint, a, b);
    case JointKind::Wheel: return createWheel(world, joint, a, b);
    case JointKind::Weld: return createWeld(world, joint, a, b);
    case JointKind::Motor:
    case JointKind::Friction: return createMotor(world, joint, a, b);
    case JointKind::Pulley: return createCoupling(world, joint, a, b, Coupling::pulley(joint, a, b));
    default: break;
    }
    const b2PrismaticJointDef definition = filled(b2DefaultPrismaticJointDef(), joint, a, b);
    return b2CreatePrismaticJoint(world.native, &definition);
}

Joint finished(World& world, const JointSettings& joint, b2JointId made) {
    constexpr float dampingRatio = 2;
    // As firm as the sub-steps allow.
    b2Joint_SetConstraintTuning(made, toFloat(0.25 * world.settings.stepRate * world.settings.subSteps),
                                dampingRatio);
    if (joint.breakForce || joint.breakTorque)
        world.loads[made] = {};
    return made;
}

/// Box2D has one set of these for each kind of joint.
struct MotorFunctions {
    bool (*isOn)(b2JointId);
    float (*speed)(b2JointId);
    float (*strength)(b2JointId);
    void (*turnOn)(b2JointId, bool);
    void (*setSpeed)(b2JointId, float);
    void (*setStrength)(b2JointId, float);

    void set(b2JointId joint, const JointMotor& motor) const {
        turnOn(joint, motor.isOn);
        setSpeed(joint, toFloat(motor.speed));
        setStrength(joint, toFloat(motor.strength));
    }
};

std::optional<MotorFunctions> motorFunctionsOf(b2JointId joint) {
    switch (b2Joint_GetType(joint)) {
    case b2_revoluteJoint:
        return {{b2RevoluteJoint_IsMotorEnabled, b2RevoluteJoint_GetMotorSpeed,
                 b2RevoluteJoint_GetMaxMotorTorque, b2RevoluteJoint_EnableMotor,
                 b2RevoluteJoint_SetMotorSpeed, b2RevoluteJoint_SetMaxMotorTorque}};
    case b2_prismaticJoint:
        return {{b2PrismaticJoint_IsMotorEnabled, b2PrismaticJoint_GetMotorSpeed,
                 b2PrismaticJoint_GetMaxMotorForce, b2PrismaticJoint_EnableMotor,
                 b2PrismaticJoint_SetMotorSpeed, b2PrismaticJoint_SetMaxMotorForce}};
    case b2_wheelJoint:
        return {{b2WheelJoint_IsMotorEnabled, b2WheelJoint_GetMotorSpeed, b2WheelJoint_GetMaxMotorTorque,
                 b2WheelJoint_EnableMotor, b2WheelJoint_SetMotorSpeed, b2WheelJoint_SetMaxMotorTorque}};
    default: return std::nullopt;
    }
}

} // namespace

Joint createJoint(World& world, const JointSettings& joint, Body a, Body b) {
    const b2JointId made = createOfKind(world, joint, a, b);
    if (const auto functions = motorFunctionsOf(made))
        functions->set(made, motorAtStart(joint));
    return finished(world, joint, made);
}

Joint createGear(World& world, const JointSettings& gear, Joint first, Joint second) {
    return finished(world, gear,
                    createCoupling(world, gear, bodiesOf(first)[1], bodiesOf(second)[1],
                                   Coupling::gear(gear, first, second)));
}

void destroyJoint(World& world, Joint joint) {
    world.couplings.erase(joint);
    world.loads.erase(joint);
    b2DestroyJoint(joint.native());
}

std::array<Body, 2> bodiesOf(Joint joint) {
    return {b2Joint_GetBodyA(joint.native()), b2Joint_GetBodyB(joint.native())};
}

void forEachLink(Body body, FunctionRef<void(const Link&)> visit) {
    for (const b2JointId joint : jointsOf(worldOf(body), body.native())) {
        const auto [a, b] = bodiesOf(joint);
        visit({joint, a == body ? b : a, a == body});
    }
}

std::optional<JointMotor> motorOf(Joint handle) {
    const b2JointId joint = handle.native();
    const auto functions = motorFunctionsOf(joint);
    return functions ? std::optional(JointMotor{functions->isOn(joint), functions->speed(joint),
                                                functions->strength(joint)})
                     : std::nullopt;
}

void setMotor(Joint joint, const JointMotor& motor) {
    const std::optional<JointMotor> before = motorOf(joint);
    if (!before)
        return;
    motorFunctionsOf(joint.native())->set(joint.native(), motor);
    if (motorOf(joint) != before)
        b2Joint_WakeBodies(joint.native());
}

void setStrength(Joint joint, double maxForce, double maxTorque) {
    b2MotorJoint_SetMaxForce(joint.native(), toFloat(maxForce));
    b2MotorJoint_SetMaxTorque(joint.native(), toFloat(maxTorque));
}

double wheelRadiusOf(const Link& link) {
    const b2JointId joint = link.joint.native();
    const bool isSprung = b2Joint_GetType(joint) == b2_wheelJoint;
    if (!isSprung && b2Joint_GetType(joint) != b2_revoluteJoint)
        return 0;
    const b2Vec2 hub = link.otherIsB ? b2Joint_GetLocalAnchorB(joint) : b2Joint_GetLocalAnchorA(joint);
    float radius = 0;
    for (const b2ShapeId shape : shapesOf(worldOf(link.other), link.other.native()))
        if (b2Shape_GetType(shape) == b2_circleShape && !b2Shape_IsSensor(shape))
            if (const b2Circle circle = b2Shape_GetCircle(shape);
                b2Distance(circle.center, hub) < circle.radius / 2)
                radius = std::max(radius, circle.radius);
    const b2MassData mass = b2Body_GetMassData(link.other.native());
    return radius == 0 && isSprung
               ? std::sqrt(2 * (mass.rotationalInertia * inverseOf(mass.mass) + b2LengthSquared(mass.center)))
               : radius;
}

JointLoad loadOn(const World& world, Joint joint) {
    const World::Load& load = world.loads.at(joint);
    return {length(load.force), std::abs(load.torque)};
}

Joint createGrip(World& world, Body body, Vec2 point, double frequency, double dampingRatio,
                 double maxForce) {
    b2MouseJointDef joint = b2DefaultMouseJointDef();
    joint.bodyIdA = createBody(world, {}).native();
    joint.bodyIdB = body.native();
    joint.target = toBox2d(point);
    joint.hertz = toFloat(frequency);
    joint.dampingRatio = toFloat(dampingRatio);
    joint.maxForce = toFloat(maxForce);
    return b2CreateMouseJoint(world.native, &joint);
}

void moveGrip(Joint grip, Vec2 target) {
    b2MouseJoint_SetTarget(grip.native(), toBox2d(target));
    b2Joint_WakeBodies(grip.native());
}

} // namespace boxwright::engine

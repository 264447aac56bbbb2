// Joints in Box2D 2.4.
#include "core/runtime/engine/box2d2/world.h"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_friction_joint.h>
#include <box2d/b2_gear_joint.h>
#include <box2d/b2_motor_joint.h>
#include <box2d/b2_mouse_joint.h>
#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_pulley_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>
#include <box2d/b2_wheel_joint.h>

namespace boxwright::engine {
namespace {

/// Sets whichever of the common members this kind of definition has.
template <class Definition>
Definition definitionOf(const JointSettings& joint, b2Body& a, b2Body& b) {
    Definition definition;
    definition.bodyA = &a;
    definition.bodyB = &b;
    definition.collideConnected = joint.collideConnected;
    if constexpr (requires { definition.localAnchorA; }) {
        definition.localAnchorA = toBox2d(joint.anchorA);
        definition.localAnchorB = toBox2d(joint.anchorB);
    }
    if constexpr (requires { definition.referenceAngle; })
        definition.referenceAngle = toFloat(joint.referenceAngle);
    if constexpr (requires { definition.enableLimit; }) {
        definition.enableLimit = joint.limited;
        definition.enableMotor = joint.motor;
        definition.motorSpeed =
            toFloat(joint.kind == JointKind::Prismatic ? joint.motorSpeed : joint.motorSpin);
    }
    if constexpr (requires { definition.localAxisA; }) {
        definition.localAxisA = toBox2d(normalized(joint.axis));
        // Box2D checks their order even with the limit off.
        definition.lowerTranslation = toFloat(std::min(joint.lowerTravel, joint.upperTravel));
        definition.upperTranslation = toFloat(joint.upperTravel);
    }
    if constexpr (requires { definition.maxMotorTorque; })
        definition.maxMotorTorque = toFloat(joint.maxTorque.value_or(0));
    if constexpr (requires { definition.maxForce; }) {
        definition.maxForce = toFloat(joint.maxForce.value_or(0));
        definition.maxTorque = toFloat(joint.maxTorque.value_or(0));
    }
    if constexpr (requires { definition.stiffness; })
        if (joint.hasSpring())
            (joint.kind == JointKind::Weld ? b2AngularStiffness : b2LinearStiffness)(
                definition.stiffness, definition.damping, toFloat(joint.frequency),
                toFloat(joint.dampingRatio), &a, &b);
    return definition;
}

void finish(b2RevoluteJointDef& definition, const JointSettings& joint) {
    definition.lowerAngle = toFloat(joint.lowerAngle);
    definition.upperAngle = toFloat(joint.upperAngle);
}

void finish(b2PrismaticJointDef& definition, const JointSettings& joint) {
    definition.maxMotorForce = toFloat(joint.maxForce.value_or(0));
}

void finish(b2DistanceJointDef& definition, const JointSettings& joint) {
    const float apart = b2Distance(definition.bodyA->GetWorldPoint(definition.localAnchorA),
                                   definition.bodyB->GetWorldPoint(definition.localAnchorB));
    definition.length = toFloat(joint.length.value_or(apart));
    const bool isSpring = joint.link == LinkMode::Spring;
    definition.minLength = isSpring                      ? toFloat(joint.minLength.value_or(0))
                           : joint.link == LinkMode::Rod ? definition.length
                                                         : 0;
    definition.maxLength = isSpring ? toFloat(joint.maxLength.value_or(b2_maxFloat)) : definition.length;
}

void finish(b2MotorJointDef& definition, const JointSettings& joint) {
    definition.linearOffset = toBox2d(joint.anchorA - rotated(joint.anchorB, joint.referenceAngle));
    definition.angularOffset = toFloat(joint.referenceAngle);
    definition.correctionFactor = toFloat(joint.correction);
}

void finish(b2PulleyJointDef& definition, const JointSettings& joint) {
    definition.groundAnchorA = toBox2d(joint.groundA);
    definition.groundAnchorB = toBox2d(joint.groundB);
    definition.lengthA =
        b2Distance(definition.groundAnchorA, definition.bodyA->GetWorldPoint(definition.localAnchorA));
    definition.lengthB =
        b2Distance(definition.groundAnchorB, definition.bodyB->GetWorldPoint(definition.localAnchorB));
    definition.ratio = toFloat(joint.ratio);
}

template <class Definition>
b2Joint* create(const JointSettings& joint, b2Body& a, b2Body& b) {
    Definition definition = definitionOf<Definition>(joint, a, b);
    if constexpr (requires { finish(definition, joint); })
        finish(definition, joint);
    return b.GetWorld()->CreateJoint(&definition);
}

/// Calls `use` with the joint as its own type, if that has a motor.
template <class Use>
void withMotor(b2Joint& joint, Use use) {
    if (joint.GetType() == e_revoluteJoint)
        use(static_cast<b2RevoluteJoint&>(joint));
    if (joint.GetType() == e_prismaticJoint)
        use(static_cast<b2PrismaticJoint&>(joint));
    if (joint.GetType() == e_wheelJoint)
        use(static_cast<b2WheelJoint&>(joint));
}

} // namespace

Joint createJoint(World&, const JointSettings& joint, Body bodyA, Body bodyB) {
    b2Body& a = *bodyA.native();
    b2Body& b = *bodyB.native();
    switch (joint.kind) {
    case JointKind::Revolute: return create<b2RevoluteJointDef>(joint, a, b);
    case JointKind::Prismatic: return create<b2PrismaticJointDef>(joint, a, b);
    case JointKind::Distance: return create<b2DistanceJointDef>(joint, a, b);
    case JointKind::Wheel: return create<b2WheelJointDef>(joint, a, b);
    case JointKind::Weld: return create<b2WeldJointDef>(joint, a, b);
    case JointKind::Motor: return create<b2MotorJointDef>(joint, a, b);
    case JointKind::Friction: return create<b2FrictionJointDef>(joint, a, b);
    case JointKind::Pulley: return create<b2PulleyJointDef>(joint, a, b);
    case JointKind::Gear: break;
    }
    return {};
}

Joint createGear(World& world, const JointSettings& gear, Joint first, Joint second) {
    auto definition =
        definitionOf<b2GearJointDef>(gear, *first.native()->GetBodyB(), *second.native()->GetBodyB());
    definition.joint1 = first.native();
    definition.joint2 = second.native();
    definition.ratio = toFloat(gear.ratio);
    return world.native.CreateJoint(&definition);
}

void destroyJoint(World& world, Joint joint) {
    world.native.DestroyJoint(joint.native());
}

std::array<Body, 2> bodiesOf(Joint joint) {
    return {joint.native()->GetBodyA(), joint.native()->GetBodyB()};
}

void forEachLink(Body body, FunctionRef<void(const Link&)> visit) {
    for (const b2JointEdge* edge = body.native()->GetJointList(); edge; edge = edge->next)
        visit({edge->joint, edge->other, edge->joint->GetBodyB() == edge->other});
}

std::optional<JointMotor> motorOf(Joint joint) {
    std::optional<JointMotor> motor;
    withMotor(*joint.native(), [&](const auto& motorized) {
        if constexpr (requires { motorized.GetMaxMotorForce(); })
            motor = {motorized.IsMotorEnabled(), motorized.GetMotorSpeed(), motorized.GetMaxMotorForce()};
        else
            motor = {motorized.IsMotorEnabled(), motorized.GetMotorSpeed(), motorized.GetMaxMotorTorque()};
    });
    return motor;
}

void setMotor(Joint joint, const JointMotor& motor) {
    withMotor(*joint.native(), [&](auto& motorized) {
        motorized.EnableMotor(motor.isOn);
        motorized.SetMotorSpeed(toFloat(motor.speed));
        if constexpr (requires { motorized.SetMaxMotorForce(0); })
            motorized.SetMaxMotorForce(toFloat(motor.strength));
        else
            motorized.SetMaxMotorTorque(toFloat(motor.strength));
    });
}

void setStrength(Joint joint, double maxForce, double maxTorque) {
    const auto set = [&](auto* limited) {
        limited->SetMaxForce(toFloat(maxForce));
        limited->SetMaxTorque(toFloat(maxTorque));
    };
    if (joint.native()->GetType() == e_motorJoint)
        set(static_cast<b2MotorJoint*>(joint.native()));
    else
        set(static_cast<b2FrictionJoint*>(joint.native()));
}

double wheelRadiusOf(const Link& link) {
    const b2Joint& joint = *link.joint.native();
    const b2Body& wheel = *link.other.native();
    const bool isSprung = joint.GetType() == e_wheelJoint;
    if (!isSprung && joint.GetType() != e_revoluteJoint)
        return 0;
    const b2Vec2 hub = wheel.GetLocalPoint(link.otherIsB ? joint.GetAnchorB() : joint.GetAnchorA());
    float radius = 0;
    for (const b2Fixture* fixture = wheel.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        const b2Shape& shape = *fixture->GetShape();
        if (shape.GetType() == b2Shape::e_circle && !fixture->IsSensor() &&
            b2Distance(static_cast<const b2CircleShape&>(shape).m_p, hub) < shape.m_radius / 2)
            radius = std::max(radius, shape.m_radius);
    }
    return radius == 0 && isSprung ? std::sqrt(2 * wheel.GetInertia() / wheel.GetMass()) : radius;
}

JointLoad loadOn(const World& world, Joint joint) {
    const auto rate = static_cast<float>(world.settings.stepRate);
    return {joint.native()->GetReactionForce(rate).Length(),
            std::abs(joint.native()->GetReactionTorque(rate))};
}

Joint createGrip(World& world, Body body, Vec2 point, double frequency, double dampingRatio,
                 double maxForce) {
    b2MouseJointDef joint;
    joint.bodyA = createBody(world, {}).native();
    joint.bodyB = body.native();
    joint.target = toBox2d(point);
    joint.maxForce = toFloat(maxForce);
    b2LinearStiffness(joint.stiffness, joint.damping, toFloat(frequency), toFloat(dampingRatio), joint.bodyA,
                      joint.bodyB);
    return world.native.CreateJoint(&joint);
}

void moveGrip(Joint grip, Vec2 target) {
    static_cast<b2MouseJoint*>(grip.native())->SetTarget(toBox2d(target));
}

} // namespace boxwright::engine

#include "core/runtime/joints/joint_builder.h"

#include "core/runtime/world/box2d_types.h"

namespace boxwright {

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

} // namespace

b2Joint* createJoint(const JointSettings& joint, b2Body& a, b2Body& b) {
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
    return nullptr;
}

b2Joint* createGear(const JointSettings& gear, b2Joint& first, b2Joint& second) {
    auto definition = definitionOf<b2GearJointDef>(gear, *first.GetBodyB(), *second.GetBodyB());
    definition.joint1 = &first;
    definition.joint2 = &second;
    definition.ratio = toFloat(gear.ratio);
    return first.GetBodyB()->GetWorld()->CreateJoint(&definition);
}

} // namespace boxwright

// Turns the joints of a validated level into Box2D's.
#pragma once

#include <boxwright/joint.h>

#include <box2d/box2d.h>

namespace boxwright {

/// For every kind but a gear. The bodies must have their masses, and still be where the level has them.
b2Joint* createJoint(const JointSettings& joint, b2Body& a, b2Body& b);
b2Joint* createGear(const JointSettings& gear, b2Joint& first, b2Joint& second);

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

} // namespace boxwright

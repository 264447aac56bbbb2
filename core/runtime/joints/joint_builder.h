// Turns the joints of a validated level into Box2D's.
#pragma once

#include <boxwright/joint.h>

#include <box2d/box2d.h>

namespace boxwright {

/// For every kind but a gear. The bodies must have their masses, and still be where the level has them.
b2Joint* createJoint(const JointSettings& joint, b2Body& a, b2Body& b);
b2Joint* createGear(const JointSettings& gear, b2Joint& first, b2Joint& second);

} // namespace boxwright

// Joints as plain data. Each kind uses some of the settings, and ignores the rest.
#pragma once

#include <boxwright/properties.h>
#include <boxwright/vec2.h>

#include <numbers>
#include <optional>
#include <string>

namespace boxwright {

enum class JointKind { Revolute, Prismatic, Distance, Wheel, Weld, Motor, Friction, Pulley, Gear };
enum class LinkMode { Rod, Spring, Rope };

/// What a drawn joint hands to the level. Baking fills in the length and the strengths that were left open.
struct JointSettings : GameData {
    JointKind kind = JointKind::Revolute;
    std::string name;
    std::string bodyA; ///< Empty for the world.
    std::string bodyB;
    Vec2 anchorA; ///< Each in its body's coordinates.
    Vec2 anchorB;
    double referenceAngle = 0; ///< B's angle less A's, where the joint's own angle is 0.
    Vec2 axis{1, 0};           ///< Prismatic and wheel; in A's coordinates.
    bool collideConnected = false;

    bool limited = false;
    double lowerAngle = -std::numbers::pi / 4; ///< Revolute
    double upperAngle = std::numbers::pi / 4;
    double lowerTravel = -1; ///< Prismatic and wheel; m along the axis.
    double upperTravel = 1;

    bool motor = false;
    double motorSpin = 2;            ///< Revolute and wheel; rad/s.
    double motorSpeed = 1;           ///< Prismatic; m/s.
    std::optional<double> maxTorque; ///< Of the motor, or of a motor or friction joint.
    std::optional<double> maxForce;
    double correction = 0.3; ///< Motor joint: the share of its error that it takes back in a step.

    LinkMode link = LinkMode::Rod; ///< Distance
    std::optional<double> length;
    std::optional<double> minLength; ///< Of a spring.
    std::optional<double> maxLength;
    bool soft = false;    ///< Weld
    double frequency = 4; ///< Hz. Above half the step rate, a spring is softer than it says.
    double dampingRatio = 0.7;

    Vec2 groundA; ///< Pulley; in the world.
    Vec2 groundB;
    std::string jointA; ///< Gear: two revolute or prismatic joints. A's value + ratio * B's stays constant.
    std::string jointB;
    double ratio = 1; ///< Pulley and gear

    std::optional<double> breakForce; ///< N
    std::optional<double> breakTorque;

    bool hasAxis() const { return kind == JointKind::Prismatic || kind == JointKind::Wheel; }

    /// Whether it can have a limit and a motor.
    bool isDrivable() const { return kind == JointKind::Revolute || hasAxis(); }

    bool hasSpring() const {
        return kind == JointKind::Wheel || (kind == JointKind::Weld && soft) ||
               (kind == JointKind::Distance && link == LinkMode::Spring);
    }

    bool operator==(const JointSettings&) const = default;
};

struct LevelJoint : JointSettings {
    std::string id;

    bool operator==(const LevelJoint&) const = default;
};

} // namespace boxwright

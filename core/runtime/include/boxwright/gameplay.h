// Controllers and triggers as plain data, and the buttons that drive them.
#pragma once

#include <numbers>
#include <string>
#include <vector>

namespace boxwright {

struct Buttons {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool action = false;

    bool operator==(const Buttons&) const = default;
};

enum class ControllerKind { Character, Vehicle };

struct ControllerSettings {
    ControllerKind kind = ControllerKind::Character;

    double speed = 6;         ///< m/s along the ground. All down to the animations is a character's.
    double acceleration = 60; ///< m/s², also for braking.
    double jumpHeight = 2.2;  ///< m
    double jumpCut = 0.5;     ///< The share of its upward speed that it loses when jump is released early.
    double airControl = 0.6;  ///< The share of `acceleration` that it has in the air.
    bool capAirSpeed = false; ///< To its speed at take-off.
    double coyoteTime = 0.1;  ///< s after leaving an edge in which it can still jump.
    double jumpBuffer = 0.1;  ///< s before landing in which a press counts.
    double maxSlope = 50 * std::numbers::pi / 180;
    std::string idle = "idle"; ///< Its animations. One that the body lacks is skipped.
    std::string run = "run";
    std::string jump = "jump";
    std::string fall = "fall";
    std::string crouch = "crouch";
    std::string action = "action";

    double topSpeed = 8; ///< m/s. These three are a vehicle's.
    double power =
        0.8; ///< What all wheels push with, as a share of its weight. Above 1.2 a cart tends to flip.
    double lean = 0.4; ///< The torque of leaning, as a share of its weight on a lever of 1 m.

    bool operator==(const ControllerSettings&) const = default;
};

enum class ActionKind {
    PlayPath,
    PausePath,
    ReversePath,
    PlayAnimation,
    SwitchMotor,
    SwitchBody,
    SwitchShape,
    SetCheckpoint,
    Respawn
};
enum class Switch { Off, On, Toggle };

struct Action {
    ActionKind kind = ActionKind::SwitchBody;
    std::string target; ///< A body, joint or marker. A respawn takes the visitor.
    std::string name;   ///< Of the animation or shape.
    Switch to = Switch::Off;

    bool operator==(const Action&) const = default;
};

/// What a sensor does. Entering acts for each visitor, and leaving when the last has left.
struct Trigger {
    std::string filterTag; ///< If set, only bodies with this tag count.
    std::vector<Action> onEnter;
    std::vector<Action> onExit;

    bool operator==(const Trigger&) const = default;
};

} // namespace boxwright

// Controllers and triggers as plain data, and the buttons that drive them.
#pragma once
#include <boxwright/vec2.h>

#include <array>
#include <map>
#include <numbers>
#include <optional>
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
    bool dash = false;
    double axis =
        0; ///< A stick, from -1 at the left to 1. Unless it is 0, it counts in place of left and right.

    bool operator==(const Buttons&) const = default;
};

enum class Button { Left, Right, Up, Down, Jump, Action, Dash };

/// In the order of Button.
constexpr std::array<bool Buttons::*, 7> buttonMembers{&Buttons::left, &Buttons::right, &Buttons::up,
                                                       &Buttons::down, &Buttons::jump,  &Buttons::action,
                                                       &Buttons::dash};

enum class ControllerKind { Character, Vehicle, Patrol };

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

    // The rest is a character's again, and came with version 2.
    std::optional<double>
        jumpTime;           ///< s to the top of a jump. It then sets its gravity, whatever the world's.
    double fallGravity = 1; ///< Multiplies its gravity while it falls.
    std::optional<double> maxFallSpeed; ///< m/s
    double stepHeight = 0.1;            ///< m. It walks up a ledge of this height without jumping.
    double cornerReach = 0.1;           ///< m that it moves aside for a ceiling's corner.
    bool snapsOverEdges = true; ///< Running off an edge, it is pulled down, at up to the speed of a jump.
    double crouchSpeed = 0;     ///< m/s
    int airJumps = 0;
    std::optional<double> airJumpHeight;  ///< m. Without it, `jumpHeight`.
    bool wallJump = false;                ///< It also slides down a wall that it steers against.
    double wallSlideSpeed = 2.5;          ///< m/s
    std::optional<double> wallJumpHeight; ///< m. Without it, `jumpHeight`. At 0 it only slides.
    std::optional<double> wallJumpSpeed;  ///< m/s away from the wall. Without it, `speed`.
    double dashSpeed = 0;                 ///< m/s. At 0 it has no dash.
    double dashTime = 0.15;               ///< s
    double dashRest = 0.3;                ///< s from the end of a dash until the next may begin.
    double climbSpeed = 3;                ///< m/s on a ladder.
    double swimSpeed = 3;                 ///< m/s
    bool turnsAtLedges = true;            ///< A patrol's.
    std::string crawl = "crawl"; ///< More animations. One that the body lacks gives way to a plainer one.
    std::string airJump = "airJump";
    std::string wallSlide = "wallSlide";
    std::string wallKick = "wallKick";
    std::string dash = "dash";
    std::string climb = "climb";
    std::string swim = "swim";
    double actionSpeed = 1; ///< The share of its speed on the ground while it plays an animation through.
    double actionBuffer =
        0; ///< s for which a press of the action button waits for a link or the next action.

    /// A character or a patrol: upright, and without friction.
    bool walks() const { return kind != ControllerKind::Vehicle; }

    /// m/s² at which a character slows on its way up, where its body would by itself fall at `gravity`.
    double gravityUnder(double gravity) const {
        return jumpTime && jumpHeight > 0 ? 2 * jumpHeight / (*jumpTime * *jumpTime)
               : gravity > 0              ? gravity
                                          : 0;
    }

    /// Whether buttons steer it, so that it may be the player.
    bool takesButtons() const { return kind != ControllerKind::Patrol; }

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
    Respawn,
    RestartPath,
    SendPath,
    PlaySequence,
    PauseSequence,
    RestartSequence,
    SeekSequence,
    PlayEffect,
    PlaySound,
    Launch,
    Spawn,
    RemoveBody,
    SetCounter,
    AddCounter,
    Finish
};
enum class Comparison { AtLeast, Below, Exactly };
enum class Switch { Off, On, Toggle };

struct Action {
    ActionKind kind = ActionKind::SwitchBody;
    std::string target; ///< A body, joint, marker or sequence. A respawn takes the visitor.
    std::string name;   ///< Of the animation, shape or counter.
    Switch to = Switch::Off;
    int key = 0;       ///< The index of the key that a path is sent to.
    double time = 0;   ///< Within the sequence that is sought.
    double delay = 0;  ///< s
    double height = 4; ///< m that a launched visitor rises.
    double amount = 1; ///< That a counter is set to, or that is added to it.
    std::string level; ///< The file that a finish leads to, or empty.
    std::string effect;
    std::string soundFile;
    std::string prefab;
    Vec2 offset;            ///< Of an effect or a spawned prefab, in its target's coordinates.
    bool onVisitor = false; ///< The visitor stands in for the target.
    std::string ifCounter;  ///< These three are its condition, which is tested before the delay.
    Comparison ifIs = Comparison::AtLeast;
    double ifValue = 1;

    bool isOnCounter() const { return kind == ActionKind::SetCounter || kind == ActionKind::AddCounter; }

    /// Whether it happens at a place. Without a target, that is the body which it belongs to.
    bool hasPlace() const { return kind == ActionKind::PlayEffect || kind == ActionKind::Spawn; }

    bool takesTarget() const {
        return kind != ActionKind::Respawn &&
               (kind < ActionKind::PlayEffect || hasPlace() || kind == ActionKind::RemoveBody);
    }

    /// Whether the visitor can be its target.
    bool takesBody() const { return takesTarget() && !isOnSequence() && kind != ActionKind::SwitchMotor; }

    bool isOnSequence() const { return kind >= ActionKind::PlaySequence && kind <= ActionKind::SeekSequence; }

    bool operator==(const Action&) const = default;
};

using Counters = std::map<std::string, double, std::less<>>;

/// A counter stays between this and its negative.
constexpr double greatestCount = 1e9;

/// What a character or a patrol is doing.
enum class Move { Stand, Run, Crouch, Crawl, Jump, AirJump, WallJump, Fall, WallSlide, Dash, Climb, Swim };

enum class ZoneKind { Ladder, Water, Wind };

/// What a sensor does to the bodies in it, for as long as they are.
struct Zone {
    ZoneKind kind = ZoneKind::Ladder;
    double density = 1; ///< kg/m² of water. What is lighter floats.
    double drag =
        3; ///< 1/s, on a body of the water's density that is all under. Below 1, things bob for long.
    Vec2 acceleration{10, 0}; ///< m/s² of wind, on the axes of the sensor's body.

    bool operator==(const Zone&) const = default;
};

/// What a sensor or a hurt shape does. Entering acts for each visitor, and leaving when the last has left.
struct Trigger {
    std::string filterTag; ///< If set, only bodies with this tag count.
    std::vector<Action> onEnter;
    std::vector<Action> onExit;
    std::optional<Zone> zone;
    std::vector<Action> onHit; ///< A hurt shape's. Its visitor is the attacker.

    bool hasActions() const { return !onEnter.empty() || !onExit.empty() || !onHit.empty(); }

    bool doesAnything() const { return hasActions() || zone; }

    std::array<const std::vector<Action>*, 3> actionLists() const { return {&onEnter, &onExit, &onHit}; }

    std::array<std::vector<Action>*, 3> actionLists() { return {&onEnter, &onExit, &onHit}; }

    bool operator==(const Trigger&) const = default;
};

} // namespace boxwright

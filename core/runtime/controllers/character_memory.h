// What a character carries from one step to the next. A snapshot holds all of it.
#pragma once
#include <boxwright/gameplay.h>
#include <boxwright/vec2.h>

namespace boxwright {

struct CharacterMemory {
    Buttons before;   ///< As they were held in the last step.
    Vec2 commanded;   ///< The velocity that it was last given.
    double run = 0;   ///< m/s to the right, over the ground or over `carry`.
    double carry = 0; ///< The sideways speed of the ground that it left.
    double takeOffSpeed = 0;
    double coyoteLeft = 0; ///< s
    double bufferLeft = 0;
    bool isGrounded = false;
    bool canCutJump = false;
    Move move = Move::Stand;
    Vec2 solved;             ///< Its velocity after the last step. Any change since then is a push.
    Vec2 groundNormal{0, 1}; ///< Of the last step.
    int airJumpsUsed = 0;
    double wallSide = 0;       ///< Of the wall that it last touched: -1 at its left, or 1.
    double wallCoyoteLeft = 0; ///< s
    double kickLeft = 0;       ///< s for which a wall jump still overrides the steering.
    double dashLeft = 0;       ///< s. It goes on below 0, through the rest between dashes.
    double dashSide = 0;
    bool canDash = true;
    bool isCramped = false;   ///< It would stand up if it had the room.
    Vec2 lunge;               ///< m/s of root motion in the last step.
    Buttons pressedInStop;    ///< They count as pressed once the hit-stop is over.
    double sinceFootstep = 0; ///< m
    double actionLeft = 0;    ///< s for which the last press of the action button still counts.

    bool operator==(const CharacterMemory&) const = default;
};

} // namespace boxwright

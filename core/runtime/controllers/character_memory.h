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
    int actionSteps = 0;
    bool isGrounded = false;
    bool canCutJump = false;

    bool operator==(const CharacterMemory&) const = default;
};

} // namespace boxwright

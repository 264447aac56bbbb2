// Moves a body as its frames say, by velocity. A character does this itself, since it follows the ground.
#pragma once
#include <boxwright/vec2.h>

namespace boxwright {

struct BodyRecord;

/// What is kept of the last step.
struct RootMotion {
    Vec2 stride; ///< As Animator::stride() was.
    Vec2 goal;   ///< Where that should have taken the body.
    bool operator==(const RootMotion&) const = default;
};

/// Call before the world's step.
void driveRootMotion(BodyRecord& body);

} // namespace boxwright

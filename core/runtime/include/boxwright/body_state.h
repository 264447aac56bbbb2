// Where a body is, and how it moves.
#pragma once
#include <boxwright/vec2.h>

namespace boxwright {

struct BodyState {
    Vec2 position;
    double angle = 0; ///< As Box2D holds it: version 2.4 counts whole turns, and version 3 does not.
    Vec2 velocity;    ///< Of the center of mass.
    bool operator==(const BodyState&) const = default;
};

} // namespace boxwright

// R.U.B.E.'s Box2D 2.3 tunes a spring to its bodies' masses and levers, and a level to the masses alone.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

/// One end of a joint. A body that forces do not move has no mass.
struct SprungBody {
    Placement pose;
    double mass = 0;
    Vec2 center;        ///< From its origin, before it is turned.
    double inertia = 0; ///< About the center, and 0 if it cannot turn.
};

/// A level's frequency and damping ratio, times this, give the same spring in Box2D 2.3.
double rubeSpringFactor(const JointSettings& joint, const SprungBody& a, const SprungBody& b);

} // namespace boxwright

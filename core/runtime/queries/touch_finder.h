// What a body stands on and bumps into. Surroundings offers this to games.
#pragma once
#include "core/runtime/engine/engine_types.h"

#include <boxwright/surroundings.h>

#include <vector>

namespace boxwright {

struct RuntimeState;

inline Vec2 upAgainst(Vec2 gravity) {
    return length(gravity) > 1e-6 ? -normalized(gravity) : Vec2{0, 1};
}

/// Its functions are those of Surroundings.
class TouchFinder {
public:
    explicit TouchFinder(RuntimeState& runtime) : m_runtime(runtime) {}

    /// `withCrushers` adds the bodies that pass through a character.
    std::span<const Touch> touches(engine::Body body, Vec2 offset = {}, bool withCrushers = false);
    std::optional<Touch> ground(engine::Body body, double maxSlope, double reach, Vec2 heading);
    void dropThrough(engine::Body body);
    /// The one-way shapes that it has just climbed through carry it.
    void landOnOneWayShapes(engine::Body body);

private:
    RuntimeState& m_runtime;
    std::vector<Touch> m_touches; ///< It is kept so that a step allocates nothing.
};

} // namespace boxwright

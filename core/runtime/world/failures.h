// The states of a world that Box2D cannot step.
#pragma once
#include <boxwright/problem.h>

namespace boxwright {

struct RuntimeState;

std::optional<Problem> findBlownUpBody(const RuntimeState& state);
/// Looks at the unchecked bodies, which stay so only if it finds one.
std::optional<Problem> findBuriedBody(RuntimeState& state);

} // namespace boxwright

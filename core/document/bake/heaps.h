// Finds bodies that start in one spot in such numbers that Box2D would all but stop.
#pragma once
#include <boxwright/level.h>
#include <boxwright/problem.h>

namespace boxwright {

/// A warning for the first such heap.
std::optional<Problem> findHeap(const Level& level);

} // namespace boxwright

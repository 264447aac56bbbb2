// What can be wrong with the parents and the sequences of a level or a prefab.
#pragma once
#include <boxwright/level.h>
#include <boxwright/problem.h>

namespace boxwright {

/// Its values must be within their ranges.
void validateMotion(const LevelContent& content, Problems& problems);

} // namespace boxwright

// A level file of version 2 holds once what several bodies have in common.
#pragma once
#include <boxwright/level.h>
#include <boxwright/problem.h>

namespace boxwright {

/// Equal animations move to Level::shared, under the id of the first body that has them. Equality decides and
/// not their sharing in memory, so the same level always gives the same file.
Level withSharedParts(Level level);
/// Hands each body what it shares, and leaves Level::shared empty.
Problems resolveSharedParts(Level& level);

} // namespace boxwright

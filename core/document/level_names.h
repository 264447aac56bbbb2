// What the designer calls the bodies of a baked level.
#pragma once
#include <boxwright/level.h>

namespace boxwright {

/// Null if there is none. A baked level's bodies are in id order.
const LevelBody* findLevelBody(const Level& level, std::string_view id);
/// A part goes by its instance's name, and by its own too if it has siblings. It also knows the bodies of
/// prefabs. Without a name, it is the id.
std::string nameIn(const Level& level, std::string_view id);

} // namespace boxwright

// Finds and changes what a level names outside itself: pictures, sounds and next levels.
#pragma once
#include <boxwright/level.h>

#include <functional>

namespace boxwright {

bool hasAction(const Level& level, const std::function<bool(const Action&)>& test);
/// Frames that bodies share stay shared, in these two.
void changeActions(Level& level, const std::function<void(Action&)>& change);
/// Of pictures and sounds. It is also called for those that are empty.
void renameFiles(Level& level, const std::function<void(std::string& file)>& rename);

} // namespace boxwright

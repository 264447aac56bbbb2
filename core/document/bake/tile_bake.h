// A level has a tile layer as a static body with the grid, or in version 1 as backdrops of pictures.
#pragma once
#include "core/document/document.h"

namespace boxwright {

Body bodyOf(const Tiles& item);
/// One for each 64 by 64 cells. What they cannot carry is among the problems.
std::vector<Body> backdropsOf(const Tiles& item, Problems& problems);

} // namespace boxwright

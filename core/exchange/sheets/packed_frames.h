// Finds the animations of a packer's atlas, whose frames stand in any order.
#pragma once
#include "core/exchange/sheets/sheet.h"

namespace boxwright {

/// An entry of the atlas's own table, with the names of its frames.
using ListedAnimation = std::pair<std::string, std::vector<std::string>>;

/// Without a table, frames whose names differ only in their last number make an animation.
void addPackedAnimations(Sheet& sheet, const std::vector<ListedAnimation>& table, Problems& warnings);

} // namespace boxwright

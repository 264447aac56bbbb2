// Packs the cells of a tile layer into runs.
#pragma once

#include "core/document/item.h"

namespace boxwright {

struct GridCell {
    int pass = 0; ///< Those of a later one are drawn over all of an earlier one.
    int x = 0;
    int y = 0;
    int tile = 0; ///< From 1.
};

/// In the order of drawing: from the top left, unless told otherwise. Of two cells in one place and pass, the
/// later stays.
std::vector<TileRun> runsOf(std::vector<GridCell> cells, bool isLeftward = false, bool isUpward = false);

} // namespace boxwright

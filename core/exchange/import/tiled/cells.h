// Decodes the cells of a tile layer.
#pragma once

#include "core/exchange/import/maps/map_intake.h"
#include "core/exchange/import/xml.h"

namespace boxwright::tiled {

struct Cell {
    int x = 0;
    int y = 0;
    std::uint32_t gid = 0; ///< With its flags.
};

/// Those that are not empty. It unpacks no more than the layer's size needs, and takes that from the budget.
std::vector<Cell> cellsOf(const XmlElement& layer, MapIntake& budget);

} // namespace boxwright::tiled

// Decodes the cells of a tile layer.
#pragma once

#include "core/exchange/import/xml.h"

namespace boxwright::tiled {

struct Cell {
    int x = 0;
    int y = 0;
    std::uint32_t gid = 0; ///< With its flags.
};

constexpr std::int64_t maxMapCells = 32'000'000; ///< Of all layers, empty ones too.
constexpr std::size_t maxLayerTiles = 1'000'000;

/// Those that are not empty. It unpacks no more than the layer's size needs, and takes that from `cellsLeft`.
std::vector<Cell> cellsOf(const XmlElement& layer, std::int64_t& cellsLeft);

} // namespace boxwright::tiled

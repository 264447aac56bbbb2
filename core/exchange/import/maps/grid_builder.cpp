#include "core/exchange/import/maps/grid_builder.h"

namespace boxwright {

std::vector<TileRun> runsOf(std::vector<GridCell> cells, bool isLeftward, bool isUpward) {
    constexpr int longestRun = 128; // A run is a line of the file, and what a view skips at once.
    constexpr int longestGap = 12;  // Empty cells that take about the room of a new line.
    const int down = isUpward ? -1 : 1;
    std::ranges::stable_sort(
        cells, {}, [&](const GridCell& cell) { return std::tuple(cell.pass, cell.y * down, cell.x); });
    std::vector<TileRun> runs;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const std::ptrdiff_t rowStart = std::ssize(runs);
        for (const GridCell first = *cell;
             cell != cells.end() && cell->pass == first.pass && cell->y == first.y; ++cell) {
            if (std::ssize(runs) == rowStart || cell->x - runs.back().x >= longestRun ||
                cell->x - runs.back().x > std::ssize(runs.back().cells) + longestGap)
                runs.push_back({cell->x, cell->y, {}});
            runs.back().cells.resize(cell->x - runs.back().x + 1);
            runs.back().cells.back() = cell->tile;
        }
        if (isLeftward)
            std::reverse(runs.begin() + rowStart, runs.end());
    }
    return runs;
}

} // namespace boxwright

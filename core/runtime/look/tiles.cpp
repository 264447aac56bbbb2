#include "core/runtime/look/tiles.h"

#include <numeric>

namespace boxwright {

Bounds boundsOf(const TileGrid& grid, const Bounds& reach) {
    Bounds corners;
    for (const TileRun& run : grid.runs)
        for (const double x : {0.0, static_cast<double>(run.cells.size()) - 1})
            if (!run.cells.empty())
                corners.include(grid.cornerOf(run.x + x, run.y));
    return corners.isEmpty() || reach.isEmpty() ? Bounds()
                                                : Bounds{corners.low + reach.low, corners.high + reach.high};
}

std::size_t shownImageOf(const LevelTile& tile, double seconds) {
    constexpr double rounding = 1e-9; // s, so that a change that is due in a step comes in that step.
    const double period = std::accumulate(tile.durations.begin(), tile.durations.end(), 0.0);
    if (tile.durations.size() != tile.images.size() || !(period > 0))
        return 0;
    double rest = std::fmod(std::max(seconds, 0.0) + rounding, period);
    std::size_t index = 0;
    for (; index + 1 < tile.durations.size() && rest >= tile.durations[index]; ++index)
        rest -= tile.durations[index];
    return index;
}

} // namespace boxwright

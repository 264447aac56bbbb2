// Finds the tiles of a grid that show in an area, and their pictures at a time.
#pragma once
#include "core/runtime/look/bounds.h"

namespace boxwright {

/// Around a cell's corner: all that any tile covers. `boundsOfImage` gives that of one image.
template <class BoundsOfImage>
Bounds reachOfTiles(const TileGrid& grid, BoundsOfImage boundsOfImage) {
    Bounds reach;
    for (const LevelTile& tile : grid.palette)
        for (const LevelImage& image : tile.images)
            for (const Vec2 corner : boundsOfImage(image).corners())
                reach.include(corner);
    return reach;
}

/// In the body's coordinates.
Bounds boundsOf(const TileGrid& grid, const Bounds& reach);
/// The index of the image that shows at that time.
std::size_t shownImageOf(const LevelTile& tile, double seconds);

/// From back to front, with the corner of its cell and its index in the palette. `area` is in the body's
/// coordinates.
template <class Visit>
void forEachTileIn(const TileGrid& grid, const Bounds& reach, const Bounds& area, Visit visit) {
    if (reach.isEmpty() || cross(grid.across, grid.down) == 0)
        return;
    const Bounds cells = Mapping{grid.across, grid.down, grid.corner}.inverse()(
        Bounds{area.low - reach.high, area.high - reach.low});
    for (const TileRun& run : grid.runs) {
        if (!(run.y >= cells.low.y && run.y <= cells.high.y))
            continue;
        const auto indexAt = [&](double x) {
            return static_cast<int>(std::clamp(x - run.x, 0.0, static_cast<double>(run.cells.size())));
        };
        const int first = indexAt(std::ceil(cells.low.x));
        const int end = indexAt(std::floor(cells.high.x) + 1);
        for (int step = first; step < end; ++step) {
            const int i = grid.leftward ? first + end - 1 - step : step;
            if (const int cell = run.cells[i]; cell > 0 && cell <= std::ssize(grid.palette))
                visit(grid.cornerOf(run.x + i, run.y), static_cast<std::size_t>(cell - 1));
        }
    }
}

} // namespace boxwright

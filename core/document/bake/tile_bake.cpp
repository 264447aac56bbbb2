#include "core/document/bake/tile_bake.h"

#include <map>

namespace boxwright {

Body bodyOf(const Tiles& item) {
    Body body;
    static_cast<GameData&>(body) = item;
    static_cast<ItemRecord&>(body) = item;
    std::tie(body.name, body.position, body.angle, body.mirrored, body.order) =
        std::tie(item.name, item.position, item.angle, item.mirrored, item.order);
    return body;
}

std::vector<Body> backdropsOf(const Tiles& item, Problems& problems) {
    constexpr int patchSide = 64; // Cells. A power of two.
    constexpr std::size_t maxImages = 250'000;
    const TileGrid& grid = item.tiles;
    std::map<std::pair<int, int>, Body> patches;
    std::map<std::pair<int, int>, int> stacks;
    std::size_t count = 0;
    const auto add = [&](int x, int y, const LevelImage& picture) {
        const auto [left, top] = std::pair(x & -patchSide, y & -patchSide);
        Body& patch = patches[{top, left}];
        if (patch.images.empty()) {
            patch = bodyOf(item);
            patch.id.text += '-' + std::to_string(left) + '_' + std::to_string(top);
            patch.position = tidy(transformOf(patch)(grid.cornerOf(left, top)));
        }
        Image& image = patch.images.emplace_back(Image{picture});
        const int height = ++stacks[{x, y}];
        image.id = (item.source ? std::string(mapPartPrefix) : "") + std::to_string(x) + '_' +
                   std::to_string(y) + (height > 1 ? '-' + std::to_string(height) : "");
        image.center = tidy(image.center + grid.cornerOf(x, y) - grid.cornerOf(left, top));
    };
    for (const TileRun& run : grid.runs)
        for (int step = 0, size = static_cast<int>(run.cells.size()); step < size; ++step) {
            const int i = grid.leftward ? size - 1 - step : step;
            const int cell = run.cells[i];
            if (cell > 0 && cell <= std::ssize(grid.palette) && !grid.palette[cell - 1].images.empty() &&
                ++count <= maxImages)
                add(std::min(run.x, std::numeric_limits<int>::max() - size) + i, run.y,
                    grid.palette[cell - 1].images.front());
        }
    const auto warn = [&](bool applies, const char* cause) {
        if (applies)
            problems.push_back(
                {Severity::Warning,
                 {{{"body", item.id.text}}},
                 cause,
                 "Upgrade the level's version, in the editor or with `boxwright format --upgrade`."});
    };
    warn(count > maxImages, "A level of version 1 has only the first 250,000 tiles of a layer.");
    warn(std::ranges::any_of(grid.palette, [](const LevelTile& tile) { return tile.images.size() > 1; }),
         "In a level of version 1, animated tiles stand still.");
    std::vector<Body> backdrops;
    for (auto& [corner, patch] : patches) {
        patch.order += static_cast<double>(backdrops.size()) / static_cast<double>(patches.size());
        backdrops.push_back(std::move(patch));
    }
    return backdrops;
}

} // namespace boxwright

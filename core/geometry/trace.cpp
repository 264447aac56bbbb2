#include "core/geometry/trace.h"

#include "core/geometry/regions/regions.h"

#include <algorithm>
#include <tuple>

namespace boxwright {
namespace {

/// Numbers each island from 1, and returns how many there are.
int labelIslands(const Bitmap& bitmap, std::vector<int>& labels) {
    int count = 0;
    std::vector<std::pair<int, int>> open;
    const auto claim = [&](int x, int y) {
        if (!bitmap.at(x, y) || labels[static_cast<std::size_t>(y) * bitmap.width + x] != 0)
            return false;
        labels[static_cast<std::size_t>(y) * bitmap.width + x] = count + 1;
        open.emplace_back(x, y);
        return true;
    };
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 0; x < bitmap.width; ++x) {
            if (!claim(x, y))
                continue;
            while (!open.empty()) {
                const auto [column, row] = open.back();
                open.pop_back();
                for (const auto& [dx, dy] :
                     {std::pair(1, 0), std::pair(-1, 0), std::pair(0, 1), std::pair(0, -1)})
                    claim(column + dx, row + dy);
            }
            ++count;
        }
    return count;
}

/// Walks along the pixels' edges from the top edge of (x, y), with the island on its right. Where the island
/// touches itself at a corner it crosses over, so that each ring goes around one empty area and never touches
/// itself.
template <class IsIsland>
Ring followEdge(int x, int y, int width, IsIsland isIsland, std::vector<bool>& topIsTraced) {
    Ring ring;
    int cornerX = x;
    int cornerY = y;
    int dx = 1;
    int dy = 0;
    do {
        if (dx == 1)
            topIsTraced[static_cast<std::size_t>(cornerY) * width + cornerX] = true;
        cornerX += dx;
        cornerY += dy;
        const bool left = isIsland(cornerX + (dx + dy - 1) / 2, cornerY + (dy - dx - 1) / 2);
        const bool right = isIsland(cornerX + (dx - dy - 1) / 2, cornerY + (dy + dx - 1) / 2);
        if (!left && right)
            continue;
        ring.push_back({static_cast<double>(cornerX), static_cast<double>(cornerY)});
        std::tie(dx, dy) = left ? std::pair(dy, -dx) : std::pair(-dy, dx);
    } while (cornerX != x || cornerY != y || dx != 1);
    return ring;
}

} // namespace

Regions traceBitmap(const Bitmap& bitmap, double tolerance) {
    std::vector<int> labels(bitmap.solid.size());
    Regions regions(labelIslands(bitmap, labels));
    std::vector<bool> topIsTraced(labels.size());
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 0; x < bitmap.width; ++x) {
            const std::size_t index = static_cast<std::size_t>(y) * bitmap.width + x;
            if (!bitmap.at(x, y) || bitmap.at(x, y - 1) || topIsTraced[index])
                continue;
            const auto isIsland = [&](int column, int row) {
                return bitmap.at(column, row) &&
                       labels[static_cast<std::size_t>(row) * bitmap.width + column] == labels[index];
            };
            // Reading from the top, an island's first edge is on its outside.
            Region& region = regions[labels[index] - 1];
            (region.outer.empty() ? region.outer : region.holes.emplace_back()) =
                followEdge(x, y, bitmap.width, isIsland, topIsTraced);
        }
    std::ranges::stable_sort(regions, std::greater(),
                             [](const Region& region) { return signedArea(region.outer); });
    // A speck would lose a corner, and half of its area.
    for (Region& region : regions)
        if (tolerance > 0 && (region.outer.size() > 4 || !region.holes.empty()))
            region = simplified(region, tolerance);
    return regions;
}

} // namespace boxwright

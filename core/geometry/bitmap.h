// Which pixels of a picture are solid, and how well an outline agrees with them.
#pragma once
#include "core/geometry/planar.h"

namespace boxwright {

/// Its coordinates are pixels from the top left, y down.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<bool> solid; ///< Row by row, from the top.

    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }

    bool at(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && solid[indexOf(x, y)];
    }
};

/// Where two pixels touch only at a corner, a third is added that joins them.
Bitmap withDiagonalsJoined(Bitmap bitmap);
/// Only what a solid square of `side` pixels can cover.
Bitmap withoutThinParts(const Bitmap& bitmap, int side);
/// The area that both cover, as a share of what either covers. The regions may overlap each other.
double agreementOf(const Bitmap& bitmap, const Regions& regions);

} // namespace boxwright

// Outlines the solid part of a bitmap.
#pragma once
#include "core/geometry/planar.h"

namespace boxwright {

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<bool> solid; ///< Row by row, from the top.

    bool at(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && solid[static_cast<std::size_t>(y) * width + x];
    }
};

/// In pixels from the top left, y down, with every point on a pixel's edge and the outline within
/// `tolerance` pixels of them. Pixels that touch only at a corner are apart. Largest first.
Regions traceBitmap(const Bitmap& bitmap, double tolerance);

} // namespace boxwright

// Draws a draw list's triangles into memory, as a graphics card would.
#pragma once
#include <boxwright/draw_list.h>

namespace boxwright {

/// Premultiplied 0xAARRGGBB, with no gap between the rows.
template <class Pixel>
struct Pixels {
    Pixel* first = nullptr;
    int width = 0;
    int height = 0;
};

/// The pixels from `left` and `top` up to, and without, `right` and `bottom`.
struct PixelArea {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Triangles that are drawn alike.
struct RasterRun {
    std::span<const DrawVertex> vertices;
    Pixels<const std::uint32_t> texture; ///< With one, the vertices' colors are not used.
    bool smooth = false;
};

/// A pixel belongs to a triangle if its middle does, so neighbors neither overlap nor leave a gap. It writes
/// only inside `area`, so threads can share a target.
void rasterize(const RasterRun& run, const Pixels<std::uint32_t>& target, const PixelArea& area);

/// Lays images of one size over each other, from the opaque first to the last, for the pixels from `first` to
/// before `end`.
void blendLayers(std::span<const std::uint32_t* const> layers, std::uint32_t* target, std::size_t first,
                 std::size_t end);

} // namespace boxwright

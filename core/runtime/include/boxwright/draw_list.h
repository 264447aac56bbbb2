// What to draw for one frame: triangles in the screen's pixels, from back to front.
#pragma once
#include <boxwright/level.h>

#include <span>
#include <string_view>

namespace boxwright {

struct CameraView {
    Vec2 center;
    double height = 12; ///< m
    Vec2 pixels{1280, 720};

    double pixelsPerMeter() const { return pixels.y / height; }

    /// Pixels count from the top left.
    Vec2 toPixels(Vec2 point) const {
        return pixels / 2 + Vec2{point.x - center.x, center.y - point.y} * pixelsPerMeter();
    }

    Vec2 toWorld(Vec2 pixel) const {
        return center + Vec2{pixel.x - pixels.x / 2, pixels.y / 2 - pixel.y} / pixelsPerMeter();
    }

    bool operator==(const CameraView&) const = default;
};

/// It is laid out as SDL_Vertex is. The color multiplies the texture, and is not premultiplied.
struct DrawVertex {
    float x = 0;
    float y = 0;
    Color color;
    float u = 0; ///< These two are always from 0 to 1, so no texture needs to wrap.
    float v = 0;
};

/// A stretch of the vertices that has one texture. Every three make a triangle, which may wind either way.
struct DrawBatch {
    std::string_view file; ///< Empty for plain colors. It ends in a zero, and lives as long as the runtime.
    int texture = -1;      ///< A small number that always stands for the same file, or -1.
    bool smooth = false;
    int first = 0;
    int count = 0;
};

/// Keep one from frame to frame: it then keeps its memory too.
struct DrawList {
    std::vector<DrawVertex> vertices;
    std::vector<DrawBatch> batches;
};

/// Every picture that the level can draw, each once.
std::vector<std::string> picturesOf(const Level& level);
/// Every sound file that its events can name, each once.
std::vector<std::string> soundsOf(const Level& level);

} // namespace boxwright

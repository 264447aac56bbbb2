// How a level looks: strips, meshes, layers and the camera's settings, as plain data.
#pragma once
#include <boxwright/color.h>
#include <boxwright/vec2.h>

#include <array>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace boxwright {

/// A picture that runs along the edges which face certain ways, with its top outward. From left to right it
/// holds a cap, its variants, and the other cap.
struct EdgeStrip {
    std::string file;
    /// Of the outward normals that it covers, counter-clockwise from the first to the second.
    Vec2 angles{std::numbers::pi / 6, 5 * std::numbers::pi / 6};
    bool mirrored = false;       ///< It also covers the mirror image of those, such as the other wall.
    Vec2 corner;                 ///< Of the part of the file, in pixels from its top left.
    std::optional<Vec2> size;    ///< Of that part. Without it, the whole file.
    std::optional<double> width; ///< m across. Without it, the picture has its natural size.
    double inset = 0;            ///< m from the edge inward to the strip's middle.
    int cap = 0;                 ///< Pixels at each end.
    int variants = 1;
    double overhang = 0; ///< m that it reaches past an outer corner.
    Color tint = untinted;
    bool operator==(const EdgeStrip&) const = default;
};

/// Indices of a mesh's points, counter-clockwise.
using MeshTriangle = std::array<int, 3>;

/// Triangles in their body's coordinates, with a `texture` or a `color`.
struct LevelMesh {
    std::string shape; ///< It is hidden while that shape is off. Empty for the strips of merged terrain.
    std::string texture;
    std::optional<Color> color;
    Color tint = untinted;
    bool smooth = false;
    std::vector<Vec2> points;
    std::vector<Vec2>
        uvs; ///< (0, 0) is the texture's top left and (1, 1) its bottom right. Beyond, it repeats.
    std::vector<MeshTriangle> triangles;
    bool operator==(const LevelMesh&) const = default;
};

struct LevelTexture {
    std::string file;
    Vec2 size; ///< In pixels.
    bool operator==(const LevelTexture&) const = default;
};

struct LayerLook {
    Vec2 parallax{1, 1}; ///< 1 scrolls with the world, and 0 stays on the screen.
    Vec2 repeat;         ///< All that is on it comes again after so many meters. 0 is never.
    Color tint = untinted;
    double opacity = 1;

    /// What is added to its positions while the camera looks at `center`.
    Vec2 shiftFor(Vec2 center) const { return {center.x * (1 - parallax.x), center.y * (1 - parallax.y)}; }

    bool operator==(const LayerLook&) const = default;
};

struct LevelLayer : LayerLook {
    std::string id;
    std::string name;
    bool operator==(const LevelLayer&) const = default;
};

/// A body's `order` is raised by this much for each layer behind its own.
constexpr double ordersPerLayer = 1e7;

/// How the runtime dresses endless hills beyond those that the level has meshes for.
struct HillLook {
    std::string material;
    double depth = 4; ///< m of ground under the valleys.
    Color tint = untinted;
    bool strips = true;
    bool colorShowsThrough = false; ///< The material's color lies under its texture, which is not opaque.
    bool operator==(const HillLook&) const = default;
};

struct CameraSettings {
    double height = 12;     ///< m that are in view.
    Vec2 offset{0, 1.5};    ///< From the player to the middle of the view.
    double lookAhead = 0.6; ///< It aims where the player's sideways speed leads in so many seconds.
    double smoothing = 0.3; ///< Seconds in which it makes up two thirds of the way.
    bool operator==(const CameraSettings&) const = default;
};

} // namespace boxwright

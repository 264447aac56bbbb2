// Turns areas and outlines into the meshes of their material. Baking, the canvas and endless hills all use
// it.
#pragma once
#include "core/runtime/engine/function_ref.h"

#include <boxwright/level.h>

namespace boxwright {

/// In pixels. It is 0 for a picture that cannot be read.
using PictureSize = FunctionRef<Vec2(const std::string& file)>;

/// What such a picture is taken for.
constexpr Vec2 placeholderSize{64, 64};
constexpr Color placeholderColor{0xff, 0x2d, 0xc8, 0xb0};

struct Dress {
    const LevelMaterial& material;
    PictureSize pictureSize;
    double worldPixelsPerMeter;
    Color tint = untinted;
    std::string shape;              ///< For LevelMesh::shape.
    bool colorShowsThrough = false; ///< The texture is not opaque, so the material's color is laid under it.

    double pixelsPerMeter() const {
        return std::max(material.pixelsPerMeter.value_or(worldPixelsPerMeter), 0.01);
    }

    Vec2 sizeOf(const std::string& file) const {
        const Vec2 size = pictureSize(file);
        return size.x > 0 && size.y > 0 ? size : placeholderSize;
    }

    /// m of one repetition of the texture. Its top left corner lies at the material's offset.
    Vec2 tileSize() const;
    /// m. No strip goes farther from its edge.
    double reach() const;
};

/// Some of a shape's outline, with the outside on the left of travel: a floor runs from left to right.
struct Border {
    std::vector<Vec2> points;
    bool closed = false;
    std::optional<Vec2> previous; ///< Where an open one comes from and goes on to, if it is part of more.
    std::optional<Vec2> next;
    /// It is one of many hills that follow each other. Its strips then end on a whole piece, without caps.
    std::optional<std::size_t> hillNumber;
};

/// `area` has only points and triangles. False if it would take too many repetitions of a part of a sheet,
/// each of which needs triangles of its own. It then gets the material's color.
bool addFill(const Dress& dress, LevelMesh area, std::vector<LevelMesh>& meshes);
void addStrips(const Dress& dress, const Border& border, std::vector<LevelMesh>& meshes);
/// The material's first strip, whichever way the line faces. Without one, a thin band of its color.
void addLine(const Dress& dress, std::vector<Vec2> points, bool closed, bool withStrip,
             std::vector<LevelMesh>& meshes);
/// These two are for one of the endless hills that begin at `start`.
Border borderOf(const Hill& hill, std::size_t number, Vec2 start);
void addHill(const Dress& dress, const HillLook& look, const Hill& hill, std::size_t number, Vec2 start,
             std::vector<LevelMesh>& meshes);

} // namespace boxwright

// Dresses the shapes of one body. Baking and the canvas both use it, so they agree.
#pragma once
#include "core/document/document.h"
#include "core/runtime/look/dressing.h"

namespace boxwright {

/// What dressing needs of a project.
struct Tailor {
    const Document& document; ///< Only its definitions and its world are read.
    PictureSize pictureSize;

    /// With `edgeMaterial`, that of such an edge.
    Dress dressOf(const Shape& shape, const std::string& edgeMaterial = {}) const;
    /// Whether its material, or that of one of its edges, gives it any.
    bool hasStrips(const Shape& shape) const;
};

/// Its own, or those of any frame.
bool hasImages(const Body& body);
/// Whether its textures lie still in the world, and its strips go by the world's directions. Touching ground
/// then shows no seam. The others carry their look with them, so the instances of a prefab can share it.
bool isDressedInWorld(const Body& body);
/// Whether its strips are those of the terrain that it merges with.
bool sharesOutline(const Body& body, const Shape& shape);

/// The strips of a shape that stands alone, or the band of a line. `toDressing` takes the shape to the
/// coordinates that it is dressed in, and that the meshes come in.
void addOwnStrips(const Tailor& tailor, const Shape& shape, const Affine& toDressing,
                  std::vector<LevelMesh>& meshes);
/// A chain runs the other way round.
Border borderAlong(const ChainPiece& chain);
/// Rounded for the file, and still counter-clockwise.
void transformMeshes(std::span<LevelMesh> meshes, const Affine& transform);

} // namespace boxwright

// The pieces of a polygon or a line whose edges have materials of their own.
#pragma once
#include "core/document/bake/shape_pieces.h"
#include "core/document/shapes/edge_materials.h"

namespace boxwright {

struct MaterialPiece {
    std::string material; ///< Empty for the shape's own.
    Piece piece;
};

/// `plain` is what the shape would have without them. With `allowsChains`, a polygon's surface becomes chains
/// around a solid core, on which nothing catches. Chains pass through terrain, so a body that can fall keeps
/// its pieces, and each such edge gets a plate that stands 1 cm proud.
std::vector<MaterialPiece> withEdgeMaterials(std::vector<Piece> plain, const Geometry& geometry,
                                             bool allowsChains, PiecesMemo& memo);

} // namespace boxwright

// Finds the edges that have a material of their own again, on outlines that were made from theirs.
#pragma once
#include "core/document/shapes/geometry.h"

namespace boxwright {

/// One such edge, flattened as physics takes it.
struct MaterialEdge {
    std::string material;
    std::vector<Vec2> points;
};

struct ChainStretch {
    std::string material; ///< Empty for the shape's own.
    ChainPiece chain;
};

/// None for a kind without points.
std::span<const EdgeMaterial> edgeMaterialsOf(const Geometry& geometry);
std::vector<MaterialEdge> materialEdgesOf(const Geometry& geometry, const Affine& transform = {});

/// Cuts the chain wherever it comes onto one of the edges, or leaves it. The ghost points of each stretch lie
/// on its neighbors, so nothing catches at a join.
std::vector<ChainStretch> splitAtEdges(const ChainPiece& chain, std::span<const MaterialEdge> edges);

/// Gives each edge of `result` the label of the nearest edge of `sources`, and adds a node where the label
/// changes in the middle of one. The outline has moved by up to `shift` meters.
void carryLabels(Contours& result, const Contours& sources, double shift);

} // namespace boxwright

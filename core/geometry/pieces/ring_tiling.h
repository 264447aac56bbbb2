// Tiles a ring of few points with few cells, without GEOS.
#pragma once
#include "core/geometry/pieces/cell_mesh.h"

namespace boxwright {

constexpr std::size_t maxTiledRingPoints = 64;

/// Cells that tile a simple counter-clockwise ring exactly, each of them safe or a triangle. Nothing if the
/// ring has more than maxTiledRingPoints, or if rounding leaves no triangulation.
std::optional<std::vector<CellMesh::Corners>> tiledRing(const Ring& ring);

} // namespace boxwright

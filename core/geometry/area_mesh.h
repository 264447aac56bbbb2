// Tiles any outline with triangles, for drawing it.
#pragma once
#include "core/geometry/planar.h"

#include <boxwright/look.h>

namespace boxwright {

/// Whether it is small and simple, so that meshing it takes less time than looking up an earlier result.
bool isQuickToMesh(const Region& outline);
/// Meshes with only points and triangles, which cover once what the outline encloses. A large area comes as
/// several, so that a view need not go through all of it.
std::vector<LevelMesh> meshesOfArea(const Region& outline);

} // namespace boxwright

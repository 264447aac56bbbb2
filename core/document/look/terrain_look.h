// Dresses terrain that merges as one outline.
#pragma once
#include "core/document/bake/memo.h"
#include "core/document/look/body_look.h"
#include "core/geometry/terrain.h"

namespace boxwright {

using TerrainMemo = Memo<std::vector<TerrainPart>, std::vector<TerrainChain>>;

struct TerrainMember {
    const Body* body;
    const Shape* shape; ///< It is drawn, and sharesOutline().
};

struct TerrainStrips {
    std::size_t host =
        0; ///< The frontmost member that they may overlap. They are drawn right after its body.
    std::vector<LevelMesh> meshes; ///< In the world.
};

/// The members are those of one layer, from back to front. Shapes with physics merge with each other, and so
/// do those without.
std::vector<TerrainStrips> stripsOfTerrain(const Tailor& tailor, std::span<const TerrainMember> members,
                                           TerrainMemo& memo);
/// The chains of a group's parts, which `partAt` gives by their indices.
const std::vector<TerrainChain>& mergedGroup(const TerrainGroup& group,
                                             FunctionRef<const TerrainPart&(std::size_t)> partAt,
                                             TerrainMemo& memo);

} // namespace boxwright

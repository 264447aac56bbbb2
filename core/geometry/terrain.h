// Merges touching ground into seamless chains. Box2D snags on the seams between polygons, but not on chains.
#pragma once
#include "core/geometry/planar.h"

#include <boxwright/level.h>

namespace boxwright {

constexpr double terrainGap = 0.005; ///< m. Ground this near counts as touching.

/// One drawn shape, in the world's coordinates: an area, or the chains of a line.
struct TerrainPart {
    Region outline;
    std::vector<ChainPiece> chains;
    Rect bounds() const;
    bool operator==(const TerrainPart&) const = default;
};

struct TerrainChain {
    std::size_t part; ///< The part that this stretch of surface belongs to.
    ChainPiece chain;
};

/// Parts whose surface can be found by merging only `parts`, which holds them and all that touch them.
struct TerrainGroup {
    std::vector<std::size_t> parts; ///< Both rise.
    std::vector<std::size_t> owners;
};

/// Each part is an owner in one group. Parts that touch, directly or through others, are one group unless
/// they are many: then a change merges only its neighborhood again.
std::vector<TerrainGroup> terrainGroups(std::span<const TerrainPart> parts);

/// Where the surfaces of two parts coincide, the later part has it.
std::vector<TerrainChain> mergeTerrain(std::span<const TerrainPart> parts);

} // namespace boxwright

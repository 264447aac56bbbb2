// What a bake keeps for the next one, so that only what has changed is baked again.
#pragma once
#include "core/document/bake/body_bake.h"
#include "core/document/bake/flatten.h"
#include "core/document/look/terrain_look.h"
#include "core/runtime/level/validate.h"

#include <map>

namespace boxwright {

/// Of the level, or of one prefab.
struct ContentCache {
    ExpandedInstances instances;
    std::unordered_map<ItemId, std::shared_ptr<const BakedBody>> baked;
};

struct BakeCache {
    /// The project of the last bake, without its bodies. What is kept holds as long as its definitions do.
    Document definitions;
    std::map<std::string, ContentCache> contents; ///< By prefab id; the level's is empty.
    ShapeMemos shapes;
    TerrainMemo terrain;
    TerrainMemo dressedTerrain; ///< These two are used, and swept, only by bakes with the look.
    Memo<Region, std::vector<LevelMesh>> areas;
    KnownAnimations validAnimations;
    int bakesSinceSweep = 0;
    bool keepsBodies = true;
};

} // namespace boxwright

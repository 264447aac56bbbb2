// Turns instances into their parts, and leaves out what is not exported.
#pragma once
#include "core/document/document.h"

#include <unordered_map>

namespace boxwright {

struct ExpandedInstance {
    std::shared_ptr<const ProjectItem> instance;
    std::vector<std::shared_ptr<const ProjectItem>> items;
    std::vector<std::shared_ptr<const Joint>> joints;
    Problems problems;
    std::vector<LevelInstance> exported; ///< Itself and those inside it, unless its layer is not exported.
    std::vector<std::shared_ptr<const Sequence>> sequences;
};

/// They hold as long as the prefabs and layers do.
using ExpandedInstances = std::unordered_map<ItemId, ExpandedInstance>;

enum class TileForm { Grid, Pictures };

/// The result has only plain bodies, markers and grids. `known` spares it the instances and tile layers that
/// have not changed.
Document flattened(const Document& document, Problems& problems, ExpandedInstances& known,
                   TileForm tiles = TileForm::Grid);

} // namespace boxwright

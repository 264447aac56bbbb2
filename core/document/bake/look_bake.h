// Gives a baked level's bodies their meshes and layers.
#pragma once
#include "core/document/bake/bake_cache.h"

namespace boxwright {

/// `tailor` has the flattened document that `level` was baked from. `translucent` has the ids of the
/// materials whose textures are not opaque. False if `progress` said to stop.
bool bakeLook(const Tailor& tailor, const std::set<std::string>& translucent, Level& level, BakeCache& cache,
              Problems& problems, const std::function<bool(double)>& progress);

} // namespace boxwright

// Lets the validator pass over the shared animations that it has found sound before.
#pragma once
#include "core/runtime/format/record_file.h"

#include <boxwright/level_file.h>

#include <unordered_map>

namespace boxwright {

struct SoundAnimations {
    SharedList<LevelAnimation> list; ///< Keeps its identity from going to another list.
    std::size_t frameSlots = 0;
};

/// By identity. It holds only as long as the level's materials stay the same.
using KnownAnimations = std::unordered_map<const void*, SoundAnimations>;

/// Leaves in `known` the animations of this level, or none if it has an error.
Problems validate(const Level& level, KnownAnimations& known, const Spread& spread = {});

} // namespace boxwright

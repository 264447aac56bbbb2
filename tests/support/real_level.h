// A level that is like a real game's, for benchmarks and for tests of what large levels need.
#pragma once
#include "core/document/document.h"

namespace boxwright {

struct LevelRecipe {
    int terrainPoints = 5000; ///< Curved, with a cave for every hundred.
    int props = 2000;         ///< Instances with overrides.
    int characters = 100;     ///< Each has 20 animations of 12 frames of its own.
    int enemies = 100;        ///< Instances of one such character.
    int platforms = 300;
    int links = 200; ///< Of one chain.
};

/// It is 500 m long, and always the same for one recipe.
Document realLevel(const LevelRecipe& recipe = {});

} // namespace boxwright

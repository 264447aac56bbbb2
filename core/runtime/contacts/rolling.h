// Slows circles that roll. Box2D 2.4 has nothing for it, so this serves both engines.
#pragma once
#include "core/runtime/engine/engine.h"

namespace boxwright {

/// Call after the world's step.
void resistRolling(std::span<const engine::SolvedContact> contacts);

} // namespace boxwright

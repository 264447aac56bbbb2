// Finds the bodies that joints hold together.
#pragma once
#include "core/runtime/engine/engine_types.h"

#include <vector>

namespace boxwright {

/// The body and the dynamic ones joined to it, directly or not. The result takes over `memory`.
std::vector<engine::Body> assemblyOf(engine::Body body, std::vector<engine::Body> memory = {});
/// What is joined to the body, directly or not, unless that is also held elsewhere. `carrier` does not count.
std::vector<engine::Body> bodiesHangingFrom(engine::Body body, engine::Body carrier);

} // namespace boxwright

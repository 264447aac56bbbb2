// Estimates the memory that an undo step takes.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// What `state` holds and does not share with `next`.
std::size_t bytesOnlyIn(const EditState& state, const EditState& next);

} // namespace boxwright

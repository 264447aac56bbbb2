// Merges two changed versions of a project's JSON, by id and key.
#pragma once

#include "core/runtime/format/json.h"

#include <boxwright/problem.h>

namespace boxwright {

enum class Side { Ours, Theirs };

/// The texts must be as writeProject() gives them. Where both changed one thing differently, `winner` has its
/// way, and an error is added to `conflicts`.
std::string mergeJson(const json::Tree& base, const json::Tree& ours, const json::Tree& theirs, Side winner,
                      Problems& conflicts);

} // namespace boxwright

// Puts a conflict into words.
#pragma once
#include "core/document/merge/merged_json.h"

namespace boxwright {

/// That side's value in short, or nothing if it has none.
std::string shownVersion(const MergedJson& merged, const JsonConflict& conflict, Side side);
/// A sentence that has both values.
std::string causeOf(const MergedJson& merged, const JsonConflict& conflict);

} // namespace boxwright

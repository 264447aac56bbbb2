// Merges two changed versions of a project's JSON, by id and key.
#pragma once
#include "core/document/merge/merged_json.h"

namespace boxwright {

/// With an unsettled base, every difference between the two is a conflict. `contested` has the ids of items
/// that one side deleted and the other came to use: each change that drops or names one is a conflict too.
MergedJson mergeJson(const Json& base, const Json& ours, const Json& theirs,
                     const std::set<std::string>& contested = {});

} // namespace boxwright

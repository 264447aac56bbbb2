// Merges two branches of a project.
#pragma once

#include "core/document/document.h"
#include "core/document/merge/json_merge.h"

namespace boxwright {

/// Each true conflict is an error that names the item and key: both changed one value, one deleted what the
/// other changed, or one deleted what the other came to use. With a `winner` they are warnings.
Outcome<Document> mergeProjects(const Document& base, const Document& ours, const Document& theirs,
                                std::optional<Side> winner = {});

} // namespace boxwright

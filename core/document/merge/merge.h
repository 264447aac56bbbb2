// Merges two branches of a project.
#pragma once
#include "core/document/file/libraries.h"

namespace boxwright {

struct MergeOptions {
    std::optional<Side> winner; ///< Takes that side in every conflict.
    /// Whether one of the libraries has the definition, or may have it. By default, they are read from disk.
    std::function<bool(const std::vector<std::string>& libraries, const DefinitionId&)> isInLibrary;
};

struct MergeResult {
    std::optional<Document> project; ///< With its conflicts open. Nothing if the parts make no project.
    Problems problems; ///< An error for each conflict, which names the item, the key and both values.
};

/// A conflict is where both changed one value, where it is not sure which entry of a list a change belongs
/// to, or where one deleted what the other changed or came to use. With a winner they are warnings. What the
/// base has in conflict counts as changed by both. Without a base, every difference is a conflict.
MergeResult mergeProjects(const std::optional<Document>& base, const Document& ours, const Document& theirs,
                          const MergeOptions& options = {});

} // namespace boxwright

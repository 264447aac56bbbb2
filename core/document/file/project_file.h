// Reads and writes the text of NAME.boxwright. In a document, paths are absolute; in the text, relative to
// `folder`.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <filesystem>

namespace boxwright {

/// What becomes of an entry of the root's lists, such as a body, that has a fault of structure.
enum class BadRecords { Refuse, KeepUnread };

/// Fails only on faults of structure. Wrong values and unknown keys are kept, for baking to report.
Outcome<Document> readProject(std::string_view json, const std::filesystem::path& folder = {},
                              BadRecords badRecords = BadRecords::Refuse);
/// In the document's version, or the first later one that has all of its keys. Of an open conflict it writes
/// only our side: a file's text comes from writeSavedProject().
std::string writeProject(const Document& document, const std::filesystem::path& folder = {});

} // namespace boxwright

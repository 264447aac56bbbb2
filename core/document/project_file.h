// Reads and writes the text of NAME.boxwright. In a document, paths are absolute; in the text, relative to
// `folder`.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <filesystem>

namespace boxwright {

/// Fails only on faults of structure. Wrong values and unknown keys are kept, for baking to report.
Outcome<Document> readProject(std::string_view json, const std::filesystem::path& folder = {});
std::string writeProject(const Document& document, const std::filesystem::path& folder = {});

} // namespace boxwright

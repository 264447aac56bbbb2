// Reads what can be read of a project in which some records are malformed.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// An entry of the root's lists becomes an unread record if it has a fault of structure, or is not even JSON.
/// It fails on a fault anywhere else, and if it cannot tell where the faulty entry ends.
Outcome<Document> salvageProject(std::string_view text, const std::filesystem::path& folder);

} // namespace boxwright

// A project's text as it may be found on disk: with records that cannot be read, and with git's conflict
// markers. Both open, and both are saved back.
#pragma once
#include "core/document/document.h"

namespace boxwright {

Outcome<Document> readSavedProject(std::string_view text, const std::filesystem::path& folder = {});
std::string writeSavedProject(const Document& document, const std::filesystem::path& folder = {});
/// An error for each open conflict, and for each fault of an unread record.
Problems damageOf(const Document& document);

} // namespace boxwright

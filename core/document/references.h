// Keeps the ids that bodies and joints hold of each other true, when things are copied or removed.
#pragma once

#include "core/document/document.h"

#include <unordered_map>

namespace boxwright {

/// From old ids to new ones. An empty new id means that the thing is gone.
using Renaming = std::unordered_map<std::string, std::string>;

/// Changes every reference to a body or joint in the record and all that it holds. Returns whether there was
/// one.
bool renameReferences(const FieldTable& table, void* record, const Renaming& bodies, const Renaming& joints);
/// The one place where removing cascades: joints go with their bodies, gears with their joints, and other
/// references are cleared.
void dropDangling(Document& document, const Document& before);

} // namespace boxwright

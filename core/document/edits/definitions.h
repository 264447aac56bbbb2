// Edits to collision layers.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// Takes the lowest free bit, and returns the new id.
std::string addCollisionLayer(Document& document, const std::string& name);
/// It is also taken off every shape, in the level and in the prefabs.
void removeCollisionLayer(Document& project, const std::string& id);

} // namespace boxwright

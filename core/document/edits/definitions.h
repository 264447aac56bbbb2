// Edits to collision layers.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// Takes the lowest free bit, and returns the new id.
std::string addCollisionLayer(Document& document, const std::string& name);
/// Also takes it off every shape.
void removeCollisionLayer(Document& document, const std::string& id);

} // namespace boxwright

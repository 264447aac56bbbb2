// Edits to materials and collision layers, and to their use.
#pragma once
#include "core/document/history.h"

namespace boxwright {

void assignMaterial(EditState& state, const std::string& material);
/// Takes the lowest free bit, and returns the new id.
std::string addCollisionLayer(Document& document, const std::string& name);
/// Also takes it off every shape.
void removeCollisionLayer(Document& document, const std::string& id);

} // namespace boxwright

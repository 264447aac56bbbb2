// Edits to the layers that bodies are drawn on.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// In front, and current.
void addLayer(Document& document, const std::string& name);
void editLayer(Document& document, const std::string& id, const std::function<void(Layer&)>& change);
/// Its bodies go to the main layer.
void removeLayer(Document& document, const std::string& id);
/// Puts it behind the one now at `rank`, or in front of all.
void moveLayer(Document& document, const std::string& id, std::size_t rank);
/// Moves the bodies to the layer: just in front of `behind`, or to its very back if that is empty.
void moveBodies(Document& document, const std::set<BodyId>& ids, const std::string& layer,
                const BodyId& behind);

} // namespace boxwright

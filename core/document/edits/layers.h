// Edits to the layers that items are drawn on.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// The new layer goes in front, and becomes the current one.
void addLayer(EditState& state, const std::string& name);
void editLayer(Document& document, const std::string& id, const std::function<void(Layer&)>& change);
/// Its items go to the main layer.
void removeLayer(EditState& state, const std::string& id);
/// Puts it behind the one now at `rank`, or in front of all.
void moveLayer(Document& document, const std::string& id, std::size_t rank);
/// Moves the items to the layer: just in front of `behind`, or to its very back if that is empty.
void moveItems(Document& document, const std::set<ItemId>& ids, const std::string& layer,
               const ItemId& behind);

} // namespace boxwright

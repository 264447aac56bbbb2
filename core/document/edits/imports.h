// Edits that bring an imported project into the open one, and keep linked maps up to date.
#pragma once

#include "core/document/history.h"

namespace boxwright {

struct ImportedItems {
    std::set<ItemId> items;
    std::string map; ///< The id of their link, if they have one.
};

/// Adds its bodies, joints and layers where they are, and the definitions that they use. Ids stay where they
/// are free. A map that it links replaces what came from that map before.
ImportedItems addImported(EditState& state, const Document& imported);
/// A linked map stays there when it is refreshed. What has parallax moves less, and so keeps its look.
void moveImported(EditState& state, const ImportedItems& imported, Vec2 shift);
/// One that no map, layer or body of the document starts with.
std::string freeMapId(const Document& document, const std::string& name);
/// What came from them stays, as if it were drawn here.
void unlinkMaps(Document& document);

} // namespace boxwright

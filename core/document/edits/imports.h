// Edits that bring an imported project into the open one, and keep linked maps up to date.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// Adds its bodies, joints and layers where they are, and the definitions that they use. Ids stay where they
/// are free. A map that it links replaces what came from that map before.
void addImported(EditState& state, const Document& imported);
/// One that no map, layer or body of the document starts with.
std::string freeMapId(const Document& document, const std::string& name);
/// What came from them stays, as if it were drawn here.
void unlinkMaps(Document& document);

} // namespace boxwright

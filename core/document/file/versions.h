// Which format version a project exports, and what follows from that.
#pragma once
#include "core/document/document.h"

namespace boxwright {

inline int levelVersionOf(const Document& document) {
    return document.exporting.levelVersion.value_or(document.version);
}

/// Raising it lists the libraries' prefabs in the export settings, so that all of them are still exported.
/// Throws EditError if a library cannot be read, since its prefabs are then unknown.
void setLevelVersion(Document& document, int version);
/// In the order of prefabsOf(). A level of version 1 has all. A later one has the project's own, and those of
/// its libraries that it uses or lists.
std::vector<Prefab> exportedPrefabs(const Document& document);

} // namespace boxwright

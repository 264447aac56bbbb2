// Swaps a prefab's content for the level's, so that every tool works on it unchanged.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Nothing changes unless it is one of the project's own.
Document withPrefabOpen(Document document, const PrefabId& id);
/// The project as it is saved.
Document withPrefabClosed(Document document);
/// Lets `change` work on the project as it is saved, and opens again what was open.
void editProject(Document& document, const std::function<void(Document&)>& change);
/// Calls `change` with the level's content in place, and then with each of the project's own prefabs'.
void editEveryContent(Document& document, const std::function<void(Document&)>& change);

} // namespace boxwright

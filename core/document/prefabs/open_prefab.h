// Presents a prefab as a document of its own, so that every tool works on it as on the level.
#pragma once
#include "core/document/edit_state.h"

namespace boxwright {

/// The project's definitions and settings with the prefab's items and joints. It has no layers, runs or maps.
Document documentOf(Document project, const Content& prefab);

/// Nothing is selected afterwards. It must be one of the project's own, or the level is opened.
void openPrefab(EditState& state, const PrefabId& id);
/// The selection stays if the level is open already.
void closePrefab(EditState& state);
/// Brings the project up to date with the document of the open prefab, if there is one.
void writeBackOpenPrefab(EditState& state);

/// For an edit that reaches beyond the open prefab: lets `change` work on the whole project.
void editProject(EditState& state, const std::function<void(Document& project)>& change);
/// Calls `change` with the project, and then with the document and the id of each of its own prefabs.
void editEveryContent(Document& project, const std::function<void(Document&, const PrefabId&)>& change);

} // namespace boxwright

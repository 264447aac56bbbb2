// Keeps references and overrides true when the parts of a prefab get new ids.
#pragma once
#include "core/document/references.h"

namespace boxwright {

/// `renaming` has happened inside `prefab`. This applies it to every id that leads there through instances,
/// in the level and in the other prefabs.
void renamePartsInHolders(Document& project, const PrefabId& prefab, const Renaming& renaming);

} // namespace boxwright

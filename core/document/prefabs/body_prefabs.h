// Makes a prefab of each body, for games that build their own levels.
#pragma once
#include "core/document/history.h"

#include <boxwright/problem.h>

namespace boxwright {

/// An instance takes the place of each selected body.
void makePrefabOfEach(EditState& state);

/// A project of prefabs alone: its own, and each body at the origin, with its name as the id. With `only`,
/// just those bodies. The warnings say what is left out.
Outcome<Document> bodiesAsPrefabs(const Document& project, const std::set<ItemId>& only = {});

} // namespace boxwright

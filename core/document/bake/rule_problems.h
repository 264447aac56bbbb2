// Warnings about actions and the kill line.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// For each action that would do nothing. A prefab may leave a target empty, for its instances to choose.
void checkActions(const Document& document, const Shape& shape, const Place& place, bool isInPrefab,
                  Problems& problems);
/// For the first body that starts below the line.
void checkKillLine(const Level& level, Problems& problems);

} // namespace boxwright

// Puts instances of prefabs in the place of a map's objects.
#pragma once

#include "core/exchange/import/intake.h"

namespace boxwright {

struct MapObject {
    ItemId id;
    std::string className;
    Rect box; ///< In its coordinates. Empty for a point.
};

/// For the classes that the settings map to a prefab. A property that is named as a setting of the prefab
/// sets that.
void putPrefabs(Intake& intake, const std::vector<MapObject>& objects);

} // namespace boxwright

// Edits that make, place, unpack and remove prefabs.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// From the selected bodies and the joints among them, which an instance replaces. Its origin is at `origin`.
/// Returns its id.
std::string makePrefab(EditState& state, const std::string& name, Vec2 origin);
ItemId placeInstance(EditState& state, const std::string& prefab, const Placement& placement);
/// Turns the selected instances into plain bodies and joints.
void unpackInstances(EditState& state);
/// Its instances are unpacked. The level must be open.
void removePrefab(EditState& state, const std::string& id);
/// Throws EditError if the open prefab has come to contain itself.
void refuseCycle(const EditState& state, const EditState& before);

} // namespace boxwright

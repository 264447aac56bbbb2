// Edits that make, place, unpack and remove prefabs.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// From the selected bodies and the joints among them, which an instance replaces. Its origin is at `origin`.
/// Returns its id.
std::string makePrefab(EditState& state, const std::string& name, Vec2 origin);
BodyId placeInstance(EditState& state, const std::string& prefab, const Placement& placement);
/// Turns the selected instances into plain bodies and joints.
void unpackInstances(EditState& state);
/// Its instances are unpacked.
void removePrefab(EditState& state, const std::string& id);
/// Throws EditError if the open prefab has come to contain itself.
void refuseCycle(const Document& document, const Document& before);

} // namespace boxwright

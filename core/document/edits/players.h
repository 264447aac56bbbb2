// Ready-made things to play with, and taking poses back from a run.
#pragma once

#include "core/document/history.h"

#include <boxwright/level.h>

#include <map>

namespace boxwright {

/// Each has the tag "player", and stands on `ground`, a point in the world.
void addCharacter(EditState& state, Vec2 ground);
void addCart(EditState& state, Vec2 ground);
/// It steers itself, and so has no such tag.
void addPatrol(EditState& state, Vec2 ground);

/// m of room that each of the three needs.
constexpr Vec2 characterSize{0.7, 1.5};
constexpr Vec2 cartSize{2.6, 1.2};
constexpr Vec2 patrolSize{0.8, 0.6};

/// Puts the dynamic bodies there, at rest. Springs and ropes keep the lengths that `level` has for them.
void keepPoses(Document& document, const Level& level,
               const std::map<ItemId, std::pair<Vec2, double>>& poses);

} // namespace boxwright

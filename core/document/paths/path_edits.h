// Edits to the whole paths of the selected bodies.
#pragma once
#include "core/document/history.h"

namespace boxwright {

enum class PathPreset { BackAndForth, Circle, Spin, Pendulum };

/// Replaces the keys. A circle or pendulum goes about `pivot`, or else about a point above the body.
void applyPreset(EditState& state, PathPreset preset, std::optional<Vec2> pivot);
/// Adds a key at `position` in the world, as long after the last as the way takes at a walk. `handle`
/// curves the path through it. The body then runs through the key that was the last.
void appendKey(EditState& state, const ItemId& id, Vec2 position, Vec2 handle);
/// Makes each path a loop that ends where it began.
void closeLoops(EditState& state);
/// Keeps the period and the waits.
void retimeToConstantSpeed(EditState& state);
/// Spreads the phases evenly over a cycle, from left to right.
void staggerPhases(EditState& state);
void removePaths(EditState& state);

} // namespace boxwright

// Checks what a game casts, before Box2D gets it.
#pragma once
#include <boxwright/casts.h>

namespace boxwright {

/// Whether it is finite, and near enough for floats.
bool isCastPoint(Vec2 point);
/// Nothing if Box2D could not take it there.
std::optional<CastShape> castShapeInWorld(const CastShape& shape, const Placement& placement);

} // namespace boxwright

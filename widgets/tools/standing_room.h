// Finds where on the level's ground something can stand.
#pragma once
#include "widgets/scene/scene.h"

namespace boxwright {

/// The top of the solid shapes at the point, or within `depth` meters below it.
std::optional<Vec2> groundAt(const Scene& scene, Vec2 point, double depth);
/// The feet of the nearest place where a box of that size is clear of all solid shapes: on the ground if
/// there is any near, or else in the air.
Vec2 standingRoomNear(const Scene& scene, Vec2 point, Vec2 size);

} // namespace boxwright

// Finds room for an effect beside a contact, whose own point nearly always lies inside one of the two shapes.
#pragma once

#include <boxwright/vec2.h>

#include <optional>

class b2World;

namespace boxwright {

/// A point near `contact` that is in no solid shape, and that no chain parts from `inMover`. It tries the
/// side of `trailing` first. Nothing if the contact is walled in.
std::optional<Vec2> freePointNear(const b2World& world, Vec2 contact, Vec2 normal, Vec2 trailing,
                                  Vec2 inMover);

} // namespace boxwright

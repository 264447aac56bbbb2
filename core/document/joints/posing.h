// Poses a rig: a limb turns at its joint, and carries what hangs from it.
#pragma once
#include "core/document/history.h"

namespace boxwright {

struct Limb {
    JointId joint;
    Vec2 pivot; ///< In the world.
    std::set<ItemId> bodies;
    double leastTurn = -INFINITY; ///< rad from how it stands, within the joint's limits.
    double greatestTurn = INFINITY;
};

/// What hangs on the hinge by which the body is held to the ground, or else to the larger part of its rig.
/// Nothing if it has no such hinge, or that is part of a loop.
std::optional<Limb> limbOf(const Document& document, const ItemId& body);
/// The angle is brought within the limits.
void turnLimb(EditState& state, const Limb& limb, double angle);

} // namespace boxwright

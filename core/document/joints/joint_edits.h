// Edits that make and change joints, and keep them with their bodies.
#pragma once

#include "core/document/history.h"

#include <map>

namespace boxwright {

/// One end of a joint as it was drawn. An empty body is the world.
struct JointEnd {
    ItemId body;
    Vec2 point; ///< In the body's coordinates.
};

/// Gives it a new id.
JointId addJoint(Document& document, Joint joint);
/// A joint of that kind that leaves the bodies as they stand, selected. `direction` is the axis, in the
/// world; zero takes the usual one. A gear couples the joints that hold the two bodies.
void connectBodies(EditState& state, JointKind kind, JointEnd a, JointEnd b, Vec2 direction);
/// Keeps the anchors where they are if a body is exchanged, and refuses what Box2D cannot take.
void editJoint(Document& document, const JointId& id, const std::function<void(Joint&)>& change);
/// Moves anchor A onto anchor B and takes the bodies' angles as those at rest, so that nothing pulls.
void settleJoints(EditState& state);

/// After bodies were moved: `reshaped` has, for each, what was done to its parts in its own coordinates.
/// Joints to the world go along.
void carryJoints(Document& document, const Document& before, const std::map<ItemId, Affine>& reshaped);
/// Those that hold only these bodies or the world, and the gears between those.
std::vector<Joint> jointsAmong(const Document& document, const std::set<ItemId>& bodies);

} // namespace boxwright

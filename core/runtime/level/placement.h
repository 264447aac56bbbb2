// Moves, turns and mirrors bodies and joints as one. Spawning and the editor's instances both go through
// here.
#pragma once

#include <boxwright/level.h>

namespace boxwright {

/// All that a placement changes of a body.
struct BodyStart {
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double angularVelocity = 0;
    bool mirrored = false; ///< A placement that mirrors switches it.
};

BodyStart startOf(const BodySettings& body, const Placement& placement);
void place(BodySettings& body, const Placement& placement);
void place(LevelPath& path, const Placement& placement);
void place(LevelInstance& instance, const Placement& placement);
void place(KeySettings& key, const Placement& placement);
/// All but its anchors and axis on bodies. `reversesGear` says that just one of a gear's joints is revolute.
void place(JointSettings& joint, const Placement& placement, bool reversesGear);
void place(std::vector<LevelJoint>& joints, const Placement& placement);
void place(LevelTrack& track, const Placement& placement);
void place(LevelContent& content, const Placement& placement);

/// Negates x. A polygon stays counter-clockwise, and a chain's solid side outside.
Fixture mirrored(Fixture fixture);

} // namespace boxwright

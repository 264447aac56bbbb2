// Moves, turns and mirrors bodies and joints as one. Spawning and the editor's instances both go through
// here.
#pragma once

#include <boxwright/level.h>

namespace boxwright {

/// Mirroring switches its `mirrored` flag.
void place(BodySettings& body, const Placement& placement);
void place(KeySettings& key, const Placement& placement);
/// All but its anchors and axis on bodies. `reversesGear` says that just one of a gear's joints is revolute.
void place(JointSettings& joint, const Placement& placement, bool reversesGear);
void place(LevelContent& content, const Placement& placement);

/// Negates x. A polygon stays counter-clockwise, and a chain's solid side outside.
Fixture mirrored(Fixture fixture);

} // namespace boxwright

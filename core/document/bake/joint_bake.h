// Turns a drawn joint into the level's, with nothing left open.
#pragma once

#include "core/document/document.h"

#include <boxwright/problem.h>

namespace boxwright {

/// `level` has its bodies, in id order. The joint must have no fault.
LevelJoint bakeJoint(const Document& document, const Joint& joint, const Level& level);
/// What is allowed but hardly meant.
Problems jointWarnings(const Document& document, const Joint& joint);

} // namespace boxwright

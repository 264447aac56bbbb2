// What can be wrong with a body's animations, apart from their shapes. The places lack the body.
#pragma once
#include "core/document/item.h"

#include <boxwright/problem.h>

namespace boxwright {

Place placeOfFrame(const Animation& animation, const Frame& frame);
/// Frames that want checking after new art, and links that lead to none of `all`.
void checkAnimation(const Animation& animation, const std::vector<Animation>& all, Problems& problems);
/// Whether the body can go where its frames say.
void checkRootMotion(const Body& body, Problems& problems);
/// Whether a dynamic body stays solid through the animation that it starts with.
void checkSolidFrames(const Body& body, Problems& problems);

} // namespace boxwright

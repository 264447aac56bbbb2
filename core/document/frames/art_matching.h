// Puts new art on a body while its authored shapes stay with their pictures.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// Frames are matched by their animation's id and their `art`. The new art is placed as the old was. Frames
/// that are left over are paired in order and flagged, and none that has authored content is dropped.
/// Returns how many were flagged.
int replaceArt(Body& body, std::vector<Animation> fresh);

} // namespace boxwright

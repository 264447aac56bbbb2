// Puts new art on a body while its authored shapes stay with their pictures.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// Frames are matched within their animation by their `art`, and then by their `silhouette`. The new art is
/// placed as the old was. Frames that are left over are paired in order and flagged, and none that has
/// authored content is dropped. The animations in `unchanged` have the frames that they had in the last art,
/// so they keep the order that the designer gave them. Returns how many frames were flagged.
int replaceArt(Body& body, std::vector<Animation> fresh, const std::set<std::string>& unchanged = {});

} // namespace boxwright

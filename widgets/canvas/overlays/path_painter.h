// Draws paths on the canvas.
#pragma once
#include "widgets/canvas/overlays/overlay.h"
#include "widgets/editor/editor.h"

namespace boxwright {

/// Every path as a faint line. Those of the selection also get their keys, a ghost at each key, and a dot
/// for each tenth of a second.
void paintPaths(Overlay& overlay, const Editor& editor);
/// The frame and banner that show that drags now set keys.
/// Call it after the tool has painted, so that no handle covers them.
void paintKeyTimes(Overlay& overlay, const Editor& editor);
void paintAutoKeyFrame(Overlay& overlay, const Editor& editor);

} // namespace boxwright

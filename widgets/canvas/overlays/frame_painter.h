// Draws what belongs to the frame in focus over the canvas.
#pragma once

#include "widgets/canvas/overlays/overlay.h"
#include "widgets/editor/editor.h"

namespace boxwright {

/// Onion skins, named points, and the banner that says which frames an edit goes to.
void paintFrameAids(Overlay& overlay, const Editor& editor);

/// The body in focus, if it has a frame and is selected or open alone.
const SceneItem* animatedSubject(const Editor& editor);

} // namespace boxwright

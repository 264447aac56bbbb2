// What the canvas shows over the level whatever the tool.
#pragma once
#include "widgets/canvas/overlays/overlay.h"
#include "widgets/editor/editor.h"

namespace boxwright {

/// Outlines, origins and centers of mass.
void paintSelection(Overlay& overlay, const Editor& editor);
/// Of markers and notes.
void paintLabels(Overlay& overlay, const Editor& editor);
/// The fixtures of the last bake.
void paintPieces(Overlay& overlay, const Editor& editor);
void paintProblems(Overlay& overlay, const Editor& editor);
void paintScaleBar(Overlay& overlay, const Editor& editor);

/// What a problem is about, as far as the document still has it.
Selection subjectOf(const Problem& problem, const EditState& state);

} // namespace boxwright

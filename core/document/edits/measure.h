// Measures a selection where there is no canvas.
#pragma once
#include "core/document/shown_shapes.h"

namespace boxwright {

/// In the world, with every body at rest. A picture's file is not read, so a whole one counts as its center.
Rect boundsInDocument(const EditState& state, const Selection& selection);

} // namespace boxwright

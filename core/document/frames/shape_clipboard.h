// Copies shapes from one animation or body into another. They keep their ids, and their places on the body.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// A project of one body, with the selected shapes of the one selected body. If several of its frames are
/// chosen, or no shape is selected, the copy has an animation of those frames in their place.
Document shapesExcerpt(const EditState& state);
/// Into the one selected body. Frames go to the current frame and those after it, and other shapes to the
/// frames that the focus reaches. A frame's shape of the same id is replaced.
void pasteShapes(EditState& state, const Document& excerpt);

} // namespace boxwright

// Edits that move, turn, scale and flip. Every transform here is in the world's coordinates unless it says
// so.
#pragma once
#include "core/document/history.h"

namespace boxwright {

Image transformed(Image image, const Affine& transform);
/// For these three, `transform` is in the item's coordinates.
void transformFrame(Frame& frame, const Affine& transform);
void transformParts(Body& body, const Affine& transform);
void transformParts(ProjectItem& item, const Affine& transform);
/// The pose takes the turn, and the parts take whatever is left: scale, skew and mirroring. A path is
/// mirrored too, but keeps its size and direction: resizing a lift should not change where it goes.
/// Returns what was done to the parts.
Affine transformItem(ProjectItem& item, const Affine& transform);
/// Acts on the innermost level of the selection. A body with a path is taken where it is at `seconds`.
void transformSelection(EditState& state, const Affine& transform, double seconds = 0);
/// With `setsKeys`, a move or turn of whole bodies sets their keys at `seconds` instead.
void transformOrKey(EditState& state, const Affine& transform, double seconds, bool setsKeys);

} // namespace boxwright

// Edits that line things up and change what is drawn in front.
#pragma once
#include "core/document/history.h"

namespace boxwright {

enum class Axis { X, Y };
enum class Reorder { ToFront, Forward, Backward, ToBack };

/// The bounds of a selection in the world. The caller knows how large pictures are; the document does not.
using MeasureSelection = std::function<Rect(const Selection&)>;

/// `share` is 0 for the low edges, 0.5 for the centers and 1 for the high edges.
void align(EditState& state, Axis axis, double share, const MeasureSelection& measure);
/// Makes the gaps equal, and leaves the two outermost where they are.
void distribute(EditState& state, Axis axis, const MeasureSelection& measure);
/// Parts are reordered within their body. A body steps past the next one that it overlaps, if any does.
void reorder(EditState& state, Reorder how, const MeasureSelection& measure);

} // namespace boxwright

// Shows without GEOS that a small ring has no thin part or narrow gap. Private to this folder.
#pragma once
#include "core/geometry/planar.h"

namespace boxwright {

/// Whether a simple counter-clockwise ring, offset by `meters` with mitered corners, surely keeps a part of
/// its edges in every `stretch` meters of its length. Negative `meters` go inward. False proves nothing.
bool offsetKeepsEveryStretch(const Ring& ring, double meters, double stretch);

} // namespace boxwright

// Puts convex pieces back together into the outlines that they were cut from.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Joins polygons that are alike in all but their points, wherever they touch without overlapping. The area,
/// and so the mass, stays the same.
void joinPieces(std::vector<Shape>& shapes);

} // namespace boxwright

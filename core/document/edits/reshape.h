// Edits that make new outlines from the selected shapes. The results are polygons and lines with curves.
#pragma once
#include "core/document/history.h"
#include "core/geometry/regions/regions.h"

namespace boxwright {

/// The result takes the place and settings of the hindmost shape; the others are used up.
void combineShapes(EditState& state, Boolean operation);
/// Negative shrinks.
void growShapes(EditState& state, double meters);
/// Rounds the selected points, or all corners if none is selected.
void roundCorners(EditState& state, double radius);
void simplifyShapes(EditState& state, double tolerance);
void convertToPolygons(EditState& state);

} // namespace boxwright

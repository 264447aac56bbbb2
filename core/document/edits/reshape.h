// Edits that make new outlines from the selected shapes. The results are polygons and lines with curves.
#pragma once
#include "core/document/history.h"
#include "core/geometry/regions/regions.h"

namespace boxwright {

/// Whether at least that many of the selected shapes pass the test. It stops looking once they do.
bool hasSelectedShapes(const EditState& state, std::size_t least, bool (*test)(const Geometry&));

/// The result takes the place and settings of the hindmost shape; the others are used up.
void combineShapes(EditState& state, Boolean operation);
/// Subtracts, and leaves behind the hole a darker copy of what was cut out, without physics.
void digCave(EditState& state);
/// A negative distance shrinks the shapes.
void growShapes(EditState& state, double meters);
/// Rounds the selected points, or all corners if none is selected.
void roundCorners(EditState& state, double radius);
void simplifyShapes(EditState& state, double tolerance);
void convertToPolygons(EditState& state);

} // namespace boxwright

// Booleans and offsets on curved outlines, whose results have curves again and so stay editable.
#pragma once
#include "core/geometry/curves.h"
#include "core/geometry/regions/regions.h"

namespace boxwright {

/// An outer contour, then its holes.
using CurvedRegion = Contours;

Region flatten(const CurvedRegion& region, double tolerance, std::vector<Vec2>* smoothPoints = nullptr);

/// Applies the operation to the first region and each of the others in turn.
std::vector<CurvedRegion> combineCurved(std::span<const CurvedRegion> operands, Boolean operation);
/// Grows by `meters`, or shrinks if negative. Corners stay sharp.
std::vector<CurvedRegion> offsetCurved(const CurvedRegion& region, double meters);

/// What closed contours fill together. Those that cross nothing keep their nodes.
std::vector<CurvedRegion> filledCurved(const Contours& contours, FillRule rule);

} // namespace boxwright

// Edits to the points of polygons and lines.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// The contours are in the scope's coordinates.
void editContours(EditState& state, const ShapeAddress& address,
                  const std::function<void(Contours&)>& change);
/// `change` must keep the number of nodes.
void editSelectedPoints(EditState& state, const std::function<void(Contour&, const PointAddress&)>& change);
/// The shape's contours in the world's coordinates.
Contours worldContours(const EditState& state, const ShapeAddress& address);
/// They are in the world's coordinates too.
std::vector<Vec2> positionsOf(const EditState& state, const std::set<PointAddress>& points);

void insertPoint(EditState& state, const ShapeAddress& shape, std::size_t contour,
                 const EdgePosition& position);
/// A hole goes when it has too few points left, and so does a shape.
void deletePoints(EditState& state);
void makePointsSmooth(EditState& state);
void makePointsCorners(EditState& state);

} // namespace boxwright

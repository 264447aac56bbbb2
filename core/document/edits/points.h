// Edits to the points of polygons and lines.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// The contours are in the scope's coordinates.
void editContours(Document& document, const ShapeAddress& address,
                  const std::function<void(Contours&)>& change);
/// `change` must keep the number of nodes.
void editSelectedPoints(EditState& state, const std::function<void(Contour&, const PointAddress&)>& change);
/// In the world's coordinates.
Contours worldContours(const Document& document, const ShapeAddress& address);
/// Of the selected points, in the world's coordinates and the selection's order.
std::vector<Vec2> selectedPositions(const EditState& state);

void insertPoint(EditState& state, const ShapeAddress& shape, std::size_t contour,
                 const EdgePosition& position);
/// A hole goes when it has too few points left, and so does a shape.
void deletePoints(EditState& state);
void makePointsSmooth(EditState& state);
void makePointsCorners(EditState& state);

} // namespace boxwright

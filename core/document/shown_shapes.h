// Finds and changes the shapes that an edit state shows: an item's own, and those of a body's shown frame.
#pragma once
#include "core/document/edit_state.h"

namespace boxwright {

std::vector<std::reference_wrapper<const Shape>> shapesIn(const EditState& state, const ShapeScope& scope);
const Shape* findShape(const EditState& state, const ShapeAddress& address);
/// The selected shapes, or all those of the selected items, from back to front.
std::vector<ShapeAddress> shapesOf(const EditState& state, const Selection& selection);

/// New shapes go to the shown frame, and what changes there is carried to the frames that the focus reaches.
void editShapes(EditState& state, const ShapeScope& scope,
                const std::function<void(std::vector<Shape>&)>& change);
void editShape(EditState& state, const ShapeAddress& address, const std::function<void(Shape&)>& change);

/// The selection without what the state does not show.
Selection pruned(Selection selection, const EditState& state);

} // namespace boxwright

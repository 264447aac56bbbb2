// Edits that add, remove, join and split bodies and their parts. Each leaves its result selected.
#pragma once
#include "core/document/history.h"
#include "core/document/references.h"

namespace boxwright {

/// Gives the item a new id, a name like its own that is not taken, and the front place.
ItemId addItem(EditState& state, ProjectItem item);
/// A body for the image, at its center in the world: behind every shape, and in front of the backdrops there.
void addBackdrop(EditState& state, const Image& image);
/// Adds many items, given from back to front. Returns their new ids.
std::vector<ItemId> addItems(EditState& state, std::vector<ProjectItem> items);
/// The same for copies with the joints among them. What refers to an original then refers to its copy.
/// Those that `keepsPlace` stay on their layer, and go just in front of what has their order.
Renaming addCopies(
    EditState& state, std::vector<ProjectItem> items, const std::vector<Joint>& joints,
    const std::function<bool(const ProjectItem&)>& keepsPlace = [](const ProjectItem&) { return true; });
/// `shape` is in the world's coordinates, and gets an id that is free.
ShapeAddress addShape(EditState& state, const ShapeScope& scope, Shape shape);
ImageAddress addImage(Document& document, const ItemId& body, Image image);
/// Makes an item like `prototype` around a shape in the world's coordinates, with its origin in the middle.
ItemId addItemAround(EditState& state, ProjectItem prototype, Shape shape);

/// It is renamed in every frame that has it.
void renameShape(EditState& state, const ShapeAddress& address, const std::string& id);

/// An item goes with its last part.
void removeParts(EditState& state, const std::set<ShapeAddress>& shapes,
                 const std::set<ImageAddress>& images);
void deleteSelection(EditState& state);
void duplicateSelection(EditState& state, Vec2 offset);

/// Moves every part into the hindmost selected body that has shapes.
void joinBodies(EditState& state);
/// Gives each selected part a body of its own.
void splitOff(EditState& state);
/// The shapes and images stay where they are.
void moveOrigin(Document& document, const ItemId& id, Vec2 position);

} // namespace boxwright

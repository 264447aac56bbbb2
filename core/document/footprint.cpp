#include "core/document/footprint.h"

namespace boxwright {
namespace {

constexpr std::size_t bytesPerSetEntry = 112; ///< A node of the tree, with an address in it.

template <class Element>
std::size_t bytesOfList(const std::vector<Element>& list) {
    return list.capacity() * sizeof(Element);
}

std::size_t bytesOfShapes(const std::vector<Shape>& shapes) {
    std::size_t bytes = bytesOfList(shapes);
    for (const Shape& shape : shapes) {
        if (const auto* line = std::get_if<Line>(&shape.geometry))
            bytes += bytesOfList(line->points) + bytesOfList(line->handles);
        if (const auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            bytes += bytesOfList(polygon->points) + bytesOfList(polygon->handles);
            for (const Ring& hole : polygon->holes)
                bytes += bytesOfList(hole);
        }
    }
    return bytes;
}

std::size_t bytesOfMotion(const Body& body, const Body* next) {
    std::size_t bytes = body.path ? bytesOfList(body.path->keys) : 0;
    if (next && next->animations.identity() == body.animations.identity())
        return bytes;
    for (const Animation& animation : body.animations)
        for (const Frame& frame : animation.frames)
            bytes += sizeof(Frame) + bytesOfShapes(frame.shapes) + bytesOfList(frame.images);
    return bytes;
}

std::size_t bytesOfTiles(const TileGrid& grid, const ProjectItem* next) {
    if (next && next->is<Tiles>() && next->as<Tiles>()->tiles.runs.identity() == grid.runs.identity())
        return 0;
    std::size_t bytes = grid.palette.size() * sizeof(LevelImage);
    for (const TileRun& run : grid.runs)
        bytes += sizeof(TileRun) + bytesOfList(run.cells);
    return bytes;
}

std::size_t bytesOfItem(const ProjectItem& item, const Content& next) {
    return sizeof(ProjectItem) + bytesOfShapes(item.shapes()) + bytesOfList(item.images()) +
           item.visit(
               [&](const Body& body) { return bytesOfMotion(body, findBody(next, body.id)); },
               [](const Marker&) { return std::size_t{0}; },
               [](const Note& note) { return note.text.size(); },
               [](const Instance& instance) { return bytesOfList(instance.overrides); },
               [&](const Tiles& layer) { return bytesOfTiles(layer.tiles, next.items.find(layer.id)); });
}

std::size_t bytesOfContent(const Content& content, const Content& next) {
    const TableChanges<ProjectItem> changes = next.items.changesSince(content.items);
    std::size_t bytes =
        next.joints.changesSince(content.joints).size() * sizeof(Joint) + content.items.bytesOfOneChange();
    for (const auto* ids : {&changes.removed, &changes.changed})
        for (const ItemId& id : *ids)
            bytes += bytesOfItem(*content.items.find(id), next);
    for (const Sequence& sequence : content.sequences)
        for (const Track& track : &sequence == next.sequences.find(sequence.id) ? std::span<const Track>()
                                                                                : std::span(sequence.tracks))
            bytes += sizeof(Track) + bytesOfList(track.keys);
    return bytes;
}

} // namespace

std::size_t bytesOnlyIn(const EditState& state, const EditState& next) {
    const Document& document = state.project();
    const Selection& selection = state.selection;
    std::size_t bytes =
        sizeof(EditState) + bytesOfList(document.materials) + bytesOfList(document.materialPairs) +
        bytesOfList(document.effects) + bytesOfContent(document, next.project()) +
        bytesPerSetEntry * (selection.items.size() + selection.shapes.size() + selection.points.size() +
                            selection.keys.size() + selection.trackKeys.size());
    for (const SavedRun& run : document.runs)
        bytes += bytesOfList(run.input);
    const TableChanges<Prefab> prefabs = next.project().prefabs.changesSince(document.prefabs);
    for (const PrefabId& id : prefabs.removed)
        bytes += bytesOfContent(*document.prefabs.find(id), {});
    for (const PrefabId& id : prefabs.changed)
        bytes += bytesOfContent(*document.prefabs.find(id), *next.project().prefabs.find(id));
    return bytes;
}

} // namespace boxwright

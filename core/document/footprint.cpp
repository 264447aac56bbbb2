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

std::size_t bytesOfBody(const Body& body, const Body* next) {
    std::size_t bytes = sizeof(Body) + bytesOfShapes(body.shapes) + bytesOfList(body.images) +
                        bytesOfList(body.overrides) + (body.path ? bytesOfList(body.path->keys) : 0);
    if (next && next->animations.identity() == body.animations.identity())
        return bytes;
    for (const Animation& animation : body.animations)
        for (const Frame& frame : animation.frames)
            bytes += sizeof(Frame) + bytesOfShapes(frame.shapes) + bytesOfList(frame.images);
    return bytes;
}

std::size_t bytesOfContent(const Content& content, const Content& next) {
    const TableChanges<Body> changes = next.bodies.changesSince(content.bodies);
    std::size_t bytes =
        next.joints.changesSince(content.joints).size() * sizeof(Joint) + content.bodies.bytesOfOneChange();
    for (const auto* ids : {&changes.removed, &changes.changed})
        for (const BodyId& id : *ids)
            bytes += bytesOfBody(*content.bodies.find(id), next.bodies.find(id));
    return bytes;
}

} // namespace

std::size_t bytesOnlyIn(const EditState& state, const EditState& next) {
    const Document& document = state.document;
    const Selection& selection = state.selection;
    std::size_t bytes = sizeof(EditState) + bytesOfList(document.materials) +
                        bytesOfList(document.materialPairs) + bytesOfList(document.effects) +
                        bytesOfContent(document, next.document) +
                        bytesPerSetEntry * (selection.bodies.size() + selection.shapes.size() +
                                            selection.points.size() + selection.keys.size());
    for (const SavedRun& run : document.runs)
        bytes += bytesOfList(run.input);
    const TableChanges<Prefab> prefabs = next.document.prefabs.changesSince(document.prefabs);
    for (const PrefabId& id : prefabs.removed)
        bytes += bytesOfContent(*document.prefabs.find(id), {});
    for (const PrefabId& id : prefabs.changed)
        bytes += bytesOfContent(*document.prefabs.find(id), *next.document.prefabs.find(id));
    return bytes;
}

} // namespace boxwright

#include "core/document/shown_shapes.h"

#include "core/document/frames/animations.h"
#include "core/document/timeline/track_edits.h"

#include <utility>

namespace boxwright {
namespace {

/// Only what changed is carried, so that a new material leaves each frame its own geometry.
void carryChanges(const std::vector<Shape>& before, const std::vector<Shape>& after,
                  std::vector<Shape>& other) {
    const auto isIn = [](const std::vector<Shape>& shapes, const Shape& shape) {
        return std::ranges::count(shapes, shape.id, &Shape::id) > 0;
    };
    std::erase_if(other, [&](const Shape& shape) { return isIn(before, shape) && !isIn(after, shape); });
    for (const Shape& now : after) {
        const auto old = std::ranges::find(before, now.id, &Shape::id);
        const auto twin = std::ranges::find(other, now.id, &Shape::id);
        if (old == before.end() && twin == other.end())
            other.push_back(now);
        if (old == before.end() || twin == other.end())
            continue;
        for (const Field& field : fieldsOf(Tag<Shape>{}).fields)
            if (!field.type->equal(field.in(&*old), field.in(&now)))
                field.type->assign(field.in(&*twin), field.in(&now));
    }
}

/// Lets `change` work on the body's own shapes and the shown frame's as one list.
void editWithFrame(const EditState& state, Body& body, FrameIndex shown,
                   const std::function<void(std::vector<Shape>&)>& change) {
    std::vector<Frame>& frames = body.animations[shown.animation].frames;
    const std::vector<Shape> ownBefore = std::exchange(body.shapes, {});
    const std::vector<Shape> before = std::exchange(frames[shown.frame].shapes, {});
    std::vector<Shape> all = ownBefore;
    all.insert(all.end(), before.begin(), before.end());
    change(all);
    for (Shape& shape : all)
        (std::ranges::count(ownBefore, shape.id, &Shape::id) > 0 ? body.shapes : frames[shown.frame].shapes)
            .push_back(std::move(shape));
    if (const Frame& edited = frames[shown.frame]; state.focus.body == body.id)
        forEachReachedFrame(state, body, [&](Frame& other) {
            if (&other != &edited)
                carryChanges(before, edited.shapes, other.shapes);
        });
}

bool hasNode(const Geometry& geometry, const PointAddress& point) {
    if (const auto* line = std::get_if<Line>(&geometry))
        return point.contour == 0 && point.node < line->points.size();
    const auto* polygon = std::get_if<Polygon>(&geometry);
    return polygon && point.contour <= polygon->holes.size() &&
           point.node < (point.contour == 0 ? polygon->points : polygon->holes[point.contour - 1]).size();
}

} // namespace

std::vector<std::reference_wrapper<const Shape>> shapesIn(const EditState& state, const ShapeScope& scope) {
    const ProjectItem* item = state.document.items.find(scope.body);
    if (!item)
        return {};
    std::vector<std::reference_wrapper<const Shape>> shapes(item->shapes().begin(), item->shapes().end());
    if (const Frame* frame = shownFrame(state.focus, *item))
        shapes.insert(shapes.end(), frame->shapes.begin(), frame->shapes.end());
    return shapes;
}

const Shape* findShape(const EditState& state, const ShapeAddress& address) {
    for (const Shape& shape : shapesIn(state, address.scope))
        if (shape.id == address.id)
            return &shape;
    return nullptr;
}

std::vector<ShapeAddress> shapesOf(const EditState& state, const Selection& selection) {
    std::vector<ShapeAddress> addresses;
    for (const ProjectItem* item : itemsOf(state.document, selection))
        for (const Shape& shape : shapesIn(state, {item->id()}))
            if (ShapeAddress address{{item->id()}, shape.id};
                !selection.hasParts() || selection.shapes.contains(address))
                addresses.push_back(std::move(address));
    return addresses;
}

void editShapes(EditState& state, const ShapeScope& scope,
                const std::function<void(std::vector<Shape>&)>& change) {
    const Body* body = findBody(state.document, scope.body);
    if (const auto shown = body ? shownIndex(state.focus, *body) : std::nullopt)
        editBody(state.document, scope.body,
                 [&](Body& changed) { editWithFrame(state, changed, *shown, change); });
    else
        editFigure(state.document, scope.body, [&](Figure& figure) { change(figure.shapes); });
}

void editShape(EditState& state, const ShapeAddress& address, const std::function<void(Shape&)>& change) {
    editShapes(state, address.scope, [&](std::vector<Shape>& shapes) {
        for (Shape& shape : shapes)
            if (shape.id == address.id)
                change(shape);
    });
}

Selection pruned(Selection selection, const EditState& state) {
    const Document& document = state.document;
    std::erase_if(selection.joints,
                  [&](const JointId& id) { return !selection.empty() || !document.joints.find(id); });
    std::erase_if(selection.items, [&](const ItemId& id) { return !document.items.find(id); });
    std::erase_if(selection.shapes, [&](const ShapeAddress& address) { return !findShape(state, address); });
    std::erase_if(selection.images,
                  [&](const ImageAddress& address) { return !findImage(document, address); });
    std::erase_if(selection.points, [&](const PointAddress& point) {
        return !selection.shapes.contains(point.shape) ||
               !hasNode(findShape(state, point.shape)->geometry, point);
    });
    std::erase_if(selection.keys, [&](const KeyAddress& key) {
        const Body* body = selection.items.contains(key.body) && !selection.hasParts()
                               ? findBody(document, key.body)
                               : nullptr;
        return !body || !body->path || key.index >= body->path->keys.size();
    });
    std::erase_if(selection.trackKeys,
                  [&](const TrackKeyAddress& key) { return key.index >= keyCountOf(document, key.track); });
    if (!selection.sequence.empty() && (!document.sequences.find(selection.sequence) ||
                                        selection != Selection{.sequence = selection.sequence}))
        selection.sequence = {};
    return selection;
}

} // namespace boxwright

#include "core/document/selection.h"

#include "core/document/frames/animations.h"

namespace boxwright {

std::vector<std::reference_wrapper<const Shape>> shapesIn(const Document& document, const ShapeScope& scope) {
    const Body* body = document.bodies.find(scope.body);
    if (!body)
        return {};
    std::vector<std::reference_wrapper<const Shape>> shapes(body->shapes.begin(), body->shapes.end());
    if (const Frame* frame = shownFrame(document, *body))
        shapes.insert(shapes.end(), frame->shapes.begin(), frame->shapes.end());
    return shapes;
}

Affine transformOf(const Document& document, const ShapeScope& scope) {
    const Body* body = document.bodies.find(scope.body);
    return body ? transformOf(*body) : Affine();
}

const Shape* findShape(const Document& document, const ShapeAddress& address) {
    for (const Shape& shape : shapesIn(document, address.scope))
        if (shape.id == address.id)
            return &shape;
    return nullptr;
}

const Image* findImage(const Document& document, const ImageAddress& address) {
    if (const Body* body = document.bodies.find(address.body))
        for (const Image& image : body->images)
            if (image.id == address.id)
                return &image;
    return nullptr;
}

void editShapes(Document& document, const ShapeScope& scope,
                const std::function<void(std::vector<Shape>&)>& change) {
    document.bodies.update(scope.body, [&](Body& body) { editShownShapes(document, body, change); });
}

void editShape(Document& document, const ShapeAddress& address, const std::function<void(Shape&)>& change) {
    editShapes(document, address.scope, [&](std::vector<Shape>& shapes) {
        for (Shape& shape : shapes)
            if (shape.id == address.id)
                change(shape);
    });
}

void editImage(Document& document, const ImageAddress& address, const std::function<void(Image&)>& change) {
    document.bodies.update(address.body, [&](Body& body) {
        for (Image& image : body.images)
            if (image.id == address.id)
                change(image);
    });
}

Selection Selection::of(const JointId& joint) {
    return {.joints = {joint}};
}

Selection Selection::of(const BodyId& body) {
    return {.bodies = {body}};
}

Selection Selection::of(const ShapeAddress& shape) {
    return {.bodies = {shape.scope.body}, .shapes = {shape}};
}

Selection Selection::of(const ImageAddress& image) {
    return {.bodies = {image.body}, .images = {image}};
}

Selection Selection::of(const KeyAddress& key) {
    return {.bodies = {key.body}, .keys = {key}};
}

bool Selection::operator==(const Selection&) const = default;

Selection pruned(Selection selection, const Document& document) {
    std::erase_if(selection.joints,
                  [&](const JointId& id) { return !selection.empty() || !document.joints.find(id); });
    std::erase_if(selection.bodies, [&](const BodyId& id) { return !document.bodies.find(id); });
    std::erase_if(selection.shapes,
                  [&](const ShapeAddress& address) { return !findShape(document, address); });
    std::erase_if(selection.images,
                  [&](const ImageAddress& address) { return !findImage(document, address); });
    std::erase_if(selection.points, [&](const PointAddress& point) {
        const Shape* shape =
            selection.shapes.contains(point.shape) ? findShape(document, point.shape) : nullptr;
        if (!shape)
            return true;
        if (const auto* line = std::get_if<Line>(&shape->geometry))
            return point.contour > 0 || point.node >= line->points.size();
        const auto* polygon = std::get_if<Polygon>(&shape->geometry);
        return !polygon || point.contour > polygon->holes.size() ||
               point.node >=
                   (point.contour == 0 ? polygon->points : polygon->holes[point.contour - 1]).size();
    });
    std::erase_if(selection.keys, [&](const KeyAddress& key) {
        const Body* body = selection.bodies.contains(key.body) && !selection.hasParts()
                               ? document.bodies.find(key.body)
                               : nullptr;
        return !body || !body->path || key.index >= body->path->keys.size();
    });
    return selection;
}

std::vector<const Body*> bodiesOf(const Document& document, const Selection& selection) {
    // The ids rise already, so a stable sort breaks ties by them.
    std::vector<std::pair<std::pair<std::size_t, double>, const Body*>> ranked;
    for (const BodyId& id : selection.bodies)
        if (const Body* body = document.bodies.find(id))
            ranked.push_back({{layerRank(document, *body), body->order}, body});
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<const Body*> bodies;
    bodies.reserve(ranked.size());
    for (const auto& entry : ranked)
        bodies.push_back(entry.second);
    return bodies;
}

std::vector<ShapeAddress> shapesOf(const Document& document, const Selection& selection) {
    std::vector<ShapeAddress> addresses;
    for (const Body* body : bodiesOf(document, selection))
        for (const Shape& shape : shapesIn(document, {body->id}))
            if (ShapeAddress address{{body->id}, shape.id};
                !selection.hasParts() || selection.shapes.contains(address))
                addresses.push_back(std::move(address));
    return addresses;
}

std::vector<ImageAddress> imagesOf(const Document& document, const Selection& selection) {
    std::vector<ImageAddress> addresses;
    for (const Body* body : bodiesOf(document, selection))
        for (const Image& image : body->images)
            if (ImageAddress address{body->id, image.id};
                !selection.hasParts() || selection.images.contains(address))
                addresses.push_back(std::move(address));
    return addresses;
}

} // namespace boxwright

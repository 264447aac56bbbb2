#include "core/document/edits/transform.h"

#include "core/document/edits/points.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/paths/key_edits.h"
#include "core/document/timeline/parents.h"

namespace boxwright {

namespace {

void mirrorPath(Path& path, const Affine& transform) {
    for (Key& key : path.keys) {
        for (Vec2* vector : {&key.offset, &key.in, &key.out})
            *vector = tidy(transform.linear(*vector));
        key.angle = -key.angle;
    }
}

/// From where a child rests to where its parent has taken it.
Affine carriageOf(const EditState& state, const Body& body, double seconds) {
    if (state.selection.items.contains({ownerOf(body.parent)}))
        return {};
    const auto [rest, now] = carriageAt(state.document, body, seconds);
    return Affine::pose(now.position, now.angle) * Affine::pose(rest.position, rest.angle).inverse();
}

/// Gives the body at rest what the transform does to it where its path and its parent have taken it.
Affine transformShownItem(const EditState& state, ProjectItem& item, const Affine& transform,
                          double seconds) {
    const Body* body = item.as<Body>();
    if (!body || (body->parent.empty() && (!body->path || transform.isShift())) ||
        transform.determinant() < 0)
        return transformItem(item, transform);
    const Affine shown = transformAt(state.document, *body, seconds);
    const Affine toRest = transformOf(item) * shown.inverse();
    const Vec2 position =
        tidy(item.position() +
             carriageOf(state, *body, seconds).inverse().linear(transform(shown.origin) - shown.origin));
    const Affine reshaped = transformItem(item, toRest * transform * toRest.inverse());
    item.position() = position;
    return reshaped;
}

/// A knockback turns and mirrors with its shape, and keeps its speed.
void transformWholeShape(Shape& shape, const Affine& transform) {
    shape.geometry = transformed(shape.geometry, transform);
    if (shape.knockback != Vec2())
        shape.knockback = tidy(normalized(transform.linear(shape.knockback)) * length(shape.knockback));
}

void transformFigure(Figure& figure, const Affine& transform) {
    for (Shape& shape : figure.shapes)
        transformWholeShape(shape, transform);
    for (Image& image : figure.images)
        image = transformed(image, transform);
}

void transformGrid(TileGrid& grid, const Affine& transform) {
    grid.corner = tidy(transform(grid.corner));
    if (transform.isShift())
        return;
    grid.across = transform.linear(grid.across);
    grid.down = transform.linear(grid.down);
    for (LevelTile& tile : grid.palette)
        for (LevelImage& image : tile.images)
            image = transformed(Image{image}, {transform.xAxis, transform.yAxis, {}});
}

void mirrorMotion(Body& body, const Affine& transform) {
    body.velocity = tidy(transform.linear(body.velocity));
    body.angularVelocity = -body.angularVelocity;
    if (body.path)
        mirrorPath(*body.path, transform);
}

} // namespace

Image transformed(Image image, const Affine& transform) {
    const Affine placed = transform * Affine::pose(image.center, image.angle);
    const double mirror = transform.determinant() < 0 ? -1 : 1;
    image.center = tidy(placed.origin);
    if (transform.isShift())
        return image;
    // A mirror goes to the axis that leaves the picture more upright.
    const Vec2 signs = mirror < 0 && placed.xAxis.x < 0 ? Vec2{-1, 1} : Vec2{1, mirror};
    image.angle = tidyAngle(angleOf(placed.xAxis * signs.x));
    image.scale = tidy(
        Vec2{image.scale.x * length(placed.xAxis) * signs.x, image.scale.y * length(placed.yAxis) * signs.y});
    return image;
}

void transformFrame(Frame& frame, const Affine& transform) {
    for (Shape& shape : frame.shapes)
        transformWholeShape(shape, transform);
    if (frame.move != Vec2())
        frame.move = tidy(transform.linear(frame.move));
    for (Image& image : frame.images)
        image = transformed(image, transform);
    for (FramePoint& point : frame.points)
        point.position = tidy(transform(point.position));
    if (!frame.art.empty())
        frame.artCenter = tidy(transform(frame.artCenter));
}

void transformParts(Body& body, const Affine& transform) {
    for (Animation& animation : body.animations)
        for (Frame& frame : animation.frames)
            transformFrame(frame, transform);
    transformFigure(body, transform);
    if (body.center)
        body.center = tidy(transform(*body.center));
}

void transformParts(ProjectItem& item, const Affine& transform) {
    item.visit([&](Body& body) { transformParts(body, transform); },
               [&](Marker& marker) { transformFigure(marker, transform); },
               [&](Note& note) { transformFigure(note, transform); }, [](Instance&) {},
               [&](Tiles& layer) { transformGrid(layer.tiles, transform); });
}

Affine transformItem(ProjectItem& item, const Affine& transform) {
    const Affine moved = transform * transformOf(item);
    item.position() = tidy(moved.origin);
    if (transform.isShift())
        return {};
    // An instance has no parts of its own to take a mirroring or a scale, and cannot be stretched.
    if (Instance* instance = item.as<Instance>()) {
        if (const double factor = std::sqrt(std::abs(transform.determinant())); std::abs(factor - 1) > 1e-9)
            instance->scale =
                std::clamp(tidy(instance->scale * factor), leastInstanceScale, greatestInstanceScale);
        item.mirrored() = moved.determinant() < 0;
        item.angle() = tidyAngle(angleOf(-leftOf(moved.yAxis)));
        return {};
    }
    if (transform.determinant() < 0) {
        item.angle() = -item.angle();
        if (Body* body = item.as<Body>())
            mirrorMotion(*body, transform);
    } else if (std::abs(transform.angle()) > 1e-9)
        item.angle() = tidyAngle(item.angle() + transform.angle());
    Affine rest = transformOf(item).inverse() * moved;
    rest.origin = {};
    if (rest.isShift())
        return {};
    transformParts(item, rest);
    return rest;
}

void transformSelection(EditState& state, const Affine& transform, double seconds) {
    if (!state.selection.keys.empty())
        return transformKeys(state, transform);
    Document& document = state.document;
    const Selection& selection = state.selection;
    const auto inFrameOf = [&](const ShapeScope& scope) {
        return transformOf(document, scope).inverse() * transform * transformOf(document, scope);
    };
    if (!selection.points.empty()) {
        editSelectedPoints(state, [&](Contour& contour, const PointAddress& point) {
            contour.nodes[point.node] = transformed(contour.nodes[point.node], inFrameOf(point.shape.scope));
        });
        return;
    }
    const Document before = document;
    std::map<ItemId, Affine> reshaped;
    for (const ItemId& id : selection.items) {

        const bool takesAllParts =
            !selection.hasParts() ||
            (!isAnimated(*document.items.find(id)) &&
             std::ranges::all_of(shapesOf(state, Selection::of(id)),
                                 [&](const auto& shape) { return selection.shapes.contains(shape); }) &&
             std::ranges::all_of(imagesOf(document, Selection::of(id)),
                                 [&](const auto& image) { return selection.images.contains(image); }));
        // With all its parts goes the body, or its origin would be left behind.
        if (takesAllParts) {
            // While its parts are edited, a body is shown at rest.
            document.items.update(id, [&](ProjectItem& item) {
                reshaped[id] = selection.hasParts() ? transformItem(item, transform)
                                                    : transformShownItem(state, item, transform, seconds);
            });
            continue;
        }
        for (const ShapeAddress& address : selection.shapes)
            if (address.scope.body == id)
                editShape(state, address, [&](Shape& shape) {
                    shape.geometry = transformed(shape.geometry, inFrameOf(address.scope));
                });
        for (const ImageAddress& address : selection.images)
            if (address.body == id)
                editImage(document, address,
                          [&](Image& image) { image = transformed(image, inFrameOf({id})); });
    }
    carryChildren(document, before, selection.items);
    carryJoints(document, before, reshaped);
}

void transformOrKey(EditState& state, const Affine& transform, double seconds, bool setsKeys) {
    const bool isRigid =
        std::abs(transform.determinant() - 1) < 1e-9 && std::abs(length(transform.xAxis) - 1) < 1e-9;
    if (!setsKeys || !isRigid || state.selection.hasParts() || !state.selection.keys.empty())
        return transformSelection(state, transform, seconds);
    const Selection before = state.selection;
    keySelection(state, seconds);
    const Body* lone = before.items.size() == 1 ? findBody(state.document, *before.items.begin()) : nullptr;
    if (lone && !lone->parent.empty()) {
        const Affine carriage = carriageOf(state, *lone, seconds);
        transformSelection(state, carriage.inverse() * transform * carriage, seconds);
    } else
        transformSelection(state, transform, seconds);
    // The next drag then keys the playhead's new place, rather than moving these keys again.
    state.selection = before;
}

} // namespace boxwright

#include "core/document/edits/measure.h"

#include "core/document/edits/points.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"

namespace boxwright {
namespace {

Rect imageBounds(const Document& document, const Body& body, const Image& image) {
    const Vec2 half = image.size.value_or(Vec2()) / 2;
    return Rect::around(
        transformed(Rect{-half, half}.corners(), transformOf(body) * transformOf(image, document.world)));
}

Rect bodyBounds(const Document& document, const Body& body) {
    Rect all;
    if (body.kind == BodyKind::Instance)
        for (const Body& part : partsOf(document, body).bodies)
            all.include(bodyBounds(document, part));
    const Frame* frame = shownFrame(document, body);
    const Body shown = frame ? withFrame(body, *frame) : body;
    for (const Shape& shape : shown.shapes)
        all.include(boundsOf(shape.geometry, transformOf(body)));
    for (const Image& image : shown.images)
        all.include(imageBounds(document, body, image));
    return all.isEmpty() ? Rect{body.position, body.position} : all;
}

} // namespace

Rect boundsInDocument(const Document& document, const Selection& selection) {
    if (!selection.points.empty())
        return Rect::around(selectedPositions({document, selection}));
    Rect all;
    for (const KeyAddress& key : selection.keys) {
        const Body& body = *document.bodies.find(key.body);
        all.include(body.position + body.path->keys[key.index].offset);
    }
    for (const ShapeAddress& address : selection.shapes)
        all.include(boundsOf(findShape(document, address)->geometry, transformOf(document, address.scope)));
    for (const ImageAddress& address : selection.images)
        all.include(
            imageBounds(document, *document.bodies.find(address.body), *findImage(document, address)));
    if (!selection.hasParts() && selection.keys.empty())
        for (const BodyId& id : selection.bodies)
            all.include(bodyBounds(document, *document.bodies.find(id)));
    return all;
}

} // namespace boxwright

#include "core/document/edits/measure.h"

#include "core/document/edits/points.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/runtime/look/tiles.h"

namespace boxwright {
namespace {

Rect imageBounds(const Document& document, const ProjectItem& item, const Image& image) {
    const Vec2 half = Vec2{image.size.value_or(Vec2()).x * image.repeat, image.size.value_or(Vec2()).y} / 2;
    return Rect::around(
        transformed(Rect{-half, half}.corners(), transformOf(item) * transformOf(image, document.world)));
}

Rect itemBounds(const EditState& state, const ProjectItem& item) {
    Rect all;
    if (const Instance* instance = item.as<Instance>())
        for (const ProjectItem& part : partsOf(state.document, *instance).items)
            all.include(itemBounds(state, part));
    if (const Tiles* layer = item.as<Tiles>()) {
        const Bounds cell = Bounds::around(std::array{Vec2(), layer->tiles.across + layer->tiles.down});
        if (const Bounds cells = boundsOf(layer->tiles, cell); !cells.isEmpty())
            all.include(Rect::around(transformed(Rect{cells.low, cells.high}.corners(), transformOf(item))));
    }
    const ProjectItem shown = asShown(state.focus, item);
    for (const Shape& shape : shown.shapes())
        all.include(boundsOf(shape.geometry, transformOf(item)));
    for (const Image& image : shown.images())
        all.include(imageBounds(state.document, item, image));
    return all.isEmpty() ? Rect{item.position(), item.position()} : all;
}

} // namespace

Rect boundsInDocument(const EditState& state, const Selection& selection) {
    const Document& document = state.document;
    if (!selection.points.empty())
        return Rect::around(positionsOf(state, selection.points));
    Rect all;
    for (const KeyAddress& key : selection.keys) {
        const Body& body = *findBody(document, key.body);
        all.include(body.position + body.path->keys[key.index].offset);
    }
    for (const ShapeAddress& address : selection.shapes)
        all.include(boundsOf(findShape(state, address)->geometry, transformOf(document, address.scope)));
    for (const ImageAddress& address : selection.images)
        all.include(imageBounds(document, *document.items.find(address.body), *findImage(document, address)));
    if (!selection.hasParts() && selection.keys.empty())
        for (const ItemId& id : selection.items)
            all.include(itemBounds(state, *document.items.find(id)));
    return all;
}

} // namespace boxwright

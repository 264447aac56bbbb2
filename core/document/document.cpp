#include "core/document/document.h"

namespace boxwright {

DEFINE_COMPILED_ONCE(Definitions);
DEFINE_COMPILED_ONCE(Project);

const Body* findBody(const Content& content, const ItemId& id) {
    const ProjectItem* item = content.items.find(id);
    return item ? item->as<Body>() : nullptr;
}

const Instance* findInstance(const Content& content, const ItemId& id) {
    const ProjectItem* item = content.items.find(id);
    return item ? item->as<Instance>() : nullptr;
}

std::size_t trackCountOf(const Content& content) {
    std::size_t count = 0;
    for (const Sequence& sequence : content.sequences)
        count += 1 + sequence.tracks.size();
    return count;
}

void editBody(Content& content, const ItemId& id, const std::function<void(Body&)>& change) {
    if (findBody(content, id))
        content.items.update(id, [&](ProjectItem& item) { change(*item.as<Body>()); });
}

void editInstance(Content& content, const ItemId& id, const std::function<void(Instance&)>& change) {
    if (findInstance(content, id))
        content.items.update(id, [&](ProjectItem& item) { change(*item.as<Instance>()); });
}

void editFigure(Content& content, const ItemId& id, const std::function<void(Figure&)>& change) {
    content.items.update(id, [&](ProjectItem& item) {
        if (Figure* figure = item.figure())
            change(*figure);
    });
}

LevelMaterial materialOf(const Document& document, const Shape& shape) {
    const Material* base = findMaterial(document, shape.material);
    LevelMaterial material = base ? LevelMaterial(*base) : LevelMaterial();
    material.density = shape.density.value_or(material.density);
    material.friction = shape.friction.value_or(material.friction);
    material.restitution = shape.restitution.value_or(material.restitution);
    material.surfaceSpeed = shape.surfaceSpeed.value_or(material.surfaceSpeed);
    return material;
}

Affine transformOf(const Image& image, const WorldSettings& world) {
    return Affine::pose(image.center, image.angle) *
           Affine::scale(image.scale / std::max(world.pixelsPerMeter, 0.01), {});
}

Changes changesBetween(const Document& before, const Document& after) {
    // A layer's look is applied as it is drawn, so no item needs to follow that.
    const auto withoutLook = [](const Layer& layer) {
        return std::tie(layer.id, layer.name, layer.visible, layer.locked, layer.exported);
    };
    const bool affectsAll = before.prefabs != after.prefabs || before.linked != after.linked ||
                            !std::ranges::equal(before.layers, after.layers, {}, withoutLook, withoutLook);
    return {after.items.changesSince(before.items), after.joints.changesSince(before.joints),
            affectsAll || before.layers != after.layers || before.world != after.world ||
                before.libraries != after.libraries || before.runs != after.runs ||
                before.maps != after.maps || before.exporting != after.exporting ||
                before.version != after.version || before.unread != after.unread ||
                before.conflicts != after.conflicts || static_cast<const Definitions&>(before) != after,
            affectsAll, before.sequences != after.sequences};
}

} // namespace boxwright

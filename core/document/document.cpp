#include "core/document/document.h"

namespace boxwright {

DEFINE_COMPILED_ONCE(Shape);
DEFINE_COMPILED_ONCE(Body);
DEFINE_COMPILED_ONCE(Definitions);
DEFINE_COMPILED_ONCE(Document);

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
    const auto shown = [](const Focus& focus) { return std::tie(focus.body, focus.animation, focus.frame); };
    const auto openIn = [](const Document& document) {
        return document.setAside ? document.setAside->openPrefab : PrefabId();
    };
    const bool affectsAll = before.prefabs != after.prefabs || before.linked.value != after.linked.value ||
                            before.layers != after.layers || openIn(before) != openIn(after);
    return {after.bodies.changesSince(before.bodies), after.joints.changesSince(before.joints),
            affectsAll || before.world != after.world || before.libraries != after.libraries ||
                before.runs != after.runs || before.maps != after.maps ||
                before.exporting != after.exporting || before.version != after.version ||
                before.unread != after.unread || before.conflicts != after.conflicts ||
                static_cast<const Definitions&>(before) != after,
            affectsAll,
            shown(before.focus) == shown(after.focus) ? std::vector<BodyId>()
                                                      : std::vector{before.focus.body, after.focus.body}};
}

} // namespace boxwright

#include "core/document/document.h"

namespace boxwright {
namespace {

template <class Definition>
const Definition* findIn(const std::vector<Definition>& definitions, std::string_view id) {
    const auto found = std::ranges::find(definitions, id, &Definition::id);
    return found == definitions.end() ? nullptr : &*found;
}

} // namespace

const Material* findMaterial(const Document& document, std::string_view id) {
    return findIn(document.materials, id);
}

const CollisionLayer* findCollisionLayer(const Document& document, std::string_view id) {
    static const CollisionLayer builtIn{{defaultLayer, "Default", 0}, {}};
    return id == defaultLayer ? &builtIn : findIn(document.collisionLayers, id);
}

const Effect* findEffect(const Document& document, std::string_view id) {
    return findIn(document.effects, id);
}

const MaterialPair* findPair(const Document& document, std::string_view a, std::string_view b) {
    const MaterialPair* best = nullptr;
    for (const MaterialPair& pair : document.materialPairs)
        if (pair.specificity(a, b) >= (best ? best->specificity(a, b) : 0))
            best = &pair;
    return best;
}

std::vector<Material> materialsOf(const Document& document) {
    return document.materials;
}

std::vector<MaterialPair> pairsOf(const Document& document) {
    return document.materialPairs;
}

std::vector<Effect> effectsOf(const Document& document) {
    return document.effects;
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

Affine frameOf(const Image& image, const WorldSettings& world) {
    return Affine::pose(image.center, image.angle) *
           Affine::scale(image.scale / std::max(world.pixelsPerMeter, 0.01), {});
}

Changes changesBetween(const Document& before, const Document& after) {
    const auto shown = [](const Focus& focus) { return std::tie(focus.body, focus.animation, focus.frame); };
    return {after.bodies.changesSince(before.bodies), after.joints.changesSince(before.joints),
            before.world != after.world || before.materials != after.materials ||
                before.materialPairs != after.materialPairs || before.effects != after.effects ||
                before.collisionLayers != after.collisionLayers,
            shown(before.focus) == shown(after.focus) ? std::vector<BodyId>()
                                                      : std::vector{before.focus.body, after.focus.body}};
}

} // namespace boxwright

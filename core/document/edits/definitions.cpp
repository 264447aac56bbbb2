#include "core/document/edits/definitions.h"

#include "core/document/frames/animations.h"

namespace boxwright {

void assignMaterial(EditState& state, const std::string& material) {
    for (const ShapeAddress& address : shapesOf(state.document, state.selection))
        editShape(state.document, address, [&](Shape& shape) { shape.material = material; });
}

std::string addCollisionLayer(Document& document, const std::string& name) {
    if (name.empty())
        throw EditError("A collision layer needs a name.");
    CollisionLayer layer;
    while (std::ranges::count(document.collisionLayers, layer.bit, &CollisionLayer::bit) > 0)
        ++layer.bit;
    if (layer.bit > 15)
        throw EditError("Box2D has 16 collision layers, and all are in use.");
    std::string stem = name;
    for (char& letter : stem)
        letter = letter == ' ' || letter == '/'   ? '-'
                 : letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a')
                                                  : letter;
    layer.id = freeName(stem, "-",
                        [&](const std::string& id) { return findCollisionLayer(document, id) != nullptr; });
    layer.name = name;
    document.collisionLayers.push_back(layer);
    return layer.id;
}

void removeCollisionLayer(Document& document, const std::string& id) {
    const Table<Body> bodies = document.bodies;
    for (const Body& body : bodies)
        document.bodies.update(body.id, [&](Body& changed) {
            forEachShape(changed, [&](Shape& shape) {
                std::erase(shape.layers, id);
                std::erase(shape.ignores, id);
            });
        });
    std::erase_if(document.collisionLayers, [&](const CollisionLayer& layer) { return layer.id == id; });
}

} // namespace boxwright

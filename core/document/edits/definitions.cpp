#include "core/document/edits/definitions.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/overrides.h"

namespace boxwright {

std::string addCollisionLayer(Document& document, const std::string& name) {
    if (name.empty())
        throw EditError("A collision layer needs a name.");
    CollisionLayer layer;
    while (std::ranges::count(collisionLayersOf(document), layer.bit, &CollisionLayer::bit) > 0)
        ++layer.bit;
    if (layer.bit > 15)
        throw EditError("Box2D has 16 collision layers, and all are in use.");
    layer.id = freeName(idFromName(name), "-",
                        [&](const std::string& id) { return findCollisionLayer(document, id) != nullptr; });
    layer.name = name;
    document.collisionLayers.push_back(layer);
    return layer.id;
}

void removeCollisionLayer(Document& project, const std::string& id) {
    const auto takeOff = [&](Shape& shape) {
        std::erase(shape.layers, id);
        std::erase(shape.ignores, id);
    };
    editEveryContent(project, [&](Document& content, const PrefabId&) {
        for (const Table<ProjectItem> items = content.items; const ProjectItem& old : items) {
            content.items.update(old.id(), [&](ProjectItem& item) { forEachShape(item, takeOff); });
            editInstance(content, old.id(), [&](Instance& instance) {
                for (Override& override : instance.overrides)
                    if (override.joint.empty() && !override.shape.empty())
                        editValue(override, [&](const FieldTable&, void* shape) {
                            takeOff(*static_cast<Shape*>(shape));
                        });
            });
        }
    });
    std::erase_if(project.collisionLayers, [&](const CollisionLayer& layer) { return layer.id == id; });
}

} // namespace boxwright

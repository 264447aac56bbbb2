#include "core/document/edits/imports.h"

#include "core/document/edits/transform.h"
#include "core/document/libraries.h"
#include "core/document/references.h"
#include "core/geometry/mass.h"
#include "core/geometry/regions/regions.h"

#include <ranges>
#include <utility>

namespace boxwright {
namespace {

bool isFromMap(const Shape& shape) {
    return shape.id.text.starts_with(mapPartPrefix);
}

bool isFromMap(const Image& image) {
    return image.id.starts_with(mapPartPrefix);
}

void takeBack(Body& body) {
    std::erase_if(body.shapes, [](const Shape& shape) { return isFromMap(shape); });
    std::erase_if(body.images, [](const Image& image) { return isFromMap(image); });
    const MapSource source = std::exchange(body.source, std::nullopt).value_or(MapSource());
    std::erase_if(body.tags,
                  [&](const std::string& tag) { return std::ranges::count(source.tags, tag) > 0; });
    std::erase_if(body.properties, [&](const Property& property) {
        return std::ranges::count(source.properties, property.id) > 0;
    });
}

/// The old shape that a new one takes its settings from. Ground is cut anew each time, so there it is the one
/// that it overlaps most.
const Shape* forerunnerOf(const Shape& shape, const Body& old, const std::vector<Rect>& oldBounds,
                          bool isGround) {
    const Rect bounds = boundsOf(shape.geometry, {});
    std::pair<double, const Shape*> best{0, nullptr};
    for (std::size_t i = 0; i < old.shapes.size(); ++i) {
        const Shape& candidate = old.shapes[i];
        if (!isFromMap(candidate) || (isGround && !bounds.overlaps(oldBounds[i])))
            continue;
        if (isGround ? candidate.geometry == shape.geometry : candidate.id == shape.id)
            return &candidate;
        if (!isGround || !hasArea(shape.geometry) || !hasArea(candidate.geometry))
            continue;
        const double shared = massOf(combined(repaired(outlineOf(shape.geometry)),
                                              repaired(outlineOf(candidate.geometry)), Boolean::Intersect))
                                  .mass;
        if (shared > best.first)
            best = {shared, &candidate};
    }
    return best.second;
}

std::vector<Shape> refreshedShapes(const Body& old, const Body& fresh) {
    std::vector<Rect> oldBounds;
    std::set<std::string> oldIds;
    for (const Shape& shape : old.shapes) {
        oldBounds.push_back(boundsOf(shape.geometry, {}));
        oldIds.insert(shape.id.text);
    }
    std::set<std::string> given;
    std::vector<Shape> shapes;
    for (const Shape& shape : fresh.shapes) {
        const Shape* forerunner = forerunnerOf(shape, old, oldBounds, fresh.terrain);
        Shape& next = shapes.emplace_back(forerunner ? *forerunner : shape);
        next.geometry = shape.geometry;
        for (const auto value : {&Shape::density, &Shape::friction, &Shape::restitution})
            if (shape.*value)
                next.*value = shape.*value;
        if (shape.role != Role::Solid)
            next.role = shape.role;
        if (!forerunner || given.contains(next.id.text))
            next.id = {freeName(shape.id.text, "-", [&](const std::string& id) {
                return oldIds.contains(id) || given.contains(id);
            })};
        given.insert(next.id.text);
    }
    return shapes;
}

Body refreshed(const Body& old, const Body& fresh) {
    Body body = old;
    takeBack(body);
    std::tie(body.name, body.kind, body.text, body.position, body.angle, body.order, body.source) =
        std::tie(fresh.name, fresh.kind, fresh.text, fresh.position, fresh.angle, fresh.order, fresh.source);
    if (findProperty<std::string>(fresh.properties, "bodyType") && !body.path)
        body.type = fresh.type;
    const std::vector<Shape> shapes = refreshedShapes(old, fresh);
    body.shapes.insert(body.shapes.begin(), shapes.begin(), shapes.end());
    body.images.insert(body.images.begin(), fresh.images.begin(), fresh.images.end());
    std::erase_if(body.tags, [&](const std::string& tag) { return fresh.hasTag(tag); });
    body.tags.insert(body.tags.begin(), fresh.tags.begin(), fresh.tags.end());
    std::erase_if(body.properties, [&](const Property& own) {
        return std::ranges::count(fresh.properties, own.id, &Property::id) > 0;
    });
    body.properties.insert(body.properties.begin(), fresh.properties.begin(), fresh.properties.end());
    return body;
}

/// New ones go behind the one that follows them in the import, which at last is the main one.
void addLayers(Document& document, const std::vector<Layer>& imported) {
    auto ahead = document.layers.end();
    for (const Layer& layer : imported | std::views::reverse) {
        const auto known = std::ranges::find(document.layers, layer.id, &Layer::id);
        ahead = known != document.layers.end() ? known : document.layers.insert(ahead, layer);
        if (layer.id != mainLayer)
            ahead->name = layer.name;
    }
}

void applyMap(Document& document, const Document& imported) {
    const LinkedMap& map = imported.maps.front();
    if (std::ranges::count(document.maps, map.id, &LinkedMap::id) == 0)
        document.maps.push_back(map);
    addLayers(document, imported.layers);
    for (const Table<Body> before = document.bodies; const Body& old : before) {
        if (!old.source || old.source->map != map.id || imported.bodies.find(old.id))
            continue;
        Body rest = old;
        takeBack(rest);
        if (rest.shapes.empty() && rest.images.empty() && rest.animations.empty())
            document.bodies.erase(old.id);
        else
            document.bodies.put(std::move(rest));
    }
    for (const Body& fresh : imported.bodies) {
        const Body* old = document.bodies.find(fresh.id);
        document.bodies.put(old ? refreshed(*old, fresh) : fresh);
    }
    std::set<std::string> used;
    for (const Body& body : document.bodies)
        used.insert(body.layer);
    std::erase_if(document.layers, [&](const Layer& layer) {
        return layer.id.starts_with(map.id + "-layer-") && !used.contains(layer.id) &&
               std::ranges::count(imported.layers, layer.id, &Layer::id) == 0;
    });
}

/// Gives what clashes with the document other ids.
Document withFreeIds(Document imported, const Document& document) {
    const auto isTaken = [&](const std::string& id) {
        return document.bodies.find({id}) || document.joints.find({id});
    };
    const auto freeId = [&](const std::string& id) { return isTaken(id) ? id + '-' + randomId() : id; };
    Renaming renaming;
    for (const Body& body : imported.bodies)
        renaming.bodies[body.id.text] = freeId(body.id.text);
    for (const Joint& joint : imported.joints)
        renaming.joints[joint.id.text] = freeId(joint.id.text);
    renameReferences(imported, renaming);
    visitReferences(fieldsOf(Tag<World>{}), &imported.world, std::cref(renaming));
    const Content old = std::exchange(static_cast<Content&>(imported), {});
    for (Body body : old.bodies) {
        body.id = {renaming.bodies[body.id.text]};
        imported.bodies.put(std::move(body));
    }
    for (Joint joint : old.joints) {
        joint.id = {renaming.joints[joint.id.text]};
        imported.joints.put(std::move(joint));
    }
    return imported;
}

} // namespace

void addImported(EditState& state, const Document& imported) {
    Document& document = state.document;
    const bool isLinked = !imported.maps.empty();
    if (isLinked && document.setAside)
        throw EditError("Close the prefab first: a map is linked to the level.");
    Document incoming = isLinked ? imported : withFreeIds(imported, document);
    double front = 0;
    for (const Body& body : isLinked ? Table<Body>() : document.bodies)
        front = std::max(front, std::floor(body.order));
    for (const Table<Body> bodies = incoming.bodies; const Body& old : bodies)
        incoming.bodies.update(old.id, [&](Body& body) {
            rescaleImages(body, document.world.pixelsPerMeter / imported.world.pixelsPerMeter);
            body.order += front;
            if (document.setAside)
                body.layer.clear();
        });
    bringDefinitionsFor(incoming, incoming, document);
    for (const Property& property : incoming.world.properties)
        if (std::ranges::count(document.world.properties, property.id, &Property::id) == 0)
            document.world.properties.push_back(property);

    state.selection = {};
    if (isLinked)
        return applyMap(document, incoming);
    if (!document.setAside)
        addLayers(document, incoming.layers);
    for (const Joint& joint : incoming.joints)
        document.joints.put(joint);
    for (const Body& body : incoming.bodies) {
        document.bodies.put(body);
        if (!layerOf(document, body).locked)
            state.selection.bodies.insert(body.id);
    }
}

std::string freeMapId(const Document& document, const std::string& name) {
    return freeName(name.empty() ? "map" : idFromName(name), "", [&](const std::string& id) {
        bool isTaken = std::ranges::count(document.maps, id, &LinkedMap::id) > 0 ||
                       std::ranges::any_of(document.layers, [&](const Layer& layer) {
                           return layer.id.starts_with(id + '-');
                       });
        for (const Body& body : document.bodies)
            isTaken = isTaken || body.id.text.starts_with(id + '-');
        return isTaken;
    });
}

void unlinkMaps(Document& document) {
    document.maps.clear();
    for (const Table<Body> bodies = document.bodies; const Body& old : bodies)
        if (old.source)
            document.bodies.update(old.id, [](Body& body) { body.source.reset(); });
}

} // namespace boxwright

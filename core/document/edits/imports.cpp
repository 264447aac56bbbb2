#include "core/document/edits/imports.h"

#include "core/document/edits/art_scale.h"
#include "core/document/edits/transform.h"
#include "core/document/file/libraries.h"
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

void takeBack(ProjectItem& item) {
    if (Figure* figure = item.figure()) {
        std::erase_if(figure->shapes, [](const Shape& shape) { return isFromMap(shape); });
        std::erase_if(figure->images, [](const Image& image) { return isFromMap(image); });
    }
    const MapSource source = std::exchange(item.source(), std::nullopt).value_or(MapSource());
    std::erase_if(item.gameData().tags,
                  [&](const std::string& tag) { return std::ranges::count(source.tags, tag) > 0; });
    std::erase_if(item.gameData().properties, [&](const Property& property) {
        return std::ranges::count(source.properties, property.id) > 0;
    });
}

std::string_view stemOf(const Shape& shape) {
    return std::string_view(shape.id.text).substr(0, shape.id.text.find('-'));
}

/// The old shape that a new one takes its settings from. Ground is cut anew each time, so there it is the one
/// that it overlaps most.
const Shape* forerunnerOf(const Shape& shape, const ProjectItem& old, const std::vector<Rect>& oldBounds,
                          bool isGround) {
    const Rect bounds = boundsOf(shape.geometry, {});
    std::pair<double, const Shape*> best{0, nullptr};
    for (std::size_t i = 0; i < old.shapes().size(); ++i) {
        const Shape& candidate = old.shapes()[i];
        if (!isFromMap(candidate) ||
            (isGround && (!bounds.overlaps(oldBounds[i]) || stemOf(candidate) != stemOf(shape))))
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

std::vector<Shape> refreshedShapes(const ProjectItem& old, const ProjectItem& fresh) {
    const bool isGround = fresh.is<Body>() && fresh.as<Body>()->terrain;
    std::vector<Rect> oldBounds;
    std::set<std::string> oldIds;
    for (const Shape& shape : old.shapes()) {
        oldBounds.push_back(boundsOf(shape.geometry, {}));
        oldIds.insert(shape.id.text);
    }
    std::set<std::string> given;
    std::vector<Shape> shapes;
    for (const Shape& shape : fresh.shapes()) {
        const Shape* forerunner = forerunnerOf(shape, old, oldBounds, isGround);
        Shape& next = shapes.emplace_back(forerunner ? *forerunner : shape);
        next.geometry = shape.geometry;
        for (const auto value : {&Shape::density, &Shape::friction, &Shape::restitution})
            if (shape.*value)
                next.*value = shape.*value;
        if (shape.role != Role::Solid)
            next.role = shape.role;
        next.oneWay = next.oneWay || shape.oneWay;
        if (!forerunner || given.contains(next.id.text))
            next.id = {freeName(shape.id.text, "-", [&](const std::string& id) {
                return oldIds.contains(id) || given.contains(id);
            })};
        given.insert(next.id.text);
    }
    return shapes;
}

/// An object that has changed its kind in the map keeps what the designer has added and the new kind can
/// have.
ProjectItem inKindOf(const ProjectItem& fresh, const ProjectItem& old) {
    ProjectItem item = fresh;
    takeBack(item);
    item.gameData() = old.gameData();
    item.layer() = old.layer();
    item.mirrored() = old.mirrored();
    if (old.figure() && item.figure())
        *item.figure() = *old.figure();
    return item;
}

/// The designer's own overrides stay, where the map sets nothing.
void refreshInstance(Instance& instance, const Instance& fresh) {
    if (std::exchange(instance.prefab, fresh.prefab) != fresh.prefab)
        instance.overrides.clear();
    instance.mirrored = fresh.mirrored;
    for (const Override& given : fresh.overrides) {
        const auto own = std::ranges::find_if(instance.overrides, [&](const Override& other) {
            return other.isOfPart(given) && other.key == given.key && other.field == given.field;
        });
        (own == instance.overrides.end() ? instance.overrides.emplace_back() : *own) = given;
    }
}

ProjectItem refreshed(const ProjectItem& old, const ProjectItem& fresh) {
    ProjectItem item = old;
    takeBack(item);
    if (item.kind.index() != fresh.kind.index())
        item = inKindOf(fresh, item);
    std::tie(item.name(), item.position(), item.angle(), item.order(), item.source()) =
        std::tie(fresh.name(), fresh.position(), fresh.angle(), fresh.order(), fresh.source());
    const GameData& given = fresh.gameData();
    if (Note* note = item.as<Note>())
        note->text = fresh.as<Note>()->text;
    if (Body* body = item.as<Body>();
        body && findProperty<std::string>(given.properties, "bodyType") && !body->path)
        body->type = fresh.as<Body>()->type;
    if (Tiles* layer = item.as<Tiles>())
        layer->tiles = fresh.as<Tiles>()->tiles;
    if (Instance* instance = item.as<Instance>())
        refreshInstance(*instance, *fresh.as<Instance>());
    if (Figure* figure = item.figure()) {
        const std::vector<Shape> shapes = refreshedShapes(old, fresh);
        figure->shapes.insert(figure->shapes.begin(), shapes.begin(), shapes.end());
        figure->images.insert(figure->images.begin(), fresh.images().begin(), fresh.images().end());
    }
    GameData& data = item.gameData();
    std::erase_if(data.tags, [&](const std::string& tag) { return given.hasTag(tag); });
    data.tags.insert(data.tags.begin(), given.tags.begin(), given.tags.end());
    std::erase_if(data.properties, [&](const Property& own) {
        return std::ranges::count(given.properties, own.id, &Property::id) > 0;
    });
    data.properties.insert(data.properties.begin(), given.properties.begin(), given.properties.end());
    return item;
}

/// New ones go behind the one that follows them in the import, which at last is the main one.
void addLayers(Document& document, const std::vector<Layer>& imported) {
    auto ahead = document.layers.end();
    for (const Layer& layer : imported | std::views::reverse) {
        const auto known = std::ranges::find(document.layers, layer.id, &Layer::id);
        ahead = known != document.layers.end() ? known : document.layers.insert(ahead, layer);
        if (layer.id != mainLayer)
            ahead->name = layer.name;
        // Where the map says nothing of it, the designer's own look stays.
        if (layer.look() != LayerLook())
            std::tie(ahead->parallax, ahead->repeat, ahead->tint) =
                std::tie(layer.parallax, layer.repeat, layer.tint);
    }
}

Vec2 shareOfShift(const Document& document, const ProjectItem& item, Vec2 shift) {
    return shift - layerOf(document, item).look().shiftFor(shift);
}

void applyMap(Document& document, const Document& imported) {
    LinkedMap map = imported.maps.front();
    const auto known = std::ranges::find(document.maps, map.id, &LinkedMap::id);
    LinkedMap& link = known == document.maps.end() ? document.maps.emplace_back() : *known;
    map.offset = link.offset;
    link = map;
    addLayers(document, imported.layers);
    for (const Table<ProjectItem> before = document.items; const ProjectItem& old : before) {
        if (!old.source() || old.source()->map != map.id || imported.items.find(old.id()))
            continue;
        ProjectItem rest = old;
        takeBack(rest);
        if (rest.shapes().empty() && rest.images().empty() && !isAnimated(rest))
            document.items.erase(old.id());
        else
            document.items.put(std::move(rest));
    }
    for (ProjectItem fresh : imported.items) {
        fresh.position() = tidy(fresh.position() + shareOfShift(document, fresh, map.offset));
        const ProjectItem* old = document.items.find(fresh.id());
        document.items.put(old ? refreshed(*old, fresh) : fresh);
    }
    std::set<std::string> used;
    for (const ProjectItem& item : document.items)
        used.insert(item.layer());
    std::erase_if(document.layers, [&](const Layer& layer) {
        return layer.id.starts_with(map.id + "-layer-") && !used.contains(layer.id) &&
               std::ranges::count(imported.layers, layer.id, &Layer::id) == 0;
    });
}

/// Gives what clashes with the document other ids.
Document withFreeIds(Document imported, const Document& document) {
    const auto isTaken = [&](const std::string& id) {
        return document.items.find({id}) || document.joints.find({id}) || document.sequences.find({id});
    };
    const auto freeId = [&](const std::string& id) { return isTaken(id) ? id + '-' + randomId() : id; };
    Renaming renaming;
    for (const ProjectItem& item : imported.items)
        renaming.items[item.id().text] = freeId(item.id().text);
    for (const Joint& joint : imported.joints)
        renaming.joints[joint.id.text] = freeId(joint.id.text);
    for (const Sequence& sequence : imported.sequences)
        renaming.sequences[sequence.id.text] = freeId(sequence.id.text);
    renameReferences(imported, renaming);
    visitReferences(fieldsOf(Tag<World>{}), &imported.world, std::cref(renaming));
    const Content old = std::exchange(static_cast<Content&>(imported), {});
    for (ProjectItem item : old.items) {
        item.id() = {renaming.items[item.id().text]};
        imported.items.put(std::move(item));
    }
    for (Joint joint : old.joints) {
        joint.id = {renaming.joints[joint.id.text]};
        imported.joints.put(std::move(joint));
    }
    for (Sequence sequence : old.sequences) {
        sequence.id = {renaming.sequences[sequence.id.text]};
        imported.sequences.put(std::move(sequence));
    }
    return imported;
}

} // namespace

ImportedItems addImported(EditState& state, const Document& imported) {
    Document& document = state.document;
    const bool isLinked = !imported.maps.empty();
    if (isLinked && state.openPrefab)
        throw EditError("Close the prefab first: a map is linked to the level.");
    Document incoming = isLinked ? imported : withFreeIds(imported, document);
    double front = 0;
    for (const ProjectItem& item : isLinked ? Table<ProjectItem>() : document.items)
        front = std::max(front, std::floor(item.order()));
    for (const Table<ProjectItem> items = incoming.items; const ProjectItem& old : items)
        incoming.items.update(old.id(), [&](ProjectItem& item) {
            keepArtSize(item, imported.world.pixelsPerMeter, document.world.pixelsPerMeter);
            item.order() += front;
            if (state.openPrefab)
                item.layer().clear();
        });
    bringDefinitionsFor(incoming, incoming, document);
    for (const Property& property : incoming.world.properties)
        if (std::ranges::count(document.world.properties, property.id, &Property::id) == 0)
            document.world.properties.push_back(property);

    if (document.world.background == noColor && !state.openPrefab &&
        (!isLinked || std::ranges::count(document.maps, imported.maps.front().id, &LinkedMap::id) == 0))
        document.world.background = imported.world.background;

    ImportedItems added{{}, isLinked ? imported.maps.front().id : ""};
    for (const ProjectItem& item : incoming.items)
        added.items.insert(item.id());
    state.selection = {};
    if (isLinked) {
        applyMap(document, incoming);
        return added;
    }
    if (!state.openPrefab)
        addLayers(document, incoming.layers);
    for (const Joint& joint : incoming.joints)
        document.joints.put(joint);
    for (const Sequence& sequence : incoming.sequences)
        document.sequences.put(sequence);
    for (const ProjectItem& item : incoming.items) {
        document.items.put(item);
        if (!layerOf(document, item).locked)
            state.selection.items.insert(item.id());
    }
    return added;
}

void moveImported(EditState& state, const ImportedItems& imported, Vec2 shift) {
    std::map<std::pair<double, double>, Selection> groups;
    for (const ItemId& id : imported.items)
        if (const ProjectItem* item = state.document.items.find(id)) {
            const Vec2 share = shareOfShift(state.document, *item, shift);
            groups[{share.x, share.y}].items.insert(id);
        }
    const Selection chosen = state.selection;
    for (const auto& [share, group] : groups) {
        state.selection = group;
        transformSelection(state, Affine::shift({share.first, share.second}));
    }
    state.selection = chosen;
    for (LinkedMap& map : state.document.maps)
        if (map.id == imported.map)
            map.offset = tidy(map.offset + shift);
}

std::string freeMapId(const Document& document, const std::string& name) {
    return freeName(name.empty() ? "map" : idFromName(name), "", [&](const std::string& id) {
        bool isTaken = std::ranges::count(document.maps, id, &LinkedMap::id) > 0 ||
                       std::ranges::any_of(document.layers, [&](const Layer& layer) {
                           return layer.id.starts_with(id + '-');
                       });
        for (const ProjectItem& item : document.items)
            isTaken = isTaken || item.id().text.starts_with(id + '-');
        return isTaken;
    });
}

void unlinkMaps(Document& document) {
    document.maps.clear();
    for (const Table<ProjectItem> items = document.items; const ProjectItem& old : items)
        if (old.source())
            document.items.update(old.id(), [](ProjectItem& item) { item.source().reset(); });
}

} // namespace boxwright

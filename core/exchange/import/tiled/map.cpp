// Imports a Tiled map, layer by layer. Its top left corner is the world's origin.
#include "core/exchange/import/tiled/map.h"

#include "core/exchange/import/importers.h"
#include "core/exchange/import/tiled/files.h"
#include "core/runtime/look/dressing.h"

namespace boxwright::tiled {
namespace {

void collectLayers(const XmlElement& group, const MapLayer& outer, const Map* map,
                   std::vector<MapLayer>& layers) {
    for (const XmlElement& element : group.children) {
        if (!QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(element.name))
            continue;
        MapLayer layer = outer;
        layer.source = &element;
        // Tiled numbers the layers of an old map in this order when it saves it.
        layer.key = element.text("id", QString::number(layers.size() + 1)).toStdString();
        layer.name = element.text("name").toStdString();
        layer.offset = outer.offset + Vec2{element.number("offsetx"), element.number("offsety")};
        layer.opacity *= element.number("opacity", 1);
        layer.isVisible = outer.isVisible && element.number("visible", 1) != 0;
        layer.parallax.x *= element.number("parallaxx", 1);
        layer.parallax.y *= element.number("parallaxy", 1);
        layer.tint = tinted(layer.tint, colorOfMap(element.text("tintcolor", "#ffffff")));
        if (map)
            map->readProperties(element, layer.data.properties);
        if (map && element.text("mode", "normal") != "normal")
            map->intake.note("A layer's blend mode was ignored.", {"layer", layer.name});
        if (const std::string type = classOf(element); !type.empty() && !layer.data.hasTag(type))
            layer.data.tags.push_back(type);
        if (element.name == "group")
            collectLayers(element, layer, map, layers);
        else
            layers.push_back(std::move(layer));
        if (layers.size() > maxMapLayers)
            element.refuse("", "The map has more than 1,000 layers.");
    }
}

/// Null unless it is an image layer that shows one.
const ImportedPicture* pictureOf(Map& map, const MapLayer& layer) {
    const XmlElement* image = layer.source->child("image");
    if (!image || image->text("source").isEmpty() || !layer.isVisible)
        return nullptr;
    if (image->find("trans"))
        map.intake.note("A picture's transparent color was ignored.", {"layer", layer.name},
                        "Give the picture real transparency.");
    return &map.intake.picture(image->text("source"), map.folder);
}

Vec2 pixelsOf(const ImportedPicture* picture) {
    return !picture || picture->size.isEmpty()
               ? Vec2()
               : Vec2{1.0 * picture->size.width(), 1.0 * picture->size.height()};
}

void addImageLayer(Map& map, const MapLayer& layer, const ImportedPicture& picture) {
    // Old maps have the offset in x and y.
    const Vec2 corner = layer.source->find("offsetx")
                            ? layer.shownOffset
                            : layer.shownOffset + Vec2{layer.source->number("x"), layer.source->number("y")};
    Body body;
    static_cast<GameData&>(body) = layer.data;
    body.id = {layer.stem};
    body.name = layer.name;
    body.layer = layer.id;
    body.position = tidy(map.target.toMeters(corner));
    body.images.push_back({{.id = "picture",
                            .file = picture.file,
                            .center = tidy(map.target.toMeters(pixelsOf(&picture) / 2)),
                            .opacity = layer.opacity},
                           {}});
    map.target.add(std::move(body));
}

/// Returns the id of its layer in the project.
std::string addLayer(Map& map, MapLayer layer, const std::string& behind) {
    const XmlElement& source = *layer.source;
    const ImportedPicture* picture = pictureOf(map, layer);
    const Vec2 size = pixelsOf(picture) / map.intake.settings().pixelsPerMeter;
    const Vec2 pivot =
        map.origin + Vec2{map.root.number("parallaxoriginx"), map.root.number("parallaxoriginy")};
    layer.shownOffset = layer.offset - LayerLook{layer.parallax}.shiftFor(pivot);
    layer.id = map.target.addLayer(
        {layer.id,
         layer.name,
         layer.isVisible,
         source.name != "objectgroup",
         true,
         layer.parallax,
         {source.number("repeatx") != 0 ? size.x : 0, source.number("repeaty") != 0 ? size.y : 0},
         layer.tint},
        behind);
    if (!layer.isVisible)
        map.intake.note("The pictures of a hidden layer were left out.", {"layer", layer.name});
    if (source.name == "layer")
        addTiles(map, layer);
    else if (source.name == "objectgroup")
        addObjects(map, layer);
    else if (picture)
        addImageLayer(map, layer, *picture);
    return layer.id;
}

bool hasPictures(const XmlElement& element) {
    return element.name == "tileset" || element.name == "image" ||
           std::ranges::any_of(element.children, hasPictures);
}

} // namespace

void addMap(MapIntake& target, MapFiles& files, const XmlElement& root, const QDir& folder, Vec2 origin,
            const std::string& key) {
    if (const std::string orientation = root.text("orientation", "orthogonal").toStdString();
        orientation != "orthogonal")
        root.refuse("orientation", "The map is " + json::inQuotes(orientation) +
                                       ", and only orthogonal maps can be imported.");
    Intake& intake = target.intake;
    Map map{target, intake,
            files,  root,
            folder, key.empty() ? target.id : target.id + '-' + key,
            origin, {intake, root, folder, files.tilesets}};
    target.hasArt = hasPictures(root);
    std::vector<MapLayer> layers;
    collectLayers(root, {}, nullptr, layers);
    for (const MapLayer& layer : std::exchange(layers, {}))
        for (const XmlElement& object : layer.source->children)
            if (object.name == "object" && object.find("id"))
                map.objectIds.insert(object.text("id"));
    collectLayers(root, {.offset = origin}, &map, layers);
    World& world = intake.document().world;
    if (key.empty())
        map.readProperties(root, world.properties);
    if (root.find("backgroundcolor"))
        target.setBackground(colorOfMap(root.text("backgroundcolor")), key);
    IdPool stems;
    IdPool sharedIds;
    std::string behind;
    for (MapLayer& layer : layers) {
        if (key.empty())
            intake.progress(static_cast<double>(&layer - layers.data()) / static_cast<double>(layers.size()));
        layer.stem = stems.take(map.id + "-layer-" + layer.key, "");
        layer.id =
            key.empty() ? layer.stem : sharedIds.take(target.id + "-layer-" + idFromName(layer.name), "");
        behind = addLayer(map, layer, behind);
    }
    if (key.empty())
        return;
    const Vec2 size{root.number("width") * root.number("tilewidth"),
                    root.number("height") * root.number("tileheight")};
    Properties properties;
    map.readProperties(root, properties);
    target.addLevelArea(map.id, key, {origin, origin + size}, std::move(properties));
}

} // namespace boxwright::tiled

namespace boxwright {

void importTiled(Intake& intake) {
    MapIntake target(intake);
    tiled::MapFiles files{.classes = tiled::classesAround(intake)};
    tiled::addMap(target, files, tiled::parseTiled(intake.bytes(), "map"), intake.folder());
    target.finish();
}

} // namespace boxwright

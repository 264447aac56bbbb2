// Imports a Tiled map, layer by layer. Its top left corner is the world's origin.
#include "core/exchange/import/tiled/map.h"

#include "core/exchange/import/importers.h"
#include "core/exchange/import/tiled/files.h"

#include <QColor>
#include <QRegularExpression>

namespace boxwright::tiled {
namespace {

const std::string groundMaterial = "map-ground";
constexpr std::size_t maxMapLayers = 1000;

Color colorOf(const QString& text) {
    const QColor color =
        text.isEmpty() ? QColor(0, 0, 0, 0) : QColor::fromString(text.startsWith('#') ? text : '#' + text);
    const auto byte = [](int part) { return static_cast<std::uint8_t>(part); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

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
        if (map) {
            map->readProperties(element, layer.data.properties);
            if (element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1)
                map->intake.note("Parallax was ignored.", {"layer", layer.name});
            if (element.find("tintcolor"))
                map->intake.note("A layer's tint was ignored.", {"layer", layer.name});
        }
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

void addImageLayer(Map& map, const MapLayer& layer) {
    const XmlElement* image = layer.source->child("image");
    if (!image || image->text("source").isEmpty() || !layer.isVisible)
        return;
    const ImportedPicture& picture = map.intake.picture(image->text("source"), map.intake.folder());
    if (layer.source->number("repeatx") != 0 || layer.source->number("repeaty") != 0)
        map.intake.note("A repeating picture shows once.", {"layer", layer.name});
    const Vec2 size = picture.size.isEmpty() ? Vec2()
                                             : Vec2{static_cast<double>(picture.size.width()),
                                                    static_cast<double>(picture.size.height())};
    // Old maps have the offset in x and y.
    const Vec2 corner = layer.source->find("offsetx")
                            ? layer.offset
                            : layer.offset + Vec2{layer.source->number("x"), layer.source->number("y")};
    Body body;
    static_cast<GameData&>(body) = layer.data;
    body.id = {layer.id};
    body.name = layer.name;
    body.layer = layer.id;
    body.position = tidy(map.toMeters(corner));
    body.images.push_back({{.id = "picture",
                            .file = picture.file,
                            .center = tidy(map.toMeters(size / 2)),
                            .opacity = layer.opacity},
                           {}});
    map.add(std::move(body));
}

XmlElement orthogonalMap(const std::string& bytes) {
    XmlElement root = parseTiled(bytes, "map");
    if (const std::string orientation = root.text("orientation", "orthogonal").toStdString();
        orientation != "orthogonal")
        root.refuse("orientation", "The map is " + json::inQuotes(orientation) +
                                       ", and only orthogonal maps can be imported.");
    return root;
}

void importMap(Intake& intake) {
    const XmlElement root = orthogonalMap(intake.bytes());
    const ImportSettings& settings = intake.settings();
    Document& document = intake.document();
    Map map(intake, root);
    std::vector<MapLayer> layers;
    collectLayers(root, {}, nullptr, layers);
    for (const MapLayer& layer : std::exchange(layers, {}))
        for (const XmlElement& object : layer.source->children)
            if (object.name == "object" && object.find("id"))
                map.objectIds.insert(object.text("id"));
    collectLayers(root, {}, &map, layers);
    map.readProperties(root, document.world.properties);
    document.materials.push_back(
        {{.id = groundMaterial, .name = "Map ground", .color = {0x5c, 0xb8, 0xe6, 0x48}}, {}});

    IdPool layerIds;
    for (MapLayer& layer : layers) {
        intake.progress(static_cast<double>(&layer - layers.data()) / static_cast<double>(layers.size()));
        const QString& kind = layer.source->name;
        layer.id = layerIds.take(map.id + "-layer-" + layer.key, "");
        document.layers.push_back({layer.id, layer.name, layer.isVisible, kind != "objectgroup"});
        if (!layer.isVisible)
            intake.note("The pictures of a hidden layer were left out.", {"layer", layer.name});
        if (kind == "layer")
            addTiles(map, layer, std::ranges::count(settings.solidLayers, layer.name) > 0);
        else if (kind == "objectgroup")
            addObjects(map, layer);
        else
            addImageLayer(map, layer);
    }
    document.layers.push_back({mainLayer, "Main"});
    for (const std::string& name : settings.solidLayers)
        if (std::ranges::none_of(layers, [&](const MapLayer& layer) {
                return layer.name == name && layer.source->name == "layer";
            }))
            intake.note("There is no tile layer " + json::inQuotes(name) + " to make solid.");
    if (settings.linksMap)
        document.maps.push_back(
            {map.id, realPath(intake.file()).toStdString(), settings.pixelsPerMeter, settings.solidLayers});
}

} // namespace

Map::Map(Intake& from, const XmlElement& source)
    : intake(from), root(source),
      id(IdPool().take(from.settings().mapId.empty()
                           ? idFromName(QFileInfo(from.file()).baseName().toStdString())
                           : from.settings().mapId,
                       "map")),
      toMeters(Affine::scale(Vec2{1, -1} / from.settings().pixelsPerMeter, {})),
      tilesets(from, source, from.folder(), tilesetFiles) {}

void Map::add(ProjectItem item) {
    GameData& data = item.gameData();
    const bool isLinked = intake.settings().linksMap;
    const std::string prefix(isLinked ? mapPartPrefix : "");
    std::ranges::sort(data.properties, {}, &Property::id);
    for (Shape& shape : item.figure()->shapes) {
        shape.id = {prefix + (shape.id.empty() ? "shape" : shape.id.text)};
        shape.material = groundMaterial;
    }
    for (Image& image : item.figure()->images)
        image.id = prefix + image.id;
    if (isLinked) {
        item.source() = MapSource{id, data.tags, {}};
        std::ranges::transform(data.properties, std::back_inserter(item.source()->properties), &Property::id);
    }
    intake.add(std::move(item));
}

void Map::readProperties(const XmlElement& owner, Properties& to, const std::string& prefix) const {
    using enum PropertyKind;
    const XmlElement* list = owner.child("properties");
    if (list && list->children.size() + to.size() > 1000)
        owner.refuse("", "It has more than 1,000 properties.");
    for (const XmlElement& property : list ? std::span(list->children) : std::span<const XmlElement>()) {
        const std::string name = prefix + property.text("name").toStdString();
        const QString type = property.text("type");
        const QString value = property.text("value", property.content);
        // JSON does not tell the types of a class's members apart, so neither form does here.
        const bool isMember = !prefix.empty();
        if (type == "class")
            readProperties(property, to, name + '.');
        else if (type == "bool")
            setProperty<Bool>(to, name, value == "true" || value == "1");
        else if (type == "float" || (isMember && (type == "int" || type == "object")))
            setProperty<Number>(to, name, property.number("value"));
        else if (type == "int")
            setProperty<Integer>(to, name, property.whole("value", 0, -2147483647, 2147483647));
        else if (type == "color" && !isMember)
            setProperty<Color>(to, name, colorOf(value));
        else if (type == "object")
            setProperty<Reference>(to, name, objectIds.contains(value) ? id + '-' + value.toStdString() : "");
        else
            setProperty<Text>(to, name, value.toStdString());
    }
    std::ranges::sort(to, {}, &Property::id);
}

std::string classOf(const XmlElement& element) {
    return (element.text("type").isEmpty() ? element.text("class") : element.text("type")).toStdString();
}

} // namespace boxwright::tiled

namespace boxwright {

void importTiled(Intake& intake) {
    tiled::importMap(intake);
}

Outcome<std::vector<TileLayerChoice>> tileLayersOf(const QString& map) {
    static const QRegularExpression solidName("colli|solid|wall", QRegularExpression::CaseInsensitiveOption);
    try {
        const XmlElement root = tiled::orthogonalMap(bytesOf(map));
        std::vector<tiled::MapLayer> layers;
        tiled::collectLayers(root, {}, nullptr, layers);
        std::vector<TileLayerChoice> choices;
        for (const tiled::MapLayer& layer : layers) {
            const XmlElement* properties = layer.source->child("properties");
            const bool saysSolid =
                properties && std::ranges::any_of(properties->children, [](const XmlElement& property) {
                    return solidName.match(property.text("name")).hasMatch() &&
                           property.text("value") == "true";
                });
            if (layer.source->name == "layer" &&
                std::ranges::count(choices, layer.name, &TileLayerChoice::name) == 0)
                choices.push_back(
                    {layer.name, saysSolid || solidName.match(layer.source->text("name")).hasMatch()});
        }
        return {std::move(choices), {}};
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    }
}

} // namespace boxwright

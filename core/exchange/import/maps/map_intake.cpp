#include "core/exchange/import/maps/map_intake.h"

#include <QColor>
#include <QCryptographicHash>

namespace boxwright {
namespace {

const std::string groundMaterial = "map-ground";

bool isAmong(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::count(names, name) > 0;
}

} // namespace

MapIntake::MapIntake(Intake& from)
    : intake(from), id(IdPool().take(from.settings().mapId.empty()
                                         ? idFromName(QFileInfo(from.file()).baseName().toStdString())
                                         : from.settings().mapId,
                                     "map")),
      toMeters(Affine::scale(Vec2{1, -1} / from.settings().pixelsPerMeter, {})) {
    intake.document().materials.push_back(
        {{.id = groundMaterial, .name = "Map ground", .color = {0x5c, 0xb8, 0xe6, 0x48}}, {}});
}

void MapIntake::spendCells(std::int64_t count) {
    if ((m_cellsLeft -= count) < 0)
        refuse("The map has more than 32 million cells.");
}

void MapIntake::spendTiles(std::int64_t count) {
    if ((m_tilesLeft -= count) < 0)
        refuse("The map has more than 8 million tiles.");
}

GroundKind MapIntake::groundKindOf(const GroundChoice& choice, const std::string& group) {
    m_knownNames.insert(group);
    if (m_knownNames.insert(choice.name).second)
        intake.survey().grounds.push_back(choice);
    const ImportSettings& settings = intake.settings();
    for (const std::string* name : {&choice.name, &group})
        for (const auto& [names, kind] : {std::pair(&settings.sensorLayers, GroundKind::Sensor),
                                          {&settings.oneWayLayers, GroundKind::OneWay},
                                          {&settings.solidLayers, GroundKind::Solid}})
            if (isAmong(*names, *name) && (name == &choice.name || !group.empty()))
                return kind;
    return GroundKind::None;
}

bool MapIntake::takesLevel(const std::string& name) {
    intake.survey().levels.push_back(name);
    return intake.settings().levels.empty() || isAmong(intake.settings().levels, name);
}

std::string MapIntake::addLayer(Layer layer, const std::string& behind) {
    std::vector<Layer>& layers = intake.document().layers;
    intake.makeSound(layer);
    layer.id = freeName(layer.id, "-", [&](const std::string& tried) {
        const auto known = std::ranges::find(layers, tried, &Layer::id);
        Layer same = layer;
        same.id = tried;
        return known != layers.end() && *known != same;
    });
    if (const auto last = std::ranges::find(layers, behind, &Layer::id);
        std::ranges::count(layers, layer.id, &Layer::id) == 0)
        layers.insert(last == layers.end() ? layers.begin() : last + 1, layer);
    if (layers.size() > maxMapLayers + 1)
        refuse("The map has more than 1,000 layers.");
    return layer.id;
}

ItemId MapIntake::add(ProjectItem item) {
    GameData& data = item.gameData();
    const bool isLinked = intake.settings().linksMap;
    const std::string prefix(isLinked ? mapPartPrefix : "");
    std::ranges::sort(data.properties, {}, &Property::id);
    Figure none;
    Figure& figure = item.figure() ? *item.figure() : none;
    for (Shape& shape : figure.shapes) {
        shape.id = {prefix + (shape.id.empty() ? "shape" : shape.id.text)};
        const Body* body = item.as<Body>();
        if (body)
            shape.material = groundMaterial;
        if (body && hasArt && body->type == BodyType::Static && body->images.empty() &&
            shape.role == Role::Solid)
            shape.use = ShapeUse::Physics;
    }
    for (Image& image : figure.images)
        image.id = prefix + image.id;
    if (isLinked) {
        item.source() = MapSource{id, data.tags, {}};
        std::ranges::transform(data.properties, std::back_inserter(item.source()->properties), &Property::id);
    }
    return intake.add(std::move(item));
}

void MapIntake::addObject(ProjectItem item, const std::string& className, const Rect& box) {
    const ItemId added = add(std::move(item));
    if (className.empty())
        return;
    m_objects.push_back({added, className, box});
    intake.survey().classes.insert(className);
}

void MapIntake::addLevelArea(const std::string& itemId, const std::string& name, const Rect& area,
                             Properties properties) {
    Marker marker;
    std::tie(marker.id.text, marker.name, marker.limitsCamera) = std::tuple(itemId, name, true);
    marker.tags = {"level"};
    marker.properties = std::move(properties);
    marker.position = tidy(toMeters(area.low));
    // It is locked, since it would take every click inside the level.
    const std::vector<Layer>& layers = intake.document().layers;
    marker.layer =
        addLayer({id + "-layer-levels", "Levels", true, true}, layers.empty() ? "" : layers.back().id);
    marker.shapes.emplace_back().geometry = transformed(Box{area.size(), area.size() / 2, 0}, toMeters);
    add(std::move(marker));
}

void MapIntake::setBackground(Color color, const std::string& level) {
    Color& background = intake.document().world.background;
    if (background == noColor)
        background = color;
    else if (background != color)
        intake.note("A level's own background color was left out, since the world has only one.",
                    {"level", level});
}

void MapIntake::finish() {
    const ImportSettings& settings = intake.settings();
    Document& document = intake.document();
    document.layers.push_back({mainLayer, "Main"});
    for (const auto* names : {&settings.solidLayers, &settings.oneWayLayers, &settings.sensorLayers})
        for (const std::string& name : *names)
            if (!m_knownNames.contains(name))
                intake.note("There is no tile layer or value " + json::inQuotes(name) +
                            " to make ground of.");
    for (const std::string& name : settings.levels)
        if (!isAmong(intake.survey().levels, name))
            refuse("There is no level " + json::inQuotes(name) + '.');
    putPrefabs(intake, m_objects);
    if (!settings.linksMap)
        return;
    LinkedMap link{id,
                   realPath(intake.file()).toStdString(),
                   settings.pixelsPerMeter,
                   settings.solidLayers,
                   settings.oneWayLayers,
                   settings.sensorLayers,
                   settings.levels,
                   settings.prefabs,
                   settings.matchesPrefabs,
                   intake.partFiles()};
    link.fingerprint = fingerprintOfMap(intake.bytes(), link.parts);
    document.maps.push_back(std::move(link));
}

std::string fingerprintOfMap(const std::string& bytes, const std::vector<std::string>& parts) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](std::string text) {
        std::erase(text, '\r');
        hash.addData(QByteArrayView(text));
    };
    add(bytes);
    for (const std::string& part : parts)
        add(readWholeFile(toPath(QString::fromStdString(part))).value.value_or(""));
    return hash.result().toHex().left(10).toStdString();
}

Color colorOfMap(const QString& text) {
    const QColor color =
        text.isEmpty() ? QColor(0, 0, 0, 0) : QColor::fromString(text.startsWith('#') ? text : '#' + text);
    const auto byte = [](int part) { return static_cast<std::uint8_t>(part); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

} // namespace boxwright

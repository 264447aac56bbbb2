// Imports an LDtk project: the levels of all its worlds, each where its world has it.
#include "core/document/references.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/import/ldtk/level.h"

namespace boxwright::ldtk {
namespace {

constexpr double gapBetweenLevels = 64;

struct PlacedLevel {
    JsonValue source;
    std::string name;
    Rect area;
};

/// Levels at different depths overlap, so each depth is a world of its own here.
std::map<int, std::vector<PlacedLevel>> levelsOf(MapIntake& target, const JsonValue& world,
                                                 const std::string& prefix) {
    const std::string layout = world["worldLayout"] ? world["worldLayout"].text() : "LinearHorizontal";
    std::map<int, std::vector<PlacedLevel>> byDepth;
    Vec2 next;
    for (const JsonValue& level : world["levels"].items()) {
        const std::string name = prefix + level.required("identifier").text();
        const Vec2 size{level.required("pxWid").number(), level.required("pxHei").number()};
        if (!target.takesLevel(name))
            continue;
        const Vec2 corner =
            layout.starts_with("Linear") ? next : Vec2{level["worldX"].number(), level["worldY"].number()};
        next = next + (layout == "LinearVertical" ? Vec2{0, size.y + gapBetweenLevels}
                                                  : Vec2{size.x + gapBetweenLevels, 0});
        byDepth[level["worldDepth"].whole()].push_back({level, name, {corner, corner + size}});
    }
    return byDepth;
}

/// The first world stays where it is, and each further one lies below the last.
std::vector<PlacedLevel> placedLevels(MapIntake& target, const JsonValue& root) {
    std::vector<JsonValue> worlds = root["worlds"].items();
    if (worlds.empty())
        worlds.push_back(root);
    std::vector<PlacedLevel> all;
    double bottom = 0;
    for (const JsonValue& world : worlds)
        for (auto& [depth, levels] :
             levelsOf(target, world, worlds.size() > 1 ? world["identifier"].text() + '/' : "")) {
            Rect bounds;
            for (const PlacedLevel& level : levels)
                bounds.include(level.area);
            const Vec2 shift{0, all.empty() ? 0 : bottom + 4 * gapBetweenLevels - bounds.low.y};
            if (!all.empty())
                target.intake.note("The levels of a further world or depth lie below the others.",
                                   {"level", levels.front().name});
            for (PlacedLevel& level : levels)
                all.push_back({level.source, level.name, {level.area.low + shift, level.area.high + shift}});
            bottom = bounds.high.y + shift.y;
        }
    return all;
}

/// Returns the id of its layer, or nothing.
std::string addBackdrop(const ProjectReader& reader, const JsonValue& level, const std::string& stem,
                        Vec2 origin) {
    const JsonValue place = level["__bgPos"];
    if (!level["bgRelPath"] || !place)
        return {};
    const std::vector<JsonValue> crop = place.required("cropRect").items();
    if (crop.size() != 4)
        place["cropRect"].refuse("Expected four numbers.");
    const Vec2 corner{crop[0].number(), crop[1].number()};
    const Vec2 part{crop[2].number(), crop[3].number()};
    const Vec2 scale = pairOf(place.required("scale"));
    const Vec2 size{part.x * scale.x, part.y * scale.y};
    const auto rounded = [](Vec2 pixel) { return Vec2{std::round(pixel.x), std::round(pixel.y)}; };
    if (level["bgPos"].text() == "Repeat")
        reader.intake.note("A level's repeating background shows once.",
                           {"level", level["identifier"].text()});
    Body body;
    body.id = {stem + "-background"};
    body.name = level["identifier"].text() + " background";
    body.layer =
        reader.target.addLayer({reader.target.id + "-layer-background", "Background", true, true}, {});
    body.position = tidy(reader.target.toMeters(origin));
    body.images.push_back(reader.imageOf(
        reader.intake.picture(QString::fromStdString(level["bgRelPath"].text()), reader.intake.folder()).file,
        {rounded(corner), rounded(corner + part)}, pairOf(place.required("topLeftPx")) + size / 2, size));
    reader.target.add(body);
    return body.layer;
}

LayerPlace placeOfLayer(const ProjectReader& reader, const JsonValue& source, const std::string& stem,
                        const Rect& area, const std::string& behind) {
    const JsonValue definition = reader.layers[source["layerDefUid"]];
    const std::string key = "-layer-" + std::to_string(source["layerDefUid"].whole());
    // Each level has only a copy of the layer's name.
    const JsonValue name =
        definition["identifier"] ? definition["identifier"] : source.required("__identifier");
    LayerPlace layer{source, definition, name.text(), {}, stem + key, source.required("__gridSize").whole()};
    if (layer.gridSize < 1 || layer.gridSize > 16384)
        source["__gridSize"].refuse("Expected a number from 1 to 16384.");
    const Vec2 offset{source["__pxTotalOffsetX"].number(source["pxOffsetX"].number()),
                      source["__pxTotalOffsetY"].number(source["pxOffsetY"].number())};
    layer.origin = area.low + offset;
    layer.isVisible = source["visible"].flag(true);
    layer.opacity = std::clamp(source["__opacity"].number(1), 0.0, 1.0);
    // LDtk moves a layer with the camera by this share. It scales it about the level's corner, or centers it.
    const Vec2 share{std::clamp(definition["parallaxFactorX"].number(), -1.0, 1.0),
                     std::clamp(definition["parallaxFactorY"].number(), -1.0, 1.0)};
    const bool isScaled = definition["parallaxScaling"].flag(true);
    const Vec2 pivot = isScaled ? area.low : area.center();
    layer.toShown = Affine::shift(area.low - Vec2{pivot.x * share.x, pivot.y * share.y}) *
                    Affine::scale(Vec2{1, 1} * (isScaled ? std::max(1 - share.x, 0.01) : 1), {}) *
                    Affine::shift(offset);
    layer.id = reader.target.addLayer({reader.target.id + key, layer.name, true,
                                       source["__type"].text() != "Entities", true, tidy(Vec2{1, 1} - share)},
                                      behind);
    if (!layer.isVisible)
        reader.intake.note("The pictures of a hidden layer were left out.", {"layer", layer.name});
    return layer;
}

void addLevel(const ProjectReader& reader, const JsonValue& source, const PlacedLevel& level) {
    MapIntake& target = reader.target;
    const std::string stem = target.id + "-level-" + std::to_string(source["uid"].whole());
    const std::vector<JsonValue> layers = source.required("layerInstances").items();
    target.hasArt = std::ranges::any_of(layers, [](const JsonValue& layer) {
        return layer["autoLayerTiles"].size() + layer["gridTiles"].size() > 0;
    });
    if (source["__bgColor"])
        target.setBackground(colorOfMap(QString::fromStdString(source["__bgColor"].text())), level.name);
    std::string behind = addBackdrop(reader, source, stem, level.area.low);
    // The first layer is the frontmost.
    for (auto one = layers.rbegin(); one != layers.rend(); ++one) {
        const LayerPlace layer = placeOfLayer(reader, *one, stem, level.area, behind);
        behind = layer.id;
        if (layer.isVisible && !reader.intake.settings().onlySurveys)
            addTiles(reader, layer);
        if (layer.source["__type"].text() == "IntGrid")
            addIntGrid(reader, layer);
        addEntities(reader, layer);
    }
    target.addLevelArea(
        stem, level.name, level.area,
        fieldsOf(reader, source, {}, layers.empty() ? 16 : layers.front()["__gridSize"].whole()));
}

void addLevelOrItsFile(const ProjectReader& reader, const PlacedLevel& level) {
    const QString name = QString::fromStdString(level.source["externalRelPath"].text()).replace('\\', '/');
    if (name.isEmpty() || level.source["layerInstances"])
        return addLevel(reader, level.source, level);
    if (const QFileInfo file(reader.intake.folder().filePath(name));
        reader.intake.hasPart(file, "level", name, "it was left out"))
        inPartFile("level", file, [&] {
            const std::string bytes = bytesOf(file.filePath());
            addLevel(reader, JsonFile(bytes).root(), level);
        });
}

void clearOutsideReferences(Intake& intake) {
    const Content all = intake.document();
    const auto leadsOutside = [&](Reference reference, const std::string& id) {
        return reference == Reference::Item && !id.empty() && !all.items.find({id});
    };
    visitReferences(intake.document(), [&](Reference reference, std::string& id) {
        if (leadsOutside(reference, id))
            id.clear();
    });
    for (const ItemId& id : intake.document().items.changesSince(all.items).changed)
        intake.note("A reference to an entity that was not imported is empty.", {"body", id.text});
}

} // namespace

DefinitionList::DefinitionList(const JsonValue& definitions, const char* key) : m_none(definitions[""]) {
    for (const JsonValue& definition : definitions[key].items())
        m_byUid.emplace(definition.required("uid").whole(), definition);
}

JsonValue DefinitionList::operator[](const JsonValue& uid) const {
    const auto found = m_byUid.find(uid.whole(-1));
    return found == m_byUid.end() ? m_none : found->second;
}

std::string ProjectReader::pictureOf(const JsonValue& tilesetUid) const {
    const JsonValue tileset = tilesets[tilesetUid];
    if (tileset["relPath"] && !tileset["embedAtlas"])
        return intake.picture(QString::fromStdString(tileset["relPath"].text()), intake.folder()).file;
    intake.note(tileset["embedAtlas"] ? "LDtk's own icons were left out."
                                      : "Tiles without a tileset's picture were left out.",
                {"tileset", tileset["identifier"].text()});
    return {};
}

Image ProjectReader::imageOf(const std::string& file, const Rect& part, Vec2 center, Vec2 size) const {
    const Vec2 pixels{std::max(part.size().x, 1.0), std::max(part.size().y, 1.0)};
    return {{.id = "picture",
             .file = file,
             .center = tidy(target.toMeters(center)),
             .scale = tidy(Vec2{size.x / pixels.x, size.y / pixels.y}),
             .size = pixels,
             .corner = part.low}};
}

Vec2 pairOf(const JsonValue& list) {
    const std::vector<JsonValue> numbers = list.items();
    if (numbers.size() != 2 || std::max(std::abs(numbers[0].number()), std::abs(numbers[1].number())) > 1e7)
        list.refuse("Expected two numbers of at most 10 million.");
    return {numbers[0].number(), numbers[1].number()};
}

} // namespace boxwright::ldtk

namespace boxwright {

void importLdtk(Intake& intake) {
    const JsonFile file(intake.bytes());
    const JsonValue definitions = file.root().required("defs");
    MapIntake target(intake);
    const ldtk::ProjectReader reader{
        target, intake, {definitions, "layers"}, {definitions, "tilesets"}, {definitions, "entities"}};
    const std::vector<ldtk::PlacedLevel> levels = ldtk::placedLevels(target, file.root());
    for (const ldtk::PlacedLevel& level : levels) {
        intake.progress(static_cast<double>(&level - levels.data()) / static_cast<double>(levels.size()));
        ldtk::addLevelOrItsFile(reader, level);
    }
    for (const JsonValue& tileset : definitions["tilesets"].items())
        if (tileset["customData"].size() > 0 ||
            std::ranges::any_of(tileset["enumTags"].items(),
                                [](const JsonValue& tag) { return tag["tileIds"].size() > 0; }))
            intake.note("The tags and custom data of tiles were left out.",
                        {"tileset", tileset["identifier"].text()});
    ldtk::clearOutsideReferences(intake);
    target.finish();
}

} // namespace boxwright

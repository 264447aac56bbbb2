#include "core/exchange/import/import.h"

#include "core/exchange/import/importers.h"
#include "core/exchange/import/json_value.h"
#include "core/exchange/import/xml.h"
#include "core/exchange/picture.h"

#include <array>

namespace boxwright {
namespace {

struct Importer {
    ImportKind kind;
    std::string_view name;
    std::string_view patterns; ///< For a file chooser. Files are told apart by their content.
    void (*run)(Intake&);
};

constexpr std::array importers{
    Importer{ImportKind::Picture, "picture", "*.png", importPicture},
    Importer{ImportKind::Sheet, "sprite sheet", "*.json", importSheet},
    Importer{ImportKind::Rube, "R.U.B.E. scene", "*.json *.rube", importRube},
    Importer{ImportKind::Tiled, "Tiled map", "*.json *.tmx *.tmj", importTiled},
    Importer{ImportKind::TiledWorld, "Tiled world", "*.world", importTiledWorld},
    Importer{ImportKind::Ldtk, "LDtk project", "*.ldtk *.json", importLdtk},
    Importer{ImportKind::BodyEditor, "Physics Body Editor project", "*.json", importBodyEditor},
    Importer{ImportKind::PhysicsEditor, "PhysicsEditor project", "*.pes", importPhysicsEditor},
    Importer{ImportKind::Svg, "SVG drawing", "*.svg", importSvg}};

const Importer& importerOf(ImportKind kind) {
    return importers.at(std::ranges::find(importers, kind, &Importer::kind) - importers.begin());
}

[[noreturn]] void refuseUnknown() {
    refuse("This is no kind of file that Boxwright imports.", "It takes " + importableKinds() + '.');
}

[[noreturn]] void refuseBodyExport() {
    refuse("This looks like an export of PhysicsEditor, which no longer has the drawn outlines.",
           "Import the .pes project that it was made from.");
}

[[noreturn]] void refusePartOfMap() {
    refuse("This is a Tiled tileset or template, and no map.", "Import a map that uses it.");
}

ImportKind kindOfXml(const std::string& bytes) {
    const QString root = rootNameOfXml(bytes);
    if (root == "map")
        return ImportKind::Tiled;
    if (root == "svg")
        return ImportKind::Svg;
    if (root == "tileset" || root == "template")
        refusePartOfMap();
    if (root == "bodydef" || root == "plist")
        refuseBodyExport();
    refuseUnknown();
}

ImportKind kindOfJson(const JsonValue& root) {
    if (const JsonValue format = root["format"]; format.isText() && format.text().starts_with("boxwright-"))
        refuse("This is one of Boxwright's own files.", format.text() == projectFormat.name
                                                            ? "Open it."
                                                            : "Open the project that it was exported from.");
    if (root["metaworld"] || root["gravity"] || root["body"].isList())
        return ImportKind::Rube;
    if (root["rigidBodies"] || root["rigidBody"])
        return ImportKind::BodyEditor;
    if (root["layers"] && root["tilewidth"])
        return ImportKind::Tiled;
    if (root["maps"].isList() || root["patterns"].isList())
        return ImportKind::TiledWorld;
    if (root["layerInstances"])
        refuse("This is one level of an LDtk project, without the definitions.", "Import the .ldtk project.");
    if (root["jsonVersion"] || root["defs"])
        return ImportKind::Ldtk;
    if (root["propertyTypes"] || root["folders"])
        refuse("This is a Tiled project, which only lists folders and classes.",
               "Import one of its maps or worlds.");
    if (root["frames"] || root["textures"])
        return ImportKind::Sheet;
    if (root["tilewidth"] || root["object"])
        refusePartOfMap();
    for (const auto& [name, body] : root.members())
        if (body["fixtures"] ||
            (!body.isObject() && body.isList() && body.size() > 0 && body.items().front()["shape"]))
            refuseBodyExport();
    refuseUnknown();
}

ImportKind kindOf(const QString& file, const std::string& bytes) {
    if (bytes.empty())
        refuse("The file is empty.");
    if (bytes.starts_with("PYED"))
        return ImportKind::PhysicsEditor;
    if (isXml(bytes))
        return kindOfXml(bytes);
    if (isPicture(file))
        return ImportKind::Picture;
    if (bytes.starts_with("\x1f\x8b"))
        refuse("The file is compressed with gzip.", "Unpack it, or save it as plain SVG.");
    if (!isJson(bytes))
        refuseUnknown();
    return kindOfJson(JsonFile(bytes).root());
}

} // namespace

Outcome<ImportKind> importKindOf(const QString& file) {
    try {
        return {kindOf(file, bytesOf(file)), {}};
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    }
}

std::string_view nameOf(ImportKind kind) {
    return importerOf(kind).name;
}

std::string importableKinds() {
    std::string list;
    for (const Importer& importer : importers)
        list += (list.empty()                     ? ""
                 : &importer == &importers.back() ? " and "
                                                  : ", ") +
                std::string(importer.name) + 's';
    return list;
}

QString importPatterns() {
    QStringList patterns;
    for (const Importer& importer : importers)
        patterns << QString::fromStdString(std::string(importer.patterns)).split(' ');
    patterns.removeDuplicates();
    return patterns.join(' ');
}

Outcome<Document> importFile(const QString& file, const ImportSettings& settings) {
    try {
        Intake intake(file, settings);
        importerOf(kindOf(file, intake.bytes())).run(intake);
        return intake.finish();
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    } catch (const Intake::Canceled&) {
        return {};
    }
}

Outcome<MapSurvey> surveyMap(const QString& file) {
    try {
        const ImportSettings settings{.onlySurveys = true};
        Intake intake(file, settings);
        importerOf(kindOf(file, intake.bytes())).run(intake);
        return {std::move(intake.survey()), {}};
    } catch (const Problem& problem) {
        return {std::nullopt, {problem}};
    }
}

void chooseGround(ImportSettings& settings, const GroundChoice& choice) {
    if (choice.kind != GroundKind::None)
        (choice.kind == GroundKind::Solid    ? settings.solidLayers
         : choice.kind == GroundKind::OneWay ? settings.oneWayLayers
                                             : settings.sensorLayers)
            .push_back(choice.name);
}

ImportSettings settingsOf(const LinkedMap& map) {
    return {.pixelsPerMeter = std::clamp(map.pixelsPerMeter, 0.01, 1e4),
            .solidLayers = map.solidLayers,
            .linksMap = true,
            .mapId = map.id,
            .oneWayLayers = map.oneWayLayers,
            .sensorLayers = map.sensorLayers,
            .levels = map.levels,
            .prefabs = map.prefabs,
            .matchesPrefabs = map.matchesPrefabs};
}

std::string summaryOf(const Content& content) {
    std::array<std::size_t, 8> counts{};
    auto& [bodies, shapes, joints, images, frames, grids, instances, markers] = counts;
    joints = content.joints.size();
    for (const ProjectItem& item : content.items) {
        ++(item.is<Body>() ? bodies : item.is<Tiles>() ? grids : item.is<Instance>() ? instances : markers);
        shapes += item.shapes().size();
        images += item.images().size();
    }
    for (const Body& body : itemsOfKind<Body>(content))
        for (const Animation& animation : body.animations)
            frames += animation.frames.size();
    constexpr std::array<std::pair<const char*, const char*>, 8> nouns{
        {{"body", "bodies"},
         {"shape", "shapes"},
         {"joint", "joints"},
         {"image", "images"},
         {"frame", "frames"},
         {"tile layer", "tile layers"},
         {"instance", "instances"},
         {"marker or note", "markers or notes"}}};
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < counts.size(); ++i)
        if (counts[i] > 0)
            parts.push_back(std::to_string(counts[i]) + ' ' +
                            (counts[i] == 1 ? nouns[i].first : nouns[i].second));
    std::string text;
    for (const std::string& part : parts)
        text += (text.empty() ? "" : &part == &parts.back() ? " and " : ", ") + part;
    return text.empty() ? "nothing" : text;
}

} // namespace boxwright

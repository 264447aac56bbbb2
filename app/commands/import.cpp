// `boxwright import`: makes a project from another tool's file, or from many pictures.
#include "core/exchange/import/import.h"

#include "app/commands/command.h"
#include "core/document/prefabs/body_prefabs.h"
#include "core/exchange/files.h"
#include "core/exchange/starters.h"
#include "core/runtime/format/json.h"

#include <QFileInfo>

#include <iostream>

namespace boxwright {
namespace {

TraceSettings traceSettingsOf(const QCommandLineParser& options) {
    const std::span<const Option> fits = optionsOf(Tag<TraceFit>{});
    const auto fit = std::ranges::find(fits, options.value("fit").toStdString(), &Option::key);
    if (fit == fits.end())
        throw UsageError("--fit needs outline, hull, box, circle or capsule.");
    const auto wholeOr0 = [&](const char* name, double greatest) {
        return options.isSet(name) ? static_cast<int>(numberOption(options, name, 1, greatest)) : 0;
    };
    TraceSettings settings{.fit = static_cast<TraceFit>(fit - fits.begin()),
                           .threshold = numberOption(options, "threshold", 0, 0.999),
                           .tolerance = numberOption(options, "tolerance", 0, 1000),
                           .keepsHoles = !options.isSet("no-holes"),
                           .keepsIslands = !options.isSet("no-islands"),
                           .maxPieces = wholeOr0("max-pieces", 1000),
                           .leastSize = wholeOr0("least-size", 64)};
    if (settings.fit == TraceFit::Capsule && settings.maxPieces > 0 && settings.maxPieces < 3)
        throw UsageError("A capsule has 3 pieces.");
    settings.joinsDiagonals = options.isSet("diagonals") || settings.maxPieces > 0 || settings.leastSize > 0;
    return settings;
}

/// False if the project with the prefabs cannot be read.
bool addMapSettings(ImportSettings& settings, const QCommandLineParser& options, bool isNewest) {
    for (const auto& [option, names] : {std::pair("solid-layer", &settings.solidLayers),
                                        {"one-way-layer", &settings.oneWayLayers},
                                        {"sensor-layer", &settings.sensorLayers},
                                        {"level", &settings.levels}})
        for (const QString& name : options.values(option))
            names->push_back(name.toStdString());
    for (const QString& pair : options.values("prefab")) {
        if (!pair.contains('='))
            throw UsageError("--prefab needs CLASS=PREFAB, or CLASS= for none.");
        settings.prefabs.push_back(
            {pair.section('=', 0, -2).toStdString(), pair.section('=', -1).toStdString()});
    }
    settings.matchesPrefabs = isNewest || options.isSet("prefabs-from");
    Outcome<Document> source = options.isSet("prefabs-from") ? openProject(options.value("prefabs-from"))
                                                             : Outcome<Document>{newProject(), {}};
    if (!report(source.problems, options.value("prefabs-from")))
        return false;
    addKit(*source.value);
    settings.prefabSource = std::make_shared<const Document>(std::move(*source.value));
    return true;
}

/// Unless some ground was named, it takes what the editor would suggest, and says so.
void guessGround(ImportSettings& settings, const QString& file) {
    if (settings.solidLayers.size() + settings.oneWayLayers.size() + settings.sensorLayers.size() > 0)
        return;
    constexpr std::array words{"", "solid", "one-way", "a sensor"};
    for (const GroundChoice& choice : surveyMap(file).value.value_or(MapSurvey()).grounds) {
        chooseGround(settings, choice);
        if (choice.kind != GroundKind::None)
            std::cout << "By its name, " << json::inQuotes(choice.name) << " is "
                      << words.at(static_cast<std::size_t>(choice.kind)) << ".\n";
    }
}

int makeProject(const QString& file, const QCommandLineParser& options) {
    const QStringList files = options.positionalArguments();
    QString output;
    for (const QString& input : files)
        output = outputFile(options, input);
    ImportSettings settings{.pixelsPerMeter = numberOption(options, "pixels-per-meter", 0.01, 1e4),
                            .trace = traceSettingsOf(options),
                            .tracesFrames = options.isSet("trace"),
                            .linksMap = options.isSet("link"),
                            .linksArt = options.isSet("upgrade"),
                            .typeOfTraced = options.isSet("dynamic") ? BodyType::Dynamic : BodyType::Static};
    const std::optional<ImportKind> kind = importKindOf(file).value;
    const bool isNewest =
        options.isSet("upgrade") || kind == ImportKind::Ldtk || kind == ImportKind::TiledWorld;
    if (kind && isMap(*kind) && !addMapSettings(settings, options, isNewest))
        return exitBadInput;
    if (kind == ImportKind::Ldtk)
        guessGround(settings, file);
    const bool isMany = files.size() > 1 || QFileInfo(file).isDir() || options.isSet("atlas");
    Outcome<Document> project = isMany ? importPictures(files, settings) : importFile(file, settings);
    if (!report(project.problems, files.size() > 1 ? "boxwright" : file))
        return exitBadInput;
    const std::string summary = summaryOf(*project.value);
    EditState state{std::move(*project.value), {}};
    if (options.isSet("prefabs")) {
        for (const ProjectItem& item : state.document.items)
            state.selection.items.insert(item.id());
        makePrefabOfEach(state);
    }
    // A script that was written for the first release may hand the export to a loader of that release.
    if (!isNewest)
        state.document.version = 1;
    if (reportWrite(saveProject(state.document, output), output) != exitDone)
        return exitBadInput;
    std::cout << "Imported " << summary << ".\n";
    return exitDone;
}

} // namespace

Command importCommand() {
    return {
        "import",
        "FILE... -o OUT [OPTION]...",
        "Makes a project from a file of R.U.B.E., Tiled, LDtk, Physics Body Editor or PhysicsEditor, an SVG "
        "drawing or a sprite sheet. Pictures, or a folder of them, give a traced body each.",
        {outputOption("The project file, such as NAME.boxwright."),
         {"pixels-per-meter", "32 by default.", "N", "32"},
         {"solid-layer", "A map's tile layer whose every tile is ground, or an IntGrid value as LAYER/VALUE.",
          "NAME"},
         {"one-way-layer", "The same, for one-way ground.", "NAME"},
         {"sensor-layer", "The same, for sensors.", "NAME"},
         {"level", "Only that level of an LDtk project, or that map of a world.", "NAME"},
         {"prefab", "Makes instances of a class's objects.", "CLASS=PREFAB"},
         {"prefabs-from", "A project whose prefabs stand in for classes of their names, beside the kit's.",
          "FILE"},
         {"link", "Keeps a map linked, so that the editor can refresh it."},
         {"trace", "Outlines every frame of a sheet."},
         {"atlas", "Makes a body of each frame of a sheet."},
         {"max-pieces", "The best trace within that many convex pieces.", "N"},
         {"fit", "outline (the default), hull, box, circle or capsule.", "FIT", "outline"},
         {"tolerance", "How far a traced outline may stray; 1 by default.", "PIXELS", "1"},
         {"threshold", "Pixels more opaque than this are solid; 0.5 by default.", "SHARE", "0.5"},
         {"least-size", "Drops smaller holes and islands, and thinner parts.", "PIXELS"},
         {"no-holes", "Fills every hole."},
         {"no-islands", "Keeps only the largest island."},
         {"diagonals", "Joins pixels that touch at a corner, as --max-pieces and --least-size do."},
         {"dynamic", "Makes traced bodies dynamic."},
         {"prefabs", "Makes a prefab of each body."},
         {"upgrade", "Makes a project that exports the newest level version, and not version 1."}},
        makeProject,
        0};
}

} // namespace boxwright

// `boxwright import`: makes a project from another tool's file.
#include "core/exchange/import/import.h"

#include "app/commands/command.h"
#include "core/exchange/files.h"

#include <iostream>

namespace boxwright {
namespace {

int makeProject(const QString& file, const QCommandLineParser& options) {
    const QString output = outputFile(options, file);
    ImportSettings settings{.pixelsPerMeter = numberOption(options, "pixels-per-meter", 0.01, 1e4),
                            .trace = {.tolerance = numberOption(options, "tolerance", 0, 1000)},
                            .tracesFrames = options.isSet("trace"),
                            .linksMap = options.isSet("link"),
                            .linksSheet = options.isSet("upgrade")};
    for (const QString& name : options.values("solid-layer"))
        settings.solidLayers.push_back(name.toStdString());
    Outcome<Document> project = importFile(file, settings);
    // A script that was written for the first release may hand the export to a loader of that release.
    if (project.value && !options.isSet("upgrade"))
        project.value->version = 1;
    if (!report(project.problems, file) ||
        reportWrite(saveProject(*project.value, output), output) != exitDone)
        return exitBadInput;
    std::cout << "Imported " << summaryOf(*project.value) << ".\n";
    return exitDone;
}

} // namespace

Command importCommand() {
    return {"import",
            "FILE -o OUT [--pixels-per-meter N] [--solid-layer NAME]... [--link] [--tolerance PIXELS] "
            "[--trace] [--upgrade]",
            "Makes a project from a file of R.U.B.E., Tiled, Physics Body Editor or PhysicsEditor, an SVG "
            "drawing, a sprite sheet or a picture.",
            {outputOption("The project file, such as NAME.boxwright."),
             {"pixels-per-meter", "32 by default.", "N", "32"},
             {"solid-layer", "A map's tile layer whose every tile is ground.", "NAME"},
             {"link", "Keeps a map linked, so that the editor can refresh it."},
             {"tolerance", "How far a traced outline may stray; 1 by default.", "PIXELS", "1"},
             {"trace", "Outlines every frame of a sheet."},
             {"upgrade", "Makes a project that exports the newest level version, and not version 1."}},
            makeProject};
}

} // namespace boxwright

// `boxwright import`: makes a project from a picture or a sprite sheet.
#include "core/exchange/import.h"

#include "app/commands/command.h"
#include "core/exchange/files.h"

namespace boxwright {

Command importCommand() {
    return {"import",
            "FILE -o OUT [--pixels-per-meter N] [--tolerance PIXELS] [--trace]",
            "Makes a project from a picture, which is traced, or from an Aseprite or TexturePacker sheet.",
            {outputOption("The project file, such as NAME.boxwright."),
             {"pixels-per-meter", "32 by default.", "N", "32"},
             {"tolerance", "How far a traced outline may stray; 1 by default.", "PIXELS", "1"},
             {"trace", "Outlines every frame of a sheet."}},
            [](const QString& file, const QCommandLineParser& options) {
                const QString output = outputFile(options, file);
                const Outcome<Document> project =
                    importFile(file, {numberOption(options, "pixels-per-meter", 0.01, 1e4),
                                      {.tolerance = numberOption(options, "tolerance", 0, 1000)},
                                      options.isSet("trace")});
                return report(project.problems, file)
                           ? reportWrite(saveProject(*project.value, output), output)
                           : exitBadInput;
            }};
}

} // namespace boxwright

// `boxwright check` and `boxwright export`: the same bake, with or without writing the result.
#include "app/commands/command.h"
#include "core/exchange/files.h"

namespace boxwright {

Command checkCommand() {
    return {"check",
            "FILE",
            "Lists the problems of a project. Fails if one is an error.",
            {},
            [](const QString& file, const QCommandLineParser&) {
                return bakeAndReport(openProject(file), file) ? exitDone : exitBadInput;
            }};
}

Command exportCommand() {
    return {"export",
            "FILE -o OUT [--format level]",
            "Writes the file that a game loads.",
            {outputOption("The level file, such as NAME.level.json."),
             {"format", "Only \"level\" so far.", "FORMAT", "level"}},
            [](const QString& file, const QCommandLineParser& options) {
                const QString output = outputFile(options, file);
                if (options.value("format") != "level")
                    throw UsageError("The only format is \"level\".");
                const auto level = bakeAndReport(openProject(file), file);
                return level ? reportWrite(exportLevel(*level, output), output) : exitBadInput;
            }};
}

} // namespace boxwright

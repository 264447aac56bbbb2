// `boxwright check` and `boxwright export`: the same bake, with or without writing the result.
#include "app/commands/command.h"
#include "app/commands/heap.h"
#include "core/document/bake/bake.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"

#include <QDir>
#include <QFileInfo>

namespace boxwright {

namespace {

/// Without an `output`, it only checks.
int bakeAll(const QString& fileOrFolder, const QString& output, ExportFormat format = ExportFormat::Level) {
    return forEachProject(fileOrFolder, [&](const QString& file, const QString& name, bool& failed) {
        const Outcome<Document> project = openProject(file);
        const Baked baked = project.value ? Baker().bake(*project.value) : Baked();
        if (name.isEmpty())
            keptToTheEnd<std::pair<Outcome<Document>, Baked>>(project, baked);
        QString text = reportOf(project.problems, file) + reportOf(baked.problems, file);
        failed = !project.value || !baked.isPlayable();
        if (failed || output.isEmpty())
            return text;
        const QString target =
            name.isEmpty()
                ? output
                : output + '/' + name + (format == ExportFormat::Rube ? ".rube.json" : ".level.json");
        if (!name.isEmpty())
            QDir().mkpath(QFileInfo(target).path());
        releaseFreedPages();
        const Problems problems = exportLevel(*baked.level, ExportSettings{target.toStdString(), format});
        failed = hasErrors(problems);
        return text + reportOf(problems, failed ? target : file);
    });
}

} // namespace

Command checkCommand() {
    return {"check",
            "FILE",
            "Lists the problems of a project, or of all in a folder. Fails if one is an error.",
            {},
            [](const QString& file, const QCommandLineParser&) { return bakeAll(file, {}); }};
}

Command exportCommand() {
    return {"export",
            "FILE -o OUT [--format level|rube]",
            "Writes the file that a game loads. For a folder of projects, OUT is a folder.",
            {outputOption("The level file, such as NAME.level.json."),
             {"format", R"("level", or "rube" for R.U.B.E. JSON.)", "FORMAT", "level"}},
            [](const QString& file, const QCommandLineParser& options) {
                const QString output = outputFile(options, file);
                const QString format = options.value("format");
                if (format != "level" && format != "rube")
                    throw UsageError(R"(The formats are "level" and "rube".)");
                return bakeAll(file, output, format == "rube" ? ExportFormat::Rube : ExportFormat::Level);
            }};
}

} // namespace boxwright

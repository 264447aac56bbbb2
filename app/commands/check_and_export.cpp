// `boxwright check` and `boxwright export`: the same bake, with or without writing the result.
#include "app/commands/command.h"
#include "core/document/bake/bake.h"
#include "core/exchange/files.h"

#include <QDir>
#include <QFileInfo>

namespace boxwright {

namespace {

/// Without an `output`, it only checks.
int bakeAll(const QString& fileOrFolder, const QString& output) {
    return forEachProject(fileOrFolder, [&](const QString& file, const QString& name, bool& failed) {
        const Outcome<Document> project = openProject(file);
        const Baked baked = project.value ? Baker().bake(*project.value) : Baked();
        QString text = reportOf(project.problems, file) + reportOf(baked.problems, file);
        failed = !project.value || !baked.isPlayable();
        if (failed || output.isEmpty())
            return text;
        const QString target = name.isEmpty() ? output : output + '/' + name + ".level.json";
        if (!name.isEmpty())
            QDir().mkpath(QFileInfo(target).path());
        const std::optional<Problem> failure = exportLevel(*baked.level, target);
        failed = failure.has_value();
        return failure ? text + reportOf({*failure}, target) : text;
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
            "FILE -o OUT [--format level]",
            "Writes the file that a game loads. For a folder of projects, OUT is a folder.",
            {outputOption("The level file, such as NAME.level.json."),
             {"format", "Only \"level\" so far.", "FORMAT", "level"}},
            [](const QString& file, const QCommandLineParser& options) {
                const QString output = outputFile(options, file);
                if (options.value("format") != "level")
                    throw UsageError("The only format is \"level\".");
                return bakeAll(file, output);
            }};
}

} // namespace boxwright

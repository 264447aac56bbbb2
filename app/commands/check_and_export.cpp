// `boxwright check` and `boxwright export`: the same bake, with or without writing the result.
#include "app/commands/script.h"
#include "app/commands/shipping.h"
#include "core/document/bake/bake_once.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/prefabs/body_prefabs.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/art_source.h"
#include "core/runtime/format/tables/level_fields.h"

#include <boxwright/level_file.h>

#include <QDir>
#include <QFileInfo>

#include <future>

namespace boxwright {

namespace {

Baked bakeOpened(const Outcome<Document>& project, Look look = Look::AsExported) {
    if (!project.value)
        return {nullptr, project.problems};
    Baked baked = bakeOnce(*project.value, inspectPicture, look);
    std::ranges::move(checkSheets(*project.value), std::back_inserter(baked.problems));
    return baked;
}

Problems problemsOfLevel(const QString& file) {
    Outcome<Level> level = readLevelFile(toPath(file));
    std::set<std::string> seen;
    const ReferenceCheck checkPicture = [&](Reference reference, const std::string& path) {
        return (reference == Reference::File || reference == Reference::Sound) && seen.insert(path).second
                   ? checkReference({}, reference, path)
                   : std::nullopt;
    };
    if (level.value) {
        checkRecord(fieldsOf(Tag<Level>{}), &*level.value, checkPicture, level.problems);
        std::ranges::move(limitsOn(level.value->world.engine, *level.value),
                          std::back_inserter(level.problems));
    }
    return std::move(level.problems);
}

int checkAll(const QString& fileOrFolder, const QCommandLineParser& options) {
    std::vector<NamedScript> scripts;
    for (const QString& file : options.values("script"))
        if (std::optional<NamedScript> script = NamedScript::read(file, options))
            scripts.push_back(std::move(*script));
        else
            return exitBadInput;
    if (!scripts.empty() && isLevelFile(fileOrFolder))
        throw UsageError("A script checks projects, and this is an exported level.");
    return forEachProject(fileOrFolder, [&, isStrict = options.isSet("strict")](
                                            const QString& file, const QString&, bool& failed) {
        const bool isLevel = isLevelFile(file);
        const Outcome<Document> project = isLevel ? Outcome<Document>() : openProject(file);
        Problems problems = isLevel ? problemsOfLevel(file) : bakeOpened(project).problems;
        QString ofScripts;
        for (const NamedScript& script : project.value ? std::span(scripts) : std::span<NamedScript>())
            std::ranges::move(script.check(*project.value, file, ofScripts).value_or(Problems()),
                              std::back_inserter(problems));
        failed = !ofScripts.isEmpty() || (isStrict ? !problems.empty() : hasErrors(problems));
        return reportOf(problems, file) + ofScripts;
    });
}

int exportByScript(const QString& fileOrFolder, const QString& output, const QCommandLineParser& options) {
    if (options.isSet("bundle") || !options.isSet("format"))
        throw UsageError("--script takes the name of one of its formats with --format, and no --bundle.");
    outputFile(options, options.value("script"));
    const std::optional<NamedScript> script = NamedScript::read(options.value("script"), options);
    if (!script)
        return exitBadInput;
    return forEachProject(fileOrFolder, [&](const QString& file, const QString& name, bool& failed) {
        const Outcome<Document> project = openProject(file);
        const Baked baked = bakeOpened(project, Look::Whole);
        QString text = reportOf(baked.problems, file);
        QString target = name.isEmpty() ? output : output + '/' + name;
        const std::optional<std::string> bytes =
            baked.isPlayable() ? script->exportAs(options.value("format"), *project.value, file, baked.level,
                                                  target, !name.isEmpty(), text)
                               : std::nullopt;
        if (bytes && !name.isEmpty())
            QDir().mkpath(QFileInfo(target).path());
        const std::optional<Problem> failure =
            finalPath(target) == finalPath(file)
                ? Problem{Severity::Error, {}, "The output would overwrite the project.", {}}
            : bytes ? writeFile(target, *bytes)
                    : std::nullopt;
        failed = !bytes || failure;
        return failure ? text + reportOf({*failure}, target) : text;
    });
}

int exportAll(const QString& fileOrFolder, const QCommandLineParser& options) {
    const QString output = outputThatIsNoProject(options, fileOrFolder);
    if (options.isSet("script"))
        return exportByScript(fileOrFolder, output, options);
    if (!QStringList{"level", "rube", "bodies", "page"}.contains(options.value("format")))
        throw UsageError(R"(The formats are "level", "rube", "bodies" and "page".)");
    if (options.isSet("bundle") && options.value("format") != "level")
        throw UsageError("--bundle writes levels, and takes no other format.");
    if (options.isSet("bundle"))
        return exportBundle(fileOrFolder, output);
    if (options.value("format") == "page")
        return exportPage(fileOrFolder, output);
    const ExportFormat format = options.value("format") == "rube" ? ExportFormat::Rube : ExportFormat::Level;
    return forEachProject(fileOrFolder, [&](const QString& file, const QString& name, bool& failed) {
        Outcome<Document> project = openProject(file);
        QString text;
        if (project.value && options.value("format") == "bodies") {
            project = bodiesAsPrefabs(*project.value);
            text = project.value ? reportOf(project.problems, file) : "";
        }
        Baked baked = bakeOpened(project);
        text += reportOf(baked.problems, file);
        failed = !baked.isPlayable();
        if (failed)
            return text;
        const QString target =
            name.isEmpty()
                ? output
                : output + '/' + name + (format == ExportFormat::Rube ? ".rube.json" : ".level.json");
        if (!name.isEmpty())
            QDir().mkpath(QFileInfo(target).path());
        const Outcome<std::vector<ExportFile>> files =
            prepareExport(*baked.level, ExportSettings{target.toStdString(), format});
        // Writing mostly waits for the disk.
        const auto freeing = std::async(
            std::launch::async, [&] { std::tie(project, baked) = std::pair<Outcome<Document>, Baked>(); });
        const std::optional<Problem> failure = files.value ? writeExport(*files.value) : std::nullopt;
        const Problems problems = failure ? Problems{*failure} : files.problems;
        failed = hasErrors(problems);
        return text + reportOf(problems, failed ? target : file);
    });
}

} // namespace

Command checkCommand() {
    return {
        "check", "FILE [--strict] [--script SCRIPT]",
        "Lists the problems of a project or level, or of all projects in a folder. Fails if one is an error.",
        QList<QCommandLineOption>{{"strict", "Fails on a warning too."},
                                  scriptFileOption("Also runs its checks. Give it once for each script.")} +
            scriptOptions(),
        checkAll};
}

Command exportCommand() {
    return {"export", "FILE -o OUT [--format level|rube|bodies|page] [--bundle] [--script SCRIPT]",
            "Writes the file that a game loads. For a folder of projects, OUT is a folder.",
            QList<QCommandLineOption>{
                outputOption("The level file, such as NAME.level.json."),
                {"format",
                 R"("level", "rube" for R.U.B.E. JSON, "bodies" for each body as a prefab, )"
                 R"(or "page" for one HTML file that plays it.)",
                 "FORMAT", "level"},
                {"bundle",
                 "OUT is a folder that stands alone, with the next levels and all pictures and sounds."},
                scriptFileOption("--format names one that this script registers.")} +
                scriptOptions(),
            exportAll};
}

} // namespace boxwright

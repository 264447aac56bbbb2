// `boxwright format`: rewrites projects as the editor would save them.
#include "app/commands/command.h"
#include "core/document/file/saved_project.h"
#include "core/document/file/versions.h"
#include "core/document/history.h"
#include "core/document/merge/conflicts.h"
#include "core/exchange/files.h"

namespace boxwright {
namespace {

Problems formatFile(const QString& file, bool upgrades) {
    Outcome<Document> project = openProject(file);
    if (!project.value)
        return project.problems;
    if (project.value->conflicts.versions)
        return conflictProblems(*project.value);
    try {
        if (upgrades)
            setLevelVersion(*project.value, levelFormat.version);
    } catch (const EditError& error) {
        Problems problems = project.value->linked->problems;
        problems.push_back({Severity::Error, {}, error.what(), {}});
        return problems;
    }
    const Outcome<std::string> text = textToSave(*project.value, folderOf(toPath(file)));
    if (!text.value)
        return text.problems;
    const std::string old = readWholeFile(toPath(file)).value.value_or("");
    if (const auto failure = old == *text.value ? std::nullopt : writeFile(file, *text.value))
        return {*failure};
    Problems problems = droppedComments(old);
    // They are read again for the lines that they have now.
    for (Problem& problem :
         project.value->unread.empty() ? Problems() : damageOf(*readSavedProject(*text.value).value))
        problems.push_back({Severity::Warning, std::move(problem.place), std::move(problem.cause),
                            "The record is kept as it was."});
    return problems;
}

} // namespace

Command formatCommand() {
    return {"format",
            "FILE [--upgrade]",
            "Rewrites a project, or all in a folder, as the editor would save it.",
            {{"upgrade", "Also raises the version of the level that it exports to the newest."}},
            [](const QString& fileOrFolder, const QCommandLineParser& options) {
                return forEachProject(fileOrFolder, [upgrades = options.isSet("upgrade")](
                                                        const QString& file, const QString&, bool& failed) {
                    const Problems problems = formatFile(file, upgrades);
                    failed = hasErrors(problems);
                    return reportOf(problems, file);
                });
            }};
}

} // namespace boxwright

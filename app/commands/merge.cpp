// `boxwright merge`: a merge driver for git.
#include "core/document/merge/merge.h"

#include "app/commands/command.h"
#include "core/document/project_file.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"

#include <array>
#include <iostream>

namespace boxwright {
namespace {

/// Paths stay as they are written: git keeps the three versions in another folder than the project's.
std::optional<Document> readVersion(const QString& file) {
    const Outcome<std::string> text = readWholeFile(toPath(file));
    // There is no base if both branches added the file.
    if (text.value == "")
        return Document();
    Outcome<Document> project =
        text.value ? readProject(*text.value) : Outcome<Document>{std::nullopt, text.problems};
    report(project.problems, file);
    return std::move(project.value);
}

int merge(const QString&, const QCommandLineParser& options) {
    const QStringList files = options.positionalArguments();
    const QString preferred = options.value("prefer");
    if (options.isSet("prefer") && preferred != "ours" && preferred != "theirs")
        throw UsageError(R"(--prefer takes "ours" or "theirs".)");
    const std::array versions{readVersion(files[0]), readVersion(files[1]), readVersion(files[2])};
    if (!versions[0] || !versions[1] || !versions[2])
        return exitBadInput;
    const Outcome<Document> merged = mergeProjects(
        *versions[0], *versions[1], *versions[2],
        preferred.isEmpty() ? std::nullopt : std::optional(preferred == "ours" ? Side::Ours : Side::Theirs));
    if (report(merged.problems, files[1]))
        return reportWrite(writeFile(files[1], writeProject(*merged.value)), files[1]);
    std::cerr << "boxwright: Nothing was merged: the file has only our changes. To merge all the rest, merge "
                 "again with --prefer ours or --prefer theirs.\n";
    return exitBadInput;
}

} // namespace

Command mergeCommand() {
    return {
        "merge",
        "BASE OURS THEIRS [--prefer ours|theirs]",
        "Merges two branches of a project into OURS, by id and key. Fails on a true conflict, and names it.",
        {{"prefer", "Settles every conflict for that side.", "SIDE"}},
        merge,
        3};
}

} // namespace boxwright

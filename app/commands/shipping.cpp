#include "app/commands/shipping.h"

#include "app/commands/command.h"
#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "core/exchange/shipping/bundle.h"
#include "core/exchange/shipping/page.h"

#include <QDir>

#include <iostream>

namespace boxwright {
namespace {

bool reportGame(const Game& game) {
    for (const auto& [file, problems] : game.reports)
        report(problems, file);
    return game.isWhole();
}

} // namespace

int exportBundle(const QString& fileOrFolder, const QString& output) {
    const QFileInfo source(fileOrFolder);
    QStringList libraries;
    std::vector<GameSource> sources =
        source.isDir() ? projectsIn(fileOrFolder, libraries)
                       : std::vector<GameSource>{{fileOrFolder, source.completeBaseName()}};
    if (sources.empty())
        return reportWrite(Problem{Severity::Error, {}, "The folder holds no level's .boxwright file.", {}},
                           fileOrFolder);
    const Game game = gatherGame(std::move(sources), Look::AsExported);
    for (const QString& library : libraries)
        if (std::ranges::count(game.levels, finalPath(library),
                               [](const GameLevel& level) { return finalPath(level.source); }) == 0)
            std::cerr << library.toStdString() << ": left out, since it is a library\n";
    const QString owner = QFileInfo(source.canonicalFilePath()).fileName();
    return reportGame(game) && report(writeBundle(game, output, owner), output) ? exitDone : exitBadInput;
}

int exportPage(const QString& file, const QString& output) {
    if (QFileInfo(file).isDir())
        throw UsageError(
            "A page starts with one level. Name that project; those that it leads to come along.");
    const QString name = QFileInfo(file).completeBaseName();
    const Game game = gatherGame({{file, name}}, Look::Whole);
    if (!reportGame(game))
        return exitBadInput;
    const Outcome<std::string> page = pageOf(game, name, webRuntimeFile());
    return report(page.problems, file) ? reportWrite(writeFile(output, *page.value), output) : exitBadInput;
}

} // namespace boxwright

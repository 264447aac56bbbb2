// Publishing the current project as a page, and exporting it as a folder that stands alone.
#include "app/files/project_files.h"
#include "app/window/settings.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "core/exchange/shipping/bundle.h"
#include "core/exchange/shipping/page.h"

#include <QDir>
#include <QLocale>

namespace boxwright {

void ProjectFiles::gatherCurrentGame(const QString& title, Look look, std::function<void(Game)> then) {
    m_editor.session.changeView(closePrefab);
    const GameSource source{file(), name(), m_editor.session.project()};
    m_job.start(title, [=, this, then = std::move(then)](const Job::Progress&) {
        return [=, this, game = gatherGame({source}, look)] {
            if (game.isWhole())
                return then(game);
            auto [failed, errors] = *std::ranges::find_if(game.reports, hasErrors, &FileProblems::problems);
            std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
            if (game.levels.empty())
                showFailure(tr("The level has errors, so nothing was written."), errors, failed);
            else
                showFailure(tr("A level that this one leads to has errors, so nothing was written."), errors,
                            failed);
        };
    });
}

QStringList ProjectFiles::notesOn(const Game& game, const Problems& ofWriting) const {
    QStringList notes;
    for (const Problem& problem : ofWriting)
        notes << QString::fromStdString(describe(problem, name().toStdString()));
    for (const auto& [source, problems] : game.reports)
        notes << QString::fromStdString(
                     describe(problems.front(), QFileInfo(source).fileName().toStdString())) +
                     (problems.size() > 1 ? tr(" (and %1 more)").arg(problems.size() - 1) : "");
    for (const UnsavedProject& project : unsaved())
        for (const GameLevel& level : std::span(game.levels).subspan(1))
            if (!project.file.isEmpty() && finalPath(project.file) == finalPath(level.source))
                notes << tr("\"%1\" is as it was last saved.").arg(project.name);
    return notes;
}

QString ProjectFiles::chooseOutput(Dialogs::Purpose purpose, QString& last, const QString& suffix) {
    const QString target =
        m_dialogs.chooseFile(m_window, purpose, last.isEmpty() ? folder() + '/' + name() + suffix : last);
    if (target.isEmpty())
        return {};
    if (finalPath(target).endsWith(".boxwright")) {
        m_dialogs.showError(m_window, tr("Nothing was written."), tr("That is a project's file."));
        return {};
    }
    tab().consent.noteChosen(target);
    return last = target;
}

void ProjectFiles::publishPage() {
    const auto write = [this](const Game& game) {
        const QString target = chooseOutput(Dialogs::Purpose::PublishPage, tab().lastPage, ".html");
        if (target.isEmpty() || !mayWrite(target, tab().consent))
            return;
        m_job.start(
            tr("Publishing"),
            [=, this, title = name()](const Job::Progress&) {
                const Outcome<std::string> page = pageOf(game, title, webRuntimeFile());
                const std::optional<Problem> failure =
                    page.value ? writeFile(target, *page.value) : std::nullopt;
                return [=, this, problems = failure ? Problems{*failure} : page.problems] {
                    if (hasErrors(problems))
                        return showFailure(tr("The page was not published."), problems, target);
                    const QString size =
                        QLocale().formattedDataSize(QFileInfo(target).size(), 1, QLocale::DataSizeSIFormat);
                    const QString summary = game.levels.size() == 1
                                                ? tr("It has %1, and needs no server.").arg(size)
                                                : tr("It has %1 levels in %2, and needs no server.")
                                                      .arg(game.levels.size())
                                                      .arg(size);
                    m_dialogs.offerToOpen(m_window, target, QStringList(summary) + notesOn(game, problems));
                };
            },
            Job::Ending::MustFinish);
    };
    m_job.queue([=, this] { gatherCurrentGame(tr("Publishing"), Look::Whole, write); });
}

void ProjectFiles::exportBundle() {
    const auto write = [this](const Game& game) {
        const QString target = chooseOutput(Dialogs::Purpose::ExportBundle, tab().lastBundle, "");
        if (target.isEmpty())
            return;
        m_job.start(
            tr("Exporting"),
            [=, this, owner = name() + ".boxwright"](const Job::Progress&) {
                return [=, this, problems = writeBundle(game, target, owner)] {
                    if (hasErrors(problems))
                        return showFailure(tr("The folder was not written whole."), problems, target);
                    const QString summary = tr("Levels: %1. Pictures and sounds: %2.")
                                                .arg(game.levels.size())
                                                .arg(game.assets.size());
                    m_dialogs.offerToOpen(m_window, target, QStringList(summary) + notesOn(game, problems));
                };
            },
            Job::Ending::MustFinish);
    };
    m_job.queue([=, this] { gatherCurrentGame(tr("Exporting"), Look::AsExported, write); });
}

} // namespace boxwright

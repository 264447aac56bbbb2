// Exporting the current project, and starting the user's game on the result.
#include "app/window/project_files.h"
#include "app/window/settings.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <utility>

namespace boxwright {

void ProjectFiles::exportLevel(bool askWhere, const std::function<void(const QString&)>& then) {
    m_editor.session.changeView([](EditState& state) { state.document = withPrefabClosed(state.document); });
    m_editor.bakes.request([this, askWhere, then](const Baked& baked) {
        if (!baked.isPlayable())
            return emit exportRefused();
        // The dialog and the edit may let another bake replace this one.
        const std::shared_ptr<const Level> level = baked.level;
        ExportSettings settings = m_editor.session.document().exporting;
        QString target = toQt(settings.file);
        const bool isChosenNow = askWhere || !target.endsWith(".json");
        if (isChosenNow) {
            const char* suffix = settings.format == ExportFormat::Rube ? ".rube.json" : ".level.json";
            target =
                m_dialogs.chooseFile(m_window, Dialogs::Purpose::ExportLevel,
                                     target.endsWith(".json") ? target : folder() + '/' + name() + suffix);
        }
        if (target.isEmpty())
            return;
        settings.file = target.toStdString();
        if (!writeLevel(*level, settings, isChosenNow ? ExportCause::ChosenFile : ExportCause::Command))
            return;
        if (const std::string chosen = realPath(target).toStdString();
            chosen != m_editor.session.document().exporting.file)
            m_editor.session.edit(tr("Choose Export File"),
                                  [&](EditState& state) { state.document.exporting.file = chosen; });
        if (then)
            then(target);
    });
}

bool ProjectFiles::writeLevel(const Level& level, const ExportSettings& settings, ExportCause cause) {
    const QString target = toQt(settings.file);
    const auto fail = [&](const Problems& problems) {
        showFailure(cause == ExportCause::Save
                        ? tr("The project was saved, but not exported.")
                        : tr("The level was not exported. File > Export As chooses another place."),
                    problems, target);
        return false;
    };
    if (!file().isEmpty() && finalPath(target) == finalPath(file()))
        return fail({{Severity::Error, {}, tr("That is the project's own file.").toStdString(), {}}});
    if (cause == ExportCause::ChosenFile)
        tab().consent.noteChosen(target);
    Outcome<std::vector<ExportFile>> files;
    std::vector<RiskyWrite> risks;
    runInBackground(
        &m_window, tr("Exporting"),
        [&](const Progress&) {
            files = prepareExport(level, settings);
            if (!files.value)
                return;
            std::erase_if(*files.value, isKeptLoader);
            risks =
                tab().consent.risksOf(*files.value, cause == ExportCause::ChosenFile ? target : QString());
        },
        false);
    if (!files.value)
        return fail(files.problems);
    if (!agreeToExport(*files.value, risks, cause)) {
        emit m_editor.session.notice(cause == ExportCause::Save
                                         ? tr("Saved, but not exported. File > Export asks again.")
                                         : tr("Not exported."));
        return false;
    }
    std::optional<Problem> failure;
    runInBackground(
        &m_window, tr("Exporting"),
        [&](const Progress&) {
            failure = writeExport(*files.value);
            rememberExported(*files.value);
        },
        false);
    if (failure)
        return fail({*failure});
    if (files.problems != std::exchange(m_lastLosses, files.problems) && !files.problems.empty())
        showFailure(tr("The level was exported, but the format cannot carry all of it."), files.problems,
                    target);
    QString notice = (cause == ExportCause::Save ? tr("Saved, and exported to %1") : tr("Exported to %1"))
                         .arg(QDir::toNativeSeparators(target));
    if (const auto& linked = m_editor.session.document().linked.value)
        for (const UnsavedProject& project : unsaved())
            if (!project.file.isEmpty() &&
                std::ranges::count(linked->files, realPath(project.file).toStdString()) > 0)
                notice = tr("Exported without the unsaved changes to the library %1.").arg(project.name);
    emit m_editor.session.notice(notice);
    return true;
}

bool ProjectFiles::agreeToExport(std::vector<ExportFile>& files, const std::vector<RiskyWrite>& risks,
                                 ExportCause cause) {
    if (risks.empty())
        return true;
    if (cause == ExportCause::Save && risks == tab().refusedWrites)
        return false;
    const Dialogs::Consent answer = m_dialogs.askToWrite(m_window, name(), risks);
    tab().refusedWrites = answer == Dialogs::Consent::Refuse ? risks : std::vector<RiskyWrite>();
    if (answer == Dialogs::Consent::Refuse)
        return false;
    for (const RiskyWrite& risk : risks) {
        const auto file = std::ranges::find(files, risk.path, &ExportFile::path);
        if (answer == Dialogs::Consent::WriteButKeepLoader && risk.isEditedLoader()) {
            keepEditedLoader(risk.path);
            files.erase(file);
        } else if (risk.isOutside) {
            // More pictures will follow, and each need not be asked about.
            tab().consent.agreeTo(file->kind == ExportFile::Kind::Picture ? QFileInfo(risk.path).path() + '/'
                                                                          : risk.path);
        }
    }
    return true;
}

/// Returns only when it is done: the project may be closed right after it is saved.
void ProjectFiles::exportAtOnce() {
    const Document document = withPrefabClosed(m_editor.session.document());
    if (!document.exporting.file.ends_with(".json"))
        return emit m_editor.session.notice(
            tr("Saved, but not exported: choose the file with File > Export."));
    std::optional<Baked> baked = m_editor.bakes.isCurrent() && !m_editor.session.document().setAside
                                     ? std::optional(m_editor.bakes.latest())
                                     : std::nullopt;
    if (!baked)
        runInBackground(&m_window, tr("Exporting"),
                        [&](const Progress& progress) { baked = Baker().bake(document, progress); });
    if (!baked)
        return emit m_editor.session.notice(tr("Saved, but not exported."));
    if (!baked->isPlayable())
        return emit exportRefused();
    writeLevel(*baked->level, document.exporting, ExportCause::Save);
}

bool ProjectFiles::chooseGameCommand() {
    const std::optional<QString> command = m_dialogs.askGameCommand(m_window, gameCommand());
    if (command)
        setGameCommand(command->trimmed());
    return command && !gameCommand().isEmpty();
}

void ProjectFiles::runGame(Vec2 cursor) {
    if (gameCommand().isEmpty() && !chooseGameCommand())
        return;
    exportLevel(false, [this, cursor](const QString& level) {
        // Split first and run no shell, so that a file's name stays one argument whatever is in it.
        QStringList words = QProcess::splitCommand(gameCommand());
        for (QString& word : words)
            word.replace("{x}", QString::number(cursor.x, 'f', 3))
                .replace("{y}", QString::number(cursor.y, 'f', 3))
                .replace("{level}", QFileInfo(level).absoluteFilePath());
        if (!QProcess::startDetached(words.value(0), words.mid(1)))
            m_dialogs.showError(
                m_window, tr("The game did not start."),
                tr("\"%1\" cannot be run. Change it under File > Game Command.").arg(words.value(0)));
    });
}

} // namespace boxwright

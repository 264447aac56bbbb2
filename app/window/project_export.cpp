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
        if (askWhere || !isSafeToExportTo(target)) {
            const char* suffix = settings.format == ExportFormat::Rube ? ".rube.json" : ".level.json";
            target =
                m_dialogs.chooseFile(m_window, Dialogs::Purpose::ExportLevel,
                                     target.endsWith(".json") ? target : folder() + '/' + name() + suffix);
        }
        if (target.isEmpty())
            return;
        settings.file = target.toStdString();
        Problems problems{{Severity::Error, {}, tr("That is the project's own file.").toStdString(), {}}};
        if (file().isEmpty() || QFileInfo(target) != QFileInfo(file()))
            runInBackground(
                &m_window, tr("Exporting"),
                [&](const Progress&) { problems = boxwright::exportLevel(*level, settings); }, false);
        if (hasErrors(problems))
            return showFailure(tr("The level was not exported. File > Export As chooses another place."),
                               problems, target);
        if (const std::string chosen = realPath(target).toStdString();
            chosen != m_editor.session.document().exporting.file)
            m_editor.session.edit(tr("Choose Export File"),
                                  [&](EditState& state) { state.document.exporting.file = chosen; });
        if (problems != std::exchange(m_lastLosses, problems) && !problems.empty())
            showFailure(tr("The level was exported, but the format cannot carry all of it."), problems,
                        target);
        QString notice = tr("Exported to %1").arg(QDir::toNativeSeparators(target));
        if (const auto& linked = m_editor.session.document().linked.value)
            for (const UnsavedProject& project : unsaved())
                if (!project.file.isEmpty() &&
                    std::ranges::count(linked->files, realPath(project.file).toStdString()) > 0)
                    notice = tr("Exported without the unsaved changes to the library %1.").arg(project.name);
        emit m_editor.session.notice(notice);
        if (then)
            then(target);
    });
}

/// Returns only when it is done: the project may be closed right after it is saved.
void ProjectFiles::exportAtOnce() {
    const Document document = withPrefabClosed(m_editor.session.document());
    const QString target = toQt(document.exporting.file);
    if (!isSafeToExportTo(target))
        return emit m_editor.session.notice(
            tr("Saved, but not exported: choose the file with File > Export."));
    std::optional<Baked> baked = m_editor.bakes.isCurrent() && !m_editor.session.document().setAside
                                     ? std::optional(m_editor.bakes.latest())
                                     : std::nullopt;
    Problems problems;
    runInBackground(&m_window, tr("Exporting"), [&](const Progress& progress) {
        if (!baked)
            baked = Baker().bake(document, progress);
        if (baked && baked->isPlayable())
            problems = boxwright::exportLevel(*baked->level, document.exporting);
    });
    if (!baked)
        return emit m_editor.session.notice(tr("Saved, but not exported."));
    if (!baked->isPlayable())
        return emit exportRefused();
    if (hasErrors(problems))
        return showFailure(tr("The project was saved, but not exported."), problems, target);
    emit m_editor.session.notice(tr("Saved, and exported to %1").arg(QDir::toNativeSeparators(target)));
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

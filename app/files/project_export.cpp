// Exporting the current project, and starting the user's game on the result.
#include "app/files/project_files.h"
#include "app/window/settings.h"
#include "core/document/bake/bake_once.h"
#include "core/document/prefabs/body_prefabs.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include <utility>

namespace boxwright {

void ProjectFiles::exportLevel(bool askWhere, const AfterExport& then) {
    m_job.queue([this, askWhere, then] {
        m_editor.session.changeView(closePrefab);
        bakeForExport({.asksWhere = askWhere, .then = then});
    });
}

void ProjectFiles::exportBodies() {
    m_job.queue([this] {
        m_editor.session.changeView(closePrefab);
        const Outcome<Document> bodies =
            bodiesAsPrefabs(m_editor.session.project(), m_editor.session.selection().items);
        if (!bodies.value)
            return emit m_editor.session.notice(toQt(bodies.problems.front().cause));
        Export task{.settings = bodies.value->exporting,
                    .asksWhere = true,
                    .isOfBodies = true,
                    .losses = bodies.problems};
        task.settings.format = ExportFormat::Level;
        task.settings.file = (folder() + '/' + name() + ".bodies.json").toStdString();
        m_job.start(tr("Exporting"), [this, task, document = *bodies.value](const Job::Progress&) {
            return [this, task, baked = bakeOnce(document, inspectPicture)] {
                baked.isPlayable() ? prepareFiles(baked.level, task)
                                   : showFailure(tr("The bodies were not exported."), baked.problems, file());
            };
        });
    });
}

void ProjectFiles::bakeForExport(Export task) {
    const Document document = task.isOnSave ? *tab().onDisk : m_editor.session.project();
    task.settings = document.exporting;
    if (task.settings.file.empty() && !file().isEmpty())
        task.settings.file = lastExportOf(finalPath(file())).toStdString();
    task.asksWhere = task.asksWhere || !task.settings.file.ends_with(".json");
    if (task.asksWhere && task.isOnSave)
        return emit m_editor.session.notice(
            tr("Saved, but not exported: choose the file with File > Export."));
    m_job.start(tr("Exporting"),
                [this, task, bake = m_editor.bakes.bakeOf(document)](const Job::Progress& progress) {
                    return [this, task, baked = bake(progress)] {
                        if (baked->isPlayable())
                            return prepareFiles(baked->level, task);
                        // The problems list must have caught up before it is pointed to.
                        m_editor.bakes.request([this](const Baked&) { emit exportRefused(); });
                    };
                });
}

void ProjectFiles::prepareFiles(const std::shared_ptr<const Level>& level, Export task) {
    QString target = toQt(task.settings.file);
    if (task.asksWhere) {
        const char* suffix = task.settings.format == ExportFormat::Rube ? ".rube.json" : ".level.json";
        target = m_dialogs.chooseFile(m_window, Dialogs::Purpose::ExportLevel,
                                      target.endsWith(".json") ? target : folder() + '/' + name() + suffix);
        if (target.isEmpty())
            return;
        task.settings.file = target.toStdString();
        tab().consent.noteChosen(target);
    }
    if (!file().isEmpty() && finalPath(target) == finalPath(file()))
        return reportExport({{Severity::Error, {}, tr("That is the project's own file.").toStdString(), {}}},
                            task);
    m_job.start(
        tr("Exporting"), [=, this, consent = tab().consent](const Job::Progress&) -> Job::Continuation {
            Outcome<std::vector<ExportFile>> files = prepareExport(*level, task.settings);
            if (!files.value)
                return [=, this] { reportExport(files.problems, task); };
            std::erase_if(*files.value, isKeptLoader);
            const std::vector<RiskyWrite> risks =
                consent.risksOf(*files.value, task.asksWhere ? target : QString());
            return [this, task, risks, files = std::move(files)]() mutable {
                if (agreeToExport(*files.value, risks, task.isOnSave))
                    return writeFiles(std::move(files), task);
                emit m_editor.session.notice(task.isOnSave
                                                 ? tr("Saved, but not exported. File > Export asks again.")
                                                 : tr("Not exported."));
            };
        });
}

bool ProjectFiles::agreeToExport(std::vector<ExportFile>& files, const std::vector<RiskyWrite>& risks,
                                 bool isOnSave) {
    if (risks.empty())
        return true;
    if (isOnSave && risks == tab().refusedWrites)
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

void ProjectFiles::writeFiles(Outcome<std::vector<ExportFile>> files, const Export& task) {
    m_job.start(
        tr("Exporting"),
        [this, task, files = std::move(files)](const Job::Progress&) {
            const std::optional<Problem> failure = writeExport(*files.value);
            rememberExported(*files.value);
            return [this, task, problems = failure ? Problems{*failure} : files.problems] {
                reportExport(problems, task);
            };
        },
        Job::Ending::MustFinish);
}

void ProjectFiles::reportExport(const Problems& problems, const Export& task) {
    const QString target = toQt(task.settings.file);
    if (hasErrors(problems))
        return showFailure(
            task.isOnSave
                ? tr("The project was saved, but not exported.")
                : tr("The level was not exported. File > More Exports > Export As chooses another place."),
            problems, target);
    if (!task.losses.empty())
        showFailure(tr("The bodies were exported, but not all that the project says of them."), task.losses,
                    file());
    if (task.asksWhere && !task.isOfBodies)
        rememberExportFile(realPath(target));
    if (problems != std::exchange(m_lastLosses, problems) && !problems.empty())
        showFailure(tr("The level was exported, but the format cannot carry all of it."), problems, target);
    QString notice = (task.isOnSave ? tr("Saved, and exported to %1") : tr("Exported to %1"))
                         .arg(QDir::toNativeSeparators(target));
    if (const auto& linked = m_editor.session.document().linked)
        for (const UnsavedProject& project : unsaved())
            if (!project.file.isEmpty() &&
                std::ranges::count(linked->files, realPath(project.file).toStdString()) > 0)
                notice = tr("Exported without the unsaved changes to the library %1.").arg(project.name);
    emit m_editor.session.notice(notice);
    if (task.then)
        task.then(target);
}

void ProjectFiles::rememberExportFile(const QString& target) {
    Session& session = m_editor.session;
    const bool wasSaved = !session.history().isModified();
    session.edit(tr("Choose Export File"), [&](EditState& state) {
        editProject(state, [&](Document& project) { project.exporting.file = target.toStdString(); });
    });
    // This alone is not worth a question at closing. The next save writes it, and until then the settings
    // have it.
    if (wasSaved)
        session.markSaved(session.history().revision());
    if (!file().isEmpty())
        setLastExportOf(finalPath(file()), target);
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
        const QString path = QDir::toNativeSeparators(QFileInfo(level).absoluteFilePath());
        // Windows hands a batch file's arguments to its shell all the same.
        if (words.value(0).contains(
                QRegularExpression(R"(\.(bat|cmd)$)", QRegularExpression::CaseInsensitiveOption)) &&
            path.contains(QRegularExpression("[&|<>^%!]")))
            return m_dialogs.showError(
                m_window, tr("The game did not start."),
                tr("A batch file would take a part of \"%1\" for a command. Export to a "
                   "path without & | < > ^ % and !.")
                    .arg(path));
        for (QString& word : words)
            word.replace("{x}", QString::number(cursor.x, 'f', 3))
                .replace("{y}", QString::number(cursor.y, 'f', 3))
                .replace("{level}", path);
        if (!QProcess::startDetached(words.value(0), words.mid(1)))
            m_dialogs.showError(
                m_window, tr("The game did not start."),
                tr("\"%1\" cannot be run. Change it under File > More Exports > Game Command.")
                    .arg(words.value(0)));
    });
}

} // namespace boxwright

// Keeps the open projects safe from crashes, and in step with what other programs do to their files.
#include "app/files/project_files.h"
#include "core/document/file/saved_project.h"
#include "core/document/merge/merge.h"
#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QApplication>
#include <QFileInfo>

namespace boxwright {
namespace {

/// Two readings of one file with conflicts are not equal as documents.
bool saveAlike(const Document& a, const Document& b) {
    return writeSavedProject(a) == writeSavedProject(b);
}

} // namespace

QString ProjectFiles::newRecoveryKey() {
    static int count = 0;
    return QString::number(++count).rightJustified(6, '0');
}

void ProjectFiles::noteOnDisk(const Document& document, Stamp stamp) {
    tab().stamp = stamp;
    tab().realFile = finalPath(file());
    tab().onDisk = std::make_shared<const Document>(document);
}

ProjectFiles::ProjectFiles(Editor& editor, Dialogs& dialogs, QWidget& window)
    : m_editor(editor), m_dialogs(dialogs), m_window(window),
      // What a job does next may replace the document, which a drag or a dialog is working on.
      m_job([&editor] {
          return !QApplication::activeModalWidget() && !editor.session.history().isPreviewing() &&
                 !editor.session.job().isRunning();
      }) {
    connect(&editor.session, &Session::updated, &m_recovery, &Recovery::schedule);
    connect(this, &ProjectFiles::renamed, &m_recovery, &Recovery::schedule);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& project, const QString& why) {
        emit m_editor.session.notice(
            tr("The unsaved changes to \"%1\" would not survive a crash. %2").arg(project, why));
    });

    connect(&m_watch, &FileWatch::touched, this, &ProjectFiles::followDisk);
    connect(this, &ProjectFiles::renamed, &m_watch, &FileWatch::askAgain);
}

std::vector<UnsavedProject> ProjectFiles::unsaved() const {
    std::vector<UnsavedProject> projects;
    for (int tab = 0; tab < count(); ++tab)
        if (const History& history = historyOf(tab); history.isModified())
            projects.push_back({m_tabs[tab].recoveryKey, m_tabs[tab].file, m_tabs[tab].name,
                                history.base().project(), m_tabs[tab].onDisk});
    return projects;
}

void ProjectFiles::offerRecovery() {
    const std::vector<Recovery::Leftover> leftovers = m_recovery.findLeftovers();
    std::vector<Recovery::Copy> copies;
    QStringList names;
    for (const Recovery::Leftover& leftover : leftovers)
        for (const Recovery::Copy& copy : leftover.copies) {
            if (!copy.project) {
                m_dialogs.showError(
                    m_window, tr("A copy of unsaved work cannot be read."),
                    tr("It is kept as %1").arg(QDir::toNativeSeparators(Recovery::setAside(copy))));
                continue;
            }
            copies.push_back(copy);
            names << (copy.project->file.isEmpty() ? copy.project->name
                                                   : QDir::toNativeSeparators(copy.project->file));
        }
    const Dialogs::Answer answer =
        names.isEmpty() ? Dialogs::Answer::Discard : m_dialogs.askToRecover(m_window, names);
    if (answer == Dialogs::Answer::Cancel)
        return;
    for (const Recovery::Copy& copy : copies) {
        if (answer == Dialogs::Answer::Save)
            recover(copy);
        // An old copy goes only once this editor has its own.
        if (answer == Dialogs::Answer::Discard || !m_recovery.flush().contains(tab().recoveryKey))
            QFile::remove(copy.file.filePath());
    }
    for (const Recovery::Leftover& leftover : leftovers)
        if (QDir(leftover.folder).entryList({"*.boxwright"}).isEmpty())
            QDir(leftover.folder).removeRecursively();
}

/// Undo then leads to the file as it is on disk.
void ProjectFiles::recover(const Recovery::Copy& copy) {
    const UnsavedProject& project = *copy.project;
    const auto recoverInto = [&](const Document& before, const QString& path, const QString& title) {
        add(before, path, title);
        m_editor.session.replace(tr("Recover"), project.document);
        if (!m_editor.session.history().undoLabel())
            m_editor.session.markUnsaved();
        emit replaced(true);
    };
    const auto recoverAsCopy = [&] { recoverInto(newProject(), {}, tr("%1 (recovered)").arg(project.name)); };
    if (!QFileInfo::exists(project.file))
        return recoverInto(newProject(), project.file, project.name);
    const std::optional<Document> onDisk = openProject(project.file).value;
    // What is in a file that cannot be read is unknown, so it must not be saved over.
    if (!onDisk || std::ranges::count(m_tabs, project.file, &Tab::file) > 0)
        return recoverAsCopy();
    const bool hasChanged = project.base ? !saveAlike(*project.base, *onDisk)
                                         : QFileInfo(project.file).lastModified() > copy.file.lastModified();
    const Dialogs::Reconciling answer = hasChanged && !saveAlike(project.document, *onDisk)
                                            ? m_dialogs.askAboutChangeSinceCrash(m_window, project.name)
                                            : Dialogs::Reconciling::KeepMine;
    if (answer == Dialogs::Reconciling::KeepMine)
        return recoverInto(*onDisk, project.file, project.name);
    add(*onDisk, project.file, project.name);
    if (answer == Dialogs::Reconciling::TakeFile || !showMerge(project.base, project.document, *onDisk))
        recoverAsCopy();
}

bool ProjectFiles::showMerge(const std::shared_ptr<const Document>& base, const Document& mine,
                             const Document& onDisk) {
    MergeResult merged = mergeProjects(base ? std::optional(*base) : std::nullopt, mine, onDisk);
    if (!merged.project) {
        showFailure(tr("The two versions cannot be merged."), merged.problems, file());
        return false;
    }
    const bool hasConflicts = merged.project->conflicts.versions != nullptr;
    m_editor.session.replace(tr("Merge"), std::move(*merged.project));
    m_editor.session.markUnsaved();
    emit m_editor.session.notice(
        !hasConflicts ? tr("Merged with the changes in the file.")
        : onDisk.conflicts.versions
            ? tr("Merged. The conflicts that git had marked in the file are among those listed.")
            : tr("Merged. In each conflict, ours is your work and theirs is the file's."));
    return true;
}

void ProjectFiles::followDisk() {
    m_job.queue([this] {
        if (file().isEmpty())
            return;
        m_watch.add(file());
        if (const Stamp now = stampOf(file()); now != tab().stamp && now != tab().postponed)
            read(file(),
                 [this](const Outcome<Document>& project, Stamp stamp) { takeFromDisk(project, stamp); });
    });
}

bool ProjectFiles::takeFromDisk(const Outcome<Document>& project, Stamp stamp) {
    Session& session = m_editor.session;
    const QString path = file();
    if (!project.value) {
        tab().stamp = stamp;
        // What is open may now be the only good copy.
        session.markUnsaved();
        if (!QFileInfo::exists(path))
            emit session.notice(tr("The project's file is gone. Save to make it again."));
        else
            showFailure(tr("The file has changed on disk, and cannot be read. Saving would replace it."),
                        project.problems, path);
        return QFileInfo::exists(path);
    }
    const std::shared_ptr<const Document> base = tab().onDisk;
    const bool isSame = saveAlike(*project.value, session.project());
    // A file that has only been touched, or has gone and come back, has nothing new to ask about.
    const Dialogs::Reconciling answer =
        isSame || !session.history().hasEditsSinceSave() ? Dialogs::Reconciling::TakeFile
        : base && saveAlike(*base, *project.value)       ? Dialogs::Reconciling::KeepMine
                                                         : m_dialogs.askAboutChangedFile(m_window, name());
    // Until the file's changes are taken or turned down, the old file stays the base, also of a recovery
    // copy.
    if (answer == Dialogs::Reconciling::Later ||
        (answer == Dialogs::Reconciling::Merge && !showMerge(base, session.project(), *project.value))) {
        tab().postponed = stamp;
        emit session.notice(tr("The file has changes that are not shown here. Saving asks again."));
        return true;
    }
    noteOnDisk(*project.value, stamp);
    if (answer != Dialogs::Reconciling::TakeFile) {
        session.markUnsaved();
        return answer == Dialogs::Reconciling::Merge;
    }
    if (!isSame)
        session.replace(tr("Reload"), *project.value);
    session.markSaved(session.history().revision());
    if (!isSame)
        emit session.notice(
            tr("The file has changed on disk, and was reloaded. Undo brings back what was here."));
    return true;
}

} // namespace boxwright

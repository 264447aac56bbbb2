// Keeps the open projects safe from crashes, and in step with what other programs do to their files.
#include "app/window/project_files.h"
#include "core/document/libraries.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"

#include <QApplication>
#include <QFileInfo>

namespace boxwright {

ProjectFiles::ProjectFiles(Editor& editor, Dialogs& dialogs, QWidget& window)
    : m_editor(editor), m_dialogs(dialogs), m_window(window) {
    connect(&editor.session, &Session::updated, &m_recovery, &Recovery::schedule);
    connect(this, &ProjectFiles::renamed, &m_recovery, &Recovery::schedule);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& why) {
        emit m_editor.session.notice(tr("Unsaved changes would not survive a crash. %1").arg(why));
    });

    connect(&m_watch, &FileWatch::touched, this, &ProjectFiles::followDisk);
    connect(this, &ProjectFiles::renamed, &m_watch, &FileWatch::askAgain);
}

std::vector<UnsavedProject> ProjectFiles::unsaved() const {
    std::vector<UnsavedProject> projects;
    for (int tab = 0; tab < count(); ++tab)
        if (const History& history = historyOf(tab); history.isModified())
            projects.push_back({m_tabs[tab].file, m_tabs[tab].name, history.base().document});
    return projects;
}

void ProjectFiles::offerRecovery() {
    const std::vector<Recovery::Leftover> leftovers = m_recovery.findLeftovers();
    QStringList names;
    for (const Recovery::Leftover& leftover : leftovers)
        for (const UnsavedProject& project : leftover.projects)
            names << (project.file.isEmpty() ? project.name : QDir::toNativeSeparators(project.file));
    const Dialogs::Answer answer =
        names.isEmpty() ? Dialogs::Answer::Discard : m_dialogs.askToRecover(m_window, names);
    if (answer == Dialogs::Answer::Cancel)
        return;
    for (const Recovery::Leftover& leftover :
         answer == Dialogs::Answer::Save ? std::span(leftovers) : std::span<const Recovery::Leftover>())
        std::ranges::for_each(leftover.projects, [this](const UnsavedProject& project) { recover(project); });
    // The old copies go only once this editor has its own.
    for (const Recovery::Leftover& leftover : leftovers)
        if (leftover.isWhole && m_recovery.flush())
            QDir(leftover.folder).removeRecursively();
}

/// Undo then leads to the file as it is on disk.
void ProjectFiles::recover(const UnsavedProject& project) {
    const bool isOpen = std::ranges::count(m_tabs, project.file, &Tab::file) > 0;
    const QString path = isOpen ? QString() : project.file;
    add(openProject(path).value.value_or(newProject()), path, project.name);
    if (!replaceDocument(tr("Recover"), project.document))
        m_editor.session.reset(project.document);
    if (!m_editor.session.history().undoLabel())
        m_editor.session.markUnsaved();
    emit replaced(true);
}

bool ProjectFiles::replaceDocument(const QString& label, Document document) {
    document.linked.value = m_editor.session.libraries().linked(document.libraries);
    return m_editor.session.edit(label, [&](EditState& state) { state.document = document; });
}

void ProjectFiles::followDisk() {
    const QString path = file();
    if (!path.isEmpty())
        m_watch.add(path);
    if (path.isEmpty() || stampOf(path) == m_tabs[m_current].stamp)
        return;
    if (QApplication::activeModalWidget() || m_editor.session.history().isPreviewing())
        return m_watch.askAgain();
    takeFromDisk();
}

bool ProjectFiles::takeFromDisk() {
    Session& session = m_editor.session;
    const QString path = file();
    m_tabs[m_current].stamp = stampOf(path);
    const Outcome<Document> project = read(path);
    if (!project.value) {
        // What is open may now be the only good copy.
        session.markUnsaved();
        if (!QFileInfo::exists(path))
            emit session.notice(tr("The project's file is gone. Save to make it again."));
        else if (!project.problems.empty())
            showFailure(tr("The file has changed on disk, and cannot be read. Saving would replace it."),
                        project.problems, path);
        return QFileInfo::exists(path);
    }
    const bool isSame = *project.value == withPrefabClosed(session.document());
    if (!isSame && session.history().hasEditsSinceSave() && !m_dialogs.askToReload(m_window, name())) {
        session.markUnsaved();
        return false;
    }
    if (!isSame && !replaceDocument(tr("Reload"), *project.value))
        return true;
    session.markSaved();
    if (!isSame)
        emit session.notice(
            tr("The file has changed on disk, and was reloaded. Undo brings back what was here."));
    return true;
}

} // namespace boxwright

// Saving the current project, and libraries on its behalf.
#include "app/files/project_files.h"
#include "app/window/settings.h"
#include "core/exchange/files.h"

#include <QFileInfo>

namespace boxwright {
namespace {

/// An unread record is saved as it was, so its relative paths do not follow the project to another folder.
Problems unreadPathWarnings(const std::vector<UnreadRecord>& unread) {
    Problems warnings;
    for (const UnreadRecord& record : unread)
        if (record.text.find(R"("file")") != std::string::npos ||
            record.text.find(R"("texture")") != std::string::npos)
            warnings.push_back({Severity::Warning, record.problems.front().place,
                                "The paths in this record were not changed.",
                                "Check them when you mend it."});
    return warnings;
}

} // namespace

void ProjectFiles::save() {
    m_job.queue([this] { file().isEmpty() ? saveAs() : saveTo(file()); });
}

void ProjectFiles::saveAs() {
    m_job.queue([this] {
        const QString path = m_dialogs.chooseFile(m_window, Dialogs::Purpose::SaveProject,
                                                  folder() + '/' + name() + ".boxwright");
        // The dialog has shown the name of a link, and not where it leads.
        WriteConsent besideLink(QFileInfo(path).path() + "/*");
        if (!path.isEmpty() && mayWrite(path, besideLink))
            saveTo(QFileInfo(path).absoluteFilePath());
    });
}

void ProjectFiles::saveTo(const QString& path) {
    if (path != file() || stampOf(path) == tab().stamp)
        return write(path);
    read(path, [this, path](const Outcome<Document>& project, Stamp stamp) {
        if (!takeFromDisk(project, stamp))
            write(path);
    });
}

void ProjectFiles::write(const QString& path) {
    Session& session = m_editor.session;
    session.job().finish();
    emit session.interrupting();
    if (path == file() && tab().linkerConsent && !mayWrite(path, *tab().linkerConsent))
        return;
    // A copy under another name must not export over the original's level.
    if (!followMovedFolder(path) && !file().isEmpty() && path != file() &&
        !session.document().exporting.file.empty())
        session.edit(tr("Forget Export File"),
                     [](EditState& state) { state.document.exporting.file.clear(); });

    const Document document = session.history().base().project();
    const auto noteSaved = [this, path, document, revision = session.history().revision()](
                               Stamp stamp, const std::vector<UnreadRecord>& unread) {
        const bool hasMoved = !file().isEmpty() && QFileInfo(file()).path() != QFileInfo(path).path();
        if (file() != path) {
            tab().file = path;
            tab().name = QFileInfo(path).completeBaseName();
            tab().consent = tab().consent.movedTo(path);
            tab().linkerConsent.reset();
        }
        noteOnDisk(document, stamp);
        addRecentFile(path);
        // Saving has moved the unread records to other lines.
        if (!unread.empty() && m_editor.session.document().unread == document.unread) {
            m_editor.session.changeView([&](EditState& state) { state.document.unread = unread; });
            m_editor.bakes.invalidate();
        }
        m_editor.session.markSaved(revision);
        m_editor.session.libraries().check();
        emit renamed();
        if (const Problems stale = hasMoved ? unreadPathWarnings(unread) : Problems(); !stale.empty())
            showFailure(
                tr("The project was saved. Its broken records name files as seen from the old folder."),
                stale, path);
        if (document.exporting.onSave)
            bakeForExport({.isOnSave = true});
    };
    m_job.start(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        [this, path, document, noteSaved](const Job::Progress&) -> Job::Continuation {
            if (const std::optional<Problem> failure = saveProject(document, path))
                return [=, this] { showFailure(tr("The project was not saved."), {*failure}, path); };
            const Stamp stamp = stampOf(path);
            return std::bind(noteSaved, stamp,
                             document.unread.empty() ? document.unread
                                                     : openProject(path).value.value_or(document).unread);
        },
        Job::Ending::MustFinish);
}

bool ProjectFiles::mayWrite(const QString& path, WriteConsent& consent) {
    if (consent.allows(path))
        return true;
    if (m_dialogs.askToWrite(m_window, name(), {{finalPath(path), true}}) == Dialogs::Consent::Refuse)
        return false;
    consent.agreeTo(finalPath(path));
    return true;
}

bool ProjectFiles::followMovedFolder(const QString& newFile) {
    Document document = m_editor.session.project();
    const std::optional<FolderMove> move =
        tab().realFile.isEmpty() || newFile == file()
            ? std::nullopt
            : findFolderMove(document, tab().realFile, QFileInfo(finalPath(newFile)).path());
    if (move)
        tab().folderMoves.push_back(*move);
    for (const FolderMove& each : tab().folderMoves)
        followFolderMove(document, each);
    if (document != m_editor.session.project())
        m_editor.session.replace(tr("Follow Moved Folder"), std::move(document));
    return move.has_value();
}

bool ProjectFiles::editAndSave(const QString& path, const QString& label, const Edit& edit) {
    finishJobs();
    if (!mayWrite(path, tab().consent))
        return false;
    if (const auto failure =
            !file().isEmpty() && realPath(file()) == path
                ? Problem{Severity::Error, {}, tr("A project cannot be its own library.").toStdString(), {}}
            : QFileInfo::exists(path) ? std::nullopt
                                      : saveProject({}, finalPath(path))) {
        showFailure(tr("The library cannot be used."), {*failure}, path);
        return false;
    }
    // A tab that is blank would be replaced, and there would be none to come back to.
    const int asker = m_current;
    const auto isOfLibrary = [&](const Tab& tab) {
        return !tab.file.isEmpty() && QFileInfo(tab.file) == QFileInfo(path);
    };
    if (std::ranges::none_of(m_tabs, isOfLibrary)) {
        m_tabs.emplace_back();
        switchTo(count() - 1);
    }
    open(path);
    finishJobs();
    bool isDone = false;
    if (!isOfLibrary(tab())) {
        close();
    } else if (m_editor.session.edit(label, edit)) {
        tab().linkerConsent.reset();
        save();
        finishJobs();
        isDone = !m_editor.session.history().isModified();
    }
    switchTo(asker);
    return isDone;
}

} // namespace boxwright

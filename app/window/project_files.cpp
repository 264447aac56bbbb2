#include "app/window/project_files.h"

#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace boxwright {

QString ProjectFiles::folder() const {
    const QString near = m_tabs[m_current].file.isEmpty() ? recentFiles().value(0) : m_tabs[m_current].file;
    return near.isEmpty() ? QDir::currentPath() : QFileInfo(near).path();
}

QString ProjectFiles::titleOf(int tab) const {
    return m_tabs[tab].name + (historyOf(tab).isModified() ? "*" : "");
}

void ProjectFiles::switchTo(int tab) {
    if (tab == m_current || tab < 0 || tab >= count())
        return;
    m_editor.bakes.cancelRequest();
    m_editor.session.prepareFor(m_tabs[tab].history.state().document);
    Tab& left = m_tabs[std::exchange(m_current, tab)];
    left.camera = m_editor.camera;
    left.history = std::exchange(m_tabs[tab].history, History());
    m_editor.session.swap(left.history);
    std::tie(m_editor.camera.center, m_editor.camera.zoom) =
        std::tie(m_tabs[tab].camera.center, m_tabs[tab].camera.zoom);
    emit replaced(false);
    emit renamed();
}

void ProjectFiles::add(Document document, const QString& path, const QString& title) {
    const History& history = m_editor.session.history();
    if (!file().isEmpty() || history.undoLabel() || history.redoLabel() ||
        !history.state().document.bodies.empty()) {
        m_tabs.emplace_back();
        switchTo(count() - 1);
    }
    m_editor.bakes.cancelRequest();
    m_editor.session.prepareFor(document);
    tab() = {.file = path, .name = title, .consent = WriteConsent(path)};
    if (!path.isEmpty())
        noteOnDisk(document, stampOf(path));
    m_editor.session.reset(std::move(document));
    emit replaced(true);
    emit renamed();
}

void ProjectFiles::createNew(Starter starter) {
    add(withStarter(newProject(), starter), {}, tr("Untitled"));
}

bool ProjectFiles::open(const QString& path) {
    // An installed sample opens as a copy, however it is reached.
    return load(path, sampleFiles().contains(QFileInfo(path).absoluteFilePath()));
}

bool ProjectFiles::openLibrary(const QString& path) {
    const WriteConsent consent = tab().consent;
    const int known = count();
    const bool isOpen = open(path);
    if (isOpen && m_current >= known)
        tab().linkerConsent = consent;
    return isOpen;
}

bool ProjectFiles::mayWrite(const QString& path, WriteConsent& consent) {
    if (consent.allows(path))
        return true;
    if (m_dialogs.askToWrite(m_window, name(), {{finalPath(path), true}}) == Dialogs::Consent::Refuse)
        return false;
    consent.agreeTo(finalPath(path));
    return true;
}

void ProjectFiles::createFrom(const Document& document, const QString& name) {
    add(newProject(), {}, name);
    m_editor.session.edit(tr("Import"), [&](EditState& state) { state.document = document; });
}

void ProjectFiles::chooseAndOpen() {
    if (const QString path = m_dialogs.chooseFile(m_window, Dialogs::Purpose::OpenProject, folder());
        !path.isEmpty())
        open(path);
}

bool ProjectFiles::load(const QString& path, bool asCopy) {
    const QFileInfo info(path);
    const auto opened = std::ranges::find_if(m_tabs, [&](const Tab& tab) {
        return !asCopy && !tab.file.isEmpty() && info.exists() && QFileInfo(tab.file) == info;
    });
    if (opened != m_tabs.end()) {
        switchTo(static_cast<int>(opened - m_tabs.begin()));
        return true;
    }
    const auto stamp = stampOf(path);
    Outcome<Document> project = read(path);
    if (!project.value) {
        if (!project.problems.empty())
            showFailure(tr("\"%1\" cannot be opened.").arg(info.fileName()), project.problems, path);
        return false;
    }
    if (!asCopy)
        addRecentFile(info.absoluteFilePath());
    add(std::move(*project.value), asCopy ? QString() : info.absoluteFilePath(), info.completeBaseName());
    tab().stamp = stamp;
    return true;
}

Outcome<Document> ProjectFiles::read(const QString& path) {
    Outcome<Document> project;
    return runInBackground(&m_window, tr("Opening %1").arg(QFileInfo(path).fileName()),
                           [&](const Progress&) { project = openProject(path); })
               ? project
               : Outcome<Document>();
}

bool ProjectFiles::close() {
    if (!confirmDiscard())
        return false;
    const int closed = m_current;
    if (count() == 1) {
        m_tabs.front().file.clear();
        m_editor.session.reset({});
        createNew();
        return true;
    }
    switchTo(closed > 0 ? closed - 1 : 1);
    m_tabs.erase(m_tabs.begin() + closed);
    m_current = std::max(closed - 1, 0);
    emit renamed();
    return true;
}

bool ProjectFiles::confirmDiscardAll() {
    for (int tab = 0; tab < count(); ++tab) {
        if (tab != m_current && !m_tabs[tab].history.isModified())
            continue;
        switchTo(tab);
        if (!confirmDiscard())
            return false;
    }
    m_recovery.clear();
    return true;
}

bool ProjectFiles::editAndSave(const QString& path, const QString& label, const Edit& edit) {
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
    if (std::ranges::none_of(m_tabs, [&](const Tab& tab) {
            return !tab.file.isEmpty() && QFileInfo(tab.file) == QFileInfo(path);
        })) {
        m_tabs.emplace_back();
        switchTo(count() - 1);
    }
    const bool isOpen = open(path);
    tab().linkerConsent.reset();
    const bool isDone = isOpen && m_editor.session.edit(label, edit) && save();
    if (!isOpen)
        close();
    switchTo(asker);
    return isDone;
}

QString ProjectFiles::chooseLibrary(bool mayBeNew) {
    const QString path = m_dialogs.chooseFile(
        m_window, mayBeNew ? Dialogs::Purpose::ChooseOrNameLibrary : Dialogs::Purpose::ChooseLibrary,
        folder() + (mayBeNew ? "/library.boxwright" : ""));
    if (path.isEmpty())
        return path;
    tab().consent.noteChosen(path);
    return realPath(path);
}

bool ProjectFiles::save() {
    return m_tabs[m_current].file.isEmpty() ? saveAs() : saveTo(m_tabs[m_current].file);
}

bool ProjectFiles::saveAs() {
    const QString file = m_dialogs.chooseFile(m_window, Dialogs::Purpose::SaveProject,
                                              folder() + '/' + m_tabs[m_current].name + ".boxwright");
    // The dialog has shown the name of a link, and not where it leads.
    WriteConsent besideLink(QFileInfo(file).path() + "/*");
    return !file.isEmpty() && mayWrite(file, besideLink) && saveTo(QFileInfo(file).absoluteFilePath());
}

bool ProjectFiles::followMovedFolder(const QString& newFile) {
    Document document = m_editor.session.document();
    const std::optional<FolderMove> move =
        tab().realFile.isEmpty() || newFile == file()
            ? std::nullopt
            : findFolderMove(document, tab().realFile, QFileInfo(finalPath(newFile)).path());
    if (move)
        tab().folderMoves.push_back(*move);
    for (const FolderMove& each : tab().folderMoves)
        followFolderMove(document, each);
    if (document != m_editor.session.document())
        m_editor.session.replace(tr("Follow Moved Folder"), std::move(document));
    return move.has_value();
}

bool ProjectFiles::saveTo(const QString& file) {
    emit m_editor.session.interrupting();
    if (file == this->file() && stampOf(file) != m_tabs[m_current].stamp && takeFromDisk())
        return !m_editor.session.history().isModified();
    if (file == this->file() && tab().linkerConsent && !mayWrite(file, *tab().linkerConsent))
        return false;
    // A copy under another name must not export over the original's level.
    if (!followMovedFolder(file) && !this->file().isEmpty() && file != this->file() &&
        !m_editor.session.document().exporting.file.empty())
        m_editor.session.edit(tr("Forget Export File"),
                              [](EditState& state) { state.document.exporting.file.clear(); });
    std::optional<Problem> failure;
    const Document document = m_editor.session.document();
    runInBackground(
        &m_window, tr("Saving %1").arg(QFileInfo(file).fileName()),
        [&](const Progress&) { failure = saveProject(document, file); }, false);
    if (failure) {
        showFailure(tr("The project was not saved."), {*failure}, file);
        return false;
    }
    if (tab().file != file) {
        tab().file = file;
        tab().consent = tab().consent.movedTo(file);
        tab().linkerConsent.reset();
    }
    noteOnDisk(document, stampOf(file));
    // Saving has moved the unread records to other lines.
    if (const auto saved = document.unread.empty() ? std::nullopt : openProject(file).value) {
        m_editor.session.changeView([&](EditState& state) { state.document.unread = saved->unread; });
        m_editor.bakes.invalidate();
    }
    m_tabs[m_current].name = QFileInfo(file).completeBaseName();
    addRecentFile(file);
    m_editor.session.markSaved();
    m_editor.session.libraries().check();
    emit renamed();
    if (m_editor.session.document().exporting.onSave)
        exportAtOnce();
    return true;
}

bool ProjectFiles::confirmDiscard() {
    emit m_editor.session.interrupting();
    if (!m_editor.session.history().isModified())
        return true;
    const Dialogs::Answer answer = m_dialogs.askToSave(m_window, m_tabs[m_current].name);
    return answer == Dialogs::Answer::Discard || (answer == Dialogs::Answer::Save && save());
}

QString ProjectFiles::choosePicture(const QString& current) {
    const QString file = m_dialogs.chooseFile(m_window, Dialogs::Purpose::ChoosePicture,
                                              QFileInfo::exists(current) ? current : folder());
    return file.isEmpty() ? file : realPath(file);
}

void ProjectFiles::showFailure(const QString& summary, const Problems& problems, const QString& file) {
    constexpr std::size_t maxListed = 8;
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), maxListed)))
        lines << toQt(describe(problem, QFileInfo(file).fileName().toStdString()));
    if (problems.size() > maxListed)
        lines << tr("… and %1 more.").arg(problems.size() - maxListed);
    m_dialogs.showError(m_window, summary, lines.join('\n'));
}

} // namespace boxwright

#include "app/files/project_files.h"

#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <utility>

namespace boxwright {

QString ProjectFiles::folder() const {
    const QString near = m_tabs[m_current].file.isEmpty() ? recentFiles().value(0) : m_tabs[m_current].file;
    if (!near.isEmpty())
        return QFileInfo(near).path();
    // A program that is double-clicked starts in its own folder, which is no place for projects.
    return QDir::current() == QDir(QCoreApplication::applicationDirPath())
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QDir::currentPath();
}

QString ProjectFiles::titleOf(int tab) const {
    return isolated(m_tabs[tab].name) + (historyOf(tab).isModified() ? "*" : "");
}

void ProjectFiles::switchTo(int tab) {
    finishJobs();
    if (tab == m_current || tab < 0 || tab >= count())
        return;
    m_editor.bakes.cancelRequest();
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
    finishJobs();
    const History& history = m_editor.session.history();
    if (!file().isEmpty() || history.undoLabel() || history.redoLabel() ||
        !history.state().project().items.empty()) {
        m_tabs.emplace_back();
        switchTo(count() - 1);
    }
    m_editor.bakes.cancelRequest();
    tab() = {.file = path, .name = title, .consent = WriteConsent(path)};
    if (!path.isEmpty())
        noteOnDisk(document, stampOf(path));
    m_editor.session.reset(std::move(document));
    emit replaced(true);
    emit renamed();
}

void ProjectFiles::createNew(Starter starter) {
    add(starterProject(starter), {}, tr("Untitled"));
}

void ProjectFiles::open(const QString& path, const std::function<void()>& then) {
    // An installed sample opens as a copy, however it is reached.
    m_job.queue(
        [=, this] { load(path, sampleFiles().contains(QFileInfo(path).absoluteFilePath()), {}, then); });
}

void ProjectFiles::openLibrary(const QString& path) {
    m_job.queue([this, path, consent = tab().consent] { load(path, false, consent); });
}

void ProjectFiles::openSample(const QString& path) {
    m_job.queue([this, path] { load(path, true); });
}

void ProjectFiles::load(const QString& path, bool asCopy, std::optional<WriteConsent> linkerConsent,
                        const std::function<void()>& then) {
    const QFileInfo info(path);
    const auto opened = std::ranges::find_if(m_tabs, [&](const Tab& tab) {
        return !asCopy && !tab.file.isEmpty() && info.exists() && QFileInfo(tab.file) == info;
    });
    if (opened != m_tabs.end()) {
        switchTo(static_cast<int>(opened - m_tabs.begin()));
        return then ? then() : void();
    }
    read(path, [=, this](Outcome<Document> project, Stamp stamp) {
        if (!project.value)
            return showFailure(tr("\"%1\" cannot be opened.").arg(info.fileName()), project.problems, path);
        if (!asCopy)
            addRecentFile(info.absoluteFilePath());
        add(std::move(*project.value), asCopy ? QString() : info.absoluteFilePath(), info.completeBaseName());
        tab().stamp = stamp;
        tab().linkerConsent = linkerConsent;
        if (then)
            then();
    });
}

void ProjectFiles::read(const QString& path, std::function<void(Outcome<Document>, Stamp)> then) {
    m_job.start(tr("Opening %1").arg(QFileInfo(path).fileName()),
                [path, then = std::move(then)](const Job::Progress&) {
                    // A change during the reading then shows as a newer stamp.
                    const Stamp stamp = stampOf(path);
                    return std::bind(then, openProject(path), stamp);
                });
}

void ProjectFiles::finishJobs() {
    m_editor.session.job().finish();
    m_job.finish();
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

bool ProjectFiles::close() {
    if (!confirmDiscard())
        return false;
    m_editor.pictures.clear();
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
    finishJobs();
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

QString ProjectFiles::chooseLibrary(bool mayBeNew) {
    const QString path = m_dialogs.chooseFile(
        m_window, mayBeNew ? Dialogs::Purpose::ChooseOrNameLibrary : Dialogs::Purpose::ChooseLibrary,
        folder() + (mayBeNew ? "/library.boxwright" : ""));
    if (path.isEmpty())
        return path;
    tab().consent.noteChosen(path);
    return realPath(path);
}

bool ProjectFiles::confirmDiscard() {
    finishJobs();
    emit m_editor.session.interrupting();
    if (!m_editor.session.history().isModified())
        return true;
    const Dialogs::Answer answer = m_dialogs.askToSave(m_window, m_tabs[m_current].name);
    if (answer != Dialogs::Answer::Save)
        return answer == Dialogs::Answer::Discard;
    save();
    finishJobs();
    return !m_editor.session.history().isModified();
}

QString ProjectFiles::chooseAsset(Dialogs::Purpose purpose, const QString& current) {
    const QString file =
        m_dialogs.chooseFile(m_window, purpose, QFileInfo::exists(current) ? current : folder());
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

#include "moc_project_files.cpp"

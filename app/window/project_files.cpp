#include "app/window/project_files.h"

#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QDir>
#include <QFileInfo>

namespace boxwright {

QString ProjectFiles::folder() const {
    const QString near = m_file.isEmpty() ? recentFiles().value(0) : m_file;
    return near.isEmpty() ? QDir::currentPath() : QFileInfo(near).path();
}

void ProjectFiles::replace(Document document, const QString& file, const QString& name) {
    m_editor.bakes.cancelRequest();
    m_editor.session.reset(std::move(document));
    m_file = file;
    m_name = name;
    m_exportFile = file.isEmpty() ? QString() : exportFileOf(file);
    emit replaced();
    emit renamed();
}

void ProjectFiles::createNew() {
    if (confirmDiscard())
        replace(newProject(), {}, tr("Untitled"));
}

void ProjectFiles::chooseAndOpen() {
    if (const QString file = m_dialogs.chooseFile(m_window, Dialogs::Purpose::OpenProject, folder());
        !file.isEmpty())
        open(file);
}

void ProjectFiles::open(const QString& file) {
    load(file, false);
}

void ProjectFiles::openSample(const QString& file) {
    load(file, true);
}

void ProjectFiles::load(const QString& file, bool asCopy) {
    // The question comes first: saving may change the very file that is about to be read.
    if (!confirmDiscard())
        return;
    const QFileInfo info(file);
    Outcome<Document> project = openProject(file);
    if (!project.value)
        return showFailure(tr("\"%1\" cannot be opened.").arg(info.fileName()), project.problems, file);
    if (!asCopy)
        addRecentFile(info.absoluteFilePath());
    replace(std::move(*project.value), asCopy ? QString() : info.absoluteFilePath(), info.completeBaseName());
}

bool ProjectFiles::save() {
    return m_file.isEmpty() ? saveAs() : saveTo(m_file);
}

bool ProjectFiles::saveAs() {
    const QString file =
        m_dialogs.chooseFile(m_window, Dialogs::Purpose::SaveProject, folder() + '/' + m_name + ".boxwright");
    return !file.isEmpty() && saveTo(QFileInfo(file).absoluteFilePath());
}

bool ProjectFiles::saveTo(const QString& file) {
    emit m_editor.session.interrupting();
    if (const auto failure = saveProject(m_editor.session.document(), file)) {
        showFailure(tr("The project was not saved."), {*failure}, file);
        return false;
    }
    // A copy under another name must not export over the original's level.
    if (!m_file.isEmpty() && file != m_file)
        m_exportFile = exportFileOf(file);
    else if (!m_exportFile.isEmpty())
        setExportFileOf(file, m_exportFile);
    m_file = file;
    m_name = QFileInfo(file).completeBaseName();
    addRecentFile(file);
    m_editor.session.markSaved();
    emit renamed();
    return true;
}

void ProjectFiles::exportLevel(bool askWhere) {
    emit m_editor.session.interrupting();
    m_editor.bakes.request([this, askWhere](const Baked& baked) {
        if (!baked.isPlayable())
            return emit exportRefused();
        QString file = m_exportFile;
        if (askWhere || file.isEmpty())
            file = m_dialogs.chooseFile(m_window, Dialogs::Purpose::ExportLevel,
                                        file.isEmpty() ? folder() + '/' + m_name + ".level.json" : file);
        if (file.isEmpty())
            return;
        const auto failure =
            !m_file.isEmpty() && QFileInfo(file) == QFileInfo(m_file)
                ? Problem{Severity::Error, {}, tr("That is the project's own file.").toStdString(), {}}
                : boxwright::exportLevel(*baked.level, file);
        m_exportFile = failure ? QString() : file;
        if (failure)
            return showFailure(tr("The level was not exported."), {*failure}, file);
        if (!m_file.isEmpty())
            setExportFileOf(m_file, file);
        emit m_editor.session.notice(tr("Exported to %1").arg(QDir::toNativeSeparators(file)));
    });
}

bool ProjectFiles::confirmDiscard() {
    emit m_editor.session.interrupting();
    if (!m_editor.session.history().isModified())
        return true;
    const Dialogs::Answer answer = m_dialogs.askToSave(m_window, m_name);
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

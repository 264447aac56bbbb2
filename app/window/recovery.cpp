#include "app/window/recovery.h"

#include "core/document/project_file.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <chrono>
#include <utility>

namespace boxwright {
namespace {

using namespace std::chrono_literals;

QString rootFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// A copy is a project with absolute paths. A comment in its first line says whose it is.
std::string textOf(const UnsavedProject& project) {
    return "//" +
           QJsonDocument(QJsonObject{{"file", project.file}, {"name", project.name}})
               .toJson(QJsonDocument::Compact)
               .toStdString() +
           '\n' + writeProject(project.document);
}

std::optional<UnsavedProject> readCopy(const QString& file) {
    const std::string text = readWholeFile(toPath(file)).value.value_or("");
    Outcome<Document> project = readProject(text);
    if (!project.value)
        return std::nullopt;
    const QJsonObject owner =
        QJsonDocument::fromJson(QByteArray::fromStdString(text.substr(2, text.find('\n') - 2))).object();
    return UnsavedProject{owner["file"].toString(), owner["name"].toString(), std::move(*project.value)};
}

std::optional<Problem> writeCopies(const QString& folder, const std::vector<UnsavedProject>& projects) {
    // The new ones get new names before the old ones go, so that a crash in between loses nothing.
    const QStringList old = QDir(folder).entryList(QDir::Files);
    int number = 0;
    for (const UnsavedProject& project : projects) {
        QDir().mkpath(folder);
        while (old.contains(QString::number(++number) + ".boxwright")) {
        }
        if (auto failure = writeFile(folder + '/' + QString::number(number) + ".boxwright", textOf(project)))
            return failure;
    }
    for (const QString& name : old)
        QDir(folder).remove(name);
    return std::nullopt;
}

} // namespace

Recovery::Recovery(std::function<std::vector<UnsavedProject>()> unsaved)
    : m_unsaved(std::move(unsaved)), m_folder(rootFolder() + '/' + QString::fromStdString(randomId())) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::start);
}

Recovery::~Recovery() {
    blockSignals(true);
    finish();
    QDir().rmdir(m_folder);
}

void Recovery::schedule() {
    if (!m_delay.isActive())
        m_delay.start(1500ms);
}

void Recovery::start() {
    if (m_writing.valid() && m_writing.wait_for(0ms) != std::future_status::ready)
        return m_delay.start(200ms);
    if (!finish())
        return m_delay.start(4s);
    std::vector<UnsavedProject> projects = m_unsaved();
    if (projects == m_written)
        return;
    if (!m_lock.isLocked() && QDir().mkpath(rootFolder()))
        m_lock.tryLock();
    m_written = std::move(projects);
    m_writing = std::async(std::launch::async, writeCopies, m_folder, m_written);
    schedule(); // To hear how it went.
}

bool Recovery::finish() {
    const std::optional<Problem> failure = m_writing.valid() ? m_writing.get() : std::nullopt;
    if (!failure)
        return true;
    m_written.clear();
    if (!std::exchange(m_hasWarned, true))
        emit failed(QString::fromStdString(failure->cause));
    return false;
}

bool Recovery::flush() {
    finish();
    start();
    return finish();
}

void Recovery::clear() {
    m_delay.stop();
    finish();
    m_written.clear();
    QDir(m_folder).removeRecursively();
}

std::vector<Recovery::Leftover> Recovery::findLeftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& folder :
         QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        Leftover leftover{folder.filePath(), std::make_unique<QLockFile>(folder.filePath() + ".lock"), {}};
        // However old it is, a lock holds while its editor lives.
        leftover.lock->setStaleLockTime(0);
        if (folder.filePath() == m_folder || !leftover.lock->tryLock())
            continue;
        for (const QFileInfo& copy :
             QDir(folder.filePath()).entryInfoList({"*.boxwright"}, QDir::Files, QDir::Name)) {
            std::optional<UnsavedProject> project = readCopy(copy.filePath());
            leftover.isWhole = leftover.isWhole && project;
            if (project)
                leftover.projects.push_back(std::move(*project));
        }
        found.push_back(std::move(leftover));
    }
    return found;
}

} // namespace boxwright

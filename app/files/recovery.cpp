#include "app/files/recovery.h"

#include "core/document/file/saved_project.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"
#include "widgets/common/data_folder.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <chrono>
#include <utility>

namespace boxwright {
namespace {

using namespace std::chrono_literals;

QString rootFolder() {
    return dataFolder() + "/recovery";
}

/// A copy is a project with absolute paths, after one line of comment.
std::optional<Problem> writeCopy(const QString& file, const QJsonObject& heading, const Document& document) {
    const Outcome<std::string> text = textToSave(document, {});
    if (!text.value)
        return text.problems.front();
    return writeFile(file, "//" + QJsonDocument(heading).toJson(QJsonDocument::Compact).toStdString() + '\n' +
                               *text.value);
}

std::optional<UnsavedProject> readCopy(const QFileInfo& file) {
    const std::string text = readWholeFile(toPath(file.filePath())).value.value_or("");
    Outcome<Document> project = readSavedProject(text);
    if (!project.value)
        return std::nullopt;
    const QJsonObject heading =
        QJsonDocument::fromJson(QByteArray::fromStdString(text.substr(2, text.find('\n') - 2))).object();
    const std::optional<UnsavedProject> base =
        heading["base"].toString().isEmpty() ? std::nullopt
                                             : readCopy(QFileInfo(file.dir(), heading["base"].toString()));
    return UnsavedProject{file.baseName(), heading["file"].toString(), heading["name"].toString(),
                          std::move(*project.value),
                          base ? std::make_shared<const Document>(base->document) : nullptr};
}

} // namespace

Recovery::Copies Recovery::writeCopies(const QString& folder, const std::vector<UnsavedProject>& projects,
                                       const Copies& before) {
    Copies copies;
    QStringList needed;
    for (const UnsavedProject& project : projects) {
        Kept& kept = copies[project.key] = before.contains(project.key) ? before.at(project.key) : Kept();
        kept.name = project.name;
        kept.failure.reset();
        if (kept.project != project) {
            QDir().mkpath(folder);
            // A new base is written under a new name, so that the old copy stays valid until the new one is
            // written.
            const bool hasNewBase = !kept.project || kept.project->base != project.base;
            const QString baseFile = !hasNewBase    ? kept.baseFile
                                     : project.base ? QString::fromStdString(randomId()) + ".base"
                                                    : "";
            if (hasNewBase && project.base)
                kept.failure = writeCopy(folder + '/' + baseFile, {}, *project.base);
            if (!kept.failure)
                kept.failure = writeCopy(folder + '/' + project.key + ".boxwright",
                                         {{"file", project.file}, {"name", project.name}, {"base", baseFile}},
                                         project.document);
            if (!kept.failure)
                kept = {project, baseFile, project.name};
        }
        needed << project.key + ".boxwright" << kept.baseFile;
    }
    for (const QString& name : QDir(folder).entryList(QDir::Files))
        if (!needed.contains(name))
            QDir(folder).remove(name);
    return copies;
}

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
    finish();
    const std::vector<UnsavedProject> projects = m_unsaved();
    if (projects.size() == m_kept.size() &&
        std::ranges::all_of(projects, [this](const UnsavedProject& project) {
            return m_kept.contains(project.key) && m_kept[project.key].project == project;
        }))
        return;
    if (!m_lock.isLocked() && QDir().mkpath(rootFolder()))
        m_lock.tryLock();
    m_writing = std::async(std::launch::async, writeCopies, m_folder, projects, m_kept);
    schedule(); // To hear how it went.
}

QStringList Recovery::finish() {
    const Copies before = m_writing.valid() ? std::exchange(m_kept, m_writing.get()) : m_kept;
    QStringList failedKeys;
    for (const auto& [key, kept] : m_kept) {
        if (!kept.failure)
            continue;
        failedKeys << key;
        if (!before.contains(key) || !before.at(key).failure)
            emit failed(kept.name, QString::fromStdString(kept.failure->cause));
    }
    return failedKeys;
}

QStringList Recovery::flush() {
    finish();
    start();
    return finish();
}

void Recovery::clear() {
    m_delay.stop();
    finish();
    m_kept.clear();
    QDir(m_folder).removeRecursively();
}

QString Recovery::setAside(const Copy& copy) {
    const QString file = rootFolder() + "/unreadable-" + QString::fromStdString(randomId()) + ".boxwright";
    return QFile::rename(copy.file.filePath(), file) ? file : copy.file.filePath();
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
        for (const QFileInfo& file :
             QDir(folder.filePath()).entryInfoList({"*.boxwright"}, QDir::Files, QDir::Name))
            leftover.copies.push_back({file, readCopy(file)});
        found.push_back(std::move(leftover));
    }
    return found;
}

} // namespace boxwright

#include "moc_recovery.cpp"

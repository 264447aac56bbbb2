#include "widgets/editor/file_watch.h"

#include "core/exchange/files.h"

#include <QFileInfo>

#include <utility>

namespace boxwright {

#ifdef Q_OS_WIN
/// A folder that Windows watches cannot be removed or renamed, which would break a checkout in git.
constexpr bool asksEachFile = true;
#else
constexpr bool asksEachFile = false;
#endif
constexpr int patrolMilliseconds = asksEachFile ? 500 : 1000;

FileWatch::FileWatch(int restMilliseconds) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &FileWatch::touched);
    connect(&m_patrol, &QTimer::timeout, this, &FileWatch::checkFolders);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, &FileWatch::askAgain);
}

void FileWatch::add(const QString& file) {
    const QFileInfo info(file);
    for (const QString& path : {file, info.exists() ? info.canonicalFilePath() : file}) {
        const QString folder = QFileInfo(path).path();
        const auto [entry, isNew] = m_folders.try_emplace(folder, Folder{stampOf(folder), {}});
        if (isNew)
            watch(folder);
        if (entry->second.files.try_emplace(path, asksEachFile ? stampOf(path) : Stamp()).second)
            watch(path);
    }
    if (!m_patrol.isActive())
        m_patrol.start(patrolMilliseconds);
}

void FileWatch::watch(const QString& path) {
    if (asksEachFile)
        return;
    m_watcher.removePath(path);
    if (QFileInfo::exists(path))
        m_watcher.addPath(path);
}

void FileWatch::checkFolders() {
    for (auto& [path, folder] : m_folders) {
        for (auto& [file, known] : folder.files)
            if (const Stamp stamp = asksEachFile ? stampOf(file) : known;
                std::exchange(known, stamp) != stamp)
                askAgain();
        if (const auto stamp = stampOf(path); std::exchange(folder.stamp, stamp) == stamp)
            continue;
        watch(path);
        for (const auto& [file, known] : folder.files)
            watch(file);
        askAgain();
    }
}

} // namespace boxwright

#include "moc_file_watch.cpp"

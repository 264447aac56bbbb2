#include "widgets/editor/file_watch.h"

#include "widgets/commands/background_work.h"

#include <QFileInfo>

namespace boxwright {

FileWatch::FileWatch(int restMilliseconds) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (isWaitingForWork())
            askAgain();
        else
            emit touched();
    });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, &FileWatch::askAgain);
}

void FileWatch::add(const QString& file) {
    const QFileInfo info(file);
    for (const QString& path : {file, info.path(), info.exists() ? info.canonicalPath() : QString()})
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

} // namespace boxwright

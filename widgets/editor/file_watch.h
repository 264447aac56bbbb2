// Tells when files may have changed on disk.
#pragma once
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace boxwright {

class FileWatch : public QObject {
    Q_OBJECT

public:
    /// Programs write in several goes, so it waits until they have rested this long.
    explicit FileWatch(int restMilliseconds);

    /// It watches the file's folder too, which alone shows that the file was replaced.
    void add(const QString& file);

    /// As if a file had changed.
    void askAgain() { m_rest.start(); }

signals:
    void touched();

private:
    /// The system forgets a file that is replaced, and says nothing when a folder comes back or one around it
    /// is renamed. So the folders are also looked at now and then, and what is in a changed one is watched
    /// anew.
    void checkFolders();
    void watch(const QString& path);

    using Stamp = std::pair<qint64, qint64>;

    struct Folder {
        Stamp stamp;
        std::map<QString, Stamp> files; ///< Their stamps are kept only on Windows.
    };

    std::map<QString, Folder> m_folders;
    QFileSystemWatcher m_watcher;
    QTimer m_patrol;
    QTimer m_rest;
};

} // namespace boxwright

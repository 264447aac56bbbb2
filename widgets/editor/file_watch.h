// Tells when files may have changed on disk.
#pragma once
#include <QFileSystemWatcher>
#include <QTimer>

namespace boxwright {

class FileWatch : public QObject {
    Q_OBJECT

public:
    /// Programs write in several goes, so it waits until they have rested this long.
    explicit FileWatch(int restMilliseconds);

    /// Also the file's folder, which alone shows that the file was replaced.
    void add(const QString& file);

    /// As if a file had changed.
    void askAgain() { m_rest.start(); }

signals:
    /// Never during work in the background, which may be reading what the receiver would replace.
    void touched();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_rest;
};

} // namespace boxwright

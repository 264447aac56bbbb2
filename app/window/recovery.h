// Keeps a copy of every unsaved project on disk, and finds the copies that a crashed editor left behind.
#pragma once

#include "core/document/document.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace boxwright {

struct UnsavedProject {
    QString file; ///< Empty if it was never saved.
    QString name;
    Document document;

    bool operator==(const UnsavedProject&) const = default;
};

/// Each running editor has a folder of its own, and holds its lock.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Another editor's folder, locked for as long as this lives.
    struct Leftover {
        QString folder;
        std::unique_ptr<QLockFile> lock;
        std::vector<UnsavedProject> projects;
        bool isWhole = true; ///< Every copy in it could be read.
    };

    explicit Recovery(std::function<std::vector<UnsavedProject>()> unsaved);
    ~Recovery() override;
    /// Call after every change. The copies follow within two seconds, on another thread.
    void schedule();
    /// Writes them now, and says whether that worked.
    bool flush();
    /// For when the designer has saved or given up everything.
    void clear();
    std::vector<Leftover> findLeftovers() const;

signals:
    void failed(const QString& why);

private:
    void start();
    /// False if the last writing failed.
    bool finish();

    std::function<std::vector<UnsavedProject>()> m_unsaved;
    QString m_folder;
    QLockFile m_lock{m_folder + ".lock"};
    QTimer m_delay;
    std::vector<UnsavedProject> m_written;
    std::future<std::optional<Problem>> m_writing;
    bool m_hasWarned = false;
};

} // namespace boxwright

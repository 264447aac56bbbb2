// Keeps a copy of every unsaved project on disk, and finds the copies that a crashed editor left behind.
#pragma once
#include "core/document/document.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <future>
#include <map>

namespace boxwright {

struct UnsavedProject {
    QString key;  ///< Names its copy, and stays the same for as long as it is open.
    QString file; ///< Empty if it was never saved.
    QString name;
    Document document;
    std::shared_ptr<const Document>
        base; ///< What the file held when it was last read or written, if that is known.

    bool operator==(const UnsavedProject&) const = default;
};

/// Each running editor has a folder of its own, and holds its lock.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QFileInfo file;
        std::optional<UnsavedProject> project; ///< Nothing if it cannot be read.
    };

    /// Another editor's folder, locked for as long as this lives.
    struct Leftover {
        QString folder;
        std::unique_ptr<QLockFile> lock;
        std::vector<Copy> copies;
    };

    explicit Recovery(std::function<std::vector<UnsavedProject>()> unsaved);
    ~Recovery() override;
    /// Call after every change. The copies follow within two seconds, on another thread.
    void schedule();
    /// Writes them now, and gives the keys of those that could not be written.
    QStringList flush();
    /// For when the designer has saved or given up everything.
    void clear();
    std::vector<Leftover> findLeftovers() const;
    /// Moves a copy to where it is not offered again, and says where.
    static QString setAside(const Copy& copy);

signals:
    /// Once for each project, until its copy has been written again.
    void failed(const QString& projectName, const QString& why);

private:
    /// What is on disk for one project.
    struct Kept {
        std::optional<UnsavedProject> project;
        QString baseFile;
        QString name;
        std::optional<Problem> failure; ///< Of the last try, which leaves the copy before it in place.
    };

    using Copies = std::map<QString, Kept>;

    static Copies writeCopies(const QString& folder, const std::vector<UnsavedProject>& projects,
                              const Copies& before);
    void start();
    /// Waits for the writing, and gives the keys of the projects for which it failed.
    QStringList finish();

    std::function<std::vector<UnsavedProject>()> m_unsaved;
    QString m_folder;
    QLockFile m_lock{m_folder + ".lock"};
    QTimer m_delay;
    Copies m_kept;
    std::future<Copies> m_writing;
};

} // namespace boxwright

// The libraries that open projects link, read once and again whenever a file changes.
#pragma once

#include "core/document/document.h"
#include "widgets/editor/file_watch.h"

#include <map>

namespace boxwright {

class LibraryCache : public QObject {
    Q_OBJECT
public:
    LibraryCache();

    /// Only on the window's thread.
    std::shared_ptr<const Linked> linked(const std::vector<std::string>& files);
    /// Forgets everything if a file is not as it was read. It is also called when the system reports a
    /// change.
    void check();

signals:
    void changed();

private:
    std::map<std::vector<std::string>, std::shared_ptr<const Linked>> m_linked;
    std::map<QString, std::pair<qint64, qint64>> m_stamps;
    FileWatch m_watch{100};
};

} // namespace boxwright

// Refreshes the linked maps when one of their files is saved.
#pragma once
#include "widgets/editor/file_watch.h"

namespace boxwright {

class MainWindow;

class MapWatch : public QObject {
public:
    explicit MapWatch(MainWindow& window);

    /// Call when another project is shown. Its maps may have changed while it was closed.
    void startOver();

private:
    void check();

    MainWindow& m_window;
    FileWatch m_watch{400};
    /// By the map's file: the times and sizes of its files, as last seen. So an undone refresh stays undone.
    std::map<std::string, std::map<QString, std::pair<qint64, qint64>>> m_seen;
};

} // namespace boxwright

#include "app/files/map_watch.h"

#include "app/files/importing.h"
#include "app/window/main_window.h"
#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QFileInfo>

namespace boxwright {

MapWatch::MapWatch(MainWindow& window) : m_window(window) {
    connect(&m_watch, &FileWatch::touched, this, &MapWatch::check);
    connect(&window.editor().session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.definitions)
            m_watch.askAgain();
    });
}

void MapWatch::startOver() {
    m_seen.clear();
    m_watch.askAgain();
}

void MapWatch::check() {
    Session& session = m_window.editor().session;
    if (session.project().maps.empty())
        return;
    if (session.history().isPreviewing() || session.job().isRunning() || session.state().openPrefab ||
        m_window.files().job().isRunning())
        return m_watch.askAgain();
    std::vector<LinkedMap> touched;
    for (const LinkedMap& map : session.project().maps) {
        auto& stamps = m_seen[map.file];
        // A link without a fingerprint cannot tell whether it is behind, and waits for the next save.
        bool isTouched = stamps.empty() && !map.fingerprint.empty();
        std::vector<std::string> files = map.parts;
        files.push_back(map.file);
        for (const std::string& name : files) {
            const QString file = toQt(name);
            m_watch.add(file);
            const auto stamp = stampOf(file);
            isTouched =
                std::exchange(stamps.try_emplace(file, stamp).first->second, stamp) != stamp || isTouched;
        }
        if (isTouched && QFileInfo::exists(toQt(map.file)))
            touched.push_back(map);
    }
    if (!touched.empty())
        refreshChangedMaps(m_window, std::move(touched));
}

} // namespace boxwright

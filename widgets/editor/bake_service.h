// Bakes the document on a worker after every change, for the problems list, the overlays, Play and Export.
#pragma once
#include "core/document/bake/bake.h"
#include "widgets/editor/session.h"

#include <QFutureWatcher>
#include <QTimer>

namespace boxwright {

class BakeService : public QObject {
    Q_OBJECT
public:
    explicit BakeService(Session& session);
    ~BakeService() override;

    /// May be a little older than the document.
    const Baked& latest() const { return m_latest; }

    bool isCurrent() const { return !m_isStale; }

    /// For when something outside the document has changed, such as a picture's file.
    void invalidate();

    /// Calls `use` with the current document's bake, at once if it is ready. Replaces an earlier request.
    void request(std::function<void(const Baked&)> use);

    bool isAwaited() const { return m_request != nullptr; }

    void cancelRequest();

signals:
    void baked();
    void awaitedChanged();
    void progressed(int percent);

private:
    void start();
    void finish();

    Session& m_session;
    std::shared_ptr<Baker> m_baker = std::make_shared<Baker>();
    QFutureWatcher<Baked> m_watcher;
    QTimer m_delay;
    Baked m_latest{std::make_shared<Level>(), {}};
    std::function<void(const Baked&)> m_request;
    bool m_isStale = true;
    bool m_isWorking = false;
};

} // namespace boxwright

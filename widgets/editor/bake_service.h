// Bakes the document as a job after every change, for the problems list, the overlays, Play and Export.
#pragma once
#include "core/document/bake/bake.h"
#include "widgets/editor/picture_cache.h"
#include "widgets/editor/session.h"

namespace boxwright {

class BakeService : public QObject {
    Q_OBJECT
public:
    BakeService(Session& session, PictureCache& pictures);

    /// May be a little older than the document.
    const Baked& latest() const { return m_latest; }

    bool isCurrent() const { return !m_isStale; }

    /// For when something outside the document has changed, such as a picture's file.
    void invalidate();

    /// Calls `use` with the current document's bake, at once if it is ready. Replaces an earlier request.
    void request(std::function<void(const Baked&)> use);

    bool isAwaited() const { return m_request != nullptr; }

    void cancelRequest();

    using Bake = std::function<std::optional<Baked>(const Job::Progress&)>;

    /// The baking of a project or of one of its prefabs, for any job to run. It reuses what this service has
    /// baked.
    Bake bakeOf(Document project, PrefabId prefab = {}, Look look = Look::AsExported) const;

    Job& job() { return m_job; }

signals:
    void baked();

private:
    void start();

    Session& m_session;
    PictureCache& m_pictures;
    std::shared_ptr<Baker> m_baker = std::make_shared<Baker>();
    Job m_job;
    QTimer m_delay;
    Baked m_latest{std::make_shared<Level>(), {}};
    std::function<void(const Baked&)> m_request;
    bool m_isStale = true;
};

} // namespace boxwright

#include "widgets/editor/bake_service.h"

#include "core/exchange/picture.h"

#include <utility>

namespace boxwright {

BakeService::BakeService(Session& session, PictureCache& pictures)
    : m_session(session), m_pictures(pictures) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(60);
    connect(&m_delay, &QTimer::timeout, this, &BakeService::start);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (!changes.empty())
            invalidate();
    });
    for (const auto signal : {&PictureCache::changed, &PictureCache::foundDamage})
        connect(&pictures, signal, this, &BakeService::invalidate);
    m_delay.start();
}

void BakeService::invalidate() {
    m_isStale = true;
    m_job.cancel();
    m_delay.start();
}

void BakeService::request(std::function<void(const Baked&)> use) {
    m_session.job().finish();
    if (!m_isStale)
        return use(Baked(m_latest));
    m_request = std::move(use);
    start();
}

void BakeService::cancelRequest() {
    m_request = nullptr;
}

BakeService::Bake BakeService::bakeOf(Document project, PrefabId prefab, Look look) const {
    return [baker = m_baker, project = std::move(project), prefab = std::move(prefab), look,
            damaged = m_pictures.damagedFiles()](const Job::Progress& progress) {
        const auto checkPicture = [&](const std::string& file) {
            return damaged.contains(file) ? PictureFacts{{}, damagedPictureFault} : inspectPicture(file);
        };
        return baker->bake(project, progress, checkPicture, prefab, look);
    };
}

void BakeService::start() {
    if (m_job.isRunning() || !m_isStale)
        return;
    const Bake bake = bakeOf(m_session.project(), m_session.state().openPrefabId(), Look::None);
    m_job.start({}, [this, bake](const Job::Progress& progress) {
        return [this, result = bake(progress)] {
            m_latest = result.value();
            m_isStale = false;
            emit baked();
            if (const auto use = std::exchange(m_request, nullptr))
                use(Baked(m_latest));
        };
    });
}

} // namespace boxwright

#include "moc_bake_service.cpp"

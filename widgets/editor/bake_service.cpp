#include "widgets/editor/bake_service.h"

#include "widgets/commands/background_work.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <utility>

namespace boxwright {

BakeService::BakeService(Session& session) : m_session(session) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(60);
    connect(&m_delay, &QTimer::timeout, this, &BakeService::start);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (!changes.empty())
            invalidate();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BakeService::finish);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BakeService::progressed);
    m_delay.start();
}

BakeService::~BakeService() {
    m_watcher.cancel();
}

void BakeService::invalidate() {
    m_isStale = true;
    m_watcher.cancel();
    m_delay.start();
}

void BakeService::request(std::function<void(const Baked&)> use) {
    if (!m_isStale)
        return use(Baked(m_latest));
    m_request = std::move(use);
    emit awaitedChanged();
    start();
}

void BakeService::cancelRequest() {
    m_request = nullptr;
    emit awaitedChanged();
}

void BakeService::start() {
    if (m_isWorking || !m_isStale)
        return;
    m_isWorking = true;
    m_watcher.setFuture(
        QtConcurrent::run([baker = m_baker, document = m_session.document()](QPromise<Baked>& promise) {
            promise.setProgressRange(0, 100);
            auto result = baker->bake(document, [&](double share) {
                promise.setProgressValue(static_cast<int>(share * 100));
                return !promise.isCanceled();
            });
            if (result)
                promise.addResult(std::move(*result));
        }));
}

void BakeService::finish() {
    m_isWorking = false;
    if (m_watcher.isCanceled()) {
        if (!m_delay.isActive() || m_request)
            start();
        return;
    }
    freeInBackground(std::exchange(m_latest, m_watcher.future().takeResult()));
    m_isStale = false;
    emit baked();
    if (const auto use = std::exchange(m_request, nullptr)) {
        emit awaitedChanged();
        use(Baked(m_latest));
    }
}

} // namespace boxwright

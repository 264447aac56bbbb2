#include "widgets/editor/job.h"

#include "core/geometry/cancellation.h"

#include <QScopedValueRollback>

#include <future>
#include <utility>

namespace boxwright {

using namespace std::chrono_literals;

struct Job::Running {
    QString title;
    Ending ending;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    WorkStatus status;
    std::atomic<double> share = 0;
    std::future<Continuation>
        result; ///< It comes last, so that its destructor waits while the rest is still there.

    bool endsWithin(std::chrono::milliseconds time) const {
        return result.wait_for(time) == std::future_status::ready;
    }
};

Job::Job(std::function<bool()> mayContinue) : m_mayContinue(std::move(mayContinue)) {
    // Asking is simpler than being told: a worker never touches the window's event queue.
    m_poll.setInterval(4ms);
    connect(&m_poll, &QTimer::timeout, this, &Job::poll);
}

Job::~Job() {
    if (canCancel())
        drop();
}

void Job::start(const QString& title, Work work, Ending ending) {
    drop();
    m_running.reset(new Running{title, ending});
    m_running->result =
        std::async(std::launch::async, [&running = *m_running, held = std::move(work)]() mutable {
            const WatchedWork watched(running.status);
            // What the work holds is freed here, and not on the window's thread.
            const Work own = std::move(held);
            return own([&](double share) {
                running.share = share;
                return !running.status.isCanceled;
            });
        });
    m_poll.start();
    emit runningChanged();
}

void Job::queue(Continuation turn) {
    m_turns.push_back(std::move(turn));
    m_poll.start();
    poll();
}

void Job::drop() {
    if (!m_running)
        return;
    m_running->status.isCanceled = true;
    m_dropped.push_back(std::move(m_running));
}

void Job::cancel() {
    if (!canCancel())
        return;
    drop();
    emit runningChanged();
}

void Job::finish() {
    while (!m_isContinuing && (m_running || !m_turns.empty()))
        proceed();
}

void Job::finishWithin(std::chrono::milliseconds time) {
    if (m_running && m_running->endsWithin(time))
        poll();
}

void Job::poll() {
    std::erase_if(m_dropped, [](const auto& running) { return running->endsWithin(0ms); });
    while (!m_isContinuing && (m_running ? m_running->endsWithin(0ms) : !m_turns.empty()) &&
           (!m_mayContinue || m_mayContinue()))
        proceed();
    if (!m_running && m_dropped.empty() && m_turns.empty())
        m_poll.stop();
}

void Job::proceed() {
    const QScopedValueRollback continuing(m_isContinuing, true);
    Continuation next;
    if (m_running) {
        next = std::exchange(m_running, nullptr)->result.get();
        emit runningChanged();
    } else {
        next = std::move(m_turns.front());
        m_turns.pop_front();
    }
    if (next)
        next();
}

bool Job::canCancel() const {
    return m_running && m_running->ending == Ending::MayBeCanceled;
}

QString Job::title() const {
    return m_running ? m_running->title : QString();
}

std::chrono::steady_clock::duration Job::age() const {
    return m_running ? std::chrono::steady_clock::now() - m_running->began : 0ms;
}

double Job::shareDone() const {
    return m_running ? m_running->share.load() : 0;
}

} // namespace boxwright

#include "moc_job.cpp"

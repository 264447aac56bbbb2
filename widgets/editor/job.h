// Slow work: it takes values, runs on a worker, and continues on the window's thread.
#pragma once
#include <QTimer>

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

namespace boxwright {

/// It does one piece of work at a time, and never runs an event loop of its own.
class Job : public QObject {
    Q_OBJECT
public:
    /// Gets the share done, from 0 to 1, and returns false once the work is canceled.
    using Progress = std::function<bool(double)>;
    using Continuation = std::function<void()>;
    /// It runs on a worker, so it must read only what it holds by value. What it returns runs on the window's
    /// thread, and may start the next piece. Canceling unwinds it at its next checkIn().
    using Work = std::function<Continuation(const Progress&)>;

    enum class Ending { MayBeCanceled, MustFinish };

    /// While `mayContinue` says no, finished work and waiting turns are held back. finish() does not ask it.
    explicit Job(std::function<bool()> mayContinue = {});
    ~Job() override;

    /// Work that is under way is dropped. The status bar shows the title, if there is one.
    void start(const QString& title, Work work, Ending ending = Ending::MayBeCanceled);
    /// Calls `turn` once all that was started or queued before it has ended, which may be at once.
    void queue(Continuation turn);
    /// Drops the work that is under way, unless it must finish. Its continuation never runs.
    void cancel();
    /// Blocks until nothing is under way or queued. Inside a continuation it does nothing.
    void finish();
    /// Continues at once if the work ends within that time, which spares quick work a wait for the timer.
    void finishWithin(std::chrono::milliseconds time);

    bool isRunning() const { return m_running != nullptr; }

    bool canCancel() const;
    QString title() const;
    double shareDone() const;
    /// For how long the work has been under way.
    std::chrono::steady_clock::duration age() const;

signals:
    void runningChanged();

private:
    struct Running;

    void drop();
    void poll();
    /// Runs the continuation of work that has ended, and then the turns that are due.
    void proceed();

    std::function<bool()> m_mayContinue;
    std::unique_ptr<Running> m_running;
    std::vector<std::unique_ptr<Running>> m_dropped; ///< Their workers have yet to notice.
    std::deque<Continuation> m_turns;
    bool m_isContinuing = false;
    QTimer m_poll;
};

} // namespace boxwright

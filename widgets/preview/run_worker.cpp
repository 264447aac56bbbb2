#include "widgets/preview/run_worker.h"

#include "core/geometry/cancellation.h"

#include <QDeadlineTimer>

#include <utility>

namespace boxwright {
bool isTuning(const Input& input) {
    return std::holds_alternative<Input::Tuning>(input.what);
}

Buttons operator|(Buttons a, Buttons b) {
    return {a.left || b.left, a.right || b.right,   a.up || b.up,     a.down || b.down,
            a.jump || b.jump, a.action || b.action, a.dash || b.dash, a.axis != 0 ? a.axis : b.axis};
}

RunWorker::RunWorker(const PlaybackEngine& engine, std::shared_ptr<const Level> level,
                     std::vector<Input> script, const std::optional<SavedRun>& judged)
    : m_engine(engine), m_level(std::move(level)), m_script(std::move(script)) {
    if (judged)
        m_referee.emplace(*judged, *m_level);
}

void RunWorker::goTo(std::int64_t step, const Job::Progress& progress) {
    if (step < m_run->stepCount())
        m_run->seek(0);
    while (m_run->stepCount() < step) {
        progress(static_cast<double>(m_run->stepCount()) / static_cast<double>(step));
        checkIn();
        m_run->step();
    }
}

bool RunWorker::give(const RunAction& action, RunLog& log) {
    const bool needsGrip =
        std::holds_alternative<Input::DragTo>(action) || std::holds_alternative<Input::Release>(action);
    const bool dropsTunings = (m_run->isReplaying() || m_run->stepCount() < log.lastStep()) &&
                              std::ranges::any_of(m_run->inputs(), [this](const Input& input) {
                                  return isTuning(input) && input.step >= m_run->stepCount();
                              });
    if ((needsGrip && !m_run->grip()) || !m_run->give(action))
        return false;
    if (const auto* tuned = std::get_if<Input::Tuning>(&action))
        m_level = *tuned;
    else if (dropsTunings)
        m_run->give(m_level);
    log.truncate(m_run->stepCount());
    m_referee.reset();
    m_wasTakenOver = true;
    return true;
}

RunReport RunWorker::serve(RunRequest request, const Job::Progress& progress) {
    // A level too heavy for real time slows down, and is still shown this often.
    constexpr qint64 maxMilliseconds = 50;
    RunReport report{.sequel = std::move(request.sequel)};
    if (!m_run) {
        Outcome<std::unique_ptr<Playback>> started = m_engine.start(m_level, std::move(m_script));
        if (!started.value) {
            report.refusal = std::move(started.problems);
            return report;
        }
        m_run = std::move(*started.value);
        m_run->setInterruption(isCanceled, checkIn);
        report.sequel.add(*m_run);
    }
    goTo(request.fromStep, progress);
    m_run->setMakesParticles(request.wantsParticles);
    for (const RunAction& action : request.actions)
        if (!give(action, report.sequel) && std::holds_alternative<Input::Tuning>(action))
            report.isTuningRefused = true;
    for (const QDeadlineTimer end(maxMilliseconds); report.stepsTaken < request.steps && !report.verdict &&
                                                    (report.stepsTaken == 0 || !end.hasExpired());
         ++report.stepsTaken) {
        const bool isReplaying = m_run->isReplaying() || m_run->stepCount() < report.sequel.lastStep();
        if (const Buttons wanted = request.held | std::exchange(request.tapped, {});
            wanted != m_run->buttons() && (!isReplaying || wanted != Buttons()))
            give(wanted, report.sequel);
        m_run->step();
        if (const Problem* failure = m_run->failure()) {
            report.failure = *failure;
            break;
        }
        for (const Event& event : m_run->events())
            if (!event.sound.file.empty())
                report.sounds.push_back(
                    {std::string(event.sound.file), event.sound.volume, event.sound.loops});
        if (m_run->stepCount() <= report.sequel.lastStep())
            continue;
        report.sequel.add(*m_run);
        for (const Event& event : m_run->events())
            if (event.type == EventType::Runaway)
                report.runaways.push_back(runawayProblem(event, m_run->level()));
        if (m_referee && (report.verdict = m_referee->judge(*m_run)))
            m_referee.reset();
    }
    report.step = m_run->stepCount();
    report.inputs = m_run->inputs();
    report.hasInputsAhead = m_run->isReplaying();
    report.wasTakenOver = m_wasTakenOver;
    report.view = viewOf(*m_run, m_level, request.wantsContacts);
    report.view.poses = report.sequel.posesOf(*m_run);
    return report;
}

} // namespace boxwright

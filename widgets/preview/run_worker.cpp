#include "widgets/preview/run_worker.h"

#include "core/geometry/cancellation.h"

#include <QDeadlineTimer>

#include <box2d/box2d.h>

#include <utility>

namespace boxwright {
namespace {

/// With thousands of bodies in one spot, Box2D takes minutes to pair them up within a single step. It asks
/// the filter about every pair, and holds nothing then that unwinding would leak, so Stop gets through here.
class CancelingFilter : public b2ContactFilter {
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        checkIn();
        return b2ContactFilter::ShouldCollide(a, b);
    }
};

} // namespace

bool isTuning(const Input& input) {
    return std::holds_alternative<Input::Tuning>(input.what);
}

Buttons operator|(Buttons a, Buttons b) {
    return {a.left || b.left, a.right || b.right, a.up || b.up,
            a.down || b.down, a.jump || b.jump,   a.action || b.action};
}

RunWorker::RunWorker(std::shared_ptr<const Level> level, std::vector<Input> script)
    : m_level(std::move(level)), m_script(std::move(script)), m_filter(std::make_unique<CancelingFilter>()) {}

RunWorker::~RunWorker() = default;

void RunWorker::goTo(std::int64_t step, const Job::Progress& progress) {
    if (step < m_run->stepCount())
        m_run->seek(0);
    m_run->simulation().runtime().world().SetContactFilter(m_filter.get());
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
    if ((needsGrip && !m_run->simulation().grip()) || !m_run->give(action))
        return false;
    if (const auto* tuned = std::get_if<Input::Tuning>(&action))
        m_level = *tuned;
    else if (dropsTunings)
        m_run->give(m_level);
    log.truncate(m_run->stepCount());
    return true;
}

RunReport RunWorker::serve(RunRequest request, const Job::Progress& progress) {
    // A level too heavy for real time slows down, and is still shown this often.
    constexpr qint64 maxMilliseconds = 50;
    RunReport report{.sequel = std::move(request.sequel)};
    if (!m_run) {
        Outcome<std::unique_ptr<Run>> started = Run::start(m_level, std::move(m_script));
        if (!started.value) {
            report.refusal = std::move(started.problems);
            return report;
        }
        m_run = std::move(*started.value);
        report.sequel.add(m_run->simulation());
    }
    goTo(request.fromStep, progress);
    Simulation& simulation = m_run->simulation();
    simulation.setMakesParticles(request.wantsParticles);
    for (const RunAction& action : request.actions)
        if (!give(action, report.sequel) && std::holds_alternative<Input::Tuning>(action))
            report.isTuningRefused = true;
    for (const QDeadlineTimer end(maxMilliseconds);
         report.stepsTaken < request.steps && (report.stepsTaken == 0 || !end.hasExpired());
         ++report.stepsTaken) {
        const bool isReplaying = m_run->isReplaying() || m_run->stepCount() < report.sequel.lastStep();
        if (const Buttons wanted = request.held | std::exchange(request.tapped, {});
            wanted != m_run->buttons() && (!isReplaying || wanted != Buttons()))
            give(wanted, report.sequel);
        m_run->step();
        if (const Problem* failure = simulation.runtime().failure()) {
            report.failure = *failure;
            break;
        }
        if (m_run->stepCount() > report.sequel.lastStep())
            report.sequel.add(simulation);
    }
    report.step = m_run->stepCount();
    report.inputs = m_run->inputs();
    report.hasInputsAhead = m_run->isReplaying();
    report.view = viewOf(simulation, m_level, request.wantsContacts);
    report.view.poses = report.sequel.posesOf(simulation);
    return report;
}

} // namespace boxwright

#include "widgets/editor/run_checks.h"

#include "core/document/runs/referee.h"
#include "core/engines/engines.h"
#include "core/geometry/cancellation.h"

namespace boxwright {
namespace {

/// A run that names what the level lacks has its warning from the bake.
std::optional<Problem> lossOf(const SavedRun& saved, const std::shared_ptr<const Level>& level) {
    const auto started = nearestEngine(level->world.engine).start(level, scriptOf(saved));
    if (!started.value || !Referee(saved, *level).canBeWon())
        return std::nullopt;
    (*started.value)->setInterruption(isCanceled, checkIn);
    std::optional<Problem> loss = playExpecting(**started.value, saved, checkIn);
    if (loss)
        loss->severity = Severity::Warning;
    return loss;
}

} // namespace

RunChecks::RunChecks(Session& session, BakeService& bakes) : m_session(session), m_bakes(bakes) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &RunChecks::start);
    connect(&session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.empty())
            return;
        m_delay.stop();
        m_job.cancel();
    });
    connect(&bakes, &BakeService::baked, this, [this] {
        // A loss stays listed until its run has been played again, so that the list does not flicker.
        const std::vector<SavedRun>& runs = m_session.document().runs;
        const bool canPlay = m_bakes.latest().isPlayable() && !runs.empty();
        std::erase_if(m_losses, [&](const Problem& loss) {
            return !canPlay || std::ranges::count(runs, loss.place.idOf("run"), &SavedRun::id) == 0;
        });
        if (canPlay)
            m_delay.start();
        publish();
    });
}

void RunChecks::start() {
    m_job.start(
        {}, [this, runs = m_session.document().runs, level = m_bakes.latest().level](const Job::Progress&) {
            Problems losses;
            for (const SavedRun& saved : runs)
                if (std::optional<Problem> loss = lossOf(saved, level))
                    losses.push_back(std::move(*loss));
            return [this, losses] {
                m_losses = losses;
                publish();
            };
        });
}

void RunChecks::setFindings(Problems findings) {
    m_findings = std::move(findings);
    publish();
}

void RunChecks::setScriptFindings(Problems findings) {
    m_scriptFindings = std::move(findings);
    publish();
}

void RunChecks::publish() {
    m_problems = m_bakes.latest().problems;
    for (const Problems* more : {&m_losses, &m_findings, &m_scriptFindings})
        m_problems.insert(m_problems.end(), more->begin(), more->end());
    emit problemsChanged();
}

} // namespace boxwright

#include "moc_run_checks.cpp"

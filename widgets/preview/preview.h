// Plays the level in place: the baked level in the runtime, shown as poses over the untouched document.
// The simulation runs as a job, one batch of steps at a time, so the window never waits for it.
#pragma once

#include "widgets/editor/editor.h"
#include "widgets/preview/gamepads.h"
#include "widgets/preview/run_worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace boxwright {

/// How to present inputs that were recorded elsewhere.
struct Showing {
    std::int64_t upTo = 0;    ///< It is first played this far at full speed, and paused.
    std::int64_t stopsAt = 0; ///< The step that is then shown.
    QString caption;
    Ring way; ///< To compare with. It is drawn dashed.
    std::optional<Vec2> mark;
    bool playsOn = false; ///< In place of pausing at `upTo`.
};

class Preview : public QObject {
    Q_OBJECT
public:
    explicit Preview(Editor& editor);

    /// Of the last step that has been reported. While scrubbed, that is where the run was paused.
    const RunView& view() const { return m_view; }

    /// It is true already while the world is being built.
    bool isRunning() const { return m_worker != nullptr; }

    bool isPaused() const { return isRunning() && !m_frameTimer.isActive(); }

    bool isScrubbed() const { return isRunning() && m_shownStep != m_runStep; }

    /// Whether recorded inputs are playing, until a key or a drag takes over.
    bool isReplaying() const { return isRunning() && (m_hasInputsAhead || m_shownStep < m_log.lastStep()); }

    Job& job() { return m_job; }

    std::int64_t shownStep() const { return m_shownStep; }

    /// How far the clock is on the way to the next step, from 0 to 1. It is 1 while paused.
    double shareOfStep() const { return isPaused() || m_job.isRunning() ? 1 : std::min(m_stepsOwed, 1.0); }

    double seconds() const {
        return isRunning() ? static_cast<double>(m_shownStep) / m_level->world.stepRate : 0;
    }

    /// These three are of the current run, or else of the last.
    const RunLog& log() const { return m_log; }

    const std::vector<Input>& inputs() const { return m_inputs; }

    const std::shared_ptr<const Level>& level() const { return m_level; }

    Buttons shownButtons() const;

    std::span<const Particle> shownParticles() const {
        return isScrubbed() ? m_scrubbedParticles : m_view.particles;
    }

    const Score& shownScore() const { return isScrubbed() ? m_log.scoreAt(m_shownStep) : m_view.score; }

    const std::vector<SpawnedBody>& shownSpawned() const {
        return isScrubbed() ? m_log.spawnedAt(m_shownStep) : m_view.spawned;
    }

    /// Of the saved run that is playing, while the step that decided it is shown.
    const Verdict* verdict() const {
        return m_verdict && m_verdict->step == m_shownStep ? &*m_verdict : nullptr;
    }

    /// Begins as soon as the level is baked.
    void play(bool paused = false, std::vector<Input> script = {},
              const std::optional<SavedRun>& judged = {});
    /// Without `upTo`, it plays in real time.
    void show(std::vector<Input> script, const Showing& showing);

    /// Empty unless the run was begun with show(). Taking over ends it.
    const Showing& showing() const { return m_showing; }

    /// It pauses once the run is won or lost.
    void playSaved(const SavedRun& saved);
    /// Asks the designer whether another engine may stand in for the level's, which this build lacks. Without
    /// it, none may. A yes holds from then on.
    std::function<bool(Box2dVersion missing, Box2dVersion other)> askToUseOtherEngine;

    /// Of the current run, or else of the last.
    Box2dVersion engine() const { return m_engine; }

    /// The last run's inputs, on the level as it is now.
    void replay();
    void setPaused(bool paused);
    /// One step, then paused.
    void step();
    /// Pauses, and shows that moment. Playing on resumes from there.
    void scrubTo(std::int64_t step);
    void stop();
    /// Whom the view follows: the selected body if it has a controller, or else the first character or
    /// vehicle. Null unless it runs.
    const LevelBody* player() const;
    /// Drops the last run and its trail.
    void forget();

    double speed() const { return m_speed; }

    void setSpeed(double speed);

    /// The share of that speed which it has lately kept up.
    double pace() const { return m_pace; }

    void setButtons(Buttons buttons);
    /// Takes over at the moment shown, if the action has an effect there.
    void give(RunAction action);
    /// Asks for as many whole steps as fit in the time that has passed. The frame timer calls it.
    void advance(double seconds);

signals:
    void stateChanged();
    void advanced();
    /// Time has passed, but not enough for a step.
    void ticked();
    /// The level has errors.
    void refused(const boxwright::Problems& problems);
    /// The player has finished a level that leads to this project, and has had time to see that.
    void nextLevelDue(const QString& file, const std::vector<boxwright::Input>& counters);

private:
    void begin(const Baked& baked, bool paused, const std::vector<Input>& script,
               const std::optional<SavedRun>& judged);
    void start(bool paused, std::vector<Input> script, const std::optional<SavedRun>& judged,
               const Showing& showing);
    void leadOnAfterFinish();
    void follow(const Changes& changes);
    void tune();
    /// Hands the worker what has been asked for, unless it is busy.
    void sendRequest();
    void takeReport(RunReport& report, int stepsWanted);
    /// The camera goes `share` of the way to the player.
    void showPoses(double share);

    Editor& m_editor;
    Job m_job;
    std::shared_ptr<RunWorker> m_worker; ///< Only the job's work may use it.
    Box2dVersion m_engine = Box2dVersion::Box2d2;
    bool m_mayUseOtherEngine = false;
    RunView m_view;
    std::optional<Verdict> m_verdict;
    Showing m_showing;
    bool m_mayLeadOn = false;
    std::vector<Particle> m_scrubbedParticles; ///< They point into the level of the view.
    std::int64_t m_runStep = 0;
    bool m_hasInputsAhead = false;
    bool m_isScrubbedSinceRequest = false;
    std::vector<RunAction> m_actions; ///< These two wait for the next request.
    int m_singleSteps = 0;
    std::shared_ptr<const Level> m_level; ///< As last tuned.
    RunLog m_log;
    bool m_isAllInView = false; ///< The view then stays still, until the player leaves it.
    std::vector<Input> m_inputs;
    std::int64_t m_shownStep = 0;
    Gamepads m_gamepads;
    Buttons m_held; ///< These two are on the keyboard and on gamepads.
    Buttons m_heldOnPads;
    Buttons m_tapped; ///< Pressed since the last step, even if let go again.
    bool m_awaitsTuning = false;
    ItemId m_trailed;
    Camera m_cameraBefore;
    Rect m_levelBounds; ///< At the start of the run.
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    double m_stepsOwed = 0;
    double m_speed = 1;
    double m_pace = 1;
};

} // namespace boxwright

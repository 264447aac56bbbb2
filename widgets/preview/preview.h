// Plays the level in place: the baked level in the runtime, shown as poses over the untouched document.
#pragma once

#include "widgets/editor/editor.h"
#include "widgets/preview/run_log.h"

#include <boxwright/run.h>

#include <QElapsedTimer>
#include <QTimer>

namespace boxwright {

class Preview : public QObject {
    Q_OBJECT
public:
    explicit Preview(Editor& editor);

    /// Null while stopped. While scrubbed, it is still where the run was paused.
    Simulation* simulation() const { return m_run ? &m_run->simulation() : nullptr; }

    bool isRunning() const { return m_run != nullptr; }

    bool isPaused() const { return isRunning() && !m_frameTimer.isActive(); }

    bool isScrubbed() const { return isRunning() && m_shownStep != m_run->stepCount(); }

    /// Whether recorded inputs are playing, until a key or a drag takes over.
    bool isReplaying() const { return isRunning() && (m_run->isReplaying() || m_shownStep < m_log.length()); }

    std::int64_t shownStep() const { return m_shownStep; }

    double seconds() const {
        return isRunning() ? static_cast<double>(m_shownStep) / m_level->world.stepRate : 0;
    }

    /// These three are of the current run, or else of the last.
    const RunLog& log() const { return m_log; }

    const std::vector<Input>& inputs() const { return m_run ? m_run->inputs() : m_lastInputs; }

    const std::shared_ptr<const Level>& level() const { return m_level; }

    Buttons shownButtons() const;

    /// Begins as soon as the level is baked.
    void play(bool paused = false, std::vector<Input> script = {});
    /// The last run's inputs, on the level as it is now.
    void replay();
    void setPaused(bool paused);
    /// One step, then paused.
    void step();
    /// Pauses, and shows that moment. Playing on resumes from there.
    void scrubTo(std::int64_t step);
    void stop();
    /// Whom the view follows: the selected body if it has a controller, or else the first that has. Null
    /// unless it runs.
    const LevelBody* player() const;
    /// Drops the last run and its trail.
    void forget();

    double speed() const { return m_speed; }

    void setSpeed(double speed);

    /// The share of that speed which it has lately kept up.
    double pace() const { return m_pace; }

    void setButtons(Buttons buttons);
    /// Takes over at the moment shown. See Run::give().
    bool give(const decltype(Input::what)& what);
    /// Takes as many whole steps as fit in the time that has passed. The frame timer calls it.
    void advance(double seconds);

signals:
    void stateChanged();
    void advanced();
    /// The level has errors.
    void refused(const boxwright::Problems& problems);

private:
    void begin(const Baked& baked, bool paused, const std::vector<Input>& script);
    void follow(const Changes& changes);
    void tune();
    void resume();
    /// False if the simulation blew up, which has ended the run.
    bool stepOnce();
    /// The camera goes `share` of the way to the player.
    void showPoses(double share);

    Editor& m_editor;
    std::unique_ptr<Run> m_run;
    std::shared_ptr<const Level> m_level; ///< As last tuned.
    RunLog m_log;
    bool m_isAllInView = false; ///< The view then stays still, until the player leaves it.
    std::vector<Input> m_lastInputs;
    std::int64_t m_shownStep = 0;
    Buttons m_held;
    Buttons m_tapped; ///< Pressed since the last step, even if let go again.
    bool m_awaitsTuning = false;
    BodyId m_trailed;
    Camera m_cameraBefore;
    Rect m_levelBounds; ///< At the start of the run.
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    double m_stepsOwed = 0;
    double m_speed = 1;
    double m_pace = 1;
};

} // namespace boxwright

// Plays the level in place: the baked level in the runtime, shown as poses over the untouched document.
#pragma once
#include "widgets/editor/editor.h"

#include <boxwright/simulation.h>

#include <QElapsedTimer>

namespace boxwright {

class Preview : public QObject {
    Q_OBJECT
public:
    explicit Preview(Editor& editor);

    /// Null while stopped.
    Simulation* simulation() const { return m_simulation.get(); }

    bool isRunning() const { return m_simulation != nullptr; }

    bool isPaused() const { return isRunning() && !m_frameTimer.isActive(); }

    double seconds() const;

    /// Begins as soon as the level is baked.
    void play(bool paused = false);
    void setPaused(bool paused);
    /// One step, then paused.
    void step();
    void stop();
    /// Takes as many whole steps as fit in the time that has passed. The frame timer calls it.
    void advance(double seconds);

signals:
    void stateChanged();
    void advanced();
    /// The level has errors.
    void refused(const boxwright::Problems& problems);

private:
    void begin(const Baked& baked, bool paused);
    void showPoses();

    Editor& m_editor;
    std::unique_ptr<Simulation> m_simulation;
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    double m_stepsOwed = 0;
};

/// Of the bodies that can move.
Scene::Poses posesOf(const Simulation& simulation);

} // namespace boxwright

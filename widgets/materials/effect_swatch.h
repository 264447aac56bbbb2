// Plays the effect that is being edited, from a block that skids along a floor.
#pragma once

#include "widgets/editor/editor.h"

#include <boxwright/simulation.h>

#include <QMouseEvent>
#include <QPaintEvent>
#include <QTimer>
#include <QWidget>

namespace boxwright {

class EffectSwatch : public QWidget {
    Q_OBJECT
public:
    explicit EffectSwatch(Editor& editor);
    ~EffectSwatch() override;

    std::span<const Particle> particles() const { return m_particles.particles(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void advance();
    double blockX() const;

    Editor& m_editor;
    LevelEffect m_effect; ///< The particles point to this copy, and so follow every change at once.
    ParticleSystem m_particles{1000};
    std::unique_ptr<Simulation> m_floor; ///< For the particles to bounce on.
    QTimer m_timer;
    int m_step = 0;
};

} // namespace boxwright

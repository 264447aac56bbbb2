#include "widgets/preview/play_tool.h"

#include "widgets/canvas/particle_painter.h"
#include "widgets/joints/joint_painter.h"

namespace boxwright {
namespace {

class Pull : public Gesture {
public:
    Pull(Preview& preview, Vec2 start) : m_preview(preview), m_target(start) {}

    void move(const Pointer& pointer) override {
        m_target = pointer.position;
        if (Simulation* simulation = m_preview.simulation())
            simulation->dragTo(m_target);
    }

    void finish(const Pointer&) override { cancel(); }

    void cancel() override {
        if (Simulation* simulation = m_preview.simulation())
            simulation->release();
    }

    void paint(Overlay& overlay) const override {
        const auto grip = m_preview.isRunning() ? m_preview.simulation()->grip() : std::nullopt;
        if (!grip)
            return;
        overlay.line(*grip, m_target, theme().accent);
        overlay.mark(*grip, Mark::Circle, theme().accent, true);
    }

private:
    Preview& m_preview;
    Vec2 m_target;
};

} // namespace

std::unique_ptr<Gesture> PlayTool::press(const Pointer& pointer) {
    if (!m_preview.isRunning() || !m_preview.simulation()->grab(pointer.position, reach()))
        return nullptr;
    return std::make_unique<Pull>(m_preview, pointer.position);
}

void PlayTool::paint(Overlay& overlay) const {
    QPainter& painter = overlay.painter();
    if (m_preview.isRunning()) {
        paintJoints(overlay, *m_preview.simulation());
        paintParticles(painter, overlay.camera(), m_preview.simulation()->particles());
    }
    const QRectF view(1, 1, overlay.camera().viewport.x - 2, overlay.camera().viewport.y - 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawRect(view);
    painter.drawText(view.adjusted(12, 8, 0, 0),
                     (m_preview.isPaused() ? tr("Paused at %1 s") : tr("Playing %1 s"))
                         .arg(m_preview.seconds(), 0, 'f', 2));
}

QString PlayTool::hint() const {
    return tr("Drag a dynamic body to pull it · Esc stops and puts everything back");
}

} // namespace boxwright

#include "widgets/preview/play_tool.h"

#include "widgets/common/theme.h"
#include "widgets/joints/joint_handles.h"
#include "widgets/preview/play_overlays.h"
#include "widgets/preview/scoreboard.h"
#include "widgets/scene/particle_painter.h"

#include <utility>

namespace boxwright {

namespace {

/// It takes hold only once the pointer has left, so that a click to select leaves the run alone.
class Pull : public Gesture {
public:
    Pull(Preview& preview, Vec2 start, double reach)
        : m_preview(preview), m_start(start), m_target(start), m_reach(reach) {}

    void move(const Pointer& pointer) override {
        if (std::exchange(m_target, pointer.position) == pointer.position)
            return;
        if (!m_hasTried && distance(m_start, m_target) > m_reach / 2) {
            m_hasTried = true;
            m_preview.give(Input::Grab{m_start, m_reach});
        }
        if (m_hasTried)
            m_preview.give(Input::DragTo{m_target});
    }

    void finish(const Pointer&) override { cancel(); }

    void cancel() override {
        if (m_hasTried)
            m_preview.give(Input::Release{});
    }

private:
    Preview& m_preview;
    Vec2 m_start;
    Vec2 m_target;
    double m_reach;
    bool m_hasTried = false;
};

} // namespace

std::unique_ptr<Gesture> PlayTool::press(const Pointer& pointer) {
    const std::vector<Pick> picks = editor().scene.pickAt(pointer.position, reach());
    const auto joint = jointAt(editor(), pointer.position);
    session().select(joint           ? Selection::of(*joint)
                     : picks.empty() ? Selection()
                                     : Selection::of(picks.front().body()));
    return std::make_unique<Pull>(m_preview, pointer.position, reach());
}

bool PlayTool::takesKey(int key) const {
    return player() && buttonOf(editor().options().playKeys, key);
}

void PlayTool::pressKey(int key, Qt::KeyboardModifiers) {
    m_keysDown.insert(key);
    sendButtons();
}

void PlayTool::releaseKey(int key) {
    std::erase_if(m_keysDown, [key](int down) { return key == 0 || down == key; });
    sendButtons();
}

void PlayTool::sendButtons() {
    Buttons buttons;
    for (const int key : m_keysDown)
        if (bool Buttons::* button = buttonOf(editor().options().playKeys, key))
            buttons.*button = true;
    m_preview.setButtons(buttons);
}

void PlayTool::paint(Overlay& overlay) const {
    if (m_preview.pace() < 0.9 && !m_preview.isPaused())
        overlay.label(overlay.camera().toWorld({1, 24}),
                      tr("Too heavy for real time: running at %1% speed").arg(qRound(m_preview.pace() * 100)),
                      theme().accent);
    if (!m_preview.isRunning())
        return;
    if (m_preview.view().level)
        paintSpawned(overlay, editor().scene, *m_preview.view().level, m_preview.shownSpawned());
    if (!m_preview.isScrubbed() && m_preview.view().level)
        paintRunning(overlay, editor(), m_preview.view());
    else
        paintJoints(overlay, editor().scene, {});
    if (m_preview.isScrubbed())
        paintParticles(overlay.painter(), editor().pictures, overlay.camera(), m_preview.shownParticles());
    if (const Showing& showing = m_preview.showing(); showing.mark) {
        overlay.contour(Contour::through(showing.way, false), theme().error, Qt::transparent, Qt::DashLine);
        overlay.mark(*showing.mark, Mark::Cross, theme().error, true, 7);
    }
    paintHits(overlay, editor().scene, m_preview);
    if (const auto grip = m_preview.isScrubbed() ? std::nullopt : m_preview.view().grip)
        overlay.mark(*grip, Mark::Circle, theme().accent, true);
    if (player() && takesButtons(*player()))
        paintKeys(overlay, editor().options().playKeys, *player(), m_preview.shownButtons());
    QPainter& painter = overlay.painter();
    const QRectF view(1, 1, overlay.camera().viewport.x - 2, overlay.camera().viewport.y - 2);
    paintScoreboard(painter, view.size(), m_preview);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawRect(view);
    const QString state = m_preview.isPaused()      ? tr("Paused at %1 s · F7 plays on from here")
                          : m_preview.isReplaying() ? tr("Replaying %1 s · A key takes over")
                                                    : tr("Playing %1 s");
    overlay.label(overlay.camera().toWorld({1, 1}), state.arg(m_preview.seconds(), 0, 'f', 2),
                  theme().accent);
}

QString PlayTool::hint() const {
    return tr("Drag a dynamic body to pull it · Click a body or joint to watch and tune it · Scrub in the "
              "Run panel · Esc stops and puts everything back");
}

} // namespace boxwright

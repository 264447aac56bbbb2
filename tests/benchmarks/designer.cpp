#include "tests/benchmarks/designer.h"

#include "tests/benchmarks/measure.h"
#include "widgets/common/qt_types.h"

#include <boxwright/runtime.h>

namespace boxwright {

Designer::Designer(Document level, Vec2 center, double zoom) {
    m_window.resize(1920, 1080);
    m_window.show();
    editor().session.reset(std::move(level));
    QCoreApplication::processEvents();
    editor().camera = {center, zoom, editor().camera.viewport};
    settle();
}

void Designer::settle() {
    while (!editor().bakes.isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void Designer::mouse(QEvent::Type type, Vec2 point, bool isButtonDown) {
    const QPointF pixel = toQt(editor().camera.toScreen()(point));
    QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease || !isButtonDown ? Qt::NoButton : Qt::LeftButton,
                      {});
    QCoreApplication::sendEvent(&m_window.canvas(), &event);
    QCoreApplication::processEvents();
}

void Designer::trigger(const char* id) {
    m_window.commands()[id]->trigger();
    QCoreApplication::processEvents();
}

void Designer::nudge() {
    editor().session.edit("Nudge", editor().transforming(Affine::shift({0.25, 0})));
}

double Designer::secondsForFrame() {
    return secondsFor(15, [this] {
        emit editor().scene.damaged(Rect{{}, {}}.grown(1e9));
        m_window.canvas().repaint();
    });
}

void Designer::comparePlay(const ItemId& body) {
    editor().session.select(Selection::of(body));
    settle();
    const std::shared_ptr<const Level> level = editor().bakes.latest().level;
    std::array<double, 7> played{};
    std::array<double, 7> loaded{};
    for (std::size_t i = 0; i < played.size(); ++i) {
        played[i] = secondsFor(1, [&] {
            nudge();
            m_window.preview().play(true);
            while (!m_window.preview().view().level)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
        m_window.preview().stop();
        settle();
        const auto runtime = std::move(*Runtime::create(level->world).value);
        loaded[i] = secondsFor(1, [&] { runtime->load(level); });
    }
    std::ranges::sort(played);
    std::ranges::sort(loaded);
    printRow("Play after a small edit, against building the world", played[3], loaded[3], 2);
}

} // namespace boxwright

// Editing a huge level in the whole window, beside editing a small one.
#include "app/window/main_window.h"
#include "tests/benchmarks/measure.h"
#include "widgets/common/qt_types.h"

#include <boxwright/runtime.h>

#include <QEventLoop>
#include <QThreadPool>
#include <Qt>

#include <box2d/box2d.h>

#include <ctime>

namespace boxwright {
namespace {

class Designer {
public:
    explicit Designer(int count) {
        m_window.resize(1920, 1080);
        m_window.show();
        editor().session.reset(hexagons(count));
        QCoreApplication::processEvents();
        editor().camera = {{20, 11}, 64, editor().camera.viewport};
        settle();
    }

    Editor& editor() { return m_window.editor(); }

    void settle() {
        while (!editor().bakes.isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    /// Each includes drawing the result.
    void mouse(QEvent::Type type, Vec2 point) {
        const QPointF pixel = toQt(editor().camera.toScreen()(point));
        QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_window.canvas(), &event);
        QCoreApplication::processEvents();
    }

    void trigger(const char* id) {
        m_window.commands()[id]->trigger();
        QCoreApplication::processEvents();
    }

    /// Seconds for a click, a frame of a drag and an undo.
    std::array<double, 3> timeSmallEdits() {
        int turn = 0;
        const double click = secondsFor(31, [&] {
            const Vec2 point{15.0 + ++turn % 9, 8.0 + turn % 5};
            mouse(QEvent::MouseButtonPress, point);
            mouse(QEvent::MouseButtonRelease, point);
        });
        mouse(QEvent::MouseButtonPress, {20, 14});
        const double drag = secondsFor(31, [&] { mouse(QEvent::MouseMove, {21 + ++turn % 8 * 0.25, 14.5}); });
        mouse(QEvent::MouseButtonRelease, {21, 14.5});
        for (int i = 0; i < 21; ++i)
            nudge();
        settle();
        return {click, drag, secondsFor(21, [&] { trigger("edit.undo"); })};
    }

    void nudge() { editor().session.edit("Nudge", editor().transforming(Affine::shift({0.25, 0}))); }

    double timeMovingAll() {
        return secondsFor(3, [&] {
            editor().session.select({});
            trigger("edit.selectAll");
            nudge();
            QCoreApplication::processEvents();
        });
    }

    void comparePlay() {
        editor().session.select(Selection::of((*editor().session.document().bodies.begin()).id));
        settle();
        const std::shared_ptr<const Level> level = editor().bakes.latest().level;
        std::array<double, 5> played{};
        std::array<double, 5> loaded{};
        for (std::size_t i = 0; i < played.size(); ++i) {
            played[i] = secondsFor(1, [&] {
                nudge();
                m_window.preview().play(true);
                while (!m_window.preview().isRunning())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
            m_window.preview().stop();
            settle();
            QThreadPool::globalInstance()->waitForDone();
            b2World world({0, 0});
            Runtime runtime(world, level->world);
            loaded[i] = secondsFor(1, [&] { runtime.load(level); });
        }
        std::ranges::sort(played);
        std::ranges::sort(loaded);
        printRow("Play after a small edit, against building the world", played[2], loaded[2], 2);
    }

    void compareIdle() {
        QEventLoop loop;
        const auto wait = [&](int milliseconds) {
            QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
            loop.exec();
        };
        wait(3500);
        const std::clock_t before = std::clock();
        wait(2000);
        printRow("Processor time of an idle editor, against the clock",
                 static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, 2, 0.001);
    }

private:
    MainWindow m_window{std::make_unique<Dialogs>()};
};

} // namespace

void benchmarkEditing() {
    const std::array<double, 3> small = Designer(1000).timeSmallEdits();
    const double tenth = Designer(10000).timeMovingAll();
    Designer huge(100000);
    const std::array<double, 3> large = huge.timeSmallEdits();
    printRow("Click at 100,000 bodies, against 1,000", large[0], small[0], 2);
    printRow("A frame of a drag", large[1], small[1], 2);
    printRow("Undo", large[2], small[2], 2);
    huge.comparePlay();
    huge.compareIdle();
    printRow("Select all and move 100,000, against 10,000", huge.timeMovingAll(), tenth, 12);
}

} // namespace boxwright

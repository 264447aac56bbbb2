// Editing a huge level in the whole window, beside editing a small one.
#include "tests/benchmarks/designer.h"
#include "tests/benchmarks/measure.h"

#include <QEventLoop>

#include <ctime>

namespace boxwright {
namespace {

class HexagonDesigner : public Designer {
public:
    explicit HexagonDesigner(int count) : Designer(hexagons(count), {20, 11}, 64) {}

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

    double timeMovingAll() {
        return secondsFor(3, [&] {
            editor().session.select({});
            trigger("edit.selectAll");
            nudge();
            QCoreApplication::processEvents();
        });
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
};

} // namespace

void benchmarkEditing() {
    const std::array<double, 3> small = HexagonDesigner(1000).timeSmallEdits();
    const double tenth = HexagonDesigner(10000).timeMovingAll();
    HexagonDesigner huge(100000);
    const std::array<double, 3> large = huge.timeSmallEdits();
    printRow("Click at 100,000 bodies, against 1,000", large[0], small[0], 2);
    printRow("A frame of a drag", large[1], small[1], 2);
    printRow("Undo", large[2], small[2], 2);
    huge.compareIdle();
    printRow("Select all and move 100,000, against 10,000", huge.timeMovingAll(), tenth, 12);
}

} // namespace boxwright

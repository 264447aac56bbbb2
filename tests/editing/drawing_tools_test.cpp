#include "tests/support/window/driver.h"

#include <numbers>

using namespace boxwright;

namespace {

/// One step back gives an empty level, and one forward the same drawing.
bool undoesInOneStep(Driver& user) {
    const Document drawn = user.document();
    user.key(Qt::Key_Z, Qt::ControlModifier);
    const bool wasEmptied = user.document().items.empty() && !user.editor().session.history().undoLabel();
    user.key(Qt::Key_Y, Qt::ControlModifier);
    return !drawn.items.empty() && wasEmptied && user.document() == drawn;
}

void strokeArc(Driver& user, double turns) {
    user.press({2, 3});
    Vec2 point;
    for (int i = 1; i <= 60; ++i)
        user.hover(point = Vec2{0, 3} + rotated({2 + 0.02 * (i % 2), 0}, turns * i * std::numbers::pi / 30));
    user.release(point);
}

} // namespace

class DrawingToolsTest : public QObject {
    Q_OBJECT
private slots:

    void everyToolCancelsAndUndoes() {
        Driver user;
        for (const Qt::Key tool :
             {Qt::Key_R, Qt::Key_C, Qt::Key_U, Qt::Key_H, Qt::Key_B, Qt::Key_P, Qt::Key_L}) {
            const bool isPen = tool == Qt::Key_P || tool == Qt::Key_L;
            user.load({});
            user.key(tool);
            if (isPen)
                user.click({-1, 0});
            user.beginDrag({0, 0}, {4, 2});
            user.key(Qt::Key_Escape);
            user.release({4, 2});
            user.key(Qt::Key_Return);
            QVERIFY(user.document().items.empty() && !user.window().isWindowModified());
            if (isPen)
                user.click({-1, 0});
            user.drag({0, 0}, {4, 2});
            user.key(Qt::Key_Return);
            QVERIFY2(undoesInOneStep(user), qPrintable(QKeySequence(tool).toString()));
            QCOMPARE(described(user.waitForBake().problems), "");
        }
    }

    void aBoxSnapsToTheGridAndIsGround() {
        Driver user;
        user.drawBox({-2.06, 0.04}, {1.95, 1.1});
        QCOMPARE(user.body().position, (Vec2{0, 0.5}));
        QVERIFY(user.geometry<Box>() == (Box{{4, 1}}) && isTerrain(user.body()) &&
                user.shape().material == "concrete");
    }

    void modifiersSquareCenterAndFreeABox() {
        Driver user;
        user.key(Qt::Key_R);
        user.drag({0, 0}, {2, 1}, Qt::ShiftModifier | Qt::AltModifier);
        QVERIFY(user.body().position == Vec2{} && user.geometry<Box>().size == (Vec2{4, 4}));
        user.drag({4.1, 4.1}, {5.2, 5.4}, Qt::ControlModifier);
        QCOMPARE(user.geometry<Box>().size, (Vec2{1.1, 1.3}));
    }

    void pointsEdgesAndPixelsAttract() {
        Driver user;
        user.load(
            project("'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'box', 'size': [4.2, 2.2]}]}]"));
        user.key(Qt::Key_L);
        for (const Vec2 point : {Vec2{2.2, 1.2}, Vec2{3.04, 3}, Vec2{0.55, 1.2}})
            user.click(point);
        user.trigger("snap.grid");
        user.trigger("snap.pixels");
        user.click({-1.04, 3.1});
        user.key(Qt::Key_Return);
        const Ring expected{{2.1, 1.1}, {3, 3}, {0.5, 1.1}, {-33.0 / 32, 99.0 / 32}};
        for (std::size_t i = 0; i < expected.size(); ++i)
            COMPARE_NEAR(user.geometry<Line>().points.at(i) + user.body().position, expected[i], 1e-6);
    }

    void circleCapsuleAndHills() {
        Driver user;
        user.key(Qt::Key_2);
        user.key(Qt::Key_C);
        user.drag({1, 1}, {2.5, 3});
        QVERIFY(user.geometry<Circle>().radius == 2.5 && isDynamic(user.body()) && !user.body().terrain);
        user.key(Qt::Key_U);
        user.drag({-5, 0}, {-4, 2});
        QCOMPARE(user.geometry<Capsule>().size, (Vec2{1, 2}));
        user.key(Qt::Key_1);
        user.key(Qt::Key_H);
        user.drag({-9, -3}, {9, -2});
        QVERIFY(user.geometry<Hills>().length == 18 && user.geometry<Hills>().height.y == 1);
        user.type("hills.seed", "5000");
        const double area = areaOf(user.body());
        user.type("hills.seed", "5001");
        QVERIFY(areaOf(user.body()) != area);
        user.type("hills.seed", "5000");
        user.trigger("shape.toPolygon");
        QVERIFY(!user.geometry<Polygon>().handles.empty());
        COMPARE_NEAR(areaOf(user.body()), area, 0.02);
    }

    void thePenCurvesDropsAndCloses() {
        Driver user;
        user.key(Qt::Key_P);
        user.click({0, 0});
        user.click({4, 0});
        user.click({7, 7});
        user.key(Qt::Key_Backspace);
        user.drag({2, 3}, {1, 3});
        user.click({0.05, 0.05});
        const Polygon& polygon = user.geometry<Polygon>();
        QCOMPARE(polygon.points.size(), 3U);
        QVERIFY(polygon.handles == (std::vector<Handles>{{{}, 2, {1, 0}, {-1, 0}, {}}}));
    }

    void aLineEndsOpenOrClosedAndLocksItsAngle() {
        Driver user;
        user.key(Qt::Key_L);
        user.click({0, 0});
        user.click({4, 0.25}, Qt::ShiftModifier);
        user.doubleClick({4, 3});
        QVERIFY(user.geometry<Line>() == (Line{{{-2, -1.5}, {2, -1.5}, {2, 1.5}}}));
        for (const Vec2 point : {Vec2{-6, 0}, Vec2{-3, 0}, Vec2{-3, 3}, Vec2{-6, 0}})
            user.click(point);
        QVERIFY(user.geometry<Line>().closed);
    }

    void theBrushSimplifiesItsStroke() {
        Driver user;
        user.key(Qt::Key_B);
        strokeArc(user, 0.5);
        QVERIFY(user.geometry<Line>().points.size() <= 5);
        strokeArc(user, 0.99);
        QVERIFY(user.geometry<Polygon>().points.size() <= 8);
        COMPARE_NEAR(areaOf(user.body()), 4.04 * std::numbers::pi, 0.4);
    }

    void drawingIntoTheSelectedBody() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.type("body.angle", "90");
        user.key(Qt::Key_3);
        user.drawBox({3, 0}, {6, 1});
        QCOMPARE(user.document().items.size(), 1U);
        QCOMPARE(user.shape().id.text, "box-2");
        const Rect bounds = user.editor().scene.boundsOf(user.selection());
        COMPARE_NEAR(bounds.low, (Vec2{3, 0}), 1e-5);
        COMPARE_NEAR(bounds.high, (Vec2{6, 1}), 1e-5);
    }
};

REGISTER_SUITE(DrawingToolsTest)
#include "drawing_tools_test.moc"

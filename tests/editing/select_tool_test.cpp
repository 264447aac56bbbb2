#include "core/document/edits/points.h"
#include "tests/support/window/driver.h"
#include "widgets/common/qt_types.h"

#include <QWheelEvent>

#include <numbers>

using namespace boxwright;

namespace {

constexpr double padding = 7.0 / 40;     ///< From a selection's bounds to its handles.
constexpr double turnHandle = 29.0 / 40; ///< Above its top.

Contour outline(Driver& user) {
    return worldContours(user.editor().session.state(), *user.selection().shapes.begin()).front();
}

/// A 4 m square from the origin, with its points showing.
void editSquare(Driver& user) {
    user.drawPolygon({{0, 0}, {4, 0}, {4, 4}, {0, 4}});
    user.doubleClick({1, 2});
}

/// Esc leaves the document alone; the same drag, finished, is one undo step.
bool cancelsAndUndoes(Driver& user, Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
    const Document before = user.document();
    user.beginDrag(from, to, modifiers);
    const bool previewed = user.document() != before;
    user.key(Qt::Key_Escape);
    user.release(to);
    const bool canceled = user.document() == before;
    user.drag(from, to, modifiers);
    user.trigger("edit.undo");
    const bool undone = user.document() == before;
    user.trigger("edit.redo");
    return previewed && canceled && undone;
}

} // namespace

class SelectToolTest : public QObject {
    Q_OBJECT
private slots:

    void clickToggleBoxAndCycle() {
        Driver user;
        user.drawBox({0, 0}, {3, 3});
        user.drawBox({1, 1}, {5, 2});
        user.drawBox({-4, 0}, {-3, 1});
        user.click({2, 1.5});
        QCOMPARE(user.body().name, "Box 2");
        user.click({2, 1.5}, Qt::AltModifier);
        QCOMPARE(user.body().name, "Box");
        user.click({-3.5, 0.5}, Qt::ShiftModifier);
        QCOMPARE(user.selection().items.size(), 2U);
        user.click({-3.5, 0.5}, Qt::ShiftModifier);
        QCOMPARE(user.selection().items.size(), 1U);
        user.key(Qt::Key_Escape);
        QVERIFY(user.selection().empty());
        user.drag({-6, -1}, {0.5, 0.5});
        QCOMPARE(user.selection().items, (std::set{user.bodyNamed("Box").id, user.bodyNamed("Box 3").id}));
    }

    void moveNudgeDuplicateAndDelete() {
        Driver user;
        user.drawBox({0, 0}, {2, 2});
        QVERIFY(cancelsAndUndoes(user, {1, 1}, {3.05, 2.1}));
        QCOMPARE(user.body().position, (Vec2{3, 2}));
        user.drag({3, 2}, {0, 2.5}, Qt::ShiftModifier);
        user.key(Qt::Key_Up);
        user.key(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(user.body().position, (Vec2{-0.25, 2 + 1.0 / 32}));
        user.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(user.document().items.size() == 2 && user.body().name == "Box 2");
        user.key(Qt::Key_Delete);
        QVERIFY(user.document().items.size() == 1 && user.selection().empty());
    }

    void undoAndDeleteInMidDragEndTheDrag() {
        Driver user;
        user.drawBox({0, 0}, {2, 2});
        user.beginDrag({1, 1}, {4, 4});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.release({5, 5});
        QCOMPARE(user.body().position, (Vec2{1, 1}));
        user.beginDrag({1, 1}, {4, 4});
        user.key(Qt::Key_Delete);
        user.release({5, 5});
        QVERIFY(user.document().items.empty());
    }

    void handlesResizeAndTurn() {
        Driver user;
        user.drawBox({0, 0}, {2, 2});
        QVERIFY(cancelsAndUndoes(user, {2 + padding, 1}, {4 + padding, 3}));
        QVERIFY(user.geometry<Box>() == (Box{{4, 2}}) && user.body().position == (Vec2{2, 1}));
        QVERIFY(cancelsAndUndoes(user, {2, 2 + turnHandle}, {-1, 1.2}, Qt::ShiftModifier));
        QCOMPARE(user.body().angle, std::numbers::pi / 2);
        user.drag({2, 3 + padding}, {2, 4 + padding});
        QVERIFY(user.geometry<Box>() == (Box{{5, 2}}));
    }

    void circlesAndCapsulesResizeInKind() {
        Driver user;
        user.load(project(
            "'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}, {'id': 'b', "
            "'position': [-5, 0], 'shapes': [{'id': 's', 'kind': 'capsule', 'size': [1, 2]}]}]"));
        user.click({0, 0});
        user.drag({1 + padding, 0}, {2 + padding, 0});
        QCOMPARE(user.geometry<Circle>().radius, 1.5);
        user.click({-5, 0});
        user.drag({-5, 1 + padding}, {-5, 3 + padding});
        QCOMPARE(user.geometry<Capsule>().size, (Vec2{1, 4}));
    }

    void thePivotAndTheOriginArePlacedWithAClick() {
        Driver user;
        user.drawBox({1, 0}, {3, 1});
        user.key(Qt::Key_O, Qt::ShiftModifier);
        user.click({0, 0});
        user.key(Qt::Key_X);
        QCOMPARE(user.body().position, (Vec2{-2, 0.5}));
        user.key(Qt::Key_O);
        user.key(Qt::Key_Escape);
        user.click({-2.5, 0.5});
        QCOMPARE(user.body().position, (Vec2{-2, 0.5}));
        user.key(Qt::Key_O);
        user.click({-3, 0});
        QVERIFY(user.body().position == (Vec2{-3, 0}) && user.geometry<Box>().center == (Vec2{1, 0.5}));
        user.trigger("edit.undo");
        QCOMPARE(user.geometry<Box>().center, Vec2{});
    }

    void pointsAreMovedInsertedTypedAndDeleted() {
        Driver user;
        editSquare(user);
        QVERIFY(cancelsAndUndoes(user, {4, 4}, {5, 6}));
        QCOMPARE(outline(user).nodes[2].point, (Vec2{5, 6}));
        user.doubleClick({2, 0.05});
        QCOMPARE(outline(user).nodes[1].point, (Vec2{2, 0}));
        user.type("point.point", "-1,5", 1);
        QCOMPARE(outline(user).nodes[1].point, (Vec2{2, -1.5}));
        user.key(Qt::Key_Delete);
        QCOMPARE(outline(user).nodes.size(), 4U);
    }

    void manyPointsAreTransformedAtOnce() {
        Driver user;
        editSquare(user);
        user.drag({-1, 3}, {5, 5});
        QCOMPARE(user.selection().points.size(), 2U);
        user.drag({0, 4}, {0, 5});
        QCOMPARE(outline(user).nodes[2].point, (Vec2{4, 5}));
        user.drag({4 + padding, 5 + padding}, {6 + padding, 5 + padding});
        QCOMPARE(outline(user).nodes[2].point, (Vec2{6, 5}));
        user.drag({3, 5 + turnHandle}, {0, 5}, Qt::ShiftModifier);
        COMPARE_NEAR(outline(user).nodes[2].point, (Vec2{3, 8}), 1e-6);
        QCOMPARE(outline(user).nodes[1].point, (Vec2{4, 0}));
    }

    void aDragOnTheFillBoxesPointsAndAMissDeletesNothing() {
        Driver user;
        editSquare(user);
        user.drag({1, 1}, {2, 2});
        user.key(Qt::Key_Delete);
        VERIFY_CONTAINS(user.hint(), "No point is selected");
        user.drag({3, 3}, {5, 5});
        QVERIFY(user.selection().points.size() == 1 && user.body().position == (Vec2{2, 2}));
    }

    void edgesAndPointsBecomeCurves() {
        Driver user;
        editSquare(user);
        QVERIFY(cancelsAndUndoes(user, {2, 0}, {2, -1}, Qt::AltModifier));
        COMPARE_NEAR(outline(user).edge(0).at(0.5), (Vec2{2, -1}), 1e-5);
        user.doubleClick({4, 4});
        const Node smooth = outline(user).nodes[2];
        QVERIFY(isSmooth(smooth));
        QVERIFY(cancelsAndUndoes(user, smooth.point + smooth.out, {2, 4}));
        COMPARE_NEAR(outline(user).nodes[2].in, (Vec2{length(smooth.in), 0}), 1e-5);
        user.trigger("shape.cornerPoints");
        QVERIFY(!outline(user).nodes[2].isCurved());
    }

    void theViewPansAndZoomsAtTheCursor() {
        Driver user;
        Canvas& canvas = user.window().canvas();
        const QPointF pixel = user.pixelOf({2, 1});
        QWheelEvent wheel(pixel, canvas.mapToGlobal(pixel), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        COMPARE_NEAR(user.editor().camera.zoom, 57.6, 1e-9);
        COMPARE_NEAR(fromQt(user.pixelOf({2, 1})), fromQt(pixel), 1e-6);
        user.mouse(canvas, QEvent::MouseButtonPress, pixel, {}, Qt::MiddleButton);
        user.mouse(canvas, QEvent::MouseMove, pixel + QPointF(50, 20));
        user.mouse(canvas, QEvent::MouseButtonRelease, pixel + QPointF(50, 20), {}, Qt::MiddleButton);
        COMPARE_NEAR(fromQt(user.pixelOf({2, 1})), fromQt(pixel + QPointF(50, 20)), 1e-6);
    }
};

REGISTER_SUITE(SelectToolTest)
#include "select_tool_test.moc"

#include "core/document/frames/animations.h"
#include "core/exchange/files.h"
#include "tests/support/projects.h"
#include "tests/support/window/boxer.h"

#include <QDialog>
#include <QLabel>
#include <QPointer>

using namespace boxwright;

class FrameEditingTest : public QObject {
    Q_OBJECT
private slots:

    void leavingTheBodyEndsDrawingIntoIt() {
        Boxer user;
        user.clickOn("draw.hit");
        user.drag({0.5, 4}, {1.5, 5});
        QCOMPARE(user.document().items.size(), 1U);
        user.editor().session.select({});
        user.drawBox({-4, 1}, {-3, 2});
        user.drawBox({3, 1}, {4, 2});
        QCOMPARE(user.document().items.size(), 3U);
    }

    void anAttackIsBoxedWithTheMouseAndHitsOnce() {
        Boxer user;
        user.clickFrame(2);
        user.clickOn("draw.hit");
        user.drag({0.5, 4}, {1.5, 5});
        user.type("shape.id", "blade");
        user.dragStrip(user.at(2.95, 0), user.at(5, 0));
        QCOMPARE(user.rightEdges(), (QList<double>{0, 0, 1.5, 1.5, 1.5, 0}));
        user.key(Qt::Key_V);
        user.dragStrip(user.at(3.5, 0), user.at(3.5, 0));
        user.drag({1, 4.5}, {2, 4.5});
        QCOMPARE(user.rightEdges(), (QList<double>{0, 0, 1.5, 2.5, 1.5, 0}));
        user.clickOn("animation.playsFirst");

        Document level = user.document();
        Body dummy = bodyOf("dummy", BodyType::Static, {1.6, 4.5}, Circle{});
        dummy.shapes[0].role = Role::Hurt;
        level.items.put(dummy);
        const auto simulation = simulationOf(level);
        QList<qint64> hits;
        for (int step = 0; step < 63; ++step) {
            simulation->step();
            for (const Event& event : simulation->runtime().events())
                if (event.type == EventType::Hit && event.shape == "blade")
                    hits << event.step;
        }
        QCOMPARE(hits, QList<qint64>{30});
    }

    void anEditReachesTheChosenScope() {
        Boxer user;
        user.clickOn("frame.reachAll");
        user.key(Qt::Key_7);
        user.drag({-1, 3}, {1, 5});
        QCOMPARE(user.rightEdges(), QList<double>(6, 1));
        user.clickFrame(1);
        user.clickFrame(3, Qt::ShiftModifier);
        user.clickFrame(2, Qt::ControlModifier);
        user.clickOn("frame.reachSelected");
        user.type("box.size", "4");
        QCOMPARE(user.rightEdges(), (QList<double>{1, 2, 1, 2, 1, 1}));
        user.key(Qt::Key_Delete);
        QCOMPARE(user.rightEdges(), (QList<double>{1, 0, 1, 0, 1, 1}));
    }

    void framesAreReorderedRetimedDuplicatedAndDeleted() {
        Boxer user;
        user.clickFrame(0);
        user.clickFrame(1, Qt::ShiftModifier);
        user.dragStrip(user.at(0.5), user.at(4));
        QCOMPARE(user.milliseconds(), (QList{50, 100, 300, 200, 150, 250}));
        user.key(Qt::Key_D, Qt::ControlModifier);
        user.type("frame.duration", "0.04");
        QCOMPARE(user.milliseconds(), (QList{50, 100, 300, 200, 40, 40, 150, 250}));
        user.clickFrame(0);
        user.clickFrame(3, Qt::ShiftModifier);
        user.key(Qt::Key_Delete);
        user.trigger("frame.add");
        QCOMPARE(user.milliseconds(), (QList{40, 40, 40, 150, 250}));
        for (int step = 0; step < 5; ++step)
            user.trigger("edit.undo");
        QCOMPARE(user.milliseconds(), (QList{300, 200, 50, 100, 150, 250}));
    }

    void steppingAndPlayingChangeNothing() {
        Boxer user;
        user.editor().session.markSaved(user.editor().session.history().revision());
        user.waitForBake();
        user.key(Qt::Key_Comma);
        QCOMPARE(user.editor().scene.find(user.body().id)->shown, &user.frames().back());
        user.key(Qt::Key_Return);
        QTRY_COMPARE(user.editor().session.focus().frame, 1U);
        QVERIFY(!user.editor().session.history().isModified() && user.editor().bakes.isCurrent());
    }

    void pointsAndEventsAreNamed() {
        Boxer user;
        user.key(Qt::Key_N);
        user.click({1, 4});
        user.type("points.name", "muzzle");
        user.drag({1, 4}, {2, 4.5});
        user.type("frame.events", "step, dust");
        const LevelFrame frame = user.waitForBake().level->bodies.at(0).animations.at(2).frames.at(0);
        QVERIFY(frame.points == (std::vector<LevelPoint>{{"muzzle", {2, 1.5}}}));
        QCOMPARE(frame.events, (std::vector<std::string>{"step", "dust"}));
    }

    void aloneEveryToolDrawsIntoTheFrame() {
        Boxer user;
        user.drawBox({-3, 2}, {3, 3});
        user.click({0, 4});
        user.key(Qt::Key_A, Qt::ShiftModifier);
        user.key(Qt::Key_F3);
        QVERIFY(user.editor().scene.pickAt({2.5, 2.5}, 0).empty());
        user.drawPolygon({{0, 3.5}, {1, 3.5}, {0.5, 4.5}});
        user.key(Qt::Key_C);
        user.drag({-1, 4}, {-0.5, 4});
        QVERIFY(user.frames()[0].shapes.size() == 2 && user.frames()[1].shapes.empty() &&
                user.document().items.size() == 2);
        for (int press = 0; press < 3; ++press)
            user.key(Qt::Key_Escape);
        QVERIFY(!user.editor().scene.pickAt({2.5, 2.5}, 0).empty());
    }

    void allFramesAreTracedAsOneStepOrNotAtAll() {
        Boxer user;
        user.trigger("animation.trace");
        VERIFY_CONTAINS(static_cast<QLabel&>(user.widget("summary")).text(), "Fixtures: ");
        QVERIFY(user.rightEdges()[0] > 0 && user.rightEdges()[1] == 0);
        auto& dialog = static_cast<QDialog&>(user.widget("traceDialog"));
        dialog.accept();
        dialog.reject();
        QTest::qWait(50);
        QCOMPARE(user.rightEdges(), QList<double>(6, 0));
        user.trigger("animation.trace");
        user.accept("traceDialog");
        QVERIFY(!user.rightEdges().contains(0));
        user.trigger("edit.undo");
        QCOMPARE(user.rightEdges(), QList<double>(6, 0));
    }

    void thePreviewShowsTheRuntimesFrameAndFacing() {
        Driver user;
        Document document = releasedProject("fighter");
        // Without a controller to choose its animations, it plays the one that it starts in.
        editBody(document, {"fighter"}, [](Body& body) { body.controller = {}; });
        user.load(document);
        user.waitForBake();
        for (int step = 0; step <= 34; ++step)
            user.key(Qt::Key_F8);
        QCOMPARE(user.editor().scene.find({"fighter"})->shown,
                 &user.bodyNamed("Fighter").animations[2].frames[3]);
        QVERIFY(user.editor().scene.find({"rival"})->transform.determinant() < 0);
        user.key(Qt::Key_F5);
        QCOMPARE(user.editor().scene.find({"fighter"})->shown,
                 user.bodyNamed("Fighter").animations[2].frames.data());
    }
};

REGISTER_SUITE(FrameEditingTest)
#include "frame_editing_test.moc"

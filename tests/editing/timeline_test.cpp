#include "core/document/paths/key_edits.h"
#include "tests/support/window/keyer.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/ease_curve.h"

#include <QDialog>

#include <numbers>

using namespace boxwright;
using std::numbers::pi;

class TimelineTest : public QObject {
    Q_OBJECT
private slots:

    void aPlatformIsKeyedAndPlaysAsScrubbed() {
        Keyer user;
        user.drawBox({-1, -0.25}, {1, 0.25});
        user.scrubTo(2);
        user.key(Qt::Key_K);
        QVERIFY(user.body().type == BodyType::Kinematic && !user.body().terrain);
        user.drag({0.5, 0}, {4.5, 2});
        QVERIFY(user.body().position == Vec2{} && user.path().keys[1].offset == (Vec2{4, 2}) &&
                user.path().keys[0].offset == Vec2{});
        user.send(QEvent::MouseButtonDblClick, user.at(3, 0));
        user.send(QEvent::MouseButtonRelease, user.at(3, 0));
        QCOMPARE(user.times(), (QList<double>{0, 2, 3}));
        user.drag(user.shownAt(), {6, 5});
        QCOMPARE(user.path().keys[2].offset, (Vec2{6, 5}));

        user.scrubTo(1);
        COMPARE_NEAR(user.shownAt(), (Vec2{2, 1}), 1e-9);
        user.key(Qt::Key_Period);
        const Vec2 scrubbed = user.shownAt();
        user.waitForBake();
        for (int step = 0; step <= 61; ++step)
            user.key(Qt::Key_F8);
        COMPARE_NEAR(user.shownAt(), scrubbed, 1e-5);
        user.key(Qt::Key_F5);
        QCOMPARE(user.shownAt(), scrubbed);
        user.key(Qt::Key_Return);
        QTRY_VERIFY(user.shownAt().x > scrubbed.x + 0.1);
    }

    void aDragOfTheBodyTakesThePathAlongUnlessAutoKeyIsOn() {
        Keyer user;
        user.drawStoppingLift();
        const Path drawn = user.path();
        QCOMPARE(user.times(), (QList<double>{0, 2, 3}));
        user.drag({-6, 0}, {-6, 1});
        QVERIFY(user.body().position == (Vec2{-6, 1}) && user.path() == drawn);
        user.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(user.path() == drawn);
        user.trigger("edit.undo");

        user.scrubTo(1);
        user.key(Qt::Key_K, Qt::ShiftModifier);
        user.drag({-4.5, 1.2}, {-4.5, 4.2});
        QVERIFY(user.body().position == (Vec2{-6, 1}) && user.path().keys.at(1).offset == (Vec2{2, 3}));
        user.key(Qt::Key_Z);
        QCOMPARE(user.path().keys[1].angle, -pi / 2);
        QCOMPARE(user.times(), (QList<double>{0, 1, 2, 3}));
    }

    void resizingMidWayLeavesThePathAndFlippingMirrorsIt() {
        Keyer user;
        user.drawLift();
        user.scrubTo(3);
        user.drag({-1 + 7.0 / 40, 2}, {1 + 7.0 / 40, 2});
        QVERIFY(user.geometry<Box>().size == (Vec2{4, 0.5}) && user.shownAt() == (Vec2{-1, 2}) &&
                user.path().keys[2].offset == (Vec2{4, 2}));
        user.key(Qt::Key_X);
        QVERIFY(user.shownAt() == (Vec2{-1, 2}) && user.path().keys[2].offset == (Vec2{-4, 2}));
    }

    void keysAreDraggedStretchedAndTyped() {
        Keyer user;
        user.drawLift();
        user.dragTracks(user.at(2, 0), user.at(1, 0), false);
        user.key(Qt::Key_Escape);
        user.send(QEvent::MouseButtonRelease, user.at(1, 0));
        QCOMPARE(user.times(), (QList<double>{0, 2, 3}));
        user.dragTracks(user.at(2, 0), user.at(1, 0) + QPointF(2, 0));
        QCOMPARE(user.times(), (QList<double>{0, 1, 3}));
        user.type("path key.time", "3.5");
        QVERIFY(user.times() == (QList<double>{0, 3, 3.5}) && user.selection().keys.begin()->index == 2);
        user.trigger("edit.undo");

        user.dragTracks(user.at(4, 0) - QPointF(0, 10), user.at(0, 0) + QPointF(-8, 10));
        QCOMPARE(user.selection().keys.size(), 3U);
        const QPointF handle(TrackLayout::stretchHandleGap, 0);
        user.dragTracks(user.at(3, 0) + handle, user.at(4.5, 0) + handle);
        QCOMPARE(user.times(), (QList<double>{0, 1.5, 4.5}));
        user.dragTracks(user.at(0, 0), user.at(1, 0));
        QVERIFY(user.path().phase == 1 && user.path().keys.back().time == 4.5);
    }

    void keysAreCopiedPastedReversedAndDeleted() {
        Keyer user;
        user.drawLift();
        user.dragTracks(user.at(1.5, 0) - QPointF(0, 10), user.at(3.5, 0) + QPointF(0, 10));
        user.key(Qt::Key_C, Qt::ControlModifier);
        user.type("playhead", "4");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.times(), (QList<double>{0, 2, 3, 4, 5}));
        QCOMPARE(user.path().keys[4].offset, (Vec2{4, 2}));
        user.key(Qt::Key_Delete);
        QCOMPARE(user.times(), (QList<double>{0, 2, 3}));

        user.editor().session.edit("Ease", [](EditState& state) {
            editBody(state.document, *state.selection.items.begin(), [](Body& body) {
                body.path->keys[0].ease = Ease::CubicIn;
                body.path->keys[0].out = {1, 2};
                static_cast<Easing&>(body.path->keys[1]) = {Ease::Bezier, {0.1, 0.8}, {0.5, 0.9}};
            });
        });
        const PathCurve forward = curveOf(user.path()).value();
        user.trigger("key.reverse");
        for (const double time : {0.3, 1.2, 2.6})
            COMPARE_NEAR(curveOf(user.path())->poseAt(time).offset, forward.poseAt(3 - time).offset, 1e-4);
    }

    void thePathIsCurvedAndSplitOnTheCanvas() {
        Keyer user;
        user.drawStoppingLift();
        user.drag({-4, 0}, {-4, -2}, Qt::AltModifier);
        COMPARE_NEAR(contourOf(user.path()).edge(0).at(0.5), (Vec2{2, -2}), 1e-5);
        const double length = curveOf(user.path())->lengthAfter(0);
        user.doubleClick({-4, -2});
        QCOMPARE(user.times(), (QList<double>{0, 1, 2, 3}));
        COMPARE_NEAR(curveOf(user.path())->lengthAfter(0) + curveOf(user.path())->lengthAfter(1), length,
                     1e-3);
        user.drag(Vec2{-4, -2} + user.path().keys[1].out, {-3, -3});
        COMPARE_NEAR(user.path().keys[1].offset + user.path().keys[1].out, (Vec2{3, -3}), 1e-9);
        user.drag({-2, 2}, {0, 3});
        QVERIFY(user.path().keys[3].offset == (Vec2{6, 3}) && user.body().position == (Vec2{-6, 0}));
        user.drag({0, 3.25 + 29.0 / 40}, {-3, 3}, Qt::ShiftModifier);
        QCOMPARE(user.path().keys[3].angle, pi / 2);
    }

    void thePathToolClosesALoopWhoseEndsStayTogether() {
        Keyer user;
        user.drawLift();
        user.key(Qt::Key_T);
        user.beginDrag({-5, 4}, {-6, 4});
        user.key(Qt::Key_Escape);
        user.release({-6, 4});
        QCOMPARE(user.path().keys.size(), 3U);
        user.click({-6, 0});
        QVERIFY(user.path().mode == Repeat::Loop && user.path().keys.size() == 4);
        user.click({-6, 0});
        user.drag({-6, 0}, {-7, -1});
        QVERIFY(user.path().keys.front().offset == (Vec2{-1, -1}) &&
                user.path().keys.back().offset == (Vec2{-1, -1}));
        QCOMPARE(described(user.waitForBake().problems), "");
    }

    void aWaitAndConstantSpeed() {
        Keyer user;
        user.drawLift();
        user.dragTracks(user.at(2, 0), user.at(1, 0));
        user.trigger("key.wait");
        static_cast<QDialog&>(user.widget("amountDialog")).accept();
        QCOMPARE(user.times(), (QList<double>{0, 1, 2, 4}));
        user.trigger("path.constantSpeed");
        QCOMPARE(user.times(), (QList<double>{0, 2, 3, 4}));
        for (const auto& [time, offset] :
             {std::pair(0.5, Vec2{1, 0}), std::pair(2.7, Vec2{4, 0}), std::pair(3.25, Vec2{4, 0.5})})
            COMPARE_NEAR(curveOf(user.path())->poseAt(time).offset, offset, 1e-6);
    }

    void presetsMoveAsNamed() {
        Keyer user;
        user.drawBox({-1, -0.25}, {1, 0.25});
        const auto poseAfter = [&](const char* preset, double seconds) {
            user.trigger(preset);
            return described(user.waitForBake().problems).isEmpty() ? curveOf(user.path())->poseAt(seconds)
                                                                    : PathPose{{NAN, NAN}, NAN};
        };
        COMPARE_NEAR(poseAfter("path.backAndForth", 3).offset, (Vec2{1.5, 0}), 1e-12);
        COMPARE_NEAR(poseAfter("path.circle", 1).offset, (Vec2{0, 1.5} + rotated({0, -1.5}, pi / 3)), 0.002);
        COMPARE_NEAR(poseAfter("path.spin", 5).angle, pi / 2, 1e-9);
        const PathPose swung = poseAfter("path.pendulum", 0.5);
        COMPARE_NEAR(swung.offset + rotated({0, 3}, swung.angle), (Vec2{0, 3}), 0.002);
        QVERIFY(swung.angle < -0.2);
    }

    void copiesAreStaggeredAndListed() {
        Keyer user;
        user.drawLift();
        for (int copy = 0; copy < 3; ++copy)
            user.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.window().tracks().trackLayout().rows.size(), 4U);
        user.trigger("timeline.onlySelected");
        QCOMPARE(user.window().tracks().trackLayout().rows.size(), 1U);
        user.trigger("edit.selectAll");
        user.trigger("path.stagger");
        for (const auto& [name, phase] :
             {std::pair("Box", 0.0), std::pair("Box 2", 1.5), std::pair("Box 4", 4.5)})
            QCOMPARE(user.bodyNamed(name).path->phase, phase);
    }

    void theInspectorShapesTheEaseAndSoftensThePlatform() {
        Keyer user;
        user.drawLift();
        user.dragTracks(user.at(0, 0), user.at(0, 0));
        auto& curve = static_cast<EaseCurve&>(user.widget("easeCurve"));
        user.mouse(curve, QEvent::MouseButtonPress, curve.pixelOf({0.33, 0}));
        user.mouse(curve, QEvent::MouseMove, curve.pixelOf({0.1, 0.9}));
        user.mouse(curve, QEvent::MouseButtonRelease, curve.pixelOf({0.1, 0.9}));
        QVERIFY(user.path().keys[0].ease == Ease::Bezier && user.path().keys[0].control1 == (Vec2{0.1, 0.9}));
        user.type("path key.angle", "720");
        QCOMPARE(user.path().keys[0].angle, 4 * pi);
        user.clickOn("path.soft");
        user.type("spring.frequency", "3");
        QCOMPARE(user.waitForBake().level->bodies.at(0).path->soft.value().frequency, 3.0);
    }

    void aDynamicBodyIsRefusedAKey() {
        Keyer user;
        user.key(Qt::Key_2);
        user.drawBox({0, 0}, {1, 1});
        user.key(Qt::Key_K);
        QVERIFY(!user.body().path);
        VERIFY_CONTAINS(user.hint(), "Make it kinematic first");
    }
};

REGISTER_SUITE(TimelineTest)
#include "timeline_test.moc"

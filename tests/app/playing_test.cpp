#include "core/document/runs/runs.h"
#include "core/exchange/files.h"
#include "tests/support/projects.h"
#include "tests/support/window/driver.h"
#include "widgets/preview/run_track.h"

#include <QComboBox>
#include <QProcess>

using namespace boxwright;

namespace {

/// Ground from x = -9 to 9, a sensor at x = 6, and a character at x = 0, which is left selected.
class Player : public Driver {
public:
    Player() {
        trigger("preview.follow");
        drawBox({-9, -1}, {9, 0});
        drawBox({5.5, 0}, {6.5, 2});
        type("body.name", "Goal");
        static_cast<QComboBox&>(widget("shape.role")).setFocus();
        QTest::keyClick(&widget("shape.role"), Qt::Key_Down);
        hover({0, 3});
        trigger("play.addCharacter");
        hero = body().id;
    }

    Preview& preview() { return window().preview(); }

    void begin() {
        waitForBake();
        trigger("preview.step");
    }

    void hold(Qt::Key held, int steps) {
        QTest::keyPress(&window().canvas(), held);
        step(steps);
        QTest::keyRelease(&window().canvas(), held);
    }

    Vec2 shownAt() { return editor().scene.find(hero)->transform.origin; }

    ItemId hero;
};

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT
private slots:

    void theSelectedPlayerIsFollowed() {
        Player user;
        user.hover({-5, 3});
        user.trigger("play.addCart");

        user.begin();
        QVERIFY(user.preview().player()->controller->kind == ControllerKind::Vehicle);
        user.editor().session.select(Selection::of(user.hero));
        QCOMPARE(user.preview().player()->id, user.hero.text);
    }

    void aRunIsPlayedScrubbedResumedAndTakenOver() {
        Player user;
        user.begin();
        user.hold(Qt::Key_D, 30);
        const Vec2 midway = user.shownAt();
        user.hold(Qt::Key_Space, 20);
        const Vec2 end = user.shownAt();
        QVERIFY(midway.x > 2 && end.y > 2.5);
        auto& track = static_cast<RunTrack&>(user.widget("runTrack"));
        user.mouse(track, QEvent::MouseButtonPress, {track.xOf(30), 10});
        user.mouse(track, QEvent::MouseButtonRelease, {track.xOf(30), 10});
        QCOMPARE(user.shownAt(), midway);
        user.step(20);
        QCOMPARE(user.shownAt(), end);
        user.preview().scrubTo(30);
        user.hold(Qt::Key_Left, 10);
        QVERIFY(user.preview().log().lastStep() == 40 && user.shownAt().y < 0.8);
    }

    void tuningActsAtOnceAndOtherEditsStop() {
        Player user;
        user.begin();
        user.hold(Qt::Key_Left, 20);
        user.type("controller.speed", "2");
        user.waitForBake();
        user.hold(Qt::Key_Left, 20);
        COMPARE_NEAR(user.preview().view().find(user.hero.text)->state.velocity.x, -2, 1e-4);
        user.type("body.position", "1");
        user.waitForBake();
        QVERIFY(!user.preview().isRunning());
        VERIFY_CONTAINS(user.hint(), "Replay");
    }

    void theTrailStaysAndAReplayMeetsTheEditedLevel() {
        Player user;
        user.begin();
        user.hold(Qt::Key_Right, 50);
        const Vec2 end = user.shownAt();
        user.key(Qt::Key_Escape);
        QCOMPARE(user.editor().trail.at(0).back(), end);
        user.drawBox({3, 0}, {4, 3});
        user.waitForBake();
        user.trigger("preview.replay");
        user.step(50 - static_cast<int>(user.preview().shownStep()));
        COMPARE_NEAR(user.shownAt().x, 2.65, 0.02);
    }

    void aRunIsSavedAndCheckedFromTheCommandLine() {
        Player user;
        user.begin();
        user.hold(Qt::Key_Right, 70);
        user.trigger("preview.saveRun");
        user.accept("runDialog");
        const auto check = [&](const QStringList& arguments) {
            saveProject(user.document(), user.path("a.boxwright"));
            QProcess process;
            process.start(BOXWRIGHT_CLI, QStringList{"simulate"} + arguments);
            process.waitForFinished();
            return process.exitCode();
        };
        QCOMPARE(check({user.path("a.boxwright"), "--run", "win"}), 0);
        QCOMPARE(check({user.path(""), "--all-runs"}), 0);
        QCOMPARE(check({user.path("a.boxwright"), "--run", "lose"}), 1);
        user.drawBox({3, 0}, {4, 3});
        QCOMPARE(check({user.path("a.boxwright"), "--run", "win"}), 1);
        QCOMPARE(check({user.path(""), "--all-runs"}), 1);
    }

    void aTriggerIsWiredOnTheCanvasAndPlayedFromTheCursor() {
        Player user;
        user.drawBox({-5, 0}, {-4, 3});
        const ItemId wall = user.body().id;
        user.click({6, 1});
        user.clickOn("onEnter.add");
        user.clickOn("action.target");
        user.click({-4.5, 2});
        user.waitForBake();
        user.hover({6, 4});
        user.key(Qt::Key_F5, Qt::ShiftModifier);
        user.step(40);
        QVERIFY(user.shownAt().x == 6 && user.editor().scene.pickAt({-4.5, 2}, 0).empty());
        user.key(Qt::Key_Escape);
        QCOMPARE(user.editor().scene.pickAt({-4.5, 2}, 0).at(0).body(), wall);
    }

    void settledPosesAreKeptAsOneStep() {
        Player user;
        user.key(Qt::Key_2);
        user.drawBox({-4, 4}, {-3, 5});
        user.begin();
        user.step(120);
        user.trigger("preview.keepPoses");
        COMPARE_NEAR(user.body().position, (Vec2{-3.5, 0.5}), 0.02);
        user.trigger("edit.undo");
        QCOMPARE(user.body().position, (Vec2{-3.5, 4.5}));
    }

    void theLogThinsOutAtItsCap() {
        const auto playback = playbackOf(sampleProject("playground"));
        RunLog log(100000);
        for (int step = 0; step < 2000; ++step, playback->step()) {
            log.add(*playback);
            QVERIFY(log.bytes() <= 100000);
        }
        QVERIFY(log.keptStepAt(0) == 0 && log.keptStepAt(1000) > 800 && log.keptStepAt(1999) > 1800);
    }
};

REGISTER_SUITE(PlayingTest)
#include "playing_test.moc"

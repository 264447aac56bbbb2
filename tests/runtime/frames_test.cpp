#include "core/document/frames/animations.h"
#include "core/runtime/engine/engine.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

#include <numbers>
#include <set>

using namespace boxwright;

namespace {

const QString ground =
    "{'id': 'ground', 'shapes': [{'id': 's', 'kind': 'box', 'size': [40, 1], 'center': [0, -0.5]}]}";

Document swing(const QString& knight = "'type': 'kinematic'", const QString& dummy = "'position': [1.6, 0]") {
    return project(
        QString(
            R"('bodies': [{'id': 'knight', %1, 'shapes': [{'id': 'trunk', 'kind': 'box', 'size': [0.8, 1.8]}],
    'animations': [{'id': 'slash', 'frames': [{'duration': 0.3},
      {'duration': 0.1, 'events': ['swish'], 'points': [{'id': 'tip', 'position': [1.6, 0.5]}],
       'shapes': [{'id': 'blade', 'kind': 'box', 'role': 'hit', 'size': [1.2, 0.2], 'center': [1, 0.5]}]},
      {'duration': 0.1, 'shapes': [{'id': 'blade', 'kind': 'box', 'role': 'hit', 'size': [1.4, 0.2], 'center': [1.1, 0]}]},
      {'duration': 0.5}]}, {'id': 'rest', 'mode': 'once', 'frames': [{'duration': 0.1}]}]},
    {'id': 'dummy', %2, 'shapes': [{'id': 'straw', 'kind': 'box', 'role': 'hurt', 'size': [0.6, 1.8]}]}],
    'world': {'gravity': [0, 0]})")
            .arg(knight, dummy));
}

QList<qint64> stepsWith(EventType type, Simulation& simulation, int steps) {
    QList<qint64> found;
    for (int i = 0; i < steps; ++i) {
        simulation.step();
        for (const Event& event : simulation.runtime().events())
            if (event.type == type)
                found << event.step;
    }
    return found;
}

std::set<engine::Shape> fixturesOf(const Simulation& simulation, const char* id) {
    std::set<engine::Shape> fixtures;
    engine::forEachShape(simulation.loaded().body(id), [&](engine::Shape shape) { fixtures.insert(shape); });
    return fixtures;
}

/// Stands on the ground, with a head that shifts and feet that widen on every step.
QString dancer(const QString& keys = {}) {
    return QString(
               R"({'id': 'dancer', 'type': 'dynamic', 'position': [0, %2], %1 'animations': [{'id': 'a', 'frames': [
    {'duration': 0.0167, 'shapes': [{'id': 'feet', 'kind': 'box', 'size': [1, 1], 'center': [0, 0.5]},
                                    {'id': 'head', 'kind': 'circle', 'radius': 0.3, 'center': [0, 1.3]}]},
    {'duration': 0.0166, 'shapes': [{'id': 'feet', 'kind': 'box', 'size': [1.4, 1], 'center': [0, 0.5]},
                                    {'id': 'head', 'kind': 'circle', 'radius': 0.4, 'center': [0.2, 1.4]}]}]}]})")
        .arg(keys, shown(skinGap));
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT
private slots:

    void aThousandChangesGiveOneEnterAndNoDrift() {
        const auto simulation = simulationOf(project(
            "'bodies': [" + ground + ',' + dancer() +
            ", {'id': 'zone', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 4, 'role': 'sensor'}]}]"));
        const double mass = liveBody(*simulation, "dancer").mass();
        const auto fixtures = fixturesOf(*simulation, "dancer");
        QList<EventType> events;
        double drift = 0;
        for (std::size_t step = 1; step <= 1000; ++step) {
            simulation->step();
            QCOMPARE(simulation->loaded().animator("dancer")->frame(), step % 2);
            for (const Event& event : simulation->runtime().events())
                events << event.type;
            drift = std::max(drift, distance(stateOf(*simulation, "dancer").position, {0, skinGap}));
        }
        qInfo("Drift over 1,000 frame changes: %.4f mm", drift * 1000);
        QCOMPARE(events, QList{EventType::Enter});
        QVERIFY(drift < 0.001);
        QCOMPARE(liveBody(*simulation, "dancer").mass(), mass);
        QVERIFY(fixturesOf(*simulation, "dancer") == fixtures);
    }

    void massFollowsTheFramesOnlyWhenAsked() {
        const auto simulation =
            simulationOf(project("'bodies': [" + dancer("'massFollowsFrames': true,") + ']'));
        COMPARE_NEAR(liveBody(*simulation, "dancer").mass(), 1 + std::numbers::pi * 0.09, 1e-5);
        simulation->step();
        COMPARE_NEAR(liveBody(*simulation, "dancer").mass(), 1.4 + std::numbers::pi * 0.16, 1e-5);
    }

    void eachSwingHitsOnceBetweenAnyTypes() {
        for (const QString knight : {"static", "kinematic", "dynamic"})
            for (const QString dummy : {"static", "kinematic", "dynamic"}) {
                const auto simulation = simulationOf(swing(
                    "'type': '" + knight + "'", "'position': [1.6, 0], 'mass': 1, 'type': '" + dummy + "'"));
                QCOMPARE(stepsWith(EventType::Hit, *simulation, 180), (QList<qint64>{18, 78, 138}));
            }
    }

    void mirroringTurnsShapesAndPoints() {
        QVERIFY(stepsWith(EventType::Hit, *simulationOf(swing("'mirrored': true")), 180).isEmpty());
        const auto simulation = simulationOf(swing("'type': 'dynamic'", "'position': [-1.6, 0]"));
        QVERIFY(stepsWith(EventType::Hit, *simulation, 60).isEmpty());
        Animator& animator = *simulation->loaded().animator("knight");
        animator.setMirrored(true);
        QCOMPARE(stepsWith(EventType::Hit, *simulation, 20), QList<qint64>{78});
        QCOMPARE(animator.point("tip").value(), (Vec2{-1.6, 0.5}));
    }

    void theGamePlaysSetsAndSwitches() {
        const auto simulation = simulationOf(swing());
        Animator& animator = *simulation->loaded().animator("knight");
        QCOMPARE(stepsWith(EventType::Frame, *simulation, 60), QList<qint64>{18});
        QVERIFY(!animator.play("none") && !animator.setFrame(4) && animator.play("rest"));
        QVERIFY(stepsWith(EventType::Hit, *simulation, 60).isEmpty() && animator.isFinished());
        animator.play("slash");
        animator.setFrame(2);
        animator.setPaused(true);
        QCOMPARE(stepsWith(EventType::Hit, *simulation, 60), QList<qint64>{121});
        const auto countAfter = [&](const std::function<void()>& change) {
            change();
            simulation->step();
            return std::ssize(fixturesOf(*simulation, "knight"));
        };
        QCOMPARE(countAfter([&] { animator.setShapeEnabled("trunk", false); }), 1);
        QCOMPARE(countAfter([&] { animator.setRoleEnabled(Role::Hit, false); }), 0);
        QCOMPARE(countAfter([&] {
                     animator.setRoleEnabled(Role::Hit, true);
                     animator.setShapeEnabled("trunk", true);
                 }),
                 2);
        QCOMPARE(countAfter([&] { animator.setFrameShapesEnabled(false); }), 1);
    }

    void aSleeperFallsWhenItsFloorShrinks() {
        const auto simulation = simulationOf(project(R"('bodies': [
    {'id': 'crate', 'type': 'dynamic', 'position': [1.5, 1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [0.5, 1]}]},
    {'id': 'trap', 'animations': [{'id': 'a', 'mode': 'once', 'frames': [
      {'duration': 2, 'shapes': [{'id': 's', 'kind': 'box', 'size': [4, 1]}]},
      {'duration': 1, 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}]}]}])"));
        run(*simulation, 119);
        QVERIFY(!liveBody(*simulation, "crate").isAwake());
        run(*simulation, 61);
        QVERIFY(stateOf(*simulation, "crate").position.y < -3);
    }

    void theEditorAndTheRuntimeAgreeOnTiming() {
        for (const QString mode : {"loop", "pingPong", "once"}) {
            const Document document =
                project("'bodies': [{'id': 'b', 'animations': [{'id': 'a', 'mode': '" + mode +
                        "', 'frames': [{'duration': 0.025}, {'duration': 0}, {'duration': 0.025}, "
                        "{'duration': 0.1}]}]}]");
            const Animation& animation = findBody(document, {"b"})->animations[0];
            QCOMPARE(stepsOf(animation, 60), (std::vector{2, 1, 1, 5}));
            const auto simulation = simulationOf(document);
            for (int step = 0; step < 50; ++step, simulation->step())
                QCOMPARE(simulation->loaded().animator("b")->frame(), frameAtStep(animation, 60, step));
            QCOMPARE(frameAtStep(animation, 60, 9), mode == "loop" ? 0U : mode == "once" ? 3U : 2U);
        }
    }

    void aLevelKeepsItsFrames() {
        const Level level = baked(swing());
        QVERIFY(readLevel(writeLevel(level)).value == level);
    }
};

REGISTER_SUITE(FramesTest)
#include "frames_test.moc"

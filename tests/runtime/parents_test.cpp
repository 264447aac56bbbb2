// Bodies that carry bodies, lifts with floors, and paths that are switched off.
#include "tests/support/sequences.h"

#include <numbers>

using namespace boxwright;

namespace {

constexpr double wheelSpin = 2 * std::numbers::pi / 12;

const QString wheel =
    "{'id': 'wheel', 'type': 'kinematic', 'position': [0, 5], 'shapes': [], 'path': {'keys': [{'time': 0, "
    "'ease': 'linear'}, {'time': 12, 'angle': 6.283185307179586}]}}";

QString childOf(const QString& parent) {
    return ", 'type': 'kinematic', 'parent': '" + parent + '\'';
}

QString shuttling(const QString& mode) {
    return ", 'path': {'mode': '" + mode + "', 'keys': [{'time': 0}, {'time': 3, 'offset': [2, 0]}]}";
}

} // namespace

class ParentsTest : public QObject {
    Q_OBJECT
private slots:

    void aRiderIsCarriedByTheSummedMotion() {
        // The children's ids come first, so they are built before their parents.
        const auto simulation = simulationOf(project(listsOf(
            {wheel,
             slab("cabin", {4, 5}, childOf("wheel") + ", 'upright': true", {0.2, 0.2}, ", 'role': 'sensor'"),
             slab("a-tray", {4, 4}, childOf("cabin") + shuttling("pingPong")),
             slab("crate", {4, 4.5 + skinGap}, ", 'type': 'dynamic', 'velocity': [0, 2.094]", {0.5, 0.5})},
            {})));
        double farthest = 0;
        double slip = 0;
        for (int step = 1; step <= 100000; ++step) {
            simulation->step();
            const double seconds = step / 60.0;
            const Vec2 wanted = Vec2{0, 4} + rotated({4, 0}, wheelSpin * seconds) +
                                Vec2{1 - std::cos(seconds * std::numbers::pi / 3), 0};
            farthest = std::max(farthest, distance(stateOf(*simulation, "a-tray").position, wanted));
            if (step <= 3600)
                slip = std::max(slip, std::abs(stateOf(*simulation, "crate").position.x - wanted.x));
        }
        qInfo("Off by %.4f mm at most, and the rider slips %.2f mm in a minute", farthest * 1000,
              slip * 1000);
        QVERIFY(farthest < 1e-4 && slip < 0.02);
    }

    void aChildsPathTurnsWithItsParent() {
        const auto simulation = simulationOf(
            project(listsOf({wheel, slab("arm", {4, 5}, childOf("wheel") + shuttling("once"))}, {})));
        run(*simulation, 180);
        COMPARE_NEAR(stateOf(*simulation, "arm").position, (Vec2{0, 11}), 1e-4);
        COMPARE_NEAR(stateOf(*simulation, "arm").angle, std::numbers::pi / 2, 1e-4);
    }

    void aChildJumpsWithItsParentAndOutlivesIt() {
        const auto simulation =
            simulationOf(project(listsOf({slab("cart", {}, ", 'type': 'kinematic', 'velocity': [1, 0]"),
                                          slab("lamp", {0, 1}, childOf("cart"))},
                                         {})));
        run(*simulation, 60);
        liveBody(*simulation, "cart").setPose({20, 0}, 0);
        simulation->step();
        COMPARE_NEAR(stateOf(*simulation, "lamp").position, (Vec2{20 + 1.0 / 60, 1}), 1e-4);
        COMPARE_NEAR(stateOf(*simulation, "lamp").velocity, (Vec2{1, 0}), 1e-3);
        simulation->runtime().destroyBody(liveBody(*simulation, "cart").handle());
        QCOMPARE(described(simulation->runtime().restore(simulation->runtime().snapshot())), "");
        run(*simulation, 10);
        COMPARE_NEAR(stateOf(*simulation, "lamp").position, (Vec2{20 + 1.0 / 60, 1}), 1e-4);
    }

    void badParentsAreErrors() {
        const auto problemsOf = [](const QStringList& bodies) {
            return described(Baker().bake(project(listsOf(bodies, {}))).problems);
        };
        VERIFY_CONTAINS(problemsOf({slab("a", {}, childOf("b")), slab("b", {}, childOf("a"))}), "cycle");
        VERIFY_CONTAINS(problemsOf({slab("a", {}, childOf("gone"))}), "There is no body \"gone\"");
        VERIFY_CONTAINS(problemsOf({slab("a", {}, childOf("b")), slab("b", {}, ", 'type': 'dynamic'")}),
                        "cannot be a parent");
        VERIFY_CONTAINS(problemsOf({slab("a", {}, childOf("b")), slab("b", {})}), "carries it nowhere");
    }

    void aLiftIsSentToItsFloors() {
        for (const char* mode : {"once", "pingPong"}) {
            const auto simulation = simulationOf(project(listsOf(
                {slab("lift", {},
                      QString(", 'type': 'kinematic', 'path': {'start': 'manual', 'mode': '%1', 'keys': "
                              "[{'time': 0}, {'time': "
                              "1.01, 'offset': [0, 3], 'cue': 'ding'}, {'time': 2, 'offset': [0, 7]}]}")
                          .arg(mode)),
                 slab("crate", {9, 0}, ", 'type': 'dynamic'"),
                 slab("button", {9, 0}, {}, {1, 1},
                      ", 'role': 'sensor', 'onEnter': [{'kind': 'sendPath', 'target': 'lift', 'key': 2}]")},
                {})));
            run(*simulation, 200);
            COMPARE_NEAR(stateOf(*simulation, "lift").position.y, 7, 1e-5);
            for (const auto& [key, height] : {std::pair(1, 3.0), {0, 0.0}, {1, 3.0}, {1, 3.0}}) {
                const bool isThere = std::abs(stateOf(*simulation, "lift").position.y - height) < 0.1;
                QVERIFY(liveBody(*simulation, "lift").sendToKey(key));
                QCOMPARE(eventsOf(simulation->runtime(), EventType::Cue, 100).size(),
                         key == 1 && !isThere ? 1U : 0U);
                COMPARE_NEAR(stateOf(*simulation, "lift").position.y, height, 1e-5);
            }
            QVERIFY(!liveBody(*simulation, "lift").sendToKey(3));
        }
    }

    void aBodyThatIsOffKeepsToItsPath() {
        const auto simulation = simulationOf(project(
            listsOf({slab("ghost", {}, ", 'type': 'kinematic', 'enabled': false" + shuttling("once"))}, {})));
        run(*simulation, 90);
        COMPARE_NEAR(stateOf(*simulation, "ghost").position.x, 1, 1e-5);
        QVERIFY(length(stateOf(*simulation, "ghost").velocity) < 1.05);
        liveBody(*simulation, "ghost").setEnabled(true);
        simulation->step();
        COMPARE_NEAR(stateOf(*simulation, "ghost").velocity.x, std::numbers::pi / 3, 0.001);
    }
};

REGISTER_SUITE(ParentsTest)
#include "parents_test.moc"

#include "tests/support/fights.h"

#include <random>

using namespace boxwright;

class SweepsTest : public QObject {
    Q_OBJECT

    static QString shot(const QString& id, Vec2 position, Vec2 velocity, const QString& role,
                        double radius = 0.02) {
        return QString("{'id': '%1', 'type': 'dynamic', 'mass': 1, 'bullet': true, 'position': [%2, %3], "
                       "'velocity': "
                       "[%4, %5], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': %6, 'role': '%7'}]}")
            .arg(id, shown(position.x), shown(position.y), shown(velocity.x), shown(velocity.y),
                 shown(radius), role);
    }

    static std::size_t count(const Document& level, EventType type, int steps) {
        return eventsOf(simulationOf(level)->runtime(), type, steps).size();
    }

private slots:

    void aThousandBulletsGiveAThousandHits() {
        std::minstd_rand random(1);
        QStringList bodies{slab("pane", {0, 50}, {}, {0.05, 110}, ", 'role': 'hurt'")};
        for (int i = 0; i < 1000; ++i) {
            const double speed = 3 + 117 * i / 999.0;
            const double lead = 0.05 + static_cast<double>(random() % 1000) / 1e4;
            bodies << shot(QString("shot%1").arg(i), {-speed * lead, i * 0.1}, {speed, 0}, "hit");
        }
        const auto simulation = simulationOf(fight::arena(bodies, fight::weightless));
        std::set<std::string_view> shooters;
        const std::vector<Event> hits = eventsOf(simulation->runtime(), EventType::Hit, 30);
        for (const Event& hit : hits) {
            shooters.insert(hit.body);
            COMPARE_NEAR(hit.blow.point, (Vec2{0, stateOf(*simulation, hit.body).position.y}), 0.04);
        }
        QCOMPARE(hits.size(), 1000U);
        QCOMPARE(shooters.size(), 1000U);
    }

    void aFastBodyEntersAndLeavesAThinSensorOnce() {
        QStringList bodies{slab("gate", {5, 2.25}, {}, {0.25, 6}, ", 'role': 'sensor'")};
        for (int i = 0; i < 10; ++i)
            bodies << shot(QString("shot%1").arg(i), {-0.1 * i, 0.5 * i}, {60, 0}, "solid", 0.08);
        for (const EventType type : {EventType::Enter, EventType::Exit})
            QCOMPARE(count(fight::arena(bodies, fight::weightless), type, 30), 10U);
    }

    void aFastSensorFindsTheGroundThatItCrosses() {
        QCOMPARE(count(fight::arena({slab("wall", {5.5, 0}, ", 'terrain': true", {0.1, 4}),
                                     shot("probe", {}, {60, 0}, "sensor")},
                                    fight::weightless),
                       EventType::Enter, 20),
                 1U);
    }

    void twoFastBodiesMeetOnlyIfTheyAreThereAtOnce() {
        const auto hits = [](double lag) {
            return count(fight::arena({shot("a", {-2.5, 0}, {60, 0}, "hit"),
                                       shot("b", {0, -2.5 - lag}, {0, 60}, "hurt")},
                                      fight::weightless),
                         EventType::Hit, 10);
        };
        QCOMPARE(hits(0), 1U);
        QCOMPARE(hits(0.3), 0U);
    }

    void aBulletThatStopsAtAWallHitsOnlyWhatIsBeforeIt() {
        const QString bullet = "{'id': 'shot', 'type': 'dynamic', 'bullet': true, 'position': [0, 0.75], "
                               "'velocity': [100, 0], 'shapes': ["
                               "{'id': 's', 'kind': 'circle', 'radius': 0.05}, {'id': 't', 'kind': 'circle', "
                               "'radius': 0.05, 'role': 'hit'}]}";
        for (const auto& [x, hits] : {std::pair(0.5, 1U), std::pair(1.4, 0U)})
            QCOMPARE(count(fight::arena({bullet, slab("wall", {1, 0}, {}, {0.2, 4}), fight::target(x, 0.05)},
                                        fight::weightless),
                           EventType::Hit, 10),
                     hits);
    }

    void aSpinningBladeHitsOnceATurn() {
        const QString mill =
            slab("mill", {0, 0.75}, ", 'type': 'kinematic', 'angle': 1, 'angularVelocity': 37.7", {3, 0.05},
                 ", 'role': 'hit', 'center': [1.5, 0]");
        QCOMPARE(count(fight::arena({mill, slab("gnat", {2.8, 0.75}, {}, {0.05, 0.05}, ", 'role': 'hurt'")}),
                       EventType::Hit, 60),
                 6U);
    }

    void aTeleportSweepsNothing() {
        const auto simulation = simulationOf(
            fight::arena({shot("shot", {0, 0.75}, {5, 0}, "hit"), fight::target(5)}, fight::weightless));
        simulation->step();
        simulation->loaded().teleport("shot", {10, 0.75});
        QVERIFY(eventsOf(simulation->runtime(), EventType::Hit, 3).empty());
    }

    void aTargetBetweenTwoTweenedFramesIsHitOnce() {
        using namespace fight;
        for (const int steps : {1, 2, 6})
            for (const double side : {1.0, -1.0})
                for (const bool tweens : {true, false}) {
                    const QString swing = animation(
                        "swing", {frame(3), frame(steps, blade(1, tweens ? ", 'tween': true" : "", 0.1)),
                                  frame(3, blade(4, {}, 0.1)), frame(3)});
                    const QString knight = figure("knight", 0, {swing}, side < 0 ? ", 'mirrored': true" : "");
                    QCOMPARE(count(arena({knight, target(2.2 * side, 0.05)}), EventType::Hit, 30),
                             tweens ? 1U : 0U);
                }
    }

    void aFirstFrameOfOneStepCounts() {
        using namespace fight;
        const QString jab = animation("action", {frame(1, blade(1), ", 'events': ['jab']"), frame(12)});
        const auto steered =
            simulationOf(arena({arenaFloor, figure("hero", 0, {idle, jab}, character), target(1.2)}));
        run(*steered, 20);
        QCOMPARE(tap(*steered, 40).size() + tap(*steered, 40).size(), 2U);
        steered->runtime().setButtons({.action = true});
        QCOMPARE(eventsOf(steered->runtime(), EventType::Frame, 5).size(), 1U);

        const auto played = simulationOf(arena({figure("statue", 0, {jab}, {}), target(1.2)}));
        QCOMPARE(eventsOf(played->runtime(), EventType::Hit, 20).size(), 1U);
        liveBody(*played, "statue").animator().play("action");
        QCOMPARE(eventsOf(played->runtime(), EventType::Hit, 20).size(), 1U);
    }

    void anActionThatLoopsHitsOnceForAPress() {
        using namespace fight;
        for (const char* keys : {"", ", 'mode': 'pingPong'"}) {
            const QString swing = animation("action", {frame(6, blade(1)), frame(6)}, keys);
            const auto simulation =
                simulationOf(arena({arenaFloor, figure("hero", 0, {idle, swing}, character), target(1.2)}));
            run(*simulation, 20);
            QCOMPARE(tap(*simulation, 100).size(), 1U);
        }
    }

    void stillGroundEntersAnAnimatedSensorOnlyInVersion1() {
        using namespace fight;
        const QString spin = animation(
            "spin", {frame(6, "{'id': 'reach', 'kind': 'circle', 'radius': 1, 'role': 'sensor'}")}, {});
        for (const char* type : {"static", "kinematic"}) {
            Document level = arena({arenaFloor, "{'id': 'coin', 'type': '" + QString(type) +
                                                    "', 'animations': [" + spin + "]}"});
            level.version = 1;
            QCOMPARE(count(level, EventType::Enter, 5), 1U);
            level.version = 2;
            QCOMPARE(count(level, EventType::Enter, 5), 0U);
        }
        Document feet = arena({arenaFloor, figure("hero", 0, {spin}, character)});
        feet.version = 2;
        QCOMPARE(count(feet, EventType::Enter, 5), 1U);
    }
};

REGISTER_SUITE(SweepsTest)
#include "sweeps_test.moc"

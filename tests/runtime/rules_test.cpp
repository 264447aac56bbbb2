#include "tests/support/hero.h"

#include <boxwright/run.h>

using namespace boxwright;

class RulesTest : public QObject {
    Q_OBJECT

    static QString sensor(const QString& id, Vec2 low, Vec2 high, const QString& actions,
                          const QString& keys = {}) {
        return course::box(id, low, high, keys, ", 'role': 'sensor', 'onEnter': [" + actions + ']');
    }

    static QString ball(Vec2 at, const QString& keys = {}, const QString& id = "ball") {
        return course::box(id, at - Vec2{0.2, 0.2}, at + Vec2{0.2, 0.2}, ", 'type': 'dynamic'" + keys);
    }

    static QString runner() {
        return course::box("hero", {-0.3, skinGap}, {0.3, 1.5 + skinGap},
                           ", 'type': 'dynamic', 'tags': ['player'], 'controller': {'kind': 'character'}");
    }

    /// The ground ends at 20. A "pebble" falls by itself, and a "bomb" spawns another when it lands.
    static Document yard(const QString& bodies, const QString& more = {}) {
        Document document = project(
            "'world': {'gravity': [0, -30], 'killY': -10}, 'effects': [{'id': 'puff'}], 'prefabs': ["
            "{'id': 'pebble', 'bodies': [" +
            ball({}, ", 'velocity': [2, 0]", "stone").mid(1) + "]}," + "{'id': 'bomb', 'bodies': [" +
            sensor("fuse", {-1, -1}, {1, 1}, "{'kind': 'spawn', 'prefab': 'bomb'}", ", 'type': 'kinematic'")
                .mid(1) +
            "]}]," + more + "'bodies': [" + course::box("ground", {-20, -1}, {20, 0}).mid(1) + bodies + ']');
        document.version = 2;
        return document;
    }

    /// A little of every rule, for a hero who runs to the right.
    static Document assaultCourse() {
        return yard(
            runner() +
            sensor("coin", {2, 0}, {2.5, 1},
                   "{'kind': 'addCounter', 'name': 'coins'}, {'kind': 'removeBody', 'target': 'coin'},"
                   "{'kind': 'addCounter', 'name': 'coins', 'amount': 10, 'delay': 0.5}") +
            sensor("trap", {4, 0}, {4.5, 1},
                   "{'kind': 'spawn', 'prefab': 'pebble', 'offset': [17, 3], 'delay': 0.3}") +
            sensor("spring", {7, 0}, {8, 0.1}, "{'kind': 'launch', 'height': 2}") +
            sensor("goal", {16, 0}, {17, 5},
                   "{'kind': 'finish', 'ifCounter': 'coins', 'ifValue': 11, 'delay': 0.2}") +
            ball({-5, 0.25}, ", 'velocity': [-9, 9], 'resetsOnRespawn': true"));
    }

    static QStringList storyOf(Runtime& runtime, int lastStep) {
        QStringList story;
        while (runtime.stepCount() < lastStep) {
            runtime.step();
            for (const Event& event : runtime.events())
                if (event.type > EventType::Cue || event.type == EventType::Respawn)
                    story << QString("%1 %2 %3 %4")
                                 .arg(event.step)
                                 .arg(int(event.type))
                                 .arg(std::string(event.body).c_str())
                                 .arg(event.value);
        }
        return story;
    }

private slots:

    void aCoinCountsOnceForTwoVisitors() {
        const auto simulation = simulationOf(
            yard(sensor("coin", {-1, 1}, {1, 2},
                        "{'kind': 'addCounter', 'name': 'coins', 'amount': 5}, {'kind': 'removeBody', "
                        "'target': 'coin'}, {'kind': 'playEffect', 'effect': 'puff', 'offset': [0, 1]}, "
                        "{'kind': 'playSound', 'soundFile': 'a.wav'}") +
                 ball({-0.5, 3}) + ball({0.5, 3}, {}, "twin")));
        Runtime& runtime = simulation->runtime();
        QCOMPARE(runtime.counters(), (Counters{{"coins", 0}}));
        simulation->setMakesParticles(true);
        while (runtime.events().empty())
            simulation->step();
        const std::span<const Event> events = runtime.events().last(4);
        QVERIFY(events[0].type == EventType::Counter && events[0].name == "coins" && events[0].value == 5);
        QVERIFY(events[1].type == EventType::Remove && !simulation->loaded().find("coin"));
        QCOMPARE(events[2].emission.point, (Vec2{0, 2.5}));
        QVERIFY(events[3].sound.file == "a.wav" && simulation->particles().size() >= 29);
        QCOMPARE(eventsOf(runtime, EventType::Exit, 60).size(), 2U);
        QCOMPARE(runtime.counter("coins"), 5.0);
    }

    void aConditionIsTestedInItsTurn() {
        for (const auto& [test, value, passes] : {std::tuple("atLeast", 2, true),
                                                  {"atLeast", 3, false},
                                                  {"below", 3, true},
                                                  {"below", 2, false},
                                                  {"exactly", 2, true},
                                                  {"exactly", 1, false}}) {
            const auto simulation = simulationOf(yard(
                ball({0, 0.3}) +
                sensor(
                    "s", {-1, 0}, {1, 1},
                    QString("{'kind': 'setCounter', 'name': 'n', 'amount': 2}, {'kind': 'finish', 'delay': "
                            "0.1, 'ifCounter': 'n', "
                            "'ifIs': '%1', 'ifValue': %2}, {'kind': 'setCounter', 'name': 'n', 'amount': -9}")
                        .arg(test)
                        .arg(value))));
            run(*simulation, 20);
            QCOMPARE(simulation->runtime().isFinished(), passes);
        }
    }

    void aDelayStartsOverUnlessItsActionAddsUp() {
        const auto simulation = simulationOf(
            yard(ball({0, 0.3}) + ball({0.6, 3}, {}, "late") + course::box("door", {5, 0}, {6, 1}) +
                 sensor("s", {-1, 0}, {1, 1},
                        "{'kind': 'removeBody', 'target': 'door', 'delay': 1}, {'kind': 'addCounter', "
                        "'name': 'n', 'delay': 1}")));
        std::map<EventType, std::vector<std::int64_t>> steps;
        for (int step = 0; step < 120; ++step) {
            simulation->step();
            for (const Event& event : simulation->runtime().events())
                steps[event.type].push_back(event.step);
        }
        const std::vector<std::int64_t> entries = steps[EventType::Enter];
        QCOMPARE(steps[EventType::Counter], (std::vector{entries.at(0) + 60, entries.at(1) + 60}));
        QCOMPARE(steps[EventType::Remove], std::vector{entries[1] + 60});
    }

    void aLaunchReachesItsHeight_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("crate") << "";
        QTest::newRow("damped and light") << ", 'linearDamping': 1.5, 'gravityScale': 0.5";
        QTest::newRow("character") << ", 'controller': {'kind': 'character'}";
        QTest::newRow("character with a gravity of its own")
            << ", 'controller': {'kind': 'character', 'jumpTime': 0.3, 'fallGravity': 2}";
        QTest::newRow("patrol") << ", 'controller': {'kind': 'patrol', 'speed': 0.1}";
    }

    void aLaunchReachesItsHeight() {
        QFETCH(QString, keys);
        double worst = 0;
        for (const double height : {1.0, 4.0, 15.0})
            for (const double drop : {0.0, 3.0}) {
                const auto simulation = simulationOf(yard(
                    ball({0, 0.2 + skinGap + drop}, keys) +
                    sensor("s", {-1, 0}, {1, 0.05},
                           QString("{'kind': 'launch', 'height': %1}, {'kind': 'removeBody', 'target': 's'}")
                               .arg(height))));
                while (simulation->loaded().find("s"))
                    simulation->step();
                const double start = stateOf(*simulation, "ball").position.y;
                double top = start;
                for (int step = 0; step < 150; ++step) {
                    simulation->step();
                    top = std::max(top, stateOf(*simulation, "ball").position.y);
                }
                worst = std::max(worst, std::abs((top - start) / height - 1));
            }
        qInfo("It is off by at most %.2f%%.", 100 * worst);
        QVERIFY(worst < 0.03);
    }

    void anActionCanTakeTheVisitor() {
        const auto simulation = simulationOf(
            yard(ball({0, 3}) + sensor("s", {-1, 0}, {1, 1},
                                       "{'kind': 'spawn', 'prefab': 'pebble', 'onVisitor': true, 'offset': "
                                       "[5, 0]}, {'kind': 'removeBody', 'onVisitor': true}")));
        const std::vector<Event> spawns = eventsOf(simulation->runtime(), EventType::Spawn, 60);
        QVERIFY(spawns.size() == 1 && !simulation->loaded().find("ball"));
        QVERIFY(simulation->runtime().findCopy(spawns[0].copy)->at(0)->state().position.x > 5);
    }

    void aSpawnFollowsItsMarkerAndGoesWithItsLastBody() {
        const auto simulation = simulationOf(
            yard(ball({0, 0.3}) + ", {'id': 'm', 'kind': 'marker', 'position': [30, 0], 'angle': 1.5707963}" +
                 sensor("s", {-1, 0}, {1, 1},
                        "{'kind': 'spawn', 'prefab': 'pebble', 'target': 'm', 'offset': [2, 0]}")));
        Runtime& runtime = simulation->runtime();
        simulation->step();
        const BodyState start = runtime.copies().at(1)->at(0)->state();
        COMPARE_NEAR(start.position, (Vec2{30, 2}), 1e-4);
        COMPARE_NEAR(start.velocity, (Vec2{0, 2}), 1e-4);
        QCOMPARE(eventsOf(runtime, EventType::Remove, 90).at(0).body, "stone");
        QCOMPARE(runtime.copies().size(), 1U);
    }

    void belowTheKillLineThePlayerRespawnsAndMarkedBodiesReset() {
        const auto simulation = simulationOf(yard(
            runner() + sensor("flag", {10, 0}, {11, 1}, "{'kind': 'setCheckpoint', 'target': 'flag'}") +
                ball({25, 0}, ", 'resetsOnRespawn': true", "marked") + ball({27, 0}, {}, "joined") +
                ball({29, 0}, {}, "plain") +
                course::box("lift", {-9, 5}, {-8, 6},
                            ", 'type': 'kinematic', 'resetsOnRespawn': true, 'path': {'mode': 'once', "
                            "'start': 'manual', 'keys': [{'time': 0}, {'time': 1, 'offset': [0, -30]}]}") +
                course::box("slab", {-5, 5}, {-4, 6}, ", 'resetsOnRespawn': true") +
                course::box("lamp", {-3, 5}, {-2, 6}, ", 'resetsOnRespawn': true") +
                sensor("s", {2, 0}, {3, 1},
                       "{'kind': 'playPath', 'target': 'lift'}, {'kind': 'switchBody', 'target': 'slab'}, "
                       "{'kind': 'removeBody', 'target': 'slab', 'delay': 6}, {'kind': 'playSequence', "
                       "'target': 'fade'}"),
            "'joints': [{'id': 'rod', 'kind': 'distance', 'bodyA': 'marked', 'bodyB': 'joined'}], "
            "'sequences': [{'id': 'fade', 'mode': 'once', "
            "'start': 'manual', 'duration': 1, 'tracks': [{'body': 'lamp', 'key': 'opacity', 'keys': "
            "[{'time': 0, 'value': 0}]}]}],"));
        Runtime& runtime = simulation->runtime();
        const LoadedLevel& level = simulation->loaded();
        runtime.setButtons({.right = true});
        run(*simulation, 150);
        QVERIFY(!level.find("marked") && !level.find("joined") && !level.find("slab")->isEnabled());
        QVERIFY(stateOf(*simulation, "lift").position.y < -20 && level.find("lamp")->tint().alpha == 0);
        while (eventsOf(runtime, EventType::Respawn, 1).empty())
            QVERIFY(runtime.stepCount() < 350);
        QCOMPARE(stateOf(*simulation, "hero").position, (Vec2{10.5, 0.5}));
        QCOMPARE(stateOf(*simulation, "joined").position, (Vec2{27, 0}));
        QVERIFY(level.hasJoint("rod") && !level.find("plain"));
        runtime.setButtons({});
        run(*simulation, 200);
        COMPARE_NEAR(stateOf(*simulation, "lift").position, (Vec2{-8.5, 5.5}), 1e-4);
        QVERIFY(level.find("slab")->isEnabled() && level.find("lamp")->tint().alpha == 255);
    }

    void aFinishComesOnceAndTheCountersGoOn() {
        const Document document = yard(
            ball({0, 0.3}) + ball({0.6, 3}, {}, "late") +
            sensor("s", {-1, 0}, {1, 1},
                   "{'kind': 'addCounter', 'name': 'n'}, {'kind': 'finish', 'level': 'two', 'delay': 0.5}"));
        const auto simulation = simulationOf(document);
        Runtime& runtime = simulation->runtime();
        for (const double total : {2.0, 4.0}) {
            const std::vector<Event> finishes = eventsOf(runtime, EventType::Finish, 100);
            QVERIFY(finishes.size() == 1 && finishes[0].name == "two" && runtime.isFinished());
            QCOMPARE(finishes[0].value, 31.0 / 60);
            QVERIFY(runtime.changeLevel(std::make_shared<Level>(baked(document))).value &&
                    !runtime.isFinished());
            QCOMPARE(runtime.counter("n"), total);
        }
    }

    void aRuleWithoutEndIsStoppedAndNamed_data() {
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("culprit");
        QTest::newRow("spawns its own visitor") << "{'kind': 'spawn', 'prefab': 'pebble'}" << "s";
        QTest::newRow("spawns itself") << "{'kind': 'spawn', 'prefab': 'bomb'}" << "fuse";
        QTest::newRow("blinks") << "{'kind': 'switchBody', 'target': 's'}, {'kind': 'switchBody', 'target': "
                                   "'s', 'to': 'on', 'delay': 0.05}"
                                << "s";
        QTest::newRow("is a slow clock") << "{'kind': 'switchBody', 'target': 's'}, {'kind': 'switchBody', "
                                            "'target': 's', 'to': 'on', 'delay': 1.1}"
                                         << "";
        QTest::newRow("is a trampoline") << "{'kind': 'launch', 'height': 1.5}" << "";
    }

    void aRuleWithoutEndIsStoppedAndNamed() {
        QFETCH(QString, actions);
        QFETCH(QString, culprit);
        const auto simulation = simulationOf(yard(ball({0, 0.3}) + sensor("s", {-1, 0}, {1, 1}, actions)));
        QStringList named;
        for (const Event& event :
             eventsOf(simulation->runtime(), EventType::Runaway, culprit.isEmpty() ? 9000 : 600))
            named << std::string(event.body).c_str();
        QCOMPARE(named.join(','), culprit);
        QVERIFY(simulation->runtime().copies().size() < 150);
        QCOMPARE(simulation->runtime().snapshot().find("stoppedRules") != std::string::npos,
                 !culprit.isEmpty());
    }

    void rulesReplayBitForBit() {
        const auto playback =
            playbackOf(assaultCourse(), {{0, Input::SetCounter{"lives", 3}}, {0, Buttons{.right = true}}});
        const auto play = [&] {
            std::vector<BodyState> states;
            for (playback->seek(0); playback->stepCount() < 400; playback->step()) {
                for (std::size_t i = 0; i < playback->level().bodies.size(); ++i)
                    states.push_back(playback->details(i).state);
                for (const SpawnedBody& body : playback->spawnedBodies())
                    states.push_back(body.state);
            }
            return std::pair(states, playback->score());
        };
        const auto first = play();
        QVERIFY(first.second.isFinished && first.second.counters == (Counters{{"coins", 11}, {"lives", 3}}));
        QVERIFY(play() == first);
    }

    void rulesSurviveASnapshotOfAnyStep() {
        const Document document = assaultCourse();
        const auto whole = simulationOf(document);
        whole->runtime().setButtons({.right = true});
        const QStringList story = storyOf(whole->runtime(), 300);
        QVERIFY2(story.size() >= 7, qPrintable(story.join('\n')));
        for (int step = 3; step < 300; step += 7) {
            const auto first = simulationOf(document);
            first->runtime().setButtons({.right = true});
            const QStringList before = storyOf(first->runtime(), step);
            const auto second = simulationOf(document);
            QCOMPARE(described(second->runtime().restore(first->runtime().snapshot())), "");
            QCOMPARE(before + storyOf(second->runtime(), 300), story);
            QCOMPARE(second->runtime().copies().size(), whole->runtime().copies().size());
        }
    }

    void amongManyIdleSensorsEveryChangeIsStillSeen() {
        QString coins;
        for (int i = 0; i < 60; ++i)
            coins += sensor(QString("c%1").arg(i), {i - 30.0, 9}, {i - 29.5, 9.5}, "");
        const auto simulation = simulationOf(
            yard(coins + ball({0, 0.25}) + sensor("s", {-1, 0}, {1, 1}, "", ", 'enabled': false")));
        Runtime& runtime = simulation->runtime();
        const auto follows = [&](EventType type) { return eventsOf(runtime, type, 90).size() == 1; };
        QVERIFY(!follows(EventType::Enter) && !liveBody(*simulation, "ball").isAwake());
        liveBody(*simulation, "s").setEnabled(true);
        QVERIFY(follows(EventType::Enter) && !follows(EventType::Exit));
        liveBody(*simulation, "s").setPose({5, 0}, 0);
        QVERIFY(follows(EventType::Exit));
        liveBody(*simulation, "ball").teleport({0.25, 12});
        QVERIFY(follows(EventType::Enter));
    }
};

REGISTER_SUITE(RulesTest)
#include "rules_test.moc"

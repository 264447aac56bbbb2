#include "core/document/edits/feels.h"
#include "tests/support/fights.h"

#include <boxwright/level_file.h>

#include <random>

using namespace boxwright;

class AttacksTest : public QObject {
    Q_OBJECT

    /// The hero's action hits a dummy 1.2 m ahead, from its third step on.
    static std::unique_ptr<Simulation> duel(const QString& blow, const QString& dummyKeys, double side = 1) {
        using namespace fight;
        const QString swing = animation(
            "action", {frame(3), frame(6, blade(1, blow), ", 'links': [{'animation': 'kick'}]"), frame(9)});
        const QString reel = animation("reel", {frame(20)}, ", 'mode': 'once', 'next': 'idle'");
        auto simulation = simulationOf(arena(
            {arenaFloor,
             figure("hero", 0, {idle, swing, animation("kick", {frame(30)})},
                    character + ", 'tags': ['player']" + (side < 0 ? ", 'mirrored': true" : "")),
             figure(
                 "dummy", 1.2 * side, {idle, reel}, dummyKeys,
                 hurtShape(", 'onHit': [{'kind': 'playAnimation', 'target': 'dummy', 'name': 'reel'}]"))}));
        run(*simulation, 20);
        return simulation;
    }

    static QString lunge(const QString& move = "[1.5, 0]") {
        using namespace fight;
        return animation("action",
                         {frame(7, {}, ", 'move': " + move), frame(4, {}, ", 'move': [0.5, 0]"), frame(5)});
    }

private slots:

    void eachFrameHasItsOwnDamage() {
        using namespace fight;
        const QString swing = animation("swing", {frame(3), frame(3, blade(1, ", 'damage': 30")),
                                                  frame(3, blade(3, ", 'damage': 7.5")), frame(3, blade(5))});
        for (const auto& [x, damage] : {std::pair(1.6, 30.0), std::pair(3.6, 7.5), std::pair(5.6, 0.0)}) {
            Document level = arena({figure("knight", 0, {swing}, {}), target(x)});
            level.version = 2;
            auto read = std::make_shared<Level>(readLevel(writeLevel(baked(level))).value.value());
            const auto simulation = std::move(Simulation::start(read).value.value());
            const std::vector<Event> hits = eventsOf(simulation->runtime(), EventType::Hit, 20);
            QCOMPARE(hits.size(), 1U);
            QCOMPARE(hits[0].blow.damage, damage);
            QVERIFY(hits[0].blow.point.x >= x - 0.251 && hits[0].blow.point.x <= x - 0.099);
            COMPARE_NEAR(hits[0].blow.point.y, 0.75, 0.22);
        }
    }

    void knockbackGoesTheWayThatTheAttackerFaces() {
        for (const double side : {1.0, -1.0})
            for (const QString& dummy : {QString(", 'type': 'dynamic'"), fight::character}) {
                const auto simulation = duel(", 'knockback': [6, 4]", dummy, side);
                const std::vector<Event> hits = fight::tap(*simulation, 2);
                QCOMPARE(hits.size(), 1U);
                QCOMPARE(hits[0].blow.knockback, (Vec2{6 * side, 4}));
                QCOMPARE(stateOf(*simulation, "dummy").velocity, (Vec2{6 * side, 4}));
                run(*simulation, 10);
                QVERIFY(stateOf(*simulation, "dummy").position.x * side > 1.6 &&
                        stateOf(*simulation, "dummy").position.y > 0.4);
            }
    }

    void hitStopHoldsBothAndThenTheKnockbackActs() {
        for (const QString& dummy : {QString(", 'type': 'dynamic'"), fight::character}) {
            const auto stopped = duel(", 'knockback': [6, 4], 'hitStop': 0.1", dummy);
            const auto plain = duel(", 'knockback': [6, 4]", dummy);
            fight::tap(*stopped, 2);
            fight::tap(*plain, 2);
            const Vec2 struck = stateOf(*stopped, "dummy").position;
            QVERIFY(eventsOf(stopped->runtime(), EventType::Hit, 6).empty());
            COMPARE_NEAR(stateOf(*stopped, "dummy").position, struck, 1e-3);
            for (int step = 0; step < 25; ++step) {
                QCOMPARE(liveBody(*stopped, "hero").animator().frame(),
                         liveBody(*plain, "hero").animator().frame());
                COMPARE_NEAR(stateOf(*stopped, "dummy").position, stateOf(*plain, "dummy").position, 2e-3);
                stopped->step();
                plain->step();
            }
        }
    }

    void theGameCanTurnBothOff() {
        const auto simulation = duel(", 'knockback': [6, 4], 'hitStop': 0.5", ", 'type': 'dynamic'");
        simulation->runtime().setAppliesKnockback(false);
        simulation->runtime().setAppliesHitStop(false);
        const std::vector<Event> hits = fight::tap(*simulation, 20);
        QVERIFY(hits.size() == 1 && hits[0].blow.hitStop == 0.5 && hits[0].blow.knockback == (Vec2{6, 4}));
        COMPARE_NEAR(stateOf(*simulation, "dummy").position.x, 1.2, 1e-3);
        QCOMPARE(fight::playing(*simulation, "hero"), "idle");
    }

    void beingHitPlaysAnAnimationThrough() {
        for (const QString& dummy : {QString(), fight::character}) {
            const auto simulation = duel({}, dummy);
            fight::tap(*simulation, 21);
            QCOMPARE(fight::playing(*simulation, "dummy"), "reel");
            simulation->step();
            QCOMPARE(fight::playing(*simulation, "dummy"), "idle");
        }
    }

    void aLinkHoldsOnlyInItsWindow() {
        for (const auto& [wait, expected] :
             {std::pair(1, "action"), std::pair(2, "kick"), std::pair(7, "kick"), std::pair(8, "action")}) {
            const auto simulation = duel({}, {});
            fight::tap(*simulation, wait);
            fight::tap(*simulation, 3);
            QCOMPARE(fight::playing(*simulation, "hero"), expected);
        }
    }

    void anEarlyPressCountsWithinTheBuffer() {
        // The second press comes one step before the link.
        for (const auto& [steps, expected] : {std::pair(0, "action"), std::pair(1, "kick")}) {
            const auto simulation = duel({}, {});
            Controller& hero = *liveBody(*simulation, "hero").controller();
            ControllerSettings settings = hero.settings();
            settings.actionBuffer = steps / 60.0;
            QVERIFY(hero.setSettings(settings));
            fight::tap(*simulation, 1);
            fight::tap(*simulation, 3);
            QCOMPARE(fight::playing(*simulation, "hero"), expected);
        }
    }

    void anActionSlowsTheWalkByItsShare() {
        for (const double share : {0.0, 0.5, 1.0}) {
            const auto simulation = duel({}, {});
            Controller& hero = *liveBody(*simulation, "hero").controller();
            ControllerSettings settings = hero.settings();
            settings.actionSpeed = share;
            QVERIFY(hero.setSettings(settings));
            simulation->runtime().setPlayerButtons({.left = true, .action = true});
            run(*simulation, 15);
            COMPARE_NEAR(stateOf(*simulation, "hero").velocity.x, -6 * share, 0.01);
            run(*simulation, 15);
            COMPARE_NEAR(stateOf(*simulation, "hero").velocity.x, -6.0, 0.01);
        }
    }

    void aFeelLeavesTheActionsSettingsAlone() {
        const ControllerSettings changed =
            withFeel({.actionSpeed = 0.5, .actionBuffer = 0.2}, feels().back());
        QVERIFY(changed.actionSpeed == 0.5 && changed.actionBuffer == 0.2 && changed.wallJump);
    }

    void aPressDuringAHitStopIsKept() {
        const auto simulation = duel(", 'hitStop': 0.2", {});
        fight::tap(*simulation, 4);
        fight::tap(*simulation, 5);
        QCOMPARE(fight::playing(*simulation, "hero"), "action");
        run(*simulation, 5);
        QCOMPARE(fight::playing(*simulation, "hero"), "kick");
    }

    void aLungeGoesItsDistanceOrUpToAWall_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("character") << fight::character;
        QTest::newRow("dynamic") << ", 'type': 'dynamic', 'linearDamping': 2";
        QTest::newRow("kinematic") << ", 'type': 'kinematic'";
    }

    void aLungeGoesItsDistanceOrUpToAWall() {
        using namespace fight;
        QFETCH(QString, keys);
        const auto gone = [&](double side, double wall) {
            const auto simulation = simulationOf(
                arena({arenaFloor, slab("wall", {side * (wall + 0.1), 1}, {}, {0.2, 2}),
                       figure("hero", 0, {idle, lunge()}, keys + (side < 0 ? ", 'mirrored': true" : ""))}));
            run(*simulation, 20);
            if (keys != character)
                liveBody(*simulation, "hero").animator().play("action");
            tap(*simulation, 60);
            return stateOf(*simulation, "hero").position.x * side;
        };
        qInfo("A lunge of 2 m is off by %.2f mm.", 1000 * std::abs(gone(1, 9) - 2));
        for (const double side : {1.0, -1.0}) {
            COMPARE_NEAR(gone(side, 9), 2.0, 0.01);
            COMPARE_NEAR(gone(side, 1.35), 1.0, 0.025);
        }
    }

    void anUppercutRisesByItsMove() {
        using namespace fight;
        for (const QString& keys : {character, QString(", 'type': 'dynamic'")}) {
            const auto simulation =
                simulationOf(arena({arenaFloor, figure("hero", 0, {idle, lunge("[0, 1.25]")}, keys)}));
            run(*simulation, 20);
            const Vec2 start = stateOf(*simulation, "hero").position;
            liveBody(*simulation, "hero").animator().perform("action");
            run(*simulation, 7);
            COMPARE_NEAR(stateOf(*simulation, "hero").position - start, (Vec2{0, 1.25}), 0.01);
            simulation->step();
            QVERIFY(stateOf(*simulation, "hero").velocity.y < 0);
        }
    }

    void shapesAndPointsTweenStepByStepBothWays() {
        using namespace fight;
        const auto form = [](double x) {
            return frame(4, blade(x, ", 'tween': true"),
                         QString(", 'points': [{'id': 'tip', 'tween': true, 'position': [%1, 0]}]").arg(x));
        };
        const auto simulation = simulationOf(arena(
            {figure("knight", 0, {animation("swing", {form(0), form(4)}, ", 'mode': 'pingPong'")}, {})}));
        const LoadedBody& knight = liveBody(*simulation, "knight");
        for (const double x : {0, 1, 2, 3, 4, 3, 2, 1, 0, 1}) {
            QCOMPARE(knight.animator().point("tip").value(), (Vec2{x, 0}));
            const std::vector<CastHit> found = simulation->runtime().overlapping(
                CirclePiece{0.01, {x + 0.4, 0.75}}, {}, {.solids = false, .hits = true});
            QVERIFY(found.size() == 1 && found[0].fixture->shape == "blade");
            simulation->step();
        }
    }

    void aDrawnShapeTweensInTheDrawList() {
        using namespace fight;
        const auto piston = [](double x) {
            return frame(
                4, QString("{'id': 's', 'kind': 'box', 'tween': true, 'size': [1, 1], 'center': [%1, 0]}")
                       .arg(x));
        };
        Document level =
            arena({"{'id': 'ram', 'animations': [" + animation("push", {piston(0), piston(2)}) + "]}"});
        level.version = 2;
        const auto simulation = simulationOf(level);
        simulation->step();
        DrawList list;
        simulation->runtime().draw({{}, 10, {100, 100}}, list);
        COMPARE_NEAR(std::ranges::max(list.vertices, {}, &DrawVertex::x).x, 60.0, 0.1);
    }

    /// Seeking is the closed form that the timeline uses.
    void countsAndFollowersAgreeWithSeeking() {
        using namespace fight;
        std::minstd_rand random(7);
        const QStringList modes{"loop", "pingPong", "once"};
        for (int round = 0; round < 60; ++round) {
            QStringList animations;
            for (int i = 0; i < 3; ++i) {
                QStringList frames;
                for (auto left = 1 + random() % 4; left > 0; --left)
                    frames << frame(static_cast<int>(1 + random() % 3));
                const QString& mode = modes[static_cast<int>(random() % 3)];
                const auto plays = random() % 4;
                animations << animation(QString::number(i), frames,
                                        QString(", 'mode': '%1', 'plays': %2, 'next': '%3'")
                                            .arg(mode)
                                            .arg(plays)
                                            .arg(random() % 3 > 0 ? QString::number(random() % 3) : ""));
            }
            const auto simulation = simulationOf(arena({figure("dancer", 0, animations, {})}));
            const Animator& stepped = liveBody(*simulation, "dancer").animator();
            for (int step = 0; step < 150; ++step, simulation->step()) {
                Animator sought(simulation->level().bodies[0]);
                sought.seek(step);
                QVERIFY2(sought.animation() == stepped.animation() && sought.frame() == stepped.frame() &&
                             sought.isFinished() == stepped.isFinished(),
                         qPrintable(animations.join('\n') + QString::number(step)));
            }
        }
    }

    void anAnimationPlaysItsCountAndGoesOn() {
        using namespace fight;
        const QString flurry =
            animation("flurry", {frame(2), frame(2, blade(1))}, ", 'plays': 3, 'next': 'idle'");
        const auto simulation = simulationOf(arena({figure("knight", 0, {flurry, idle}, {}), target(1.2)}));
        QCOMPARE(eventsOf(simulation->runtime(), EventType::Hit, 11).size(), 3U);
        QCOMPARE(playing(*simulation, "knight"), "flurry");
        QVERIFY(eventsOf(simulation->runtime(), EventType::Hit, 30).empty());
        QCOMPARE(playing(*simulation, "knight"), "idle");
    }

    void theSampleHasAComboALungeAndADummyThatReacts() {
        const auto simulation = simulationOf(sampleProject("fighter"));
        run(*simulation, 30);
        std::vector<Event> hits = fight::tap(*simulation, 20);
        QCOMPARE(fight::playing(*simulation, "dummy"), "hurt");
        std::ranges::copy(fight::tap(*simulation, 90), std::back_inserter(hits));
        QList<double> damage;
        for (const Event& hit : hits)
            if (hit.other == "dummy")
                damage << hit.blow.damage;
        QCOMPARE(damage, (QList<double>{10, 25}));
        COMPARE_NEAR(stateOf(*simulation, "fighter").position.x, 0.75, 0.01);
        QCOMPARE(fight::playing(*simulation, "dummy"), "stand");
    }

    void aSnapshotAtAnyStepOfAComboGoesOnAlike() {
        const auto buttonsAt = [](int step) { return Buttons{.action = step == 0 || step == 14}; };
        const auto playOn = [&](Simulation& simulation, int from, int to) {
            std::size_t hits = 0;
            for (int step = from; step < to; ++step) {
                simulation.runtime().setButtons(buttonsAt(step));
                hits += eventsOf(simulation.runtime(), EventType::Hit, 1).size();
            }
            return hits;
        };
        const auto level = std::make_shared<Level>(baked(sampleProject("fighter")));
        for (int step = 1; step < 50; ++step) {
            const auto first = std::move(Simulation::start(level).value.value());
            const auto second = std::move(Simulation::start(level).value.value());
            run(*first, 30);
            playOn(*first, 0, step);
            QCOMPARE(described(second->runtime().restore(first->runtime().snapshot())), "");
            QCOMPARE(playOn(*second, step, 70), playOn(*first, step, 70));
            COMPARE_NEAR(stateOf(*second, "fighter").position, stateOf(*first, "fighter").position, 2e-3);
            QCOMPARE(liveBody(*second, "dummy").animator().frame(),
                     liveBody(*first, "dummy").animator().frame());
        }
    }
};

REGISTER_SUITE(AttacksTest)
#include "attacks_test.moc"

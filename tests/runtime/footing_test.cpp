// The places where characters tend to stick, sink or be flung.
#include "tests/support/hero.h"

using namespace boxwright;
using namespace boxwright::course;

class FootingTest : public QObject {
    Q_OBJECT
private slots:

    void initTestCase_data() { addBodyKinds(); }

    void crossesAndStandsOnALightBridge() {
        const auto [planks, hinges] = bridge({0, 0}, 12);
        const QString banks = terrain({{-30, 0}, {0, 0}, {0, -9}, {6, -9}, {6, 0}, {30, 0}});
        for (const int rate : {60, 120}) {
            Hero runner(banks + planks, {-2, 0}, {}, {}, rate, {}, hinges);
            runner.holdFor({}, 1);
            const double highest = runner.holdFor({.right = true}, 2.5);
            QVERIFY2(runner.at().x > 8 && runner.lowest > -2 && highest < 0.8,
                     qPrintable(QString("%1: %2, %3 to %4")
                                    .arg(rate)
                                    .arg(runner.at().x)
                                    .arg(runner.lowest)
                                    .arg(highest)));
        }
        for (const double x : {1.1, 2.0, 2.6, 3.25}) {
            Hero dropped(banks + planks, {x, 5}, {}, {}, 60, {}, hinges);
            dropped.hold({}, 300);
            QVERIFY2(dropped.isGrounded() && dropped.at().y > -1.5 && dropped.events.empty(),
                     qPrintable(shown(dropped.at())));
        }
        Hero stander(banks + planks, {2, 1}, {}, {}, 60, {}, hinges);
        stander.hold({}, 400);
        const Vec2 rest = stander.at();
        stander.airborneSteps = 0;
        stander.hold({}, 600);
        COMPARE_NEAR(stander.at(), rest, 0.1);
        QCOMPARE(stander.airborneSteps, 0);
        const double from = stander.at().y;
        COMPARE_NEAR(stander.hold({.jump = true}, 40) - from, 2.2, 0.25);
    }

    void doesNotCreepOnARockingPlatform() {
        Hero hero(block("deck",
                        "'type': 'kinematic', 'path': {'keys': [{'time': 0}, {'time': 0.75, 'angle': 0.5}, "
                        "{'time': 2.25, 'angle': -0.5}, {'time': 3}]}",
                        "'size': [8, 0.2], 'center': [0, -0.1]"),
                  {2.5, 0});
        hero.hold({}, 3600);
        qInfo("Creep in 60 s on a rocking platform: %.1f mm", 1000 * std::abs(hero.at().x - 2.5));
        COMPARE_NEAR(hero.at().x, 2.5, 0.05);
    }

    void standsOnAnotherCharacterAndRidesIt() {
        for (const char* id : {"base", "under"}) { // It is steered before the hero, and after.
            Hero hero(flat + QString(",{'id': '%1', 'type': 'dynamic', 'controller': {'kind': 'character', "
                                     "'speed': 2}, 'shapes': [%2]}")
                                 .arg(id, standingShape()),
                      {0.05, 3});
            hero.hold({}, 240);
            COMPARE_NEAR(hero.at(), (Vec2{0.05, 1.52}), 0.05);
            COMPARE_NEAR(hero.state(id).position, (Vec2{0, 0}), 0.05);
            hero.body(id).controller()->setButtons({.right = true});
            hero.hold({}, 120);
            COMPARE_NEAR(hero.at(), (hero.state(id).position + Vec2{0, 1.5}), 0.15);
            QVERIFY(hero.at().x > 3.5 && hero.events.empty());
        }
    }

    void jumpsOutFromBetweenTwoSteepFaces() {
        for (const Ring& trap : {Ring{{-9, 0}, {0, 0}, {0, -3}, {0.625, -3}, {0.625, 0}, {30, 0}},
                                 Ring{{-9, 0}, {-0.2, 0}, {0.3, -1.5}, {0.8, 0}, {30, 0}},
                                 Ring{{-9, 0}, {-0.1, 0}, {-0.1, -2}, {1, 0}, {30, 0}}}) {
            Hero hero(terrain(trap), {0.31, 0.2});
            hero.hold({}, 90);
            QVERIFY(hero.isGrounded());
            hero.hold({.right = true, .jump = true}, 90);
            QVERIFY(hero.at().x > 5);
        }
    }

    void standsStillAtTheSteepestSlope() {
        Ring curve{{-9, 0}};
        for (int i = 0; i <= 40; ++i)
            curve.push_back(Vec2{2, 10} + rotated({0, -10}, i * std::numbers::pi / 80));
        curve.push_back({14, 10});
        for (const int rate : {30, 60, 120}) {
            Hero hero(terrain(curve), {}, {}, {}, rate);
            hero.holdFor({.right = true}, 5);
            hero.lowest = 1e9;
            const double highest = hero.holdFor({.right = true}, 2);
            COMPARE_NEAR(highest, hero.lowest, 0.005);
            QVERIFY(hero.isGrounded() && highest > 3);
        }
    }

    void dropsThroughALedgeWhereverItStands() {
        for (const double start : {0.0, -0.005, 0.01, 0.3}) {
            Hero hero(flat + box("ledge", {-10, 2.8}, {10, 3}, {}, ", 'oneWay': true"), {0, 3 + start});
            hero.hold({}, 20);
            hero.hold({.right = true}, 40);
            hero.hold({}, 60);
            hero.hold({.down = true}, 80);
            COMPARE_NEAR(hero.at().y, 0, 0.03);
        }
    }

    void standsUpOnlyWhereThereIsRoom() {
        Hero hero(flat + box("roof", {1, 1}, {4, 2}, ", 'terrain': true"), {}, ", 'crouchSpeed': 2", {}, 60,
                  crouchingFigure());
        hero.hold({.right = true, .down = true}, 60);
        hero.hold({}, 30);
        QCOMPARE(hero.body().animator().animation()->id, "crouch");
        COMPARE_NEAR(hero.lowest, 0, 0.02);
        hero.hold({.right = true}, 100);
        QCOMPARE(hero.body().animator().animation()->id, "idle");
        QVERIFY(hero.at().x > 4.3 && hero.lowest > -0.02 && hero.events.empty());
    }

    void aCrampedCharacterWithoutACrawlStillGetsOut() {
        Hero hero(flat + box("roof", {1, 1}, {3, 2}), {}, {}, {}, 60, crouchingFigure());
        hero.hold({.down = true}, 10);
        QVERIFY(hero.body().setPose({2, hero.at().y}, 0));
        hero.hold({.right = true}, 90);
        QVERIFY(hero.at().x > 4);
    }

    void turnsOnlyWhereThereIsRoom() {
        Hero hero(flat + box("wall", {2, 0}, {3, 6}, ", 'terrain': true"), {}, {}, {}, 60,
                  "'shapes': [{'id': 's', 'kind': '" + bodyKind() +
                      "', 'size': [0.7, 1.5], 'center': [-0.2, 0.75]}]");
        hero.hold({.right = true}, 60);
        hero.hold({.left = true}, 1);
        hero.hold({}, 60);
        QVERIFY(!hero.body().animator().isMirrored());
        hero.hold({.left = true}, 12);
        QVERIFY(hero.body().animator().isMirrored() && hero.lowest > -0.02);
    }

    void stepsUpAsHighAsSetAndNoHigher() {
        for (const char* merging : {"", ", 'terrain': true"})
            for (const auto& [setting, height, passes] :
                 {std::tuple(0.1, 1.0 / 32, true), std::tuple(0.1, 0.098, true), std::tuple(0.1, 0.2, false),
                  std::tuple(0.4, 0.39, true), std::tuple(0.4, 0.43, false), std::tuple(0.25, 0.245, true),
                  std::tuple(0.25, 0.28, false)})
                for (const double axis : {1.0, 0.1}) {
                    Hero hero(flat + box("step", {1, -1}, {40, height}, merging), {},
                              QString(", 'stepHeight': %1").arg(setting));
                    hero.hold({}, 5);
                    const double speed = hero.pace({.axis = axis}, 4).x;
                    QVERIFY2(
                        passes ? std::abs(speed / (6 * axis) - 1) < 0.08 : hero.at().x < 1,
                        qPrintable(
                            QString("%1 of %2 at %3: %4 m/s").arg(height).arg(setting).arg(axis).arg(speed)));
                }
    }

    void walksDownStairsWithoutLeavingThem() {
        Ring stairs{{-9, 0}};
        for (int i = 0; i < 8; ++i)
            stairs.insert(stairs.end(), {{1 + i * 0.5, -i * 0.25}, {1 + i * 0.5, -(i + 1) * 0.25}});
        stairs.push_back({40, -2});
        Hero hero(terrain(stairs), {}, ", 'stepHeight': 0.3, 'snapsOverEdges': false");
        hero.hold({}, 5);
        for (int step = 0; step < 70; ++step) {
            hero.hold({.right = true}, 1);
            QVERIFY(length(hero.state().velocity) < 9);
        }
        COMPARE_NEAR(hero.at().y, -2, 0.03);
        hero.hold({.left = true}, 120);
        QVERIFY(hero.at().x < 0);
    }

    void slidesPastACeilingsCorner() {
        for (const double side : {-1.0, 1.0})
            for (const double clip : {0.02, 0.08, 0.3}) {
                const double edge = side * (0.35 - clip);
                Hero hero(flat + box("roof", {std::min(edge, side * 5), 2}, {std::max(edge, side * 5), 6}));
                hero.hold({}, 10);
                const double highest = hero.hold({.jump = true}, 40);
                QVERIFY2(clip < 0.1 ? std::abs(highest - 2.2) < 0.05 : highest < 1,
                         qPrintable(QString("%1: %2").arg(clip).arg(highest)));
            }
    }

    void aPushMovesIt() {
        constexpr double brakingWay = 15.0 * 15 / (2 * 60);
        for (const bool isImpulse : {false, true}) {
            Hero hero(flat);
            hero.hold({}, 10);
            QVERIFY(isImpulse ? hero.body().applyImpulse({15 * hero.body().mass(), 0}, hero.at())
                              : hero.body().setVelocity({15, 0}, 0));
            hero.hold({}, 60);
            COMPARE_NEAR(hero.at().x, brakingWay, 0.15);
            hero.body().setVelocity({0, 3}, 0);
            COMPARE_NEAR(hero.hold({}, 30), 3.0 * 3 / (2 * 30), 0.04);
        }
        Hero struck(flat + box("log", {-4, 0.5}, {-3, 1.2},
                               ", 'type': 'dynamic', 'gravityScale': 0.01, 'velocity': [15, 0]",
                               ", 'density': 3"));
        struck.hold({}, 24);
        QVERIFY(struck.at().x > 1.2);
        Hero blown(flat);
        blown.hold({}, 10);
        blown.body().applyForce({15 * 60 * blown.body().mass(), 0});
        blown.hold({}, 60);
        COMPARE_NEAR(blown.at().x, brakingWay, 0.2);
    }
};

REGISTER_SUITE(FootingTest)
#include "footing_test.moc"

#include "core/document/runs/runs.h"
#include "tests/support/hero.h"

using namespace boxwright;
using namespace boxwright::course;
using std::numbers::pi;

class CharacterTest : public QObject {
    Q_OBJECT
private slots:

    void initTestCase_data() { addBodyKinds(); }

    void jumpsAsHighAsSetAtAnyRate() {
        double worst = 0;
        for (const int rate : {30, 60, 120})
            for (const double height : {1.0, 3.0}) {
                Hero hero(flat, {}, QString(", 'jumpHeight': %1").arg(height), {}, rate);
                hero.hold({}, rate);
                const double rest = hero.at().y;
                worst = std::max(worst, std::abs((hero.hold({.jump = true}, 2 * rate) - rest) / height - 1));
                QVERIFY(hero.isGrounded());
            }
        qInfo("Jump height is off by at most %.2f%%", worst * 100);
        QVERIFY(worst < 0.01);
    }

    void anEarlyReleaseIsShorterAndThereIsNoSecondJump() {
        Hero hero(flat);
        hero.hold({}, 10);
        hero.hold({.jump = true}, 3);
        hero.hold({}, 3);
        COMPARE_NEAR(hero.hold({.jump = true}, 60), 0.9, 0.2);
    }

    void coyoteTimeAndTheBufferForgive() {
        for (const int late : {4, 9}) {
            Hero hero(terrain({{-9, 0}, {1, 0}}));
            for (hero.hold({}, 10); hero.isGrounded();)
                hero.hold({.right = true}, 1);
            hero.hold({.right = true}, late - 1);
            QCOMPARE(hero.hold({.jump = true}, 40) > 1, late == 4);
        }
        for (const int steps : {17, 9}) {
            Hero hero(flat, {0, 2});
            hero.hold({}, steps + 1);
            hero.hold({.jump = true}, 25 - steps);
            QCOMPARE(hero.hold({.jump = true}, 40) > 2, steps == 17);
        }
    }

    void airSpeedCanBeCapped() {
        for (const bool isCapped : {false, true}) {
            Hero hero(flat, {}, isCapped ? ", 'capAirSpeed': true" : "");
            hero.hold({}, 10);
            hero.hold({.right = true}, 1);
            hero.hold({.right = true, .jump = true}, 20);
            COMPARE_NEAR(hero.state().velocity.x, isCapped ? 2 : 6, 1e-3);
        }
    }

    void standsStillAndWalksEvenlyOnASlope() {
        Hero hero(slope(40), {0, 0.35});
        hero.hold({}, 60);
        const Vec2 start = hero.at();
        hero.hold({}, 600);
        qInfo("Creep in 10 s on 40 degrees: %.4f mm", 1000 * distance(hero.at(), start));
        COMPARE_NEAR(hero.at(), start, 0.001);
        for (const Buttons buttons : {Buttons{.right = true}, Buttons{.left = true}}) {
            hero.hold(buttons, 30);
            const Vec2 from = hero.at();
            hero.hold(buttons, 60);
            COMPARE_NEAR(distance(hero.at(), from), 6, 0.03);
        }
    }

    void staysOnTheGroundOverCrests() {
        Hero hero(terrain({{-5, 0}, {2, 0}, {6, 3}, {10, 0}, {13, 2}, {16, 2}, {19, -0.5}, {60, -0.5}}));
        hero.hold({}, 10);
        hero.airborneSteps = 0;
        hero.hold({.right = true}, 300);
        QCOMPARE(hero.airborneSteps, 0);
        QVERIFY(hero.at().x > 25);
    }

    void neitherClimbsNorSticksToWalls() {
        Hero climber(terrain({{-5, 0}, {3, 0}, {3 + 10 / std::tan(70 * pi / 180), 10}, {20, 10}}));
        const double rest = climber.hold({}, 10);
        const double gained = climber.hold({.right = true}, 600) - rest;
        qInfo("Gained against 70 degrees: %.3f mm", gained * 1000);
        QVERIFY(gained < 0.001 && climber.at().x > 2.5);
        for (int jump = 0; jump < 6; ++jump)
            QVERIFY(climber.hold({.right = true, .jump = jump % 2 == 0}, 25) < 2.3);
        Hero faller(flat + ',' + block("wall", "'position': [1, 10]", "'size': [1, 20]"), {0, 9});
        faller.hold({.right = true}, 47);
        QVERIFY(faller.at().y < 0.1);
    }

    void ridesPlatformsInAnyDirection() {
        double worst = 0;
        for (const QString soft : {"", "'soft': {}, "})
            for (int eighth = 0; eighth < 8; ++eighth) {
                const Vec2 way = rotated({8, 0}, eighth * pi / 4);
                const QString path =
                    QString("'type': 'kinematic', 'path': {%1 'mode': 'pingPong', 'keys': [{'time': 0, "
                            "'ease': 'linear'}, {'time': 2, 'offset': [%2, %3]}]}")
                        .arg(soft)
                        .arg(way.x)
                        .arg(way.y);
                Hero hero(block("deck", path, "'size': [8, 1], 'center': [0, -0.5]"));
                hero.hold({}, 100);
                const Vec2 place = hero.at() - hero.state("deck").position;
                for (int step = 0; step < 1200; ++step) {
                    hero.hold({}, 1);
                    worst = std::max(worst, distance(hero.at() - hero.state("deck").position, place));
                }
                QVERIFY2(worst < 0.001, qPrintable(QString("%1 %2: %3").arg(soft).arg(eighth).arg(worst)));
            }
        qInfo("Slip in 20 s at 4 m/s: %.3f mm", worst * 1000);
    }

    void theGroundsMaterialCarriesSlipsAndBounces() {
        Hero carried(flat, {}, {}, ", 'surfaceSpeed': 2");
        carried.hold({}, 30);
        COMPARE_NEAR(carried.state().velocity, (Vec2{2, 0}), 1e-3);
        Hero skater(flat, {}, {}, ", 'traction': 0.1");
        skater.hold({.right = true}, 90);
        const double from = skater.at().x;
        skater.hold({}, 120);
        COMPARE_NEAR(skater.at().x - from, 6.0 * 6 / (2 * 6), 0.1);
        for (const bool bounces : {false, true}) {
            Hero dropped(flat, {0, 4}, {},
                         QString(", 'restitution': 0.8, 'bouncesCharacter': ") +
                             (bounces ? "true" : "false"));
            dropped.hold({}, 33);
            COMPARE_NEAR(dropped.hold({}, 40), bounces ? 4 * 0.64 : 0, 0.2);
        }
    }

    void pushesACrate() {
        Hero hero(
            flat + ',' +
            block("crate", "'type': 'dynamic', 'position': [2, 0.51]", "'size': [1, 1], 'density': 0.7"));
        hero.hold({.right = true}, 120);
        QVERIFY(hero.state("crate").position.x > 5);
    }

    void passesUpAndDropsThroughOneWayShapes() {
        std::mt19937 random(7);
        const auto within = [&](double least, double greatest) {
            return std::lerp(least, greatest, static_cast<double>(random() % 1000) / 1000);
        };
        for (int trial = 0; trial < 200; ++trial) {
            const double top = within(1.7, 3.2);
            const double margin = (trial % 2 == 0 ? 1 : -1) * within(0.08, 0.9);
            const double thickness = within(0.05, 0.6);
            Hero hero(flat + ',' +
                          block("ledge", QString("'position': [0, %1]").arg(top - thickness / 2),
                                QString("'size': [30, %1], 'oneWay': true").arg(thickness)),
                      {}, QString(", 'jumpHeight': %1").arg(top + margin));
            hero.hold({}, 5);
            hero.hold({.left = trial % 3 == 0, .right = trial % 3 == 1, .jump = true}, 80);
            QVERIFY2(std::abs(hero.at().y - (margin > 0 ? top : 0)) < 0.03,
                     qPrintable(QString::number(trial)));
            hero.hold({.down = true}, 60);
            COMPARE_NEAR(hero.at().y, 0, 0.03);
        }
    }

    void beingCrushedIsAnEventAndNoLaunch() {
        for (const double seconds : {0.4, 3.0})
            for (const bool isSideways : {false, true}) {
                const QString path =
                    QString("'type': 'kinematic', 'position': %1, 'path': {'mode': 'once', 'keys': [{'time': "
                            "0, 'ease': 'linear'}, {'time': %2, 'offset': %3}]}")
                        .arg(isSideways ? "[-2, 1.1]" : "[0.3, 3.2]")
                        .arg(seconds)
                        .arg(isSideways ? "[2, 0]" : "[0, -2]");
                Hero hero(flat + ',' + block("press", path, "'size': [2, 2]") + ',' +
                          block("wall", isSideways ? "'position': [1.5, 2]" : "'position': [9, 2]",
                                "'size': [1, 4]"));
                QVERIFY(hero.hold({}, 240) < 0.1);
                QCOMPARE(hero.events, QList{EventType::Crush});
                COMPARE_NEAR(hero.at(), (Vec2{isSideways ? 0.65 : 0, 0}), 0.1);
            }
    }

    void playsItsAnimationsAndFacesItsWay() {
        const auto simulation = simulationOf(releasedProject("fighter"));
        const Animator& animator = *simulation->loaded().animator("fighter");
        const auto after = [&](Buttons buttons, int steps) {
            simulation->runtime().setButtons(buttons);
            run(*simulation, steps);
            return animator.animation()->id;
        };
        QCOMPARE(after({.down = true}, 30), "crouch");
        QCOMPARE(after({.action = true}, 60), "attack");
        QCOMPARE(after({.left = true}, 10), "idle");
        QVERIFY(animator.isMirrored());
    }
};

REGISTER_SUITE(CharacterTest)
#include "character_test.moc"

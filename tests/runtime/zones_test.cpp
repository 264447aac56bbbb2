#include "tests/support/hero.h"

using namespace boxwright;
using namespace boxwright::course;

class ZonesTest : public QObject {
    Q_OBJECT

    static QString pool(double density) {
        return zone("pool", {-20, 0}, {20, 10}, QString("'kind': 'water', 'density': %1").arg(density));
    }

private slots:

    void initTestCase_data() { addBodyKinds(); }

    void aBodyFloatsByItsSubmergedArea() {
        double worst = 0;
        for (const int rate : {30, 60, 120})
            for (const double share : {0.5, 0.25}) {
                // Two pools that overlap, and the pieces of a capsule, must each count once.
                Hero hero(flat + pool(2) + zone("pond", {0, 5}, {9, 10}, "'kind': 'water', 'density': 2") +
                              box("crate", {-1, 11}, {1, 12}, ", 'type': 'dynamic'",
                                  QString(", 'density': %1").arg(2 * share)) +
                              ",{'id': 'log', 'type': 'dynamic', 'position': [5, 4], 'angle': 1, 'shapes': "
                              "[{'id': 's', 'kind': '" +
                              bodyKind() + "', 'size': [3, 1], 'density': 1}]}" +
                              box("rock", {-6, 9}, {-5, 10}, ", 'type': 'dynamic'", ", 'density': 2.4"),
                          {30, 0}, {}, {}, rate);
                hero.holdFor({}, 30);
                worst = std::max(worst, std::abs(10.5 - hero.state("crate").position.y - share));
                COMPARE_NEAR(hero.state("log").position.y, 10, 0.01);
                COMPARE_NEAR(std::sin(hero.state("log").angle), 0, 0.01);
                COMPARE_NEAR(hero.state("rock").position.y, 0.5, 0.03);
            }
        qInfo("A floating crate of 1 m is off its depth by at most %.2f mm", worst * 1000);
        QVERIFY(worst < 0.005);
    }

    void aCharacterSwimsFloatsAndJumpsOut() {
        for (const int rate : {30, 60, 120}) {
            Hero hero(flat + pool(1), {0, 7}, ", 'swimSpeed': 2.5", {}, rate);
            for (const auto& [buttons, velocity] :
                 {std::pair(Buttons{.right = true, .down = true}, Vec2{2.5, -2.5}),
                  std::pair(Buttons{.left = true, .up = true}, Vec2{-2.5, 2.5})}) {
                hero.holdFor(buttons, 1);
                COMPARE_NEAR(hero.pace(buttons, 1), velocity, 0.03);
            }
            hero.holdFor({}, 8);
            QVERIFY(hero.move() == Move::Swim);
            COMPARE_NEAR(hero.at().y, 10 - 0.7 * 1.5, 0.05);
            const double from = hero.at().y;
            COMPARE_NEAR(hero.holdFor({.jump = true}, 1) - from, 2.2, 0.03);
        }
    }

    void aCharacterClimbsALadderThroughALedge() {
        const QString tower = flat + zone("ladder", {-0.3, 0}, {0.3, 8}, "'kind': 'ladder'") +
                              box("ledge", {-2, 7.8}, {2, 8}, {}, ", 'oneWay': true");
        for (const int rate : {30, 60, 120}) {
            Hero hero(tower, {}, ", 'climbSpeed': 2.5", {}, rate, crouchingFigure());
            hero.holdFor({}, 0.2);
            COMPARE_NEAR(hero.pace({.up = true}, 1).y, 2.5, 0.01);
            COMPARE_NEAR(hero.pace({}, 1), Vec2(), 1e-4);
            hero.holdFor({.up = true}, 3);
            QVERIFY(hero.isGrounded());
            COMPARE_NEAR(hero.at().y, 8, 0.03);
            hero.holdFor({.down = true}, 0.5);
            COMPARE_NEAR(hero.pace({.down = true}, 1).y, -2.5, 0.01);
            const double from = hero.at().y;
            COMPARE_NEAR(hero.holdFor({.jump = true}, 2) - from, 2.2, 0.03);
            COMPARE_NEAR(hero.at().y, 0, 0.03);
        }
    }

    void aLadderEndsAtItsTopAndCarriesItsClimber() {
        Hero hero(flat + zone("ladder", {-0.3, 0}, {0.3, 3}, "'kind': 'ladder'") +
                  box("cliff", {0.4, 0}, {9, 3}, ", 'terrain': true"));
        COMPARE_NEAR(hero.hold({.up = true}, 200), 3, 0.02);
        hero.hold({.right = true}, 40);
        QVERIFY(hero.isGrounded() && hero.at().x > 2 && hero.at().y > 2.9);
        Hero rider(flat + zone("rope", {-0.3, 0}, {0.3, 9}, "'kind': 'ladder'",
                               ", 'type': 'kinematic', 'velocity': [1, 0]"));
        rider.hold({.up = true}, 20);
        COMPARE_NEAR(rider.pace({}, 3), (Vec2{1, 0}), 0.001);
    }

    void windBlowsBodiesAndCharacters() {
        const QString kite =
            box("kite", {-3, 20}, {-2, 21}, ", 'type': 'dynamic', 'gravityScale': 0, 'tags': ['light']");
        for (const int rate : {30, 60, 120}) {
            Hero hero(flat +
                          zone("wind", {-50, 0}, {50, 50}, "'kind': 'wind', 'acceleration': [5, 0]",
                               ", 'mirrored': true") +
                          kite,
                      {}, {}, {}, rate);
            hero.holdFor({}, 2);
            COMPARE_NEAR(hero.state("kite").velocity, (Vec2{-10, 0}), 0.2);
            COMPARE_NEAR(hero.pace({}, 1).x, -1.5, 0.01);
        }
        Hero lifted(flat + zone("fan", {-1, 0}, {1, 6}, "'kind': 'wind', 'acceleration': [0, 50]"));
        QVERIFY(lifted.hold({}, 90) > 6);
        Hero spared(flat +
                    box("wind", {-50, 0}, {50, 50}, {},
                        ", 'role': 'sensor', 'filterTag': 'light', 'zone': {'kind': 'wind'}") +
                    kite);
        spared.hold({}, 60);
        QVERIFY(spared.state("kite").position.x > 2 && std::abs(spared.at().x) < 0.001);
    }
};

REGISTER_SUITE(ZonesTest)
#include "zones_test.moc"

// The moves that a designer turns on, and the patrol.
#include "tests/support/hero.h"

using namespace boxwright;
using namespace boxwright::course;

class MovesTest : public QObject {
    Q_OBJECT

    /// `measure` gives what it found at a step rate, as a share of the setting.
    static void verifyAtAllRates(const char* what, const std::function<double(int)>& measure) {
        double worst = 0;
        for (const int rate : {30, 60, 120})
            worst = std::max(worst, std::abs(measure(rate) - 1));
        qInfo("%s is off by at most %.2f%%", what, worst * 100);
        QVERIFY2(worst < 0.03, what);
    }

    static QString walker(const QString& keys = {}) {
        return ",{'id': 'guard', 'type': 'dynamic', 'position': [0, 0.02], 'controller': {'kind': 'patrol', "
               "'speed': 2" +
               keys + "}, 'shapes': [" + standingShape() + "]}";
    }

private slots:

    void initTestCase_data() { addBodyKinds(); }

    void everyMoveIsOffUntilItIsTurnedOn() {
        Hero hero(flat + box("wall", {0.36, 0}, {2, 30}));
        hero.hold({}, 5);
        for (int step = 0; step < 40; ++step) {
            hero.hold({.right = true, .jump = step < 25 || step % 2 == 0, .dash = step % 2 == 0}, 1);
            QVERIFY(hero.at().y < 2.25 && (hero.move() == Move::Jump || hero.move() == Move::Fall));
        }
    }

    void airJumps() {
        verifyAtAllRates("An air jump's height", [](int rate) {
            Hero hero(flat, {0, 20}, ", 'airJumps': 2, 'airJumpHeight': 1.5", {}, rate);
            hero.holdFor({}, 0.3);
            const double from = hero.at().y;
            return (hero.holdFor({.jump = true}, 0.6) - from) / 1.5;
        });
        Hero hero(flat, {}, ", 'airJumps': 2");
        for (int landing = 0; landing < 2; ++landing) {
            hero.hold({}, 90);
            double highest = 0;
            for (int press = 0; press < 5; ++press) {
                highest = std::max(highest, hero.hold({.jump = true}, 23));
                hero.hold({}, 1);
            }
            COMPARE_NEAR(highest, 3 * 2.2, 0.1);
        }
    }

    void wallSlideAndWallJump() {
        const QString shaft = flat + box("wall", {0.36, 0}, {2, 60}, ", 'terrain': true");
        const QString settings =
            ", 'wallJump': true, 'wallSlideSpeed': 2, 'wallJumpHeight': 1.8, 'wallJumpSpeed': 7";
        const auto sliding = [&](int rate) {
            Hero hero(shaft, {0, 30}, settings, {}, rate);
            hero.holdFor({.right = true}, 0.5);
            return hero;
        };
        verifyAtAllRates("The wall slide's speed",
                         [&](int rate) { return sliding(rate).pace({.right = true}, 1).y / -2; });
        verifyAtAllRates("A wall jump's speed", [&](int rate) {
            return sliding(rate).pace({.right = true, .jump = true}, 0.1).x / -7;
        });
        verifyAtAllRates("A wall jump's height", [&](int rate) {
            Hero hero = sliding(rate);
            const double from = hero.at().y;
            return (hero.holdFor({.right = true, .jump = true}, 0.6) - from) / 1.8;
        });
        Hero hero = sliding(60);
        QVERIFY(hero.move() == Move::WallSlide);
        QVERIFY(hero.pace({}, 0.5).y < -8);
    }

    void dash() {
        for (const double height : {0.0, 50.0})
            verifyAtAllRates(
                height > 0 ? "A dash's distance in the air" : "A dash's distance", [&](int rate) {
                    Hero hero(flat, {0, height}, ", 'dashSpeed': 20, 'dashTime': 0.17", {}, rate);
                    hero.holdFor({}, 0.2);
                    const Vec2 from = hero.at();
                    hero.holdFor({.dash = true}, 0.13);
                    const double sunk = from.y - hero.at().y;
                    hero.holdFor({.dash = true}, 0.6);
                    return std::abs(sunk) < 0.01 ? (hero.at().x - from.x) / 3.4 : 0;
                });
        Hero hero(flat + box("wall", {-6, 0}, {-5.9, 300}, ", 'terrain': true"), {0, 200},
                  ", 'dashSpeed': 60, 'dashRest': 0");
        hero.hold({.left = true, .dash = true}, 1);
        hero.hold({}, 30);
        COMPARE_NEAR(hero.at().x, -5.55, 0.03);
        hero.hold({.right = true, .dash = true}, 1);
        QVERIFY(hero.move() == Move::Fall);
    }

    void heavierFallingAndATopFallSpeed() {
        verifyAtAllRates("The gravity of a fall", [](int rate) {
            Hero hero(flat, {0, 90}, ", 'fallGravity': 1.7", {}, rate);
            hero.holdFor({}, 1);
            return hero.state().velocity.y / (-30 * 1.7);
        });
        verifyAtAllRates("The top fall speed", [](int rate) {
            Hero hero(flat, {0, 90}, ", 'maxFallSpeed': 9", {}, rate);
            hero.holdFor({}, 1);
            return hero.pace({}, 1).y / -9;
        });
    }

    void movingWhileCrouchedAndByAStick() {
        const auto paceWith = [](Buttons buttons, int rate) {
            Hero hero(flat, {}, ", 'crouchSpeed': 1.5", {}, rate, crouchingFigure());
            hero.holdFor(buttons, 0.5);
            return hero.pace(buttons, 1).x;
        };
        verifyAtAllRates("The crouch speed",
                         [&](int rate) { return paceWith({.right = true, .down = true}, rate) / 1.5; });
        verifyAtAllRates("The speed at half a stick",
                         [&](int rate) { return paceWith({.right = true, .axis = -0.5}, rate) / -3; });
        COMPARE_NEAR(paceWith({.axis = 1e300}, 60), 6, 0.01);
        COMPARE_NEAR(paceWith({.axis = NAN}, 60), 0, 0.01);
    }

    void aTimeToTheTopJumpsAlikeUnderAnyGravity() {
        for (const double gravity : {0.0, 3.0, 60.0}) {
            const auto simulation =
                simulationOf(project(QString("'world': {'gravity': [0, -%1]}, 'materials': [{'id': "
                                             "'floor'}], 'bodies': [%2, {'id': 'hero', 'type': 'dynamic', "
                                             "'position': [0, 0.5], 'controller': {'kind': 'character', "
                                             "'jumpHeight': 3, 'jumpTime': 0.5}, 'shapes': [%3]}]")
                                         .arg(QString::number(gravity), flat, standingShape())));
            run(*simulation, 60);
            const double from = stateOf(*simulation, "hero").position.y;
            simulation->runtime().setButtons({.jump = true});
            run(*simulation, 30);
            COMPARE_NEAR(stateOf(*simulation, "hero").position.y - from, 3, 0.03);
            COMPARE_NEAR(stateOf(*simulation, "hero").velocity.y, 0, 0.25);
        }
    }

    void eachMoveHasItsAnimation() {
        QStringList animations;
        for (const char* id :
             {"idle", "jump", "fall", "flip", "wallSlide", "wallKick", "dash", "crouch", "crawl"})
            animations << QString("{'id': '%1', 'frames': [{'duration': 1}]}").arg(id);
        Hero hero(flat + box("wall", {0.36, 0}, {2, 60}), {},
                  ", 'airJumps': 1, 'airJump': 'flip', 'wallJump': true, 'dashSpeed': 9, 'crouchSpeed': 1",
                  {}, 60,
                  "'shapes': [" + standingShape() + "], 'animations': [" + animations.join(',') + ']');
        const auto after = [&](Buttons buttons, int steps) {
            hero.hold(buttons, steps);
            return hero.body().animator().animation()->id;
        };
        QCOMPARE(after({.down = true}, 5), "crouch");
        QCOMPARE(after({.right = true, .down = true}, 5), "crawl");
        QCOMPARE(after({.jump = true}, 20), "jump");
        QCOMPARE(after({.right = true}, 15), "wallSlide");
        QCOMPARE(after({.right = true, .jump = true}, 3), "wallKick");
        QVERIFY(hero.body().animator().isMirrored());
        QCOMPARE(after({.left = true}, 14), "fall");
        QCOMPARE(after({.jump = true}, 3), "flip");
        QCOMPARE(after({.dash = true}, 3), "dash");
    }

    void theGameChangesSettingsAndASnapshotKeepsThem() {
        Hero hero(flat);
        Controller& controller = *hero.body().controller();
        const std::string plain = hero.runtime().snapshot();
        ControllerSettings settings = controller.settings();
        settings.speed = NAN;
        QVERIFY(!controller.setSettings(settings));
        QVERIFY(!controller.setSettings({.kind = ControllerKind::Vehicle}));
        settings.speed = 2;
        settings.dashSpeed = 10;
        QVERIFY(controller.setSettings(settings));
        hero.hold({.right = true, .dash = true}, 3);
        Hero restored(flat);
        QCOMPARE(described(restored.runtime().restore(hero.runtime().snapshot())), "");
        for (Hero* each : {&hero, &restored})
            each->hold({.right = true}, 60);
        COMPARE_NEAR(restored.at(), hero.at(), 0.002);
        COMPARE_NEAR(restored.state().velocity.x, 2, 0.001);
        hero.runtime().restore(plain);
        QCOMPARE(controller.settings().speed, 6);
    }

    void aPatrolTurnsAtWallsAndLedges() {
        const QString ground = terrain({{-60, -9},
                                        {-3, -9},
                                        {-3, 0},
                                        {1, 0},
                                        {3, 1.2},
                                        {4, 1.2},
                                        {4, 1.28},
                                        {5, 1.28},
                                        {7, 0},
                                        {9, 0},
                                        {9, 3},
                                        {12, 3}});
        for (const int rate : {30, 60, 120}) {
            Hero hero(ground + walker(), {-30, -9}, {}, {}, rate);
            QVERIFY(hero.runtime().player() == &hero.body());
            Rect range;
            for (int step = 0; step < 30 * rate; ++step) {
                hero.runtime().setButtons({.left = true, .jump = true});
                hero.hold({}, 1);
                const BodyState state = hero.state("guard");
                range.include(state.position);
                QVERIFY(std::abs(state.velocity.x) < 1 ||
                        hero.body("guard").animator().isMirrored() == (state.velocity.x < 0));
            }
            COMPARE_NEAR(range.low, (Vec2{-2.7, 0}), 0.12);
            COMPARE_NEAR(range.high, (Vec2{8.65, 1.28}), 0.06);
        }
        Hero hero(terrain({{-60, -9}, {-3, -9}, {-3, 0}, {2, 0}, {2, -9}, {60, -9}}) +
                      walker(", 'turnsAtLedges': false"),
                  {-30, -9});
        hero.hold({}, 200);
        COMPARE_NEAR(hero.state("guard").position.y, -9, 0.03);
    }

    void aPathMirrorsItsBody() {
        Hero hero(flat +
                  box("bird", {0, 5}, {1, 6},
                      ", 'type': 'kinematic', 'path': {'mode': 'pingPong', 'mirrors': true, 'keys': "
                      "[{'time': 0}, {'time': 1, 'offset': [-3, 0]}, {'time': 2, 'offset': [-3, 2]}]}"));
        for (const bool isMirrored : {true, true, true, false, true}) {
            hero.hold({}, 30);
            QCOMPARE(hero.body("bird").animator().isMirrored(), isMirrored);
            hero.hold({}, 30);
        }
        hero.body("bird").path()->setSpeed(-1);
        hero.hold({}, 20);
        QVERIFY(!hero.body("bird").animator().isMirrored());
    }
};

REGISTER_SUITE(MovesTest)
#include "moves_test.moc"

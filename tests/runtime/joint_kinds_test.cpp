// Each of the nine kinds of joint does what theory says.
#include "tests/support/projects.h"

using namespace boxwright;
using std::numbers::pi;

namespace {

/// Dynamic, and of 1 m².
QString cube(const QString& id, Vec2 at, double mass = 1, const QString& keys = {}) {
    return QString("{'id': '%1', 'type': 'dynamic', 'position': [%2, %3], %5 'shapes': [{'id': 's', 'kind': "
                   "'box', 'size': [1, 1], 'density': %4}]}")
        .arg(id, shown(at.x), shown(at.y), shown(mass), keys);
}

QString cog(const QString& id, double x, double radius) {
    return QString("{'id': '%1', 'type': 'dynamic', 'position': [%2, 0], 'shapes': [{'id': 's', 'kind': "
                   "'circle', 'radius': %3}]}")
        .arg(id, shown(x), shown(radius));
}

std::unique_ptr<Simulation> machine(const QStringList& bodies, const QString& joints) {
    return simulationOf(project("'bodies': [" + bodies.join(',') + "], 'joints': [" + joints + ']'));
}

BodyState after(Simulation& simulation, int steps, const char* id = "b") {
    run(simulation, steps);
    return stateOf(simulation, id);
}

/// Counts whole turns, which Box2D 3 does not.
class Turns {
public:
    double now(const Simulation& simulation, const char* id) {
        return m_angle += std::remainder(stateOf(simulation, id).angle - m_angle, 2 * pi);
    }

private:
    double m_angle = 0;
};

} // namespace

class JointKindsTest : public QObject {
    Q_OBJECT
private slots:

    void aHingeStopsAtLimitsBeyondHalfATurn() {
        const auto simulation =
            machine({cog("b", 0, 1)},
                    "{'id': 'j', 'kind': 'revolute', 'bodyB': 'b', 'limited': true, 'lowerAngle': -0.5, "
                    "'upperAngle': 4.5, 'motor': true, 'motorSpin': 3, 'maxTorque': 50}");
        COMPARE_NEAR(std::remainder(after(*simulation, 150).angle - 4.5, 2 * pi), 0, 0.036);
        QVERIFY(simulation->loaded().setMotor("j", {true, -3, 50}));
        COMPARE_NEAR(after(*simulation, 150).angle, -0.5, 0.036);
    }

    void aSliderKeepsToItsAxisAndLimit() {
        const auto simulation =
            machine({cube("b", {})}, "{'id': 'j', 'kind': 'prismatic', 'bodyB': 'b', 'axis': [1, -1], "
                                     "'limited': true, 'upperTravel': 2}");
        COMPARE_NEAR(after(*simulation, 120).position, normalized({1, -1}) * 2, 0.01);
    }

    void aLinkIsARodARopeOrASpring() {
        const auto link = [](const QString& keys) {
            return machine({cube("b", {0, -3})},
                           "{'id': 'j', 'kind': 'distance', 'bodyB': 'b', 'length': 3.5, " + keys + '}');
        };
        COMPARE_NEAR(after(*link("'link': 'rod'"), 15).position.y, -3.5, 0.01);
        const auto rope = link("'link': 'rope'");
        QVERIFY(after(*rope, 10).position.y > -3.2);
        COMPARE_NEAR(after(*rope, 60).position.y, -3.5, 0.01);
        const double sag = -3.5 - after(*link("'link': 'spring', 'frequency': 1"), 300).position.y;
        COMPARE_NEAR(sag / (10 / std::pow(2 * pi, 2)), 1, 0.03);
    }

    void aWheelSagsOnItsSpringAndTurns() {
        const auto simulation =
            machine({cog("b", 0, 0.5)}, "{'id': 'j', 'kind': 'wheel', 'bodyB': 'b', 'axis': [0, 1], "
                                        "'frequency': 2, 'motor': true, 'motorSpin': 3}");
        COMPARE_NEAR(after(*simulation, 200).position.y / (-10 / std::pow(4 * pi, 2)), 1, 0.03);
        COMPARE_NEAR(liveBody(*simulation, "b").angularVelocity(), 3, 1e-3);
    }

    void aWeldHoldsAndASoftOneBends() {
        const QString weld = "{'id': 'j', 'kind': 'weld', 'bodyB': 'b', 'anchorB': [-0.5, 0] %1}";
        COMPARE_NEAR(after(*machine({cube("b", {0.5, 0})}, weld.arg("")), 120).position, (Vec2{0.5, 0}),
                     0.01);
        const double bend =
            after(*machine({cube("b", {0.5, 0})}, weld.arg(", 'soft': true, 'frequency': 3")), 300).angle;
        COMPARE_NEAR(bend / (-5 * std::cos(bend) / (std::pow(6 * pi, 2) / 6)), 1, 0.03);
    }

    void aMotorJointPullsToItsAnchorWithinItsStrength() {
        const QString motor =
            "{'id': 'j', 'kind': 'motor', 'bodyB': 'b', 'anchorA': [1, 0.5], 'referenceAngle': 0.5, "
            "'maxTorque': 10, 'maxForce': %1}";
        const BodyState held = after(*machine({cube("b", {})}, motor.arg(100)), 120);
        COMPARE_NEAR(held.position, (Vec2{1, 0.5}), 0.01);
        COMPARE_NEAR(held.angle, 0.5, 0.01);
        QVERIFY(after(*machine({cube("b", {})}, motor.arg(8)), 120).position.y < -3);
    }

    void frictionStopsASlideWhereTheorySays() {
        const auto simulation = machine({cube("b", {}, 1, "'velocity': [10, 0], 'gravityScale': 0,")},
                                        "{'id': 'j', 'kind': 'friction', 'bodyB': 'b', 'maxForce': 4}");
        COMPARE_NEAR(after(*simulation, 300).position.x / 12.5, 1, 0.03);
    }

    void aPulleyKeepsItsRopeThroughFallsAndLandings_data() {
        QTest::addColumn<double>("heavy");
        QTest::addColumn<double>("ratio");
        QTest::addColumn<double>("cargo");
        QTest::newRow("an Atwood machine") << 3.0 << 1.0 << 0.0;
        QTest::newRow("a block and tackle") << 6.0 << 2.0 << 0.0;
        QTest::newRow("one side twenty times the other") << 20.0 << 1.0 << 0.0;
        QTest::newRow("a crate drops on the light side") << 2.0 << 1.0 << 5.0;
    }

    void aPulleyKeepsItsRopeThroughFallsAndLandings() {
        QFETCH(double, heavy);
        QFETCH(double, ratio);
        QFETCH(double, cargo);
        QStringList bodies{
            cube("a", {-2, 0}, 1, "'fixedRotation': true,"),
            cube("b", {2, 0}, heavy, "'fixedRotation': true,"),
            "{'id': 'floor', 'position': [0, -2.5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, 1]}]}"};
        if (cargo > 0)
            bodies << cube("crate", {-2, 3}, cargo);
        const auto simulation =
            machine(bodies, "{'id': 'j', 'kind': 'pulley', 'bodyA': 'a', 'bodyB': 'b', 'groundA': [-2, 8], "
                            "'groundB': [2, 8], 'ratio': " +
                                shown(ratio) + '}');
        if (cargo == 0)
            COMPARE_NEAR(after(*simulation, 15).velocity.y /
                             (-2.5 * (heavy - ratio) / (heavy + ratio * ratio)),
                         1, 0.03);
        double worst = 0;
        for (int step = 0; step < 1200; ++step) {
            const double rope = distance(after(*simulation, 1, "a").position, {-2, 8}) +
                                ratio * distance(stateOf(*simulation, "b").position, {2, 8});
            worst = std::max(worst, std::abs(rope - 8 * (1 + ratio)));
        }
        qInfo("The rope is off by at most %.1f mm", worst * 1000);
        // The pulley of Box2D 2.4 is its own, and yields more in a hard landing.
        QVERIFY(worst <= (nativeBox2d == Box2dVersion::Box2d3 ? 0.03 : 0.1));
        COMPARE_NEAR(stateOf(*simulation, cargo > 0 ? "a" : "b").position.y, -1.5, 0.03);
    }

    void gearsKeepTheirRatio_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<double>("turned");
        QTest::newRow("driven") << "'motor': true, 'motorSpin': 4" << "'motor': false" << 80.0;
        QTest::newRow("driven from the other side")
            << "'motor': false" << "'motor': true, 'motorSpin': 2" << -80.0;
        QTest::newRow("against a brake") << "'motor': true, 'motorSpin': 4, 'maxTorque': 100"
                                         << "'motor': true, 'motorSpin': 0, 'maxTorque': 60" << 80.0;
        QTest::newRow("into a stop") << "'motor': true, 'motorSpin': 4, 'maxTorque': 30"
                                     << "'limited': true, 'lowerAngle': -2" << 4.0;
    }

    void gearsKeepTheirRatio() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(double, turned);
        const auto simulation =
            machine({cog("a", 0, 0.5), cog("b", 2, 1)},
                    "{'id': 'p', 'kind': 'revolute', 'bodyB': 'a', " + first +
                        "}, {'id': 'q', 'kind': 'revolute', 'bodyB': 'b', 'anchorA': [2, 0], " + second +
                        "}, {'id': 'g', 'kind': 'gear', 'jointA': 'p', 'jointB': 'q', 'ratio': 2}");
        Turns a;
        Turns b;
        double worst = 0;
        for (int step = 0; step < 1200; ++step) {
            simulation->step();
            worst = std::max(worst, std::abs(a.now(*simulation, "a") + 2 * b.now(*simulation, "b")));
        }
        qInfo("The gear is off by at most %.4f rad", worst);
        QVERIFY(worst <= 0.02);
        COMPARE_NEAR(a.now(*simulation, "a") / turned, 1, 0.03);
    }

    void aPinionLiftsItsRack() {
        const auto simulation = machine({cog("a", 0, 0.5), cube("b", {2, 0}, 4)}, R"(
            {'id': 'p', 'kind': 'revolute', 'bodyB': 'a', 'motor': true, 'motorSpin': 1, 'maxTorque': 100},
            {'id': 'q', 'kind': 'prismatic', 'bodyB': 'b', 'anchorA': [2, 0], 'axis': [0, 1]},
            {'id': 'g', 'kind': 'gear', 'jointA': 'p', 'jointB': 'q', 'ratio': -2})");
        COMPARE_NEAR(after(*simulation, 180).position.y, 1.5, 0.03);
        COMPARE_NEAR(stateOf(*simulation, "a").angle, 2 * stateOf(*simulation, "b").position.y, 0.02);
    }

    void aJointBreaksUnderASteadyLoadOrAShock() {
        const auto breaks = [](double strength, double kick) {
            const auto simulation = machine(
                {cube("b", {0, -2})},
                "{'id': 'j', 'kind': 'distance', 'bodyB': 'b', 'breakForce': " + shown(strength) + '}');
            run(*simulation, 20);
            liveBody(*simulation, "b").applyImpulse({0, -kick}, {0, -2});
            run(*simulation, 20);
            return !simulation->loaded().hasJoint("j");
        };
        QVERIFY(breaks(9.5, 0));
        QVERIFY(!breaks(12, 0));
        QVERIFY(breaks(250, 5));
        QVERIFY(!breaks(400, 5));
    }
};

REGISTER_SUITE(JointKindsTest)
#include "joint_kinds_test.moc"

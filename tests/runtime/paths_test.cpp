#include "core/document/paths/key_edits.h"
#include "core/document/timeline/parents.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

#include <numbers>

using namespace boxwright;
using std::numbers::pi;

namespace {

const QString crate = ", {'id': 'crate', 'type': 'dynamic', 'position': [0, 0.76], 'shapes': [{'id': 's', "
                      "'kind': 'box', 'size': [1, 1]}]}";

/// A 3 m deck of 1.5 kg whose top is at y = 0.25.
Document liftWith(const QString& path, const QString& others = {}) {
    return project("'bodies': [{'id': 'lift', 'type': 'kinematic', 'shapes': [{'id': 's', 'kind': 'box', "
                   "'size': [3, 0.5]}], 'path': {" +
                   path + "}}" + others + "]");
}

PathCurve curve(const QString& path) {
    return curveOf(*findBody(liftWith(path), {"lift"})->path).value();
}

Vec2 liftAt(const Simulation& simulation) {
    return stateOf(simulation, "lift").position;
}

} // namespace

class PathsTest : public QObject {
    Q_OBJECT
private slots:

    void easesHaveTheirKnownValues() {
        const std::vector<std::pair<Ease, double>> atAQuarter{
            {Ease::Sine, 0.1464466},       {Ease::Linear, 0.25},         {Ease::Hold, 0},
            {Ease::SineIn, 0.0761205},     {Ease::SineOut, 0.3826834},   {Ease::QuadIn, 0.0625},
            {Ease::QuadOut, 0.4375},       {Ease::QuadInOut, 0.125},     {Ease::CubicIn, 0.015625},
            {Ease::CubicOut, 0.578125},    {Ease::CubicInOut, 0.0625},   {Ease::BackIn, -0.0641366},
            {Ease::BackOut, 0.8174097},    {Ease::BounceOut, 0.4726563}, {Ease::BounceIn, 0.0273438},
            {Ease::ElasticOut, 0.9195507}, {Ease::ElasticIn, -0.0085835}};
        for (const auto& [ease, value] : atAQuarter)
            COMPARE_NEAR(Easing{ease}.at(0.25), value, 1e-6);
        // These control points make the Bézier curve u².
        COMPARE_NEAR((Easing{Ease::Bezier, {1.0 / 3, 0}, {2.0 / 3, 1.0 / 3}}.at(0.3)), 0.09, 1e-9);
    }

    void modesAndPhase() {
        const QString keys = "'keys': [{'time': 0, 'ease': 'linear'}, {'time': 2, 'offset': [4, 0]}]";
        QCOMPARE(curve(keys).poseAt(2.5).offset.x, 1.0);
        QCOMPARE(curve("'mode': 'pingPong', " + keys).poseAt(2.5).offset.x, 3.0);
        QCOMPARE(curve("'mode': 'once', " + keys).poseAt(2.5).offset.x, 4.0);
        QCOMPARE(curve("'mode': 'pingPong', 'phase': 0.5, " + keys).poseAt(0).offset.x, 1.0);
        QCOMPARE(curve("'mode': 'once', 'phase': 0.5, " + keys).poseAt(0).offset.x, 0.0);
    }

    void easingAppliesToDistanceAndFacingFollowsTheCurve() {
        const PathCurve bent = curve("'mode': 'once', 'facing': true, 'keys': [{'time': 0, 'ease': 'linear', "
                                     "'out': [0.5, 0]}, {'time': 1, 'offset': [4, 4], 'in': [0, -4]}]");
        for (int i = 0; i < 100; ++i) {
            const Vec2 step = bent.poseAt((i + 1) / 100.0).offset - bent.poseAt(i / 100.0).offset;
            COMPARE_NEAR(length(step), bent.lengthAfter(0) / 100, 1e-4);
            COMPARE_NEAR(bent.poseAt((i + 0.5) / 100).angle, angleOf(step), 0.005);
        }
    }

    void aFacingLoopTurnsSmoothlyAtItsCorners() {
        const Document document = liftWith(
            R"('facing': true, 'keys': [{'time': 0, 'ease': 'linear'}, {'time': 2, 'offset': [4, 0], 'ease': 'linear'},
            {'time': 4, 'offset': [4, 4], 'ease': 'linear'}, {'time': 7}])");
        QCOMPARE(described(Baker().bake(document).problems), "");
        const PathCurve loop = curveOf(*findBody(document, {"lift"})->path).value();
        COMPARE_NEAR(loop.poseAt(3).angle, pi / 2, 1e-5);
        for (int step = 0; step < 500; ++step)
            COMPARE_NEAR(
                std::remainder(loop.poseAt((step + 1) / 60.0).angle - loop.poseAt(step / 60.0).angle, 2 * pi),
                0, 0.1);
    }

    void platformsStayOnTheirScrubbedPaths() {
        const QStringList paths{
            "'mode': 'pingPong', 'keys': [{'time': 0}, {'time': 3.1, 'offset': [-9, 4], 'angle': 20}]",
            "'keys': [{'time': 0, 'ease': 'linear'}, {'time': 1, 'angle': 6.283185307179586}]",
            "'phase': 0.4, 'facing': true, 'keys': [{'time': 0, 'out': [3, 0], 'ease': 'backOut'}, {'time': "
            "2, 'offset': [0, -4], 'in': [3, 0], 'out': [-3, 0]}, {'time': 4.7, 'in': [-3, 0]}]",
            "'keys': [{'time': 0, 'ease': 'hold'}, {'time': 0.516667, 'offset': [-5, 0], 'angle': 1, 'ease': "
            "'linear'}, {'time': 1.3, 'offset': [-5, -3]}]"};
        double worstMeters = 0;
        double worstRadians = 0;
        for (const QString& path : paths) {
            Document document = liftWith(path);
            editBody(document, {"lift"}, [](Body& body) { body.position = {70, -66}; });
            const Body& lift = *findBody(document, {"lift"});
            const PathCurve scrubbed = curveOf(*lift.path).value();
            const auto simulation =
                std::move(*Simulation::start(
                               std::make_shared<Level>(readLevel(writeLevel(baked(document))).value.value()))
                               .value);
            for (int step = 0; step <= 100000; ++step, simulation->step()) {
                const PathPose pose = scrubbed.poseAt(step / 60.0);
                worstMeters = std::max(worstMeters,
                                       distance(simulation->state(0).position, lift.position + pose.offset));
                worstRadians = std::max(
                    worstRadians, std::abs(std::remainder(simulation->state(0).angle - pose.angle, 2 * pi)));
            }
        }
        qInfo("Farthest from the path: %g m, %g rad", worstMeters, worstRadians);
        QVERIFY(worstMeters <= 1e-4 && worstRadians <= 1e-4);
    }

    void aCrateKeepsItsPlaceOnALift() {
        const auto simulation = simulationOf(
            liftWith("'mode': 'pingPong', 'keys': [{'time': 0}, {'time': 3, 'offset': [6, 2]}]", crate));
        double worst = 0;
        for (int step = 0; step < 3600; ++step) {
            simulation->step();
            worst = std::max(worst, distance(stateOf(*simulation, "crate").position - liftAt(*simulation),
                                             {0, 0.75 + skinGap}));
        }
        qInfo("Farthest from its place: %g m", worst);
        // On Box2D 3 friction takes a few sub-steps over each change of speed, so the crate lags and catches
        // up.
        const double lag = nativeBox2d == Box2dVersion::Box2d3 ? 0.03 : 0.02;
        QVERIFY(worst < lag);
        COMPARE_NEAR(stateOf(*simulation, "crate").position.x, liftAt(*simulation).x, lag);
    }

    void aJumpWakesRidersAndDoesNotFlingThem() {
        for (const char* path :
             {"'mode': 'once', 'keys': [{'time': 0, 'ease': 'hold'}, {'time': 2, 'offset': [1, -1.5]}]",
              "'keys': [{'time': 0}, {'time': 2, 'offset': [0, 1.5]}]",
              "'mode': 'once', 'keys': [{'time': 0, 'ease': 'hold'}, {'time': 2, 'offset': [0, 0.2]}]"}) {
            const auto simulation = simulationOf(liftWith(path, crate));
            for (int step = 0; step < 170; ++step) {
                simulation->step();
                const Vec2 velocity = stateOf(*simulation, "crate").velocity;
                // Box2D 3 lands one corner first.
                const double sideways = nativeBox2d == Box2dVersion::Box2d3 ? 0.1 : 0.01;
                QVERIFY2(velocity.y < 1.3 && std::abs(velocity.x) < sideways, path);
            }
            COMPARE_NEAR(stateOf(*simulation, "crate").position.y - liftAt(*simulation).y, 0.75 + skinGap,
                         0.015);
        }
    }

    void aPathWaitsForARiderFromAbove() {
        const QString path =
            "'mode': 'once', 'start': 'rider', 'keys': [{'time': 0}, {'time': 2, 'offset': [0, 2]}]";
        const auto bumped =
            simulationOf(liftWith(path, QString(crate).replace("[0, 0.76]", "[0, -1], 'velocity': [0, 5]")));
        const auto ridden = simulationOf(liftWith(path, QString(crate).replace("[0, 0.76]", "[0, 6]")));
        run(*ridden, 55);
        QCOMPARE(liftAt(*ridden), Vec2{});
        run(*ridden, 180);
        run(*bumped, 180);
        QCOMPARE(liftAt(*ridden), (Vec2{0, 2}));
        QCOMPARE(liftAt(*bumped), Vec2{});
    }

    void theGameSteersAPath() {
        const auto simulation =
            simulationOf(liftWith("'mode': 'once', 'start': 'manual', 'keys': [{'time': 0, 'ease': "
                                  "'linear'}, {'time': 4, 'offset': [4, 0]}]"));
        PathPlayer& player = *simulation->loaded().path("lift");
        const auto xAfter = [&](int steps) {
            run(*simulation, steps);
            return liftAt(*simulation).x;
        };
        COMPARE_NEAR(xAfter(60), 0, 1e-6);
        player.play();
        COMPARE_NEAR(xAfter(60), 1, 1e-6);
        player.pause();
        COMPARE_NEAR(xAfter(60), 1, 1e-6);
        player.play();
        player.setSpeed(2);
        COMPARE_NEAR(xAfter(600), 4, 1e-6);
        player.reverse();
        COMPARE_NEAR(xAfter(30), 3, 1e-6);
        player.seek(1);
        player.setSpeed(NAN);
        COMPARE_NEAR(xAfter(1), 1 - 2.0 / 60, 1e-6);
        COMPARE_NEAR(stateOf(*simulation, "lift").velocity.x, -2, 1e-4);
        QVERIFY(!simulation->loaded().path("nothing"));
    }

    void aSoftPlatformSagsAndComesBack() {
        const auto simulation = simulationOf(
            liftWith("'soft': {'frequency': 2, 'dampingRatio': 0.7}, 'keys': [{'time': 0}]", crate));
        run(*simulation, 180);
        const double expected = 1 * 10 / (1.5 * std::pow(2 * pi * 2, 2));
        const double sag = -liftAt(*simulation).y;
        liveBody(*simulation, "crate").setEnabled(false);
        run(*simulation, 60);
        qInfo("Sag %g m against %g m; %g m a second later", sag, expected, liftAt(*simulation).y);
        COMPARE_NEAR(sag / expected, 1, 0.03);
        COMPARE_NEAR(liftAt(*simulation).y, 0, 0.005);
    }

    void anEmptySoftPlatformKeepsToItsPathThroughWalls() {
        const Document document = liftWith(
            "'mode': 'pingPong', 'soft': {}, 'keys': [{'time': 0}, {'time': 2, 'offset': [6, 3], 'angle': "
            "1}]",
            ", {'id': 'wall', 'position': [3, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 9]}]}");
        const auto simulation = simulationOf(document);
        for (int step = 1; step < 600; ++step) {
            simulation->step();
            COMPARE_NEAR(liftAt(*simulation),
                         transformAt(document, *findBody(document, {"lift"}), step / 60.0).origin, 0.001);
            QCOMPARE(stateOf(*simulation, "lift").angle, 0.0);
        }
    }

    void problems() {
        const auto problemsOf = [](const Document& document) {
            return described(Baker().bake(document).problems);
        };
        VERIFY_CONTAINS(problemsOf(liftWith("'keys': [{'time': 0}, {'time': 1, 'offset': [1, 0]}]")),
                        "warning: body \"lift\", path, path key 2: The loop is open");
        QCOMPARE(problemsOf(liftWith("'keys': [{'time': 0}, {'time': 1, 'angle': 12.566370614359172}]")), "");
        QCOMPARE(
            problemsOf(liftWith(
                "'mode': 'once', 'keys': [{'time': 0, 'ease': 'linear'}, {'time': 1, 'offset': [115, 0]}]")),
            "");
        VERIFY_CONTAINS(
            problemsOf(liftWith("'mode': 'once', 'keys': [{'time': 0}, {'time': 1, 'offset': [80, 0]}]")),
            "faster than Box2D's limit");
        VERIFY_CONTAINS(
            problemsOf(liftWith("'mode': 'once', 'keys': [{'time': 0}, {'time': 1, 'angle': 70}]")),
            "faster than Box2D's limit");
        for (const char* keys : {"'keys': []", "'keys': [{'time': 1}]", "'keys': [{'time': 0}, {'time': 0}]"})
            VERIFY_CONTAINS(problemsOf(liftWith(keys)), "error: body \"lift\", path");
        Document dynamic = liftWith("'keys': [{'time': 0}]");
        Level level = baked(dynamic);
        editBody(dynamic, {"lift"}, [](Body& body) { body.type = BodyType::Dynamic; });
        VERIFY_CONTAINS(problemsOf(dynamic), "A dynamic body cannot follow a path");
        level.bodies[0].path->keys[0].viaAngles = {1};
        VERIFY_CONTAINS(described(validate(level)), "as many viaAngles");
    }
};

REGISTER_SUITE(PathsTest)
#include "paths_test.moc"

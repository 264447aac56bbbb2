#include "tests/support/game_world.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

Outcome<Level> levelWithBody(QString keys) {
    return readLevel(R"({"format": "boxwright-level", "version": 1, "bodies": [{"id": "b", )" +
                     keys.replace('\'', '"').toStdString() + "}]}");
}

const QString floorBody =
    "{'id': 'floor', 'shapes': [{'id': 's', 'kind': 'box', 'size': [40, 1], 'center': [0, -0.5] %1}]}";

QStringList eventsOver(Simulation& simulation, int steps) {
    QStringList events;
    for (int i = 0; i < steps; ++i) {
        simulation.step();
        for (const Event& event : simulation.runtime().events())
            events << QString::fromStdString((event.type == EventType::Enter  ? "enter "
                                              : event.type == EventType::Exit ? "exit "
                                                                              : "hit ") +
                                             std::string(event.body) + ' ' + std::string(event.other));
    }
    return events;
}

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT
private slots:

    void whatWouldAbortIsRefused_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        const auto fixture = [](const char* name, const QString& keys, const char* message) {
            QTest::newRow(name) << "'fixtures': [{'shape': 's', " + keys + "}]" << message;
        };
        fixture("two points", "'kind': 'polygon', 'points': [[0,0],[1,0]]", "3 to 8 points");
        fixture("nine points",
                "'kind': 'polygon', 'points': [[0,0],[1,0],[2,1],[3,3],[3,5],[2,7],[1,8],[0,8],[-1,4]]",
                "3 to 8 points");
        fixture("in line", "'kind': 'polygon', 'points': [[0,0],[1,0],[2,0]]", "off straight");
        fixture("clockwise", "'kind': 'polygon', 'points': [[0,0],[0,1],[1,0]]", "clockwise");
        fixture("welded", "'kind': 'polygon', 'points': [[0,0],[0.001,0],[0,1]]", "0.025 m apart");
        fixture("welded as floats",
                "'kind': 'polygon', 'points': [[20000.00108,0],[20000.02627,0],[20000,1]]", "0.025 m apart");
        fixture("star", "'kind': 'polygon', 'points': [[2,0],[-1.6,1.2],[0.6,-1.9],[0.6,1.9],[-1.6,-1.2]]",
                "crosses itself");
        fixture("short chain", "'kind': 'chain', 'points': [[0,0],[0.004,0]]", "0.005 m apart");
        fixture("loop repeats", "'kind': 'chain', 'loop': true, 'points': [[0,0],[1,0],[1,1],[0,0]]",
                "0.005 m apart");
        fixture("loop of two", "'kind': 'chain', 'loop': true, 'points': [[0,0],[1,0]]", "a loop 3");
        fixture("negative radius", "'kind': 'circle', 'radius': -1", "key \"radius\": -1 is out of range");
        fixture("negative friction", "'kind': 'circle', 'radius': 1, 'friction': -1", "key \"friction\"");
        fixture("no material", "'kind': 'circle', 'radius': 1, 'material': 'tin'", "no material \"tin\"");
        QTest::newRow("infinite as float") << "'position': [1e39, 0]" << "key \"position\"";
        QTest::newRow("infinite as double") << "'angle': 1e309" << "not valid JSON";
        QTest::newRow("negative damping") << "'linearDamping': -1" << "key \"linearDamping\"";
        QTest::newRow("no mass") << "'type': 'dynamic'" << "needs a mass";
        QTest::newRow("far center") << "'type': 'dynamic', 'mass': 1, 'center': [300, 0], 'inertia': 0.0002"
                                    << "inertia is too small";
    }

    void whatWouldAbortIsRefused() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        const Outcome<Level> level = levelWithBody(keys);
        QVERIFY(!level.value);
        VERIFY_CONTAINS(described(level.problems), message);
    }

    void aLevelMadeInCodeIsValidatedToo() {
        Level level;
        level.bodies.emplace_back().id = "b";
        level.bodies[0].position.x = NAN;
        GameWorld world;
        Runtime runtime(world.native, level.world);
        QVERIFY(!runtime.load(std::make_shared<Level>(level)).value);
        QCOMPARE(world.bodyCount(), 0);
    }

    void aTinyShapeFarOutGetsEnoughInertia() {
        const Baked result =
            Baker().bake(project("'bodies': [{'id': 'b', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': "
                                 "'circle', 'radius': 0.02, 'center': [300, 0]}]}]"));
        VERIFY_CONTAINS(described(result.problems), "warning: body \"b\": The mass is so compact");
        QVERIFY(Simulation::start(result.level).value);
    }

    void aBodyThatStartsAsleepHangs() {
        const auto simulation =
            simulationOf(project("'bodies': [{'id': 'b', 'type': 'dynamic', 'awake': false, 'shapes': "
                                 "[{'id': 's', 'kind': 'circle', 'radius': 1}]}]"));
        run(*simulation, 30);
        QCOMPARE(stateOf(*simulation, "b").position, Vec2{});
    }

    void aLevelReadsBackAsWritten() {
        const Level level = baked(
            project("'bodies': [" + floorBody.arg("") +
                    R"(, {'id': 'b', 'name': 'é\"\\\n', 'type': 'dynamic', 'position': [-48.306203, 1e-9],
            'shapes': [{'id': 's', 'kind': 'capsule', 'size': [1, 3], 'angle': 0.3}, {'id': 'l', 'kind': 'line', 'points': [[0, 0], [1, 1]], 'role': 'sensor'}]}])"));
        const std::string text = writeLevel(level);
        VERIFY_CONTAINS(QString::fromStdString(text), "[-48.306203, 1e-09]");
        QVERIFY(readLevel(text).value == level);
    }

    void aSensorOfManyPiecesReportsABodyOnce() {
        const auto simulation = simulationOf(project(
            R"('bodies': [{'id': 'gate', 'shapes': [{'id': 's', 'kind': 'capsule', 'size': [1, 4], 'role': 'sensor'}]},
            {'id': 'ball', 'type': 'dynamic', 'position': [0, 5], 'shapes': [{'id': 's', 'kind': 'capsule', 'size': [0.5, 1]}]},
            {'id': 'lift', 'type': 'kinematic', 'position': [-4, 0], 'velocity': [1, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}])"));
        QCOMPARE(eventsOver(*simulation, 400),
                 (QStringList{"enter gate ball", "exit gate ball", "enter gate lift", "exit gate lift"}));
    }

    void aHitShapeMeetsOnlyHurtShapes() {
        const auto simulation = simulationOf(project(R"('bodies': [
            {'id': 'blade', 'type': 'kinematic', 'velocity': [4, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1], 'role': 'hit'}]},
            {'id': 'dummy', 'position': [3, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1], 'role': 'hurt'}, {'id': 't', 'kind': 'circle', 'radius': 0.4, 'role': 'hurt'}]},
            {'id': 'wall', 'position': [6, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}])"));
        QCOMPARE(eventsOver(*simulation, 150), QStringList{"hit blade dummy"});
    }

    void aOneWayShapeIsPassedFromBelowAndLandedOn() {
        for (const auto& [speed, landsOnTop] : {std::pair(9, true), std::pair(6, false)}) {
            const auto simulation =
                simulationOf(project("'bodies': [" + floorBody.arg(", 'oneWay': true") +
                                     QString(R"(, {'id': 'b', 'type': 'dynamic', 'fixedRotation': true,
                'position': [0, -2], 'velocity': [0, %1], 'shapes': [{'id': 's', 'kind': 'capsule', 'size': [0.6, 1]}]}])")
                                         .arg(speed)));
            run(*simulation, 180);
            QCOMPARE(std::abs(stateOf(*simulation, "b").position.y - 0.5) < 0.02, landsOnTop);
        }
    }
};

REGISTER_SUITE(RuntimeTest)
#include "runtime_test.moc"

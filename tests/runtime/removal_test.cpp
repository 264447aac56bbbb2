// Destroying bodies and unloading levels in a game's own world.
#include "core/exchange/files.h"
#include "tests/support/game_world.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QFileInfo>

#include <random>

using namespace boxwright;

class RemovalTest : public QObject {
    Q_OBJECT

private slots:

    void aDestroyedVisitorLeavesTheSensorAndItsRiderFalls() {
        const auto simulation = simulationOf(project(R"('bodies': [
            {'id': 'floor', 'position': [0, -0.5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, 1]}]},
            {'id': 'plate', 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 0.2], 'role': 'sensor'}]},
            {'id': 'low', 'type': 'dynamic', 'position': [0, 0.5], 'mirrored': true, 'shapes': [{'id': 'hull', 'kind': 'box', 'size': [1, 1]}]},
            {'id': 'top', 'type': 'dynamic', 'position': [0, 1.5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}])"));
        run(*simulation, 120);
        Runtime& runtime = simulation->runtime();
        QVERIFY(!liveBody(*simulation, "top").isAwake());
        QVERIFY(runtime.destroyBody(simulation->loaded(), "low") &&
                !runtime.destroyBody(simulation->loaded(), "low"));
        QVERIFY(!simulation->loaded().find("low") && !simulation->loaded().animator("low"));
        runtime.step();
        QCOMPARE(runtime.events().size(), 1U);
        QVERIFY(runtime.events()[0].type == EventType::Exit && runtime.events()[0].otherShape == "hull");
        run(*simulation, 60);
        COMPARE_NEAR(stateOf(*simulation, "top").position.y, 0.5 + skinGap, 0.01);
    }

    void samplesComeAndGoAndLeaveTheGamesOwnAlone() {
        std::minstd_rand random(5);
        for (const QFileInfo& file : QDir(SOURCE_DIR "/samples").entryInfoList({"*.boxwright"})) {
            const Level level = baked(openProject(file.filePath()).value.value());
            GameWorld world;
            world.addBall({-900, 0});
            Runtime runtime(world.native, level.world);
            runtime.setButtons({.right = true, .up = true});
            std::vector<LoadedLevel*> copies;
            for (const double x : {0, 300})
                copies.push_back(runtime.load(std::make_shared<Level>(level), {{x, 0}}).value.value());
            for (int step = 1; step <= 200; ++step) {
                runtime.step();
                LoadedLevel& copy = *copies[random() % copies.size()];
                if (step % 10 == 0)
                    runtime.destroyBody(copy, level.bodies[random() % level.bodies.size()].id);
                for (std::size_t i = 0; i < level.bodies.size(); ++i)
                    if (const LoadedBody* body = copy.at(i))
                        QVERIFY(!GameWorld::hasUserData(body->native()) &&
                                length(body->state().position) < 1e4);
                if (step % 100 == 0) {
                    QVERIFY(runtime.unload(*copies.front()));
                    copies.erase(copies.begin());
                }
            }
            runtime.step();
            QCOMPARE(world.bodyCount(), 1);
            QCOMPARE(world.shapeCount(), 1);
            QCOMPARE(world.jointCount(), 0);
        }
    }
};

REGISTER_SUITE(RemovalTest)
#include "removal_test.moc"

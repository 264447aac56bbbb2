// How a game keeps hold of bodies, spawns them, steers its player and changes levels.
#include "tests/support/game_world.h"
#include "tests/support/projects.h"

using namespace boxwright;

namespace {

const QString flatGround =
    "{'id': 'ground', 'shapes': [{'id': 's', 'kind': 'box', 'size': [80, 1], 'center': [0, -0.5]}]}";

std::unique_ptr<Simulation> range() {
    return simulationOf(project(R"('world': {'gravity': [0, 0]}, 'prefabs': [
    {'id': 'bullet', 'bodies': [{'id': 'slug', 'type': 'dynamic', 'velocity': [6, 0], 'shapes': [{'id': 'tip', 'kind': 'circle', 'radius': 0.1}]}]},
    {'id': 'gun', 'bodies': [{'id': 'barrel', 'position': [1, 0]}]}],
    'bodies': [{'id': 'target', 'position': [3, 0], 'shapes': [{'id': 'ring', 'kind': 'box', 'size': [1, 9], 'role': 'sensor'}]}])"));
}

LoadedLevel& spawned(Runtime& runtime, const LoadedLevel& from, const char* prefab, const Placement& at) {
    return *runtime.spawn(from, prefab, at).value.value();
}

QString walker(const QString& id, double x, const QString& keys = {}) {
    return QString("{'id': '%1', 'type': 'dynamic', 'position': [%2, 0.76], %3 'controller': {'kind': "
                   "'character'}, "
                   "'shapes': [{'id': 's', 'kind': 'box', 'size': [0.7, 1.5]}]}")
        .arg(id, shown(x), keys);
}

} // namespace

class HandlesTest : public QObject {
    Q_OBJECT
private slots:

    void eventsTellTwoBulletsApart() {
        const auto simulation = range();
        Runtime& runtime = simulation->runtime();
        for (const int row : {1, 2})
            spawned(runtime, simulation->loaded(), "bullet", {{0, row * 1.0}}).find("slug")->slot = 70 + row;
        const std::vector<Event> entries = eventsOf(runtime, EventType::Enter, 40);
        QCOMPARE(entries.size(), 2U);
        for (const Event& event : entries) {
            QVERIFY(event.bodyHandle == simulation->loaded().handle("target") && event.other == "slug");
            const LoadedBody& bullet = *runtime.find(event.otherHandle);
            COMPARE_NEAR(bullet.state().position.y, static_cast<double>(bullet.slot) - 70, 1e-6);
            QVERIFY(bullet.copy().prefab() == "bullet" && bullet.copy().find("slug") == &bullet);
        }
        QVERIFY(entries[0].otherHandle != entries[1].otherHandle);
    }

    void aStaleHandleNeverLeadsToAnotherBody() {
        const auto simulation = range();
        Runtime& runtime = simulation->runtime();
        const BodyHandle first = spawned(runtime, simulation->loaded(), "bullet", {}).handle("slug");
        QVERIFY(runtime.destroyBody(first));
        for (int i = 0; i < 5; ++i)
            QVERIFY(spawned(runtime, simulation->loaded(), "bullet", {{0, i * 1.0}}).handle("slug") != first);
        QVERIFY(!runtime.find(first) && !runtime.destroyBody(first) && !runtime.find({}) &&
                !runtime.find({9999, 1}));
        QVERIFY(!range()->runtime().find(simulation->loaded().handle("target")));
    }

    void aNativeFixtureLeadsToItsOwnerAndShape() {
        const auto simulation = range();
        const LoadedBody& target = liveBody(*simulation, "target");
        const FixtureOwner owner = simulation->runtime().ownerOf(target.fixtures("ring").at(0)).value();
        QVERIFY(owner.body == &target && owner.fixture->shape == "ring" && target.fixtures("none").empty());

        GameWorld world;
        Runtime guest(world.native, {});
        QVERIFY(!guest.ownerOf(world.addBall({})));
    }

    void copiesShareTheirPrefabAndSpawnInTurn() {
        const auto simulation = range();
        Runtime& runtime = simulation->runtime();
        const LoadedLevel& gun = spawned(runtime, simulation->loaded(), "gun", {{5, 5}, 0, true});
        QCOMPARE(gun.find("barrel")->state().position, (Vec2{4, 5}));
        QCOMPARE(gun.level().bodies.at(0).position, (Vec2{4, 5}));
        const LoadedBody& first = *spawned(runtime, gun, "bullet", {{4, 5}, 0, true}).find("slug");
        const LoadedBody& second =
            *spawned(runtime, gun, "bullet", {{0, 9}, std::numbers::pi / 2}).find("slug");
        QCOMPARE(&first.data(), &second.data());
        COMPARE_NEAR(first.state().velocity, (Vec2{-6, 0}), 1e-5);
        COMPARE_NEAR(second.state().velocity, (Vec2{0, 6}), 1e-5);
        VERIFY_CONTAINS(described(runtime.spawn(gun, "rocket", {}).problems), "no such prefab");
        VERIFY_CONTAINS(described(runtime.spawn(gun, "bullet", {{NAN, 0}}).problems), "error");
        QCOMPARE(runtime.copies().size(), 4U);
    }

    void thePlayerIsSteeredAlone() {
        const auto simulation = simulationOf(project("'bodies': [" + flatGround + ',' + walker("enemy", -9) +
                                                     ',' + walker("hero", 0, "'tags': ['player'],") + ']'));
        Runtime& runtime = simulation->runtime();
        const auto speeds = [&] {
            run(*simulation, 30);
            return Vec2{stateOf(*simulation, "enemy").velocity.x, stateOf(*simulation, "hero").velocity.x};
        };
        runtime.setPlayerButtons({.right = true});
        COMPARE_NEAR(speeds(), (Vec2{0, 6}), 0.01);
        QVERIFY(!runtime.setPlayer(simulation->loaded().handle("ground")) &&
                runtime.setPlayer(simulation->loaded().handle("enemy")));
        runtime.setPlayerButtons({.left = true});
        COMPARE_NEAR(speeds(), (Vec2{-6, 6}), 0.01);
        runtime.setButtons({});
        COMPARE_NEAR(speeds(), Vec2{}, 0.01);
    }

    void changingLevelTakesItsWorldAndForgetsTheCheckpoint() {
        const auto levelWith = [](const QString& world, const QString& action) {
            return std::make_shared<const Level>(baked(project(
                "'world': {" + world + "}, 'bodies': [" + flatGround + ',' + walker("hero", 0) +
                ", {'id': 'flag', 'position': [3, 1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 2], "
                "'role': 'sensor', 'onEnter': [" +
                action + "]}]}]")));
        };
        const auto first = levelWith("", "{'kind': 'setCheckpoint', 'target': 'flag'}");
        GameWorld world;
        Runtime runtime(world.native, first->world);
        const BodyHandle oldHero = runtime.load(first).value.value()->handle("hero");
        runtime.setButtons({.right = true});
        QCOMPARE(eventsOf(runtime, EventType::Enter, 60).size(), 1U);
        QVERIFY(!runtime.changeLevel(nullptr).value && runtime.find(oldHero));

        const LoadedLevel& next =
            *runtime.changeLevel(levelWith("'gravity': [0, -25], 'stepRate': 120", "{'kind': 'respawn'}"))
                 .value.value();
        QVERIFY(!runtime.find(oldHero) && runtime.copies().size() == 1 && world.bodyCount() == 3);
        QVERIFY(runtime.gravity() == (Vec2{0, -25}) && runtime.stepSeconds() == 1.0 / 120);
        runtime.setPlayerButtons({.right = true});
        for (int step = 0; eventsOf(runtime, EventType::Respawn, 1).empty(); ++step)
            QVERIFY(step < 200);
        COMPARE_NEAR(next.find("hero")->state().position, (Vec2{0, 0.76}), 1e-6);
    }

    void numbersThatWouldAbortAreTurnedDown() {
        const auto simulation = range();
        LoadedBody& bullet = *spawned(simulation->runtime(), simulation->loaded(), "bullet", {}).find("slug");
        for (const double bad : {double{NAN}, double{INFINITY}, 1e30})
            QVERIFY(!bullet.setPose({bad, 0}, 0) && !bullet.setPose({}, bad) && !bullet.teleport({0, bad}) &&
                    !bullet.setVelocity({bad, 0}, 0) && !bullet.applyImpulse({bad, 0}, {}) &&
                    !bullet.applyForce({}, bad));
        run(*simulation, 10);
        COMPARE_NEAR(bullet.state().position, (Vec2{1, 0}), 1e-5);
    }
};

REGISTER_SUITE(HandlesTest)
#include "handles_test.moc"

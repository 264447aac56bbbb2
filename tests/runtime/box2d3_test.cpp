// What a game on Box2D 3 sees through Box2D's own types, and what that version cannot express.
#include "tests/support/game_world.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

const QString slide =
    R"('materials': [{'id': 'ice', 'friction': 0.1}], 'materialPairs': [{'a': 'ice', 'b': 'ice', 'friction': 0.25}], 'bodies': [
    {'id': 'road', 'shapes': [{'id': 's', 'kind': 'box', 'size': [80, 1], 'center': [0, -0.5], 'material': 'ice'}]},
    {'id': 'mover', 'type': 'dynamic', 'position': [0, 0.25], 'velocity': [5, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 0.5], 'material': '%1'}]}])";

struct Tally {
    int preSolves = 0;
    int worldSteps = 0;
    bool collides = true;
    Runtime* runtime = nullptr;
    bool hasChangedTheWorld = false;
};

Box2dCallbacks callbacksFor(Tally& tally) {
    return {.preSolve =
                [](b2ShapeId shape, b2ShapeId, b2Manifold*, void* context) {
                    Tally& own = *static_cast<Tally*>(context);
                    ++own.preSolves;
                    if (const auto owner = own.runtime->ownerOf(shape))
                        own.hasChangedTheWorld =
                            own.hasChangedTheWorld || own.runtime->destroyBody(owner->body->handle());
                    return true;
                },
            .customFilter = [](b2ShapeId, b2ShapeId,
                               void* context) { return static_cast<Tally*>(context)->collides; },
            .friction = [](float, int, float, int) { return 0.0F; },
            .afterWorldStep = [](void* context) { ++static_cast<Tally*>(context)->worldSteps; },
            .context = &tally};
}

} // namespace

class Box2d3Test : public QObject {
    Q_OBJECT
private slots:

    void everySettingReachesBox2D() {
        const auto simulation = simulationOf(project(
            R"('world': {'gravity': [1, -3], 'allowSleep': false, 'warmStarting': false, 'continuous': false},
            'collisionLayers': [{'id': 'enemy', 'bit': 3}], 'bodies': [{'id': 'b', 'type': 'dynamic', 'velocity': [1, 2], 'angularVelocity': 3, 'linearDamping': 0.5,
            'angularDamping': 0.25, 'gravityScale': 2, 'bullet': true, 'allowSleep': false, 'enabled': false, 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 1], 'center': [1, 0],
            'density': 3, 'friction': 0.125, 'restitution': 0.75, 'layers': ['enemy'], 'ignores': ['default'], 'group': -2}]}])"));
        const b2WorldId world = simulation->runtime().world();
        const b2BodyId body = simulation->loaded().body("b");
        QVERIFY(b2World_GetGravity(world) == (b2Vec2{1, -3}) && !b2World_IsSleepingEnabled(world) &&
                !b2World_IsWarmStartingEnabled(world) && !b2World_IsContinuousEnabled(world));
        QVERIFY(b2Body_IsBullet(body) && !b2Body_IsSleepEnabled(body) && !b2Body_IsEnabled(body));
        liveBody(*simulation, "b").setEnabled(true);
        QVERIFY(b2Body_GetLinearVelocity(body) == (b2Vec2{1, 2}) && b2Body_GetAngularVelocity(body) == 3);
        QVERIFY(b2Body_GetLinearDamping(body) == 0.5 && b2Body_GetAngularDamping(body) == 0.25 &&
                b2Body_GetGravityScale(body) == 2);
        QVERIFY(b2Body_GetMass(body) == 6 && b2Body_GetLocalCenterOfMass(body) == (b2Vec2{1, 0}) &&
                b2Body_GetRotationalInertia(body) == 2.5);
        const b2ShapeId shape = liveBody(*simulation, "b").fixtures("s").at(0);
        const b2Filter filter = b2Shape_GetFilter(shape);
        QVERIFY(b2Shape_GetFriction(shape) == 0.125 && b2Shape_GetRestitution(shape) == 0.75);
        QVERIFY(filter.categoryBits == 8 && filter.maskBits == ~std::uint64_t{1} && filter.groupIndex == -2);
        QVERIFY(!b2World_GetUserData(world) && !b2Body_GetUserData(body) && !b2Shape_GetUserData(shape));
    }

    void theGamesCallbacksAreCalledInTurn() {
        for (const auto& [material, speed] : {std::pair("ice", 3.75), std::pair("", 5.0)}) {
            GameWorld world;
            Runtime runtime(world.native, {});
            Tally tally{.runtime = &runtime};
            const LoadedLevel& level =
                *runtime.load(std::make_shared<Level>(baked(project(slide.arg(material))))).value.value();
            runtime.setCallbacks(callbacksFor(tally));
            eventsOf(runtime, EventType::Enter, 30);
            COMPARE_NEAR(level.find("mover")->state().velocity.x, speed, 0.05);
            QVERIFY(tally.preSolves >= 29 && tally.worldSteps == 30 && !tally.hasChangedTheWorld);
            tally.collides = false;
            const b2BodyId ball = world.addBall({-9, 1});
            eventsOf(runtime, EventType::Enter, 90);
            QVERIFY(GameWorld::positionOf(ball).y < -5);
        }
    }

    void twoWorldsKeepTheirOwnMaterialPairs() {
        const auto slow = simulationOf(project(slide.arg("ice")));
        const auto slower = simulationOf(project(slide.arg("ice").replace("0.25}", "0.5}")));
        for (int step = 0; step < 200; ++step, slow->step())
            slower->step();
        COMPARE_NEAR(stateOf(*slow, "mover").position.x, 5, 0.1);
        COMPARE_NEAR(stateOf(*slower, "mover").position.x, 2.5, 0.1);
    }

    void whatItCannotExpressIsAWarningAtLoad() {
        const auto level =
            std::make_shared<Level>(baked(project(R"('world': {'subStepping': true}, 'bodies': [
    {'id': 'b', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'restitutionThreshold': 4}]}],
    'joints': [{'id': 'j', 'kind': 'revolute', 'bodyB': 'b', 'limited': true, 'lowerAngle': -4, 'upperAngle': 4}])")));
        LevelBody& far = level->bodies.emplace_back(level->bodies[0]);
        far.id = "far";
        far.position.x = 1e5;
        GameWorld world;
        Runtime runtime(world.native, level->world);
        const Outcome<LoadedLevel*> loaded = runtime.load(level);
        for (const char* part :
             {"key \"subStepping\"", "key \"restitutionThreshold\"", "356 degrees", "100 km"})
            VERIFY_CONTAINS(described(loaded.problems), part);
        eventsOf(runtime, EventType::Enter, 10);
        QVERIFY(!loaded.value.value()->find("far")->isEnabled());
    }

    void aLineOnADynamicBodyFallsOntoAOneWayShape() {
        const auto simulation = simulationOf(project(R"('bodies': [
    {'id': 'ledge', 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, 1], 'center': [0, -0.5], 'oneWay': true}]},
    {'id': 'cup', 'type': 'dynamic', 'position': [0, 9], 'mass': 1, 'shapes': [{'id': 's', 'kind': 'line', 'points': [[-1, 1], [-1, 0], [1, 0], [1, 1]]}]}])"));
        run(*simulation, 200);
        COMPARE_NEAR(stateOf(*simulation, "cup").position.y, 0, 0.02);
    }

    void theLastWorldGetsAnError() {
        std::vector<std::unique_ptr<Runtime>> all;
        Outcome<std::unique_ptr<Runtime>> next;
        while ((next = Runtime::create({})).value)
            all.push_back(std::move(*next.value));
        QCOMPARE(all.size(), 128U);
        VERIFY_CONTAINS(described(next.problems), "no room");
    }
};

REGISTER_SUITE(Box2d3Test)
#include "box2d3_test.moc"

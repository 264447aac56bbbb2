// What a game on Box2D 2.4 sees through Box2D's own types.
#include "tests/support/game_world.h"
#include "tests/support/projects.h"

using namespace boxwright;

class Box2d2Test : public QObject {
    Q_OBJECT

    static std::unique_ptr<Simulation> slidingBlock() {
        return simulationOf(project(R"('materialPairs': [{'a': '*', 'b': '*', 'friction': 0.25}], 'bodies': [
    {'id': 'road', 'shapes': [{'id': 's', 'kind': 'box', 'size': [80, 1], 'center': [0, -0.5]}]},
    {'id': 'mover', 'type': 'dynamic', 'position': [0, 0.26], 'velocity': [5, 0], 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 0.5]}]}])"));
    }

private slots:

    void everySettingReachesBox2D() {
        const auto simulation = simulationOf(project(
            R"('world': {'gravity': [1, -3], 'allowSleep': false, 'warmStarting': false, 'continuous': false, 'subStepping': true},
            'collisionLayers': [{'id': 'enemy', 'bit': 3}], 'bodies': [{'id': 'b', 'type': 'dynamic', 'velocity': [1, 2], 'angularVelocity': 3, 'linearDamping': 0.5,
            'angularDamping': 0.25, 'gravityScale': 2, 'bullet': true, 'allowSleep': false, 'enabled': false, 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 1], 'center': [1, 0],
            'density': 3, 'friction': 0.125, 'restitution': 0.75, 'restitutionThreshold': 4, 'layers': ['enemy'], 'ignores': ['default'], 'group': -2}]}])"));
        b2Body& body = *simulation->loaded().body("b");
        const b2World& world = *body.GetWorld();
        QVERIFY(world.GetGravity() == b2Vec2(1, -3) && !world.GetAllowSleeping() &&
                !world.GetWarmStarting() && !world.GetContinuousPhysics() && world.GetSubStepping());
        QVERIFY(body.GetLinearVelocity() == b2Vec2(1, 2) && body.GetAngularVelocity() == 3);
        QVERIFY(body.GetLinearDamping() == 0.5 && body.GetAngularDamping() == 0.25 &&
                body.GetGravityScale() == 2);
        QVERIFY(body.IsBullet() && !body.IsSleepingAllowed() && !body.IsEnabled() &&
                body.GetUserData().pointer == 0);
        QVERIFY(body.GetMass() == 6 && body.GetLocalCenter() == b2Vec2(1, 0) && body.GetInertia() == 8.5);
        const b2Fixture& fixture = *body.GetFixtureList();
        QVERIFY(fixture.GetFriction() == 0.125 && fixture.GetRestitution() == 0.75 &&
                fixture.GetRestitutionThreshold() == 4);
        QVERIFY(fixture.GetFilterData().categoryBits == 8 && fixture.GetFilterData().maskBits == 0xfffe &&
                fixture.GetFilterData().groupIndex == -2);
    }

    void theGamesListenerAndFilterGoOnWorking() {
        struct Game : b2ContactListener, b2ContactFilter {
            void PreSolve(b2Contact* contact, const b2Manifold*) override {
                seenFriction = contact->GetFriction();
                contact->SetFriction(0);
            }

            void PostSolve(b2Contact*, const b2ContactImpulse*) override { ++solved; }

            bool ShouldCollide(b2Fixture*, b2Fixture*) override { return collides; }

            float seenFriction = 0;
            int solved = 0;
            bool collides = true;
        } game;

        const auto simulation = slidingBlock();
        simulation->runtime().setContactListener(&game);
        simulation->runtime().world().SetContactFilter(&game);
        run(*simulation, 30);
        QVERIFY(game.seenFriction == 0.25F && game.solved >= 30);
        COMPARE_NEAR(stateOf(*simulation, "mover").velocity.x, 5, 1e-4);
        game.collides = false;
        simulation->loaded().body("mover")->GetFixtureList()->Refilter();
        run(*simulation, 60);
        QVERIFY(stateOf(*simulation, "mover").position.y < -3);
    }

    void theGamesListenerStillHears() {
        struct Counter : b2ContactListener {
            int touches = 0;

            void BeginContact(b2Contact*) override { ++touches; }
        } counter;

        const auto simulation = slidingBlock();
        simulation->runtime().setContactListener(&counter);
        run(*simulation, 60);
        QCOMPARE(counter.touches, 1);
    }
};

REGISTER_SUITE(Box2d2Test)
#include "box2d2_test.moc"

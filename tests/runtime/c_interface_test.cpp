#include "tests/support/game_world.h"
#include "tests/support/projects.h"

#include <boxwright/boxwright.h>
#include <boxwright/level_file.h>

using namespace boxwright;

#define VERIFY_OK(call) QVERIFY2((call) == BwOk, bwMessage())

class CInterfaceTest : public QObject {
    Q_OBJECT
    BwLevel m_level = 0;
    BwWorld m_world = 0;
    BwCopy m_copy = 0;

    BwBody body(const char* id) const {
        BwBody found = 0;
        bwFindBody(m_world, m_copy, id, &found);
        return found;
    }

    BwBodyState stateAfter(int steps, BwBody of) const {
        BwBodyState state{};
        for (int i = 0; i < steps; ++i)
            bwStep(m_world);
        bwGetBodyState(m_world, of, &state);
        return state;
    }

private slots:

    void init() {
        Level level = baked(project(R"('materials': [{'id': 'rock'}],
    'prefabs': [{'id': 'ball', 'bodies': [{'id': 'b', 'type': 'dynamic', 'reportsContacts': true, 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}]}],
    'bodies': [{'id': 'floor', 'shapes': [{'id': 'slab', 'kind': 'box', 'size': [80, 1], 'center': [0, -0.5], 'material': 'rock'}]},
    {'id': 'toy', 'kind': 'instance', 'prefab': 'ball', 'name': 'Toy', 'position': [-30, 0.5], 'tags': ['red'], 'properties': [{'id': 'hp', 'kind': 'integer', 'value': 7}]},
    {'id': 'hero', 'type': 'dynamic', 'position': [0, 0.76], 'controller': {'kind': 'character'}, 'shapes': [{'id': 's', 'kind': 'box', 'size': [0.7, 1.5]}]},
    {'id': 'fan', 'type': 'dynamic', 'position': [-15, 3], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]},
    {'id': 'lift', 'type': 'kinematic', 'position': [-9, 3], 'path': {'mode': 'once', 'keys': [{'time': 0, 'ease': 'linear'}, {'time': 4, 'offset': [0, 4]}]}},
    {'id': 'sign', 'animations': [{'id': 'idle', 'frames': [{'duration': 1}]}, {'id': 'wave', 'frames': [{'duration': 1, 'points': [{'id': 'tip', 'position': [2, 1]}],
      'shapes': [{'id': 'edge', 'kind': 'circle', 'radius': 1, 'role': 'hit', 'tags': ['sharp'], 'properties': [{'id': 'note', 'kind': 'text', 'value': 'é'}]}]}]}]}],
    'joints': [{'id': 'axle', 'kind': 'revolute', 'bodyB': 'fan', 'anchorA': [-15, 3]}])"));
        level.version = 2;
        const std::string text = writeLevel(level);
        VERIFY_OK(bwReadLevel(text.data(), text.size(), nullptr, &m_level));
        VERIFY_OK(bwCreateWorld(m_level, &m_world));
        VERIFY_OK(bwLoad(m_world, m_level, nullptr, &m_copy));
    }

    void cleanup() {
        bwDestroyWorld(m_world);
        bwReleaseLevel(m_level);
    }

    void countersAreSetAndListed() {
        const BwCounter* counters = nullptr;
        int32_t count = 0;
        VERIFY_OK(bwSetCounter(m_world, "lives", 3));
        QCOMPARE(bwSetCounter(m_world, "lives", NAN), BwBadInput);
        VERIFY_OK(bwGetCounters(m_world, &counters, &count));
        QVERIFY(count == 1 && counters[0].name == std::string("lives") && counters[0].value == 3);
    }

    void itemsAreFoundAndRead() {
        const int32_t* items = nullptr;
        int32_t count = 0;
        BwItem item;
        BwProperty property;
        VERIFY_OK(bwFindTagged(m_level, "red", &items, &count));
        QCOMPARE(count, 1);
        VERIFY_OK(bwGetItem(m_level, items[0], &item));
        QVERIFY(item.kind == BwItemInstance && item.name == QString("Toy") &&
                item.prefab == QString("ball") && item.position.x == -30);
        VERIFY_OK(bwGetProperty(m_level, items[0], "hp", &property));
        QVERIFY(property.kind == BwPropertyInteger && property.number == 7);
        QCOMPARE(bwGetProperty(m_level, items[0], "mana", &property), BwNotFound);
        VERIFY_CONTAINS(bwMessage(), "\"mana\"");
        VERIFY_OK(bwFindItem(m_level, "floor", "slab", &count));
        QCOMPARE(bwGetItem(m_level, 9999, &item), BwNotFound);
    }

    void aSpawnedBallLandsAndIsFoundByACast() {
        const BwPlacement above{{5, 3}, 0, 0};
        BwCopy copy = 0;
        BwBody ball = 0;
        stateAfter(5, 0);
        VERIFY_OK(bwSpawn(m_world, m_copy, "ball", &above, &copy));
        VERIFY_OK(bwFindBody(m_world, copy, "b", &ball));
        const BwEvent* events = nullptr;
        for (int32_t count = 0, step = 0; count == 0; ++step) {
            QVERIFY(step < 60 && bwStep(m_world) == BwOk);
            VERIFY_OK(bwGetEvents(m_world, &events, &count));
        }
        QVERIFY(events->type == BwEventContact && events->body == ball && events->other == body("floor") &&
                events->otherShape == QString("slab") && events->strength > 4);

        stateAfter(30, ball);
        const BwVec2 from{5, 9};
        const BwVec2 to{5, -9};
        BwCastHit hit;
        VERIFY_OK(bwCastRay(m_world, &from, &to, nullptr, &hit));
        QVERIFY(hit.isHit && hit.body == ball);
        const BwCastFilter filter{ball, 0, 0, 0};
        const BwVec2 center{};
        const BwCastShape disc{&center, 1, 1};
        const BwPlacement start{from, 0, 0};
        VERIFY_OK(bwCastShape(m_world, &disc, &start, &to, &filter, &hit));
        QCOMPARE(hit.material, "rock");
        COMPARE_NEAR(9 - 18 * hit.fraction, 1, 0.02);
        const char* shape = nullptr;
        VERIFY_OK(bwFindNativeShape(m_world, hit.native, &ball, &shape));
        QVERIFY(ball == body("floor") && shape == QString("slab"));
    }

    void pathsFramesMotorsAndThePlayerAreSteered() {
        const BwMotor motor{2, 100, 1};
        VERIFY_OK(bwSetMotor(m_world, m_copy, "axle", &motor));
        VERIFY_OK(bwSetPathSpeed(m_world, body("lift"), 2));
        VERIFY_OK(bwPlayAnimation(m_world, body("sign"), "wave", 0));
        VERIFY_OK(bwSetMirrored(m_world, body("sign"), 1));
        VERIFY_OK(bwSetPlayerButtons(m_world, BwRight));
        COMPARE_NEAR(stateAfter(30, body("lift")).position.y, 4, 1e-4);
        COMPARE_NEAR(stateAfter(0, body("fan")).angularVelocity, 2, 1e-3);
        QVERIFY(stateAfter(0, body("hero")).isGrounded && stateAfter(0, body("hero")).velocity.x > 5.9);
        BwVec2 tip;
        BwProperty note;
        int32_t isSharp = 0;
        VERIFY_OK(bwGetFramePoint(m_world, body("sign"), "tip", &tip));
        VERIFY_OK(bwGetBodyProperty(m_world, body("sign"), "edge", "note", &note));
        VERIFY_OK(bwHasTag(m_world, body("sign"), "edge", "sharp", &isSharp));
        QVERIFY(tip.x == -2 && note.text == QString("é") && isSharp);
    }

    void aControllerIsSteeredAndChanged() {
        const BwBody hero = body("hero");
        double value = 0;
        int32_t move = 0;
        VERIFY_OK(bwGetControllerSetting(m_world, hero, "maxFallSpeed", &value));
        QVERIFY(std::isnan(value));
        VERIFY_OK(bwSetControllerSetting(m_world, hero, "speed", 4));
        VERIFY_OK(bwSetControllerSetting(m_world, hero, "dashSpeed", 12));
        VERIFY_OK(bwSetControllerSetting(m_world, hero, "wallJump", 1));
        VERIFY_OK(bwGetControllerSetting(m_world, hero, "wallJump", &value));
        QCOMPARE(value, 1);
        QCOMPARE(bwSetControllerSetting(m_world, hero, "airJumps", 1e30), BwBadInput);
        QCOMPARE(bwSetControllerSetting(m_world, hero, "jumpTime", 0), BwBadInput);
        QCOMPARE(bwSetControllerSetting(m_world, hero, "idle", 1), BwNotFound);
        QCOMPARE(bwGetMove(m_world, hero, nullptr), BwNullArgument);
        VERIFY_OK(bwSteer(m_world, hero, 0, 0.25));
        COMPARE_NEAR(stateAfter(30, hero).velocity.x, 1, 1e-4);
        VERIFY_OK(bwSteer(m_world, hero, BwDash, 0.25));
        COMPARE_NEAR(stateAfter(1, hero).velocity.x, 12, 1e-4);
        VERIFY_OK(bwGetMove(m_world, hero, &move));
        QCOMPARE(move, BwMoveDash);
    }

    void aSnapshotKeepsHandlesAndSlots() {
        const BwBody hero = body("hero");
        const char* text = nullptr;
        uint64_t size = 0;
        VERIFY_OK(bwSetSlot(m_world, hero, 41));
        VERIFY_OK(bwSnapshot(m_world, &text, &size));
        VERIFY_OK(bwSetSlot(m_world, hero, 0));
        VERIFY_OK(bwTeleport(m_world, hero, 20, 5));
        QCOMPARE(bwRestore(m_world, text, size - 5), BwBadInput);
        VERIFY_OK(bwRestore(m_world, text, size));
        BwBodyInfo info;
        VERIFY_OK(bwGetBodyInfo(m_world, hero, &info));
        QVERIFY(info.slot == 41 && stateAfter(0, hero).position.x == 0);
    }

    void mistakesAreErrorsWithAMessage() {
        const auto fails = [](BwStatus status, BwStatus expected) {
            return status == expected && *bwMessage();
        };
        const BwBody hero = body("hero");
        BwBodyState state;
        BwLevel level = 0;
        BwCopy copy = 0;
        const char* shape = nullptr;
        BwBody found = 0;
        QVERIFY(fails(bwGetBodyState(m_world, hero, nullptr), BwNullArgument));
        QVERIFY(fails(bwFindBody(m_world, m_copy, nullptr, &found), BwNullArgument));
        QVERIFY(fails(bwGetBodyState(m_world, 0, &state), BwStaleHandle));
        QVERIFY(fails(bwGetBodyState(m_level, hero, &state), BwStaleHandle));
        QVERIFY(fails(bwFindNativeBody(m_world, 0xdeadbeef, &found), BwNotFound));
        QVERIFY(fails(bwFindNativeShape(m_world, 0xdeadbeef, &found, &shape), BwNotFound));
        QVERIFY(fails(bwSetPose(m_world, hero, NAN, 0, 0), BwBadInput));
        QVERIFY(fails(bwSeekPath(m_world, hero, 1), BwNotFound));
        QVERIFY(fails(bwSetRoleEnabled(m_world, hero, 77, 0), BwNotFound));
        QVERIFY(fails(bwSpawn(m_world, m_copy, "rocket", nullptr, &copy), BwNotFound));
        QVERIFY(fails(bwReadLevel("{", 1, nullptr, &level), BwBadInput));
        QVERIFY(fails(bwReadLevelFile("no such file", &level), BwBadInput));
        VERIFY_OK(bwChangeLevel(m_world, m_level, &copy));
        QVERIFY(fails(bwGetBodyState(m_world, hero, &state), BwStaleHandle));
        QVERIFY(fails(bwUnload(m_world, m_copy), BwStaleHandle));
        VERIFY_OK(bwReleaseLevel(m_level));
        QVERIFY(bwStep(m_world) == BwOk && !*bwMessage());
        QVERIFY(fails(bwLoad(m_world, m_level, nullptr, &copy), BwStaleHandle));
        VERIFY_OK(bwDestroyWorld(m_world));
        QVERIFY(fails(bwStep(m_world), BwStaleHandle) && fails(bwDestroyWorld(m_world), BwStaleHandle));
    }

    void onBox2d3ItJoinsTheGamesWorld() {
        BwWorld guest = 0;
#if BOXWRIGHT_BOX2D == 3
        auto world = std::make_unique<GameWorld>();
        const b2BodyId ball = world->addBall({9, 3});
        BwCopy copy = 0;
        VERIFY_OK(bwJoinWorld(b2StoreWorldId(world->native), m_level, &guest));
        VERIFY_OK(bwLoad(guest, m_level, nullptr, &copy));
        for (int step = 0; step < 120; ++step)
            VERIFY_OK(bwStep(guest));
        COMPARE_NEAR(GameWorld::positionOf(ball), (Vec2{9, 0.5}), 0.01);
        VERIFY_OK(bwDestroyWorld(guest));
        QCOMPARE(world->bodyCount(), 1);

        const uint32_t stored = b2StoreWorldId(world->native);
        VERIFY_OK(bwJoinWorld(stored, m_level, &guest));
        VERIFY_OK(bwLoad(guest, m_level, nullptr, &copy));
        world.reset();
        QCOMPARE(bwStep(guest), BwStaleHandle);
        VERIFY_OK(bwDestroyWorld(guest));
        QCOMPARE(bwJoinWorld(stored, m_level, &guest), BwStaleHandle);
#else
        QCOMPARE(bwJoinWorld(1, m_level, &guest), BwRefused);
#endif
    }
};

REGISTER_SUITE(CInterfaceTest)
#include "c_interface_test.moc"

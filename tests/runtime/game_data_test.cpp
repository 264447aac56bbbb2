// What the designer wrote on instances and on the shapes of frames reaches the game.
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

std::unique_ptr<Simulation> throughAFile(const QString& keys) {
    Level level = baked(project(keys));
    level.version = 2;
    return std::move(
        Simulation::start(std::make_shared<Level>(readLevel(writeLevel(level)).value.value())).value.value());
}

} // namespace

class GameDataTest : public QObject {
    Q_OBJECT
private slots:

    void anInstanceIsAnItem() {
        const auto simulation = throughAFile(R"('prefabs': [
    {'id': 'arm', 'bodies': [{'id': 'claw', 'shapes': [{'id': 'b', 'kind': 'box', 'size': [1, 1]}]}]},
    {'id': 'enemy', 'bodies': [{'id': 'post', 'shapes': [{'id': 'b', 'kind': 'box', 'size': [1, 1]}]},
                               {'id': 'left', 'kind': 'instance', 'prefab': 'arm', 'position': [2, 0]}]}],
    'bodies': [{'id': 't1', 'kind': 'instance', 'prefab': 'enemy', 'name': 'Boss', 'tags': ['boss'], 'position': [5, 1],
                'properties': [{'id': 'hp', 'kind': 'integer', 'value': 500}]}])");
        const Level& level = simulation->level();
        const Item boss = itemsNamed(level, "Boss").at(0);
        QVERIFY(boss.id == "t1" && boss.instance->prefab == "enemy" &&
                itemsTagged(level, "boss").at(0).id == "t1");
        QVERIFY(*boss.property<int>("hp") == 500);
        QCOMPARE(partsOfInstance(level, "t1").size(), 3U);
        QVERIFY(instanceOfPart(level, "t1/post")->id == "t1" &&
                instanceOfPart(level, "t1/left/claw")->id == "t1/left");
        QCOMPARE(findItem(level, "t1/left")->instance->position, (Vec2{7, 1}));
    }

    void eachFrameKeepsItsShapesProperties() {
        const QString attack =
            R"({'id': '%1', 'frames': [{'duration': 0.1, 'shapes': [{'id': 'blade', 'kind': 'box', 'size': [1, 1],
            'role': 'hit', 'properties': [{'id': 'damage', 'kind': 'integer', 'value': %2}]}]}]})";
        const auto simulation =
            throughAFile("'bodies': [{'id': 'f', 'shapes': [{'id': 'plain', 'kind': 'circle', 'radius': 1}], "
                         "'animations': [" +
                         attack.arg("jab").arg(10) + ',' + attack.arg("smash").arg(40) + "]}]");
        const LoadedBody& fighter = liveBody(*simulation, "f");
        QVERIFY(*fighter.shape("blade").value().property<int>("damage") == 10);
        fighter.animator().play("smash");
        simulation->step();
        QVERIFY(*fighter.shape("blade").value().property<int>("damage") == 40);
        QVERIFY(fighter.shape("plain") && !fighter.shape("none"));
        QVERIFY((shapeIdsOf(fighter.data()) == std::vector<std::string_view>{"plain", "blade"}));
    }
};

REGISTER_SUITE(GameDataTest)
#include "game_data_test.moc"

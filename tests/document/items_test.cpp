// The kinds of item in a file, and what stands beside the project in an edit state.
#include "core/document/edits/bodies.h"
#include "core/document/edits/materials.h"
#include "core/document/file/project_file.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/prefab_edits.h"
#include "tests/support/projects.h"

using namespace boxwright;

namespace {

const char* const everyKind = R"('bodies': [
    {'id': 'b', 'type': 'dynamic', 'position': [0, 0], 'mass': 2, 'shapes': []},
    {'id': 'i', 'kind': 'instance', 'prefab': 'p', 'name': 'I', 'type': 'static', 'position': [1, 0], 'angle': 1,
     'mirrored': true, 'order': 2, 'tags': ['t'], 'layer': 'far', 'overrides': [{'body': 'part', 'key': 'mass', 'value': 3}]},
    {'id': 'm', 'kind': 'marker', 'type': 'static', 'position': [2, 0], 'shapes': [{'id': 'area', 'kind': 'box', 'size': [1, 1]}]},
    {'id': 'n', 'kind': 'note', 'text': 'Hello', 'type': 'static', 'position': [3, 0]}],
    'layers': [{'id': 'main'}, {'id': 'far'}], 'materials': [{'id': 'ice'}],
    'prefabs': [{'id': 'p', 'bodies': [{'id': 'part', 'type': 'dynamic',
        'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'material': 'ice'}]}]}])";

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT
private slots:

    void eachKindIsWrittenWithTheKeysOfVersion1InTheirOrder() {
        const Document document = project(everyKind);
        QVERIFY(findBody(document, {"b"}) && findInstance(document, {"i"}) && !findBody(document, {"m"}));
        QCOMPARE(document.items.find({"n"})->as<Note>()->text, "Hello");
        const QString text = QString::fromStdString(writeProject(document)).simplified().replace('"', '\'');
        VERIFY_CONTAINS(text,
                        "{ 'id': 'b', 'type': 'dynamic', 'position': [0, 0], 'mass': 2, 'shapes': [] }");
        VERIFY_CONTAINS(text,
                        "{ 'id': 'i', 'kind': 'instance', 'prefab': 'p', 'name': 'I', 'type': 'static', "
                        "'position': [1, 0], 'angle': 1, 'mirrored': true, 'order': 2, 'tags': ['t'], "
                        "'layer': 'far', 'overrides': [");
        VERIFY_CONTAINS(text,
                        "{ 'id': 'm', 'kind': 'marker', 'type': 'static', 'position': [2, 0], 'shapes': [");
        VERIFY_CONTAINS(
            text, "{ 'id': 'n', 'kind': 'note', 'text': 'Hello', 'type': 'static', 'position': [3, 0] }");
        QCOMPARE(described(Baker().bake(document).problems), "");
    }

    void whatHoldsOnToANestedPartFollowsItsNewId_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"remove", "unpack", "nest"})
            QTest::newRow(how) << how;
    }

    void whatHoldsOnToANestedPartFollowsItsNewId() {
        QFETCH(QString, how);
        History history(project(R"(
            'prefabs': [{'id': 'wheel', 'bodies': [{'id': 'tire', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}]},
                        {'id': 'cart', 'bodies': [{'id': 'front', 'kind': 'instance', 'prefab': 'wheel'}]}],
            'bodies': [{'id': 'c', 'kind': 'instance', 'prefab': 'cart',
                        'overrides': [{'body': 'front/tire', 'key': 'mass', 'value': 7}]}],
            'joints': [{'id': 'pin', 'kind': 'revolute', 'bodyB': 'c/front/tire'}])"));
        if (how != "remove")
            history.changeView([](EditState& state) { openPrefab(state, {"cart"}); });
        history.edit("Change", [&](EditState& state) {
            if (how == "remove")
                return removePrefab(state, "wheel");
            state.selection = Selection::of(ItemId{"front"});
            if (how == "unpack")
                unpackInstances(state);
            else
                makePrefab(state, "Axle", {});
        });
        const Baked result = Baker().bake(history.state().project());
        QCOMPARE(described(result.problems), "");
        QCOMPARE(result.level->bodies.size(), 1U);
        QVERIFY(result.level->bodies[0].id != "c/front/tire");
        QCOMPARE(result.level->bodies[0].mass, 7.0);
        QCOMPARE(result.level->joints.at(0).bodyB, result.level->bodies[0].id);
    }

    void aKeyOfAnotherKindIsKeptWithAWarning() {
        const Document document = project("'bodies': [{'id': 'm', 'kind': 'marker', 'mass': 5}]");
        VERIFY_CONTAINS(QString::fromStdString(writeProject(document)), R"("mass": 5)");
        const Baked result = Baker().bake(document);
        VERIFY_CONTAINS(described(result.problems), "This key is unknown and has no effect.");
        QCOMPARE(result.level->markers.size(), 1U);
    }

    void anUnknownKindIsAnErrorWithItsPlace() {
        const Problems problems =
            readProject(projectText("'bodies': [{'id': 'x', 'kind': 'ghost'}]")).problems;
        VERIFY_CONTAINS(described(problems),
                        R"(Expected one of "body", "marker", "note", "instance", "tiles", found "ghost")");
        QVERIFY(problems.front().place.idOf("body") == "x" && problems.front().place.key == "kind");
    }

    void lookingAtAPrefabOrAFrameLeavesTheProjectAlone() {
        History history(project(everyKind));
        history.select(Selection::of(ItemId{"b"}));
        history.edit("Animate", [](EditState& state) {
            addAnimation(state);
            addFrame(state);
        });
        const Document animated = history.state().project();
        const int revision = history.revision();
        history.setFocus({{"b"}, 0, 0});
        history.changeView([](EditState& state) { openPrefab(state, {"p"}); });
        history.edit("Nothing", [](EditState& state) { state.focus.reach = Reach::AllFrames; });
        QVERIFY(history.state().project() == animated && history.revision() == revision);
        QVERIFY(findBody(history.state().document, {"part"}) && history.state().document.layers.empty());
    }

    void anEditToTheOpenPrefabIsInTheProjectAtOnce() {
        History history(project(everyKind));
        const Document before = history.state().project();
        history.changeView([](EditState& state) { openPrefab(state, {"p"}); });
        history.edit("Change", [](EditState& state) {
            state.document.world.gravity = {0, -30};
            addItem(state, Marker());
            editProject(state, [](Document& whole) { removeMaterial(whole, "ice", ""); });
        });
        const Document& now = history.state().project();
        QVERIFY(now.items == before.items && now.layers == before.layers && now.materials.empty());
        QCOMPARE(now.world.gravity.y, -30.0);
        QCOMPARE(now.prefabs.find({"p"})->items.size(), 2U);
        QCOMPARE(findBody(history.state().document, {"part"})->shapes.at(0).material, "");
        history.changeView(closePrefab);
        history.undo();
        QVERIFY(history.state().project() == before && history.state().openPrefabId().text == "p");
    }
};

REGISTER_SUITE(ItemsTest)
#include "items_test.moc"

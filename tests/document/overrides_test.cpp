#include "core/document/edits/clipboard.h"
#include "core/document/file/project_file.h"
#include "core/document/merge/merge.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/prefabs/prefab_edits.h"
#include "core/document/references.h"
#include "tests/support/projects.h"

using namespace boxwright;

class OverridesTest : public QObject {
    Q_OBJECT

    static Document stage(const QString& overrides = {}) {
        return project(
            R"('prefabs': [{'id': 'hero', 'bodies': [{'id': 'b', 'type': 'dynamic', 'controller': {'kind': 'character'},
            'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}, {'id': 'ear', 'kind': 'box', 'size': [1, 1], 'role': 'sensor',
            'onEnter': [{'kind': 'respawn'}, {'kind': 'switchBody', 'target': 'b'}, {'kind': 'switchBody'}, {'kind': 'finish'}]}]}]},
            {'id': 'team', 'bodies': [{'id': 'one', 'kind': 'instance', 'prefab': 'hero'}]}],
            'bodies': [{'id': 'door'}, {'id': 't', 'kind': 'instance', 'prefab': 'team'},
            {'id': 'i', 'kind': 'instance', 'prefab': 'hero', 'overrides': [)" +
            overrides + "]}]");
    }

    static void steer(Document& document, double ControllerSettings::* member, double value,
                      const char* id = "i", const char* part = "b") {
        editPart(document, {id}, {part},
                 [=](void* body) { *static_cast<Body*>(body)->controller.*member = value; });
    }

    static void changeActions(Document& document, const std::function<void(std::vector<Action>&)>& change) {
        editPart(document, {"i"}, {"b", "", "ear"},
                 [&](void* shape) { change(static_cast<Shape*>(shape)->onEnter); });
    }

    static void changeHero(Document& document, const std::function<void(Body&)>& change) {
        document.prefabs.update({"hero"}, [&](Prefab& prefab) { editBody(prefab, {"b"}, change); });
    }

    static Body partOf(const Document& document, const char* id = "i/b") {
        return *findBodyOrPart(document, id);
    }

    static const std::vector<Override>& overridesIn(const Document& document) {
        return findInstance(document, {"i"})->overrides;
    }

private slots:

    void oneFieldLeavesTheOthersLinked() {
        Document document = stage();
        steer(document, &ControllerSettings::jumpHeight, 5);
        QCOMPARE(overridesIn(document),
                 (std::vector<Override>{{"b", "", "", "controller", {"5"}, "jumpHeight"}}));
        changeHero(document, [](Body& body) { body.controller->speed = 9; });
        const Document reread = readProject(writeProject(document)).value.value();
        QVERIFY(partOf(reread).controller->jumpHeight == 5 && partOf(reread).controller->speed == 9);
        steer(document, &ControllerSettings::jumpHeight, 2.2);
        QVERIFY(overridesIn(document).empty());
    }

    void aReleasedOverrideGoesOnHoldingItsWholeValue() {
        Document document =
            stage("{'body': 'b', 'key': 'controller', 'value': {'kind': 'character', 'jumpHeight': 5}}");
        changeHero(document, [](Body& body) { body.controller->speed = 9; });
        steer(document, &ControllerSettings::jumpHeight, 4);
        changeHero(document, [](Body& body) { body.controller->acceleration = 1; });
        QVERIFY(*partOf(document).controller == ControllerSettings{.jumpHeight = 4});
        QVERIFY(overridesIn(document).size() == 1 && overridesIn(document)[0].field.empty());
    }

    void anActionsFieldSurvivesChangesToOtherActionsAndFollowsItsTarget() {
        Document document = stage();
        changeActions(document, [](std::vector<Action>& actions) { actions[2].target = "door"; });
        QCOMPARE(overridesIn(document).at(0).field, "switchBody-2/target");
        changeHero(document,
                   [](Body& body) { body.shapes[1].onEnter.erase(body.shapes[1].onEnter.begin()); });
        renameReferences(document, {{{"door", "gate"}}});
        const std::vector<Action> actions = partOf(document).shapes[1].onEnter;
        QVERIFY(actions[0].target == "i/b" && actions[1].target == "gate");
    }

    void anotherListOfActionsReplacesTheOverridesOfItsFields() {
        Document document = stage();
        changeActions(document, [](std::vector<Action>& actions) { actions[0].delay = 2; });
        changeActions(document, [](std::vector<Action>& actions) { actions.pop_back(); });
        QVERIFY(overridesIn(document).size() == 1 && overridesIn(document)[0].field.empty());
        QCOMPARE(partOf(document).shapes[1].onEnter[0].delay, 2.0);
    }

    void aFileInAnOverrideMovesWithTheProject() {
        Document document = stage();
        changeActions(document,
                      [](std::vector<Action>& actions) { actions[3].level = "/game/two.boxwright"; });
        const Document moved = readProject(writeProject(document, "/game"), "/elsewhere").value.value();
        QCOMPARE(partOf(moved).shapes[1].onEnter[3].level, "/elsewhere/two.boxwright");
    }

    void overridesOfTwoFieldsMerge() {
        const Document base = stage();
        Document ours = base;
        Document theirs = base;
        steer(ours, &ControllerSettings::jumpHeight, 5);
        steer(theirs, &ControllerSettings::speed, 9);
        const Document merged = mergeProjects(base, ours, theirs).project.value();
        QVERIFY(!merged.conflicts.versions);
        QVERIFY((*partOf(merged).controller == ControllerSettings{.speed = 9, .jumpHeight = 5}));
    }

    void applyingHandsOverAllThatStaysInside() {
        Document document = stage();
        steer(document, &ControllerSettings::jumpHeight, 5);
        changeActions(document, [](std::vector<Action>& actions) {
            actions[1].target = "door";
            actions[2].target = "i/b";
        });
        const Body before = partOf(document);
        applyToPrefab(document, {"i"});
        QVERIFY(partOf(document) == before && overridesIn(document).size() == 1);
        const Body other = partOf(document, "t/one/b");
        QVERIFY(other.controller->jumpHeight == 5 && other.shapes[1].onEnter[2].target == "t/one/b");
        QVERIFY_THROWS_EXCEPTION(EditError, applyToPrefab(document, {"i"}));

        steer(document, &ControllerSettings::speed, 9, "t", "one/b");
        applyToPrefab(document, {"t"});
        QVERIFY(partOf(document, "t/one/b").controller->speed == 9 &&
                partOf(document).controller->speed == 6);
    }

    void settingsWithOneLabelAreSetTogether() {
        Document document = stage();
        changeActions(document,
                      [](std::vector<Action>& actions) { actions[0].delay = actions[3].delay = 1; });
        makeSettingsOfOverrides(document, {"i"});
        document.prefabs.update(
            {"hero"}, [](Prefab& prefab) { prefab.settings.at(1).label = prefab.settings[0].label; });
        editSetting(document, {"i"}, "Respawn after",
                    [](void* action) { static_cast<Action*>(action)->delay = 7; });
        const std::vector<Action> actions = partOf(document).shapes[1].onEnter;
        QVERIFY(actions[0].delay == 7 && actions[1].delay == 0 && actions[3].delay == 7);
    }

    void aNewPrefabsInstanceStillPointsAtTheLevel() {
        EditState state{
            project(
                R"('bodies': [{'id': 'door'}, {'id': 'plate', 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1],
            'role': 'sensor', 'onEnter': [{'kind': 'switchBody', 'target': 'door'}, {'kind': 'switchBody', 'target': 'plate'}]}]}])"),
            Selection::of(ItemId{"plate"})};
        makePrefab(state, "Plate", {});
        paste(state, excerpt(state), {3, 0});
        for (const Instance& instance : itemsOfKind<Instance>(state.document)) {
            const std::vector<Action> actions =
                findBodyOrPart(state.document, instance.id.text + "/plate")->shapes[0].onEnter;
            QVERIFY(actions[0].target == "door" && actions[1].target == instance.id.text + "/plate");
        }
        QCOMPARE(state.document.items.size(), 3U);
    }
};

REGISTER_SUITE(OverridesTest)
#include "overrides_test.moc"

#include "core/document/file/libraries.h"
#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"
#include "tests/support/imports.h"
#include "tests/support/projects.h"
#include "tests/support/window/driver.h"
#include "widgets/outliner/outliner.h"

#include <boxwright/items.h>
#include <boxwright/level_file.h>

#include <QComboBox>
#include <QDir>
#include <QFile>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>

using namespace boxwright;

namespace {

class Assembler : public Driver {
public:
    void answer(const QString& action, const QString& text) {
        trigger(action);
        QTest::keyClicks(&field("answer"), text);
        accept("textDialog");
        window().canvas().setFocus();
    }

    /// A door hinged to a post at (-4, 1), whose instance is left selected.
    void makeDoor() {
        drawBox({-4.25, 0}, {-3.75, 2});
        type("body.name", "Post");
        key(Qt::Key_2);
        drawBox({-4, 0.75}, {-2, 1.25});
        type("body.name", "Leaf");
        key(Qt::Key_J);
        click({-4, 1});
        key(Qt::Key_V);
        trigger("edit.selectAll");
        answer("prefab.make", "Door");
    }

    const LevelBody& exported(const std::string& id) {
        const LevelBody* found = waitForBake().findBody({id});
        if (!found)
            throw std::runtime_error("Not exported: " + id);
        return *found;
    }

    void saveAs(const QString& name) {
        dialogs().files = QStringList{path(name)};
        trigger("file.saveAs");
    }
};

} // namespace

class PrefabsTest : public QObject {
    Q_OBJECT
private slots:

    void instancesFollowTheirPrefab() {
        Assembler user;
        user.makeDoor();
        const std::string first = user.item().id().text;
        auto& list = static_cast<QListWidget&>(user.widget("prefabList"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        user.key(Qt::Key_X);
        user.click({3, 0});
        const std::string second = user.item().id().text;
        user.key(Qt::Key_V);
        QCOMPARE(user.exported(first + "/leaf").position, (Vec2{-3, 1}));
        QVERIFY(user.exported(second + "/leaf").mirrored && user.exported(second + "/post").position.x > 3);

        user.doubleClick({-2.5, 1});
        QCOMPARE(user.document().items.size(), 2U);
        user.editor().session.select(Selection::of(ItemId{"leaf"}));
        user.type("body.mass", "7");
        user.trigger("tool.instance");
        user.click({0, 2});
        VERIFY_CONTAINS(user.hint(), "cannot contain itself");
        for (int press = 0; press < 3; ++press)
            user.key(Qt::Key_Escape);
        QVERIFY(user.exported(first + "/leaf").mass == 7 && user.exported(second + "/leaf").mass == 7);
        const auto simulation = simulationOf(user.document());
        run(*simulation, 20);
        QVERIFY(stateOf(*simulation, first + "/leaf").angle < -0.3);
        COMPARE_NEAR(stateOf(*simulation, second + "/leaf").angle,
                     -stateOf(*simulation, first + "/leaf").angle, 1e-4);
        user.trigger("edit.undo");
        QVERIFY(user.editor().session.state().openPrefab && !user.body().mass);
    }

    void overridesAreShownRevertedReportedAndUnpacked() {
        Assembler user;
        user.makeDoor();
        const std::string id = user.item().id().text;
        user.click({-2.5, 1});
        user.type("body.mass", "9");
        user.type("properties.new", "hp");
        user.type("number.value", "3");
        user.type("box.size", "3");
        QCOMPARE(user.item().as<Instance>()->overrides.size(), 3U);
        QVERIFY(user.exported(id + "/leaf").mass == 9 &&
                *findProperty<double>(user.exported(id + "/leaf").properties, "hp") == 3);
        user.clickOn("overrides.remove");
        COMPARE_NEAR(user.exported(id + "/leaf").mass, 1.5 * 2.4, 1e-9);
        user.trigger("prefab.unpack");
        QVERIFY(user.document().items.size() == 2 && user.document().joints.size() == 1 &&
                user.bodyNamed("Leaf").properties.size() == 1);
        user.trigger("edit.undo");
        user.trigger("prefab.open");
        user.editor().session.select(Selection::of(ItemId{"leaf"}));
        user.trigger("edit.delete");
        user.trigger("prefab.close");
        VERIFY_CONTAINS(described(user.waitForBake().problems),
                        "\"leaf, box: size\" has nothing to apply to");
    }

    void aLibraryIsSharedLiveAndEachTabHasItsUndo() {
        Assembler user;
        user.makeDoor();
        user.saveAs("one.boxwright");
        user.dialogs().files = QStringList{user.path("shared.boxwright")};
        user.trigger("library.movePrefab");
        const std::string leaf = user.item().id().text + "/leaf";
        QVERIFY(user.document().prefabs.empty() && user.window().files().count() == 2 &&
                user.exported(leaf).fixtures.at(0).friction == 0.8);
        user.trigger("material.edit");
        QCOMPARE(user.window().files().name(), "shared");
        user.type("material.friction", "0.3");
        user.trigger("file.save");
        user.trigger("file.nextTab");
        QCOMPARE(user.exported(leaf).fixtures.at(0).friction, 0.3);
        QCOMPARE(*user.editor().session.history().undoLabel(), "Move to Library");

        const Document before = user.document();
        QVERIFY(QFile::rename(user.path("shared.boxwright"), user.path("away")));
        QTRY_VERIFY(described(user.waitForBake().problems).contains("cannot be read"));
        QVERIFY(user.document() == before && QFile::rename(user.path("away"), user.path("shared.boxwright")));
        QTRY_COMPARE(described(user.waitForBake().problems), "");

        user.trigger("edit.copy");
        user.trigger("file.new");
        user.trigger("edit.paste");
        QVERIFY(user.document().prefabs.empty() && user.document().libraries.size() == 1);
        QVERIFY(user.exported(user.item().id().text + "/leaf").mass > 0);
    }

    void aDifferentVersionInTheLibraryIsNotReplacedUnasked() {
        Assembler user;
        const auto project = [](int radius, const char* more) {
            return projectText(QString("'prefabs': [{'id': 'ball', 'bodies': [{'id': 'b', 'shapes': [{'id': "
                                       "'s', 'kind': 'circle', 'radius': %1}]}]}]%2")
                                   .arg(radius)
                                   .arg(more));
        };
        writeFile(user.path("lib.boxwright"), project(2, ""));
        writeFile(user.path("level.boxwright"),
                  project(1, ", 'libraries': ['lib.boxwright'], 'bodies': [{'id': 'i', 'kind': 'instance', "
                             "'prefab': 'ball'}]"));
        const auto library = contentOf(user.path("lib.boxwright"));
        user.open(user.path("level.boxwright"));
        user.editor().changeOptions([](Options& options) { options.prefab = "ball"; });
        const auto radius = [&] {
            return std::get<CirclePiece>(user.exported("i/b").fixtures.at(0).piece).radius;
        };
        QCOMPARE(radius(), 1.0);

        user.trigger("prefab.delete");
        QCOMPARE(radius(), 2.0);
        user.trigger("edit.undo");
        user.trigger("library.movePrefab");
        user.accept("textDialog");
        QCOMPARE(radius(), 2.0);
        QCOMPARE(contentOf(user.path("lib.boxwright")), library);

        user.trigger("edit.undo");
        user.trigger("library.movePrefab");
        QTest::keyClick(&user.widget("answer"), Qt::Key_Down);
        user.accept("textDialog");
        QVERIFY(radius() == 1.0 && user.document().prefabs.empty());
    }

    void theViewFollowsASelectedInstance() {
        Assembler user;
        user.hover({4, 3});
        user.trigger("play.addCharacter");
        user.answer("prefab.make", "Hero");
        const std::string instance = user.item().id().text;
        user.editor().session.edit("Second", [](EditState& state) {
            Body first = bodyOf("0", BodyType::Dynamic, {-8, 0}, Circle{});
            first.controller.emplace();
            first.order = -100;
            state.document.items.put(first);
        });
        user.window().preview().play(true);
        user.finishJobs();
        QTRY_VERIFY(user.window().preview().isRunning());
        QCOMPARE(ownerOf(user.window().preview().player()->id), instance);
    }

    void twoEditsToALibraryChangeThirtyExportsAndNoLevel() {
        Assembler user;
        const auto library = [&](double friction, double reach) {
            return writeFile(
                user.path("lib.boxwright"),
                projectText(
                    QString(
                        R"('materials': [{'id': 'ice', 'friction': %1}], 'prefabs': [{'id': 'hero', 'bodies': [
    {'id': 'trunk', 'animations': [{'id': 'a', 'frames': [{'duration': 1, 'shapes': [{'id': 'blade', 'kind': 'circle', 'role': 'hit', 'radius': %2}]}]}]}]}])")
                        .arg(friction)
                        .arg(reach)));
        };
        QVERIFY(QDir().mkpath(user.path("levels")));
        const std::string level =
            projectText("'libraries': ['../lib.boxwright'], 'bodies': [{'id': 'h', 'kind': 'instance', "
                        "'prefab': 'hero'}, {'id': 'g', 'shapes': [{'id': 's', 'kind': 'box', 'size': [9, "
                        "1], 'material': 'ice'}]}]");
        for (int i = 0; i < 30; ++i)
            QVERIFY(!writeFile(user.path(QString("levels/%1.boxwright").arg(i)), level));
        for (const auto& [friction, reach] :
             {std::pair(0.1, 1.0), std::pair(0.2, 1.0), std::pair(0.2, 2.0)}) {
            QVERIFY(!library(friction, reach));
            QCOMPARE(
                QProcess::execute(BOXWRIGHT_CLI, {"export", user.path("levels"), "-o", user.path("out")}), 0);
            for (int i = 0; i < 30; ++i) {
                const Level read =
                    readLevelFile(toPath(user.path(QString("out/%1.level.json").arg(i)))).value.value();
                QVERIFY(read.bodies.at(0).fixtures.at(0).friction == friction &&
                        std::get<CirclePiece>(
                            read.bodies.at(1).animations.at(0).frames.at(0).fixtures.at(0).piece)
                                .radius == reach);
                QCOMPARE(
                    readWholeFile(toPath(user.path(QString("levels/%1.boxwright").arg(i)))).value.value(),
                    level);
            }
        }
        QVERIFY(!writeFile(user.path("lib.boxwright"), projectText("'libraries': ['levels/0.boxwright']")));
        VERIFY_CONTAINS(
            described(Baker().bake(openProject(user.path("levels/0.boxwright")).value.value()).problems),
            "links back to itself");
    }

    void layersHideLockOrderAndLeaveOut() {
        Assembler user;
        user.drawBox({0, 0}, {2, 2});
        user.answer("layer.add", "Sketch");
        user.drawBox({1, 1}, {3, 3});
        QCOMPARE(user.body().layer, "sketch");
        auto& model = static_cast<OutlinerModel&>(*user.window().findChild<Outliner*>()->model());
        const auto front = [&] {
            const auto picks = user.editor().scene.pickAt({1.5, 1.5}, 0);
            return nameOf(*user.document().items.find(picks.at(0).body()));
        };
        for (const int column : {OutlinerModel::Visible, OutlinerModel::Locked}) {
            model.toggle(model.index(0, column));
            QCOMPARE(front(), "Box");
            user.trigger("edit.undo");
        }
        QCOMPARE(front(), "Box 2");
        QVERIFY(model.dropMimeData(std::unique_ptr<QMimeData>(model.mimeData({model.index(0, 0)})).get(),
                                   Qt::MoveAction, 2, 0, {}));
        QVERIFY(front() == "Box" && user.exported(user.bodyNamed("Box").id.text).order >
                                        user.exported(user.bodyNamed("Box 2").id.text).order);
        model.toggle(model.index(1, OutlinerModel::Exported));
        QCOMPARE(user.waitForBake().level->bodies.size(), 1U);
        user.click({2.5, 2.5});
        QVERIFY(model.dropMimeData(
            std::unique_ptr<QMimeData>(model.mimeData(model.rowsOf(user.selection()).indexes())).get(),
            Qt::MoveAction, -1, -1, model.index(0, 0)));
        QVERIFY(front() == "Box 2" && user.waitForBake().level->bodies.size() == 2);
        user.type("outlinerFilter", "box 2 ");
        QCOMPARE(model.index(0, 0, model.index(0, 0)).data().toString(), "Box 2");
        user.type("outlinerFilter", "nothing-like-it");
        QCOMPARE(model.rowCount(model.index(0, 0)), 0);
    }

    void theGameFindsMarkersTagsAndProperties() {
        Assembler user;
        user.clickOn("section.Property definitions");
        static_cast<QComboBox&>(user.widget("definitions.kind"))
            .setCurrentIndex(static_cast<int>(PropertyKind::Choice));
        user.type("definitions.new", "team");
        user.type("property definition.options", "red, blue");
        QTest::keyClick(&user.widget("choice.value"), Qt::Key_Down);
        user.window().canvas().setFocus();
        user.key(Qt::Key_M, Qt::ShiftModifier);
        user.click({-5, 5});
        user.key(Qt::Key_M);
        user.drag({-4, 0}, {-2, 3});
        user.type("body.name", "Camera");
        user.click({4, 4});
        user.type("data.tags", "spawn, safe");
        user.type("properties.new", "team");
        QTest::keyClick(&user.widget("choice.value"), Qt::Key_End);
        static_cast<QComboBox&>(user.widget("properties.kind"))
            .setCurrentIndex(static_cast<int>(PropertyKind::Reference));
        user.type("properties.new", "view");
        user.clickOn("reference.value");
        user.click({-3, 1});
        const Level level = readLevel(writeLevel(baked(user.document()))).value.value();
        QVERIFY(level.bodies.empty() && level.markers.size() == 2);
        const Item spawn = itemsTagged(level, "spawn").at(0);
        QVERIFY(spawn.marker->position == (Vec2{4, 4}) && *spawn.property<std::string>("team") == "blue" &&
                !spawn.property<int>("team"));
        const Item camera = findItem(level, *spawn.property<std::string>("view")).value();
        QVERIFY(camera.id == itemsNamed(level, "Camera").at(0).id &&
                *camera.property<std::string>("team") == "red");
        QCOMPARE(Rect::around(camera.marker->outline), (Rect{{-4, 0}, {-2, 3}}));
    }

    void aSpawnedPrefabMovesAsAPlacedInstance() {
        Assembler user;
        user.load(sampleProject("contraption"));
        user.trigger("edit.selectAll");
        user.answer("prefab.make", "All");
        const Placement placement{{5, 2}, 0.3, true};
        Document placed = user.document();
        const ItemId id = user.item().id();
        editInstance(placed, id, [&](Instance& instance) {
            std::tie(instance.position, instance.angle, instance.mirrored) =
                std::tie(placement.position, placement.angle, placement.mirrored);
        });
        const auto edited = simulationOf(placed);
        placed.items = {};
        const auto game = simulationOf(placed);
        const LoadedLevel& spawned = *game->runtime().spawn(game->loaded(), "all", placement).value.value();
        QVERIFY(!game->runtime().spawn(game->loaded(), "none", {}).value);
        run(*edited, 30);
        run(*game, 30);
        for (const LevelBody& body : spawned.level().bodies) {
            COMPARE_NEAR(spawned.find(body.id)->state().position,
                         stateOf(*edited, id.text + '/' + body.id).position, 0.005);
        }
    }
};

REGISTER_SUITE(PrefabsTest)
#include "prefabs_test.moc"

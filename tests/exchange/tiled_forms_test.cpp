// What Tiled's files say beyond their shapes: physics, classes, lists, worlds and prefabs.
#include "core/document/edits/imports.h"
#include "core/exchange/starters.h"
#include "tests/support/looks.h"
#include "tests/support/maps.h"

#include <QTest>

using namespace boxwright;

class TiledFormsTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    QString map(const QString& layers, const QString& tiles = {}) {
        return m_folder.write("m.tmx", tmxText(layers, tiles));
    }

    static ImportSettings solidLand() { return {.pixelsPerMeter = 16, .solidLayers = {"Land"}}; }

    static ImportSettings withKit() {
        return {.pixelsPerMeter = 16,
                .linksMap = true,
                .matchesPrefabs = true,
                .prefabSource = std::make_shared<const Document>(starterProject(Starter::Platformer))};
    }

    static inline const std::string ground = "m-layer-1-ground-0_0";

private slots:

    void initTestCase() { writeTileset(m_folder); }

    void physicsComesFromTheShapeOverTheTileOverTheLayer() {
        const QString tiles = "<tile id='1'>" + tmxProperties("oneWay bool true") + "</tile><tile id='2'>" +
                              tmxProperties("friction float 0.9") +
                              "<objectgroup><object width='16' height='8'>" +
                              tmxProperties("sensor bool true") + "</object></objectgroup></tile>";
        const QString file = map(tmxLayer("1,2,2,3,1,2,2,0", tmxProperties("friction float 0")) +
                                     "<objectgroup id='2'><object id='1' gid='3'/></objectgroup>",
                                 tiles);
        const Document document = imported(file, solidLand());
        QStringList shapes;
        for (const Shape& shape : bodyWithId(document, ground).shapes)
            shapes << QString("%1 %2 %3")
                          .arg(shape.role == Role::Sensor ? "sensor"
                               : shape.oneWay             ? "oneWay"
                                                          : "solid")
                          .arg(*shape.friction)
                          .arg(shown(boundsOf(shape.geometry, {}).size()));
        QCOMPARE(shapes, (QStringList{"solid 0 " + shown({1, 2}), "oneWay 0 " + shown({2, 1}),
                                      "oneWay 0 " + shown({2, 1}), "sensor 0.9 " + shown({1, 0.5})}));
        const Shape& ofObject = bodyWithId(document, "m-1").shapes.at(0);
        QVERIFY(ofObject.role == Role::Sensor && ofObject.friction == 0.9);
        QCOMPARE(reportOf(file, solidLand()), "");
    }

    void aPointMakesNoHole() {
        const QString file =
            map(tmxLayer("1,2,1,0"),
                "<tile id='1'><objectgroup><object x='8'><point/></object></objectgroup></tile>");
        COMPARE_NEAR(areaOf(bodyWithId(imported(file, solidLand()), ground)), 3.0, 1e-9);
        VERIFY_CONTAINS(reportOf(file, solidLand()), "A point among");
    }

    void anOffsetShrinksWithItsTile() {
        const Document document = imported(
            m_folder.write("m.tmx", "<map tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='16' "
                                    "tileheight='16' tilerendersize='grid'><tileoffset x='8'/>"
                                    "<image source='tiles.png'/><tile id='0'><objectgroup><object width='16' "
                                    "height='16'/></objectgroup></tile></tileset>" +
                                        tmxLayer("1,0,0,0") + "</map>"),
            {.pixelsPerMeter = 8});
        QCOMPARE(worldBoundsOf(bodyWithId(document, ground)), (Rect{{0.5, -1}, {1.5, 0}}));
        QCOMPARE(tilesWithId(document, "m-layer-1-tiles").tiles.palette[0].images[0].center, (Vec2{1, -0.5}));
    }

    void classesGiveTheirDefaults() {
        const ImportFolder folder;
        folder.write(
            "game.tiled-project",
            R"({'propertyTypes': [{'name': 'Loot', 'members': [{'name': 'gold', 'type': 'int', 'value': 2}, {'name': 'rare', 'type': 'bool', 'value': true}]},
            {'name': 'Crate', 'members': [{'name': 'bodyType', 'type': 'string', 'value': 'dynamic'}, {'name': 'hp', 'type': 'int', 'value': 3},
            {'name': 'loot', 'type': 'class', 'propertyType': 'Loot', 'value': {'gold': 9}}]}]})");
        const QString file =
            folder.write("maps/m.tmx", "<map><objectgroup><object id='1' type='Crate' width='32' "
                                       "height='32'/><object id='2' class='Crate' width='32' height='32'>" +
                                           tmxProperties("hp int 5") + "</object></objectgroup></map>");
        const Document document = imported(file);
        const Body& crate = bodyWithId(document, "m-1");
        QVERIFY(isDynamic(crate) && *findProperty<int>(crate.properties, "hp") == 3);
        QVERIFY(*findProperty<double>(crate.properties, "loot.gold") == 9 &&
                *findProperty<bool>(crate.properties, "loot.rare"));
        QCOMPARE(*findProperty<int>(bodyWithId(document, "m-2").properties, "hp"), 5);
        folder.write("game.tiled-project",
                     "{'propertyTypes': [{'name': 'A', 'members': [{'name': 'a', 'type': 'class', "
                     "'propertyType': 'A', 'value': {}}]}, {'name': 'Crate', 'members': [{'name': 'a', "
                     "'propertyType': 'A', 'value': {}}]}]}");
        VERIFY_CONTAINS(refusalOf(file), "more than 1,000 properties");
        folder.write("game.tiled-project", "{");
        VERIFY_CONTAINS(reportOf(file), "The Tiled project cannot be read");
    }

    void listsAreAlikeInBothForms() {
        const Document fromXml = imported(m_folder.write(
            "m.tmx", "<map><objectgroup id='1'><object id='1'><properties><property name='loot' type='list'>"
                     "<item type='int' value='5'/><item "
                     "value='key'/></property></properties></object></objectgroup></map>"));
        const Properties& properties = fromXml.items.find({"m-1"})->gameData().properties;
        QVERIFY(*findProperty<int>(properties, "loot.0") == 5 &&
                *findProperty<std::string>(properties, "loot.1") == "key" &&
                *findProperty<int>(properties, "loot.count") == 2);
        QVERIFY(
            fromXml ==
            imported(m_folder.write(
                "m.tmj",
                R"({'tilewidth': 16, 'layers': [{'type': 'objectgroup', 'id': 1, 'objects': [{'id': 1, 'properties': [
            {'name': 'loot', 'type': 'list', 'value': [{'type': 'int', 'value': 5}, {'type': 'string', 'value': 'key'}]}]}]}]})")));
    }

    void oldJsonHasItsTilePropertiesApart() {
        const Document document = imported(m_folder.write(
            "m.json",
            R"({'tilewidth': 16, 'tileheight': 16, 'tilesets': [{'firstgid': 1, 'tilewidth': 16, 'tileheight': 16,
            'image': 'tiles.png', 'tiles': {'0': {'type': 'Box'}}, 'tileproperties': {'0': {'bodyType': 'dynamic', 'hp': 2}}, 'tilepropertytypes': {'0': {'hp': 'int'}}}],
            'layers': [{'type': 'objectgroup', 'objects': [{'id': 1, 'gid': 1}]}]})"));
        const Body& box = bodyWithId(document, "m-1");
        QVERIFY(isDynamic(box) && box.shapes.size() == 1 && box.hasTag("Box") &&
                *findProperty<int>(box.properties, "hp") == 2);
    }

    void whatIsIgnoredIsReported() {
        const QString report = reportOf(map(
            "<imagelayer name='a' mode='multiply'><image source='tiles.png' trans='ff00ff'/></imagelayer>"));
        VERIFY_CONTAINS(report, "blend mode");
        VERIFY_CONTAINS(report, "transparent color");
    }

    void aWorldPlacesItsMapsAndSharesTheirLayers() {
        m_folder.write("start.tmx", tmxText(tmxLayer("1,1,1,1"), {}, "backgroundcolor='#102030'"));
        m_folder.write("cave-1-2.tmx",
                       tmxText(tmxLayer("2,2,2,2", {}, "id='2' name='Back'") + tmxLayer("1,0,0,0")));
        const QString file = m_folder.write(
            "w.world", R"({'maps': [{'fileName': 'start.tmx', 'x': -64, 'y': 16}, {'fileName': 'gone.tmx'}],
            'patterns': [{'regexp': 'cave-(\\d+)-(\\d+)', 'multiplierX': 64, 'multiplierY': 32, 'offsetX': 16}]})");
        ImportSettings settings = solidLand();
        settings.linksMap = true;
        const Document document = imported(file, settings);
        QCOMPARE(worldBoundsOf(bodyWithId(document, "w-start-layer-1-ground-0_0")),
                 (Rect{{-4, -2}, {0, -1}}));
        QCOMPARE(tilesWithId(document, "w-cave-1-2-layer-1-tiles").position, (Vec2{5, -4}));
        QStringList layers;
        for (const Layer& layer : document.layers)
            layers << QString::fromStdString(layer.name);
        QCOMPARE(layers, (QStringList{"Back", "Land", "Levels", "Main"}));
        QVERIFY(document.world.background == (Color{0x10, 0x20, 0x30}) &&
                document.maps.at(0).parts.size() == 3);
        QVERIFY(baked(document).markers.size() == 2 && baked(document).markers[0].limitsCamera);
        VERIFY_CONTAINS(reportOf(file), "The map \"gone.tmx\" is missing");
        VERIFY_CONTAINS(refusalOf(m_folder.write("x.world", "{'maps': [{'fileName': 'gone.tmx'}]}")),
                        "import each map by itself");
        m_folder.write("start.tmx", tmxText("\n" + tmxLayer("1,1,x,1")));
        VERIFY_CONTAINS(refusalOf(file), "map \"start.tmx\", layer \"Land\", key \"data\": Line 2: Cell 3");
    }

    void classesBecomePrefabsThatPlay() {
        const QString objects =
            "<objectgroup id='2'><object id='1' type='Player' x='0' y='0' width='16' height='32'/>"
            "<object id='2' type='Coin' x='32' y='16' width='16' height='16'>" +
            tmxProperties("worth int 5") + "</object><object id='3' type='Switch' x='-160'>" +
            tmxProperties("Opens object 4") +
            "</object><object id='4' type='door' x='-320' width='16' height='48'/><object id='5' "
            "type='Spikes' x='-90' width='16' height='16'/></objectgroup>";
        ImportSettings settings = withKit();
        settings.solidLayers = {"Land"};
        settings.prefabs = {{"Player", "hero"}, {"Spikes", ""}};
        const Document document = imported(map(tmxLayer("0,0,0,0,0,0,0,0,1,1,1,1") + objects), settings);
        QCOMPARE(findInstance(document, {"m-1"})->position, (Vec2{0.5, -2}));
        QCOMPARE(findInstance(document, {"m-2"})->position, (Vec2{2.5, -1.5}));
        QVERIFY(findBody(document, {"m-5"}) && !findPrefab(document, "spikes"));
        QCOMPARE(findInstance(document, {"m-3"})->overrides.at(0).value.text, "\"m-4/gate\"");
        QCOMPARE(described(dressed(document).problems), "");
        const auto run = playbackOf(document, {{0, Buttons{.right = true}}});
        double coins = 0;
        for (int step = 0; step < 40; ++step) {
            run->step();
            for (const Event& event : run->events())
                coins += event.type == EventType::Counter ? event.value : 0;
        }
        QCOMPARE(coins, 5.0);
    }

    void aRefreshKeepsThePlaceAndTheDesignersOverrides() {
        const auto coinAt = [&](int x) {
            return imported(
                map(tmxLayer("1,1,0,0", {}, "id='1' name='Land' parallaxx='0.5'") +
                    QString("<objectgroup id='2'><object id='1' type='Coin' x='%1'/></objectgroup>").arg(x)),
                withKit());
        };
        EditState state{newProject(), {}};
        moveImported(state, addImported(state, coinAt(16)), {10, 4});
        const Override own{"coin", "", "touch", "onEnter", {"7"}, "addCounter/amount"};
        editInstance(state.document, {"m-1"}, [&](Instance& coin) { coin.overrides = {own}; });
        const Document before = state.document;
        addImported(state, coinAt(16));
        QVERIFY(state.document == before);
        addImported(state, coinAt(48));
        QCOMPARE(findInstance(state.document, {"m-1"})->position, (Vec2{13, 4}));
        QVERIFY(findInstance(state.document, {"m-1"})->overrides == std::vector{own});
        QCOMPARE(tilesWithId(state.document, "m-layer-1-tiles").position, (Vec2{5, 4}));
    }

    void groundThatTurnsSolidIsNoSensorAnyMore() {
        ImportSettings settings = solidLand();
        settings.linksMap = true;
        const QString water = "<tile id='1'>" + tmxProperties("sensor bool true") + "</tile>";
        EditState state{imported(map(tmxLayer("2,2,0,0"), water), settings), {}};
        addImported(state, imported(map(tmxLayer("1,1,0,0"), water), settings));
        QCOMPARE(bodyWithId(state.document, ground).shapes.at(0).role, Role::Solid);
    }
};

REGISTER_SUITE(TiledFormsTest)
#include "tiled_forms_test.moc"

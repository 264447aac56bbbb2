// Importing Tiled maps, refreshing them, and what holds for the files of every importer.
#include "core/document/bake/bake.h"
#include "core/document/edits/imports.h"
#include "core/document/file/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <boxwright/level_file.h>

#include <QTest>
#include <Qt>
#include <QtEndian>

#include <array>
#include <numeric>

using namespace boxwright;

class TiledImportTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    /// Its second tile has a triangle in the top left corner.
    QString map(const QString& layers, const QString& attributes = "orientation='orthogonal'") {
        return m_folder.write(
            "m.tmx", "<map " + attributes +
                         " width='4' height='2' tilewidth='32' tileheight='32'><tileset firstgid='1' "
                         "tilewidth='32' tileheight='32' columns='2'><image source='tiles.png' width='64' "
                         "height='32'/><tile id='1'><objectgroup><object><polygon points='0,0 32,0 "
                         "0,16'/></object></objectgroup></tile></tileset>" +
                         layers + "</map>");
    }

    static QString tiles(const QString& cells, const QString& how = "encoding='csv'") {
        return "<layer id='1' name='Land' width='4' height='2'><data " + how + '>' + cells +
               "</data></layer>";
    }

    /// Tiled numbers the layers and objects of an old map when it saves it.
    static QString textOf(Document document) {
        std::vector<std::string> bodies;
        for (ProjectItem item : document.items) {
            item.id() = {"x"};
            item.layer() = layerOf(document, item).name;
            Document alone;
            alone.items.put(item);
            bodies.push_back(writeProject(alone));
        }
        std::ranges::sort(bodies);
        return QString::fromStdString(std::accumulate(bodies.begin(), bodies.end(), std::string()));
    }

    static inline const std::string groundId = "m-layer-1-ground-0_0";

private slots:

    void initTestCase() {
        QImage picture(64, 32, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_folder.path("tiles.png")));
    }

    void objectsTurnAboutTheirOwnPoint() {
        m_folder.write("t/box.tx",
                       "<template><object type='crate' width='32' height='32'><properties><property "
                       "name='hp' type='int' value='3'/><property name='bodyType' "
                       "value='dynamic'/></properties></object></template>");
        const Document document = imported(map(R"(<group offsetx='32'><objectgroup id='2' offsety='32'>
            <object id='1' x='32' y='0' width='64' height='32' rotation='90'><properties><property name='to' type='object' value='3'/></properties></object>
            <object id='2' class='ball' width='32' height='32'><ellipse/></object><object id='3' name='start' x='64' y='64'><point/></object>
            <object id='4' template='t/box.tx' x='320'><properties><property name='hp' type='int' value='5'/></properties></object>
            <object id='5' gid='2147483650' width='64' height='64'/><object id='6' width='32' height='64'><capsule/></object><object id='7' width='32' height='64'><ellipse/></object></objectgroup></group>)"));
        COMPARE_NEAR(worldBoundsOf(bodyWithId(document, "m-1")).low, (Vec2{1, -3}), 1e-6);
        COMPARE_NEAR(worldBoundsOf(bodyWithId(document, "m-1")).high, (Vec2{2, -1}), 1e-6);
        QCOMPARE(*findProperty<std::string>(bodyWithId(document, "m-1").properties, "to"), "m-3");
        QVERIFY(bodyWithId(document, "m-2").hasTag("ball") &&
                std::holds_alternative<Circle>(bodyWithId(document, "m-2").shapes.front().geometry));
        QCOMPARE(baked(document).markers.front().position, (Vec2{3, -3}));
        COMPARE_NEAR(worldBoundsOf(bodyWithId(document, "m-7")).size(), (Vec2{1, 2}), 1e-6);
        const Body& crate = bodyWithId(document, "m-4");
        QVERIFY(isDynamic(crate) && crate.hasTag("crate") && *findProperty<int>(crate.properties, "hp") == 5);
        const Body& tile = bodyWithId(document, "m-5");
        QCOMPARE(std::get<Polygon>(tile.shapes.front().geometry).points, (Ring{{2, 2}, {0, 2}, {2, 1}}));
        QCOMPARE(tile.images.front().scale, (Vec2{-2, 2}));
        QCOMPARE(tile.images.front().corner, (Vec2{32, 0}));
        QVERIFY(std::holds_alternative<Capsule>(bodyWithId(document, "m-6").shapes.front().geometry));
    }

    void collisionShapesAndPicturesFollowEveryFlip() {
        const std::array<Vec2, 8> corners{
            {{0, 0}, {0, 0}, {0, -1}, {0, -1}, {1, 0}, {1, 0}, {1, -1}, {1, -1}}};
        for (std::uint32_t flips = 0; flips < 8; ++flips) {
            const Document document =
                imported(map(tiles(QString::number(flips << 29 | 2) + ",0,0,0,0,0,0,0")));
            const Rect bounds = worldBoundsOf(bodyWithId(document, groundId));
            QCOMPARE(bounds.size(), (flips % 2 == 0 ? Vec2{1, 0.5} : Vec2{0.5, 1}));
            QCOMPARE(
                std::ranges::count(outlineOf(bodyWithId(document, groundId).shapes.front().geometry).outer,
                                   corners[flips]),
                1);
            const TileGrid& grid = document.items.find({"m-layer-1-tiles"})->as<Tiles>()->tiles;
            COMPARE_NEAR(transformOf(Image{grid.palette[0].images[0]}, document.world)({-16, 16}),
                         corners[flips], 1e-6);
        }
    }

    void aSolidLayerIsSeamlessAcrossPatchesAndChunks() {
        const QString row =
            "<chunk x='%1' y='0' width='16' height='1'>" + QString("1,").repeated(16) + "</chunk>";
        Document document = imported(map(tiles(row.arg(-16) + row.arg(0))), {.solidLayers = {"Land"}});
        QCOMPARE(std::get<Polygon>(bodyWithId(document, groundId).shapes.front().geometry).points.size(), 4U);
        Body box = bodyOf("box", BodyType::Dynamic, {-10, 0.515}, Box());
        box.velocity = {10, 0};
        box.shapes.front().friction = 0;
        document.items.put(box);
        const auto simulation = simulationOf(document);
        run(*simulation, 120);
        COMPARE_NEAR(stateOf(*simulation, "box").position, (Vec2{10, 0.51}), 0.02);
    }

    void cellsAreBoundedByTheLayersSize() {
        QByteArray cells(32, 0);
        cells[0] = 2;
        const auto packed = [&](const QByteArray& bytes) {
            return map(tiles(qCompress(bytes).mid(4).toBase64(), "encoding='base64' compression='zlib'"));
        };
        const Document fromCsv = imported(map(tiles("2,0,0,0,0,0,0,0")));
        QVERIFY(imported(packed(cells)) == fromCsv);
        QVERIFY(imported(map(tiles(cells.toBase64(), "encoding='base64'"))) == fromCsv);
        VERIFY_CONTAINS(refusalOf(packed(QByteArray(10'000'000, 0))), "not the 8");
        VERIFY_CONTAINS(refusalOf(map(tiles("1,2,3"))), "There are 3 cells");
        VERIFY_CONTAINS(refusalOf(map("<layer width='99999' height='99999'><data encoding='base64' "
                                      "compression='zlib'>AA==</data></layer>")),
                        "32 million");
        VERIFY_CONTAINS(refusalOf(map("", "orientation='isometric'")), "only orthogonal");
    }

    void refreshReplacesOnlyWhatCameFromTheMap() {
        const ImportSettings settings{.solidLayers = {"Land"}, .linksMap = true};
        EditState state{
            imported(
                map(tiles("0,0,0,0,1,0,1,1") +
                    "<objectgroup id='2'><object id='1' width='32' height='32'/><object id='2' type='old' "
                    "width='32' height='32'/><object id='3' width='9' height='9'/></objectgroup>"),
                settings),
            {}};
        Document& document = state.document;
        document.items.put(bodyOf("mine", BodyType::Dynamic, {0, 5}, Circle()));
        editBody(document, {groundId}, [](Body& body) {
            for (Shape& shape : body.shapes)
                shape.material = boundsOf(shape.geometry, {}).low.x > 1 ? "ice" : "wood";
        });
        editBody(document, {"m-2"}, [](Body& body) {
            body.shapes.front().material = "steel";
            body.shapes.push_back(bodyOf("", BodyType::Static, {}, Circle()).shapes.front());
            body.tags.emplace_back("own");
        });
        const Document before = *readProject(writeProject(document)).value;
        addImported(state, imported(m_folder.path("m.tmx"), settings));
        QVERIFY(document == before);

        addImported(state, imported(map(tiles("0,0,0,1,0,0,1,1") +
                                        "<objectgroup id='2'><object id='2' type='new' x='64' width='64' "
                                        "height='32'/><object id='4' width='9' height='9'/></objectgroup>"),
                                    settings));
        QVERIFY(bodyWithId(document, "mine") == bodyWithId(before, "mine"));
        QVERIFY(!document.items.find({"m-1"}) && document.items.find({"m-4"}));
        const Body& ground = bodyWithId(document, groundId);
        QCOMPARE(ground.shapes.size(), 1U);
        QCOMPARE(ground.shapes.front().material, "ice");
        COMPARE_NEAR(areaOf(ground), 3.0, 1e-9);
        const Body& object = bodyWithId(document, "m-2");
        QVERIFY(object.position == (Vec2{2, 0}) && object.shapes.size() == 2 &&
                object.shapes.front().material == "steel");
        QCOMPARE(object.tags, (std::vector<std::string>{"new", "own"}));
    }

    void importingTwiceKeepsBothAndTheirReferences() {
        const Document scene = imported(m_folder.write(
            "s.json",
            "{'body': [{'name': 'a'}, {'name': 'b', 'type': 2}], 'joint': [{'type': 'weld', 'bodyB': 1}]}"));
        EditState state{scene, {}};
        addImported(state, scene);
        QCOMPARE(state.document.items.size(), 4U);
        std::set<std::string> held;
        for (const LevelJoint& joint : baked(state.document).joints)
            held.insert({joint.bodyA, joint.bodyB});
        QCOMPARE(held.size(), 4U);
    }

    void aCanceledImportGivesNothing() {
        const Outcome<Document> outcome =
            importFile(map(tiles("1,1,1,1,1,1,1,1")), {.progress = [](double) { return false; }});
        QVERIFY(!outcome.value && outcome.problems.empty());
    }

    void realMapsImportAlikeInBothForms() {
        SKIP_WITHOUT_HOST_TOOLS();
        const QStringList files = corpusFiles("tiled", {"*.tmx"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        // The JSON goes beside a copy, so that both name the same pictures.
        QCOMPARE(runProgram("cp", {"-rL", "--no-preserve=mode", CORPUS_DIR "/tiled", m_folder.path("real")})
                     .status,
                 0);
        for (QString file : files) {
            file.replace(CORPUS_DIR "/tiled", m_folder.path("real"));
            // Debian's Tiled is older than capsules and "class".
            if (!refusalOf(file).isEmpty() || contentOf(file).contains("<capsule") ||
                contentOf(file).contains(" class="))
                continue;
            const QString twin = file.chopped(3) + "twin.tmj";
            QCOMPARE(runProgram("tiled", {"--export-map", "json", file, twin}).status, 0);
            const QStringList first = textOf(imported(file)).split('\n');
            const QStringList second = textOf(imported(twin)).split('\n');
            for (int line = 0; line < std::max(first.size(), second.size()); ++line)
                QVERIFY2(first.value(line) == second.value(line),
                         qPrintable(file + first.value(line) + second.value(line)));
        }
    }

    void everyRealFileRunsOrIsRefusedForItsReason() {
        const QStringList files = corpusFiles("rube", {"*"}) + corpusFiles("pbe", {"*.json"}) +
                                  corpusFiles("physicseditor", {"*"}) + corpusFiles("svg", {"*"}) +
                                  corpusFiles("tiled", {"*.tmx", "*.tmj", "*.json"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        const std::map<QString, QString> reasons{{"iso.tmx", "isometric"},
                                                 {"demo-tileset.json", "tileset"},
                                                 {"libgdx-physics.xml", ".pes"},
                                                 {"ofx-bgFixture.plist", ".pes"},
                                                 {"p2-sprite_physics.json", ".pes"}};
        for (const QString& file : files) {
            if (const auto reason = reasons.find(QFileInfo(file).fileName()); reason != reasons.end()) {
                VERIFY_CONTAINS(refusalOf(file), reason->second);
                continue;
            }
            const Baked result = Baker().bake(*readProject(writeProject(imported(file))).value);
            QVERIFY2(result.isPlayable(), qPrintable(file + described(result.problems)));
            const auto simulation = std::move(
                *Simulation::start(std::make_shared<const Level>(*readLevel(writeLevel(*result.level)).value))
                     .value);
            run(*simulation, 120);
            for (std::size_t i = 0; i < result.level->bodies.size(); ++i)
                QVERIFY2(std::isfinite(length(simulation->state(i).position)), qPrintable(file));
        }
    }

    void encodingsLineEndsAndNamesChangeNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("tmx")
            << "<?xml version='1.0'?>\n<map tilewidth='8' tileheight='8'>\n<layer name='é' width='2' "
               "height='2'><data encoding='csv'>\n1,1,\n0,1\n</data></layer></map>";
        QTest::newRow("tmj") << "{'tilewidth': 8, 'tileheight': 8,\n'layers': [{'type': 'tilelayer', 'name': "
                                "'é', 'width': 1, 'height': 1, 'data': [1]}]}";
        QTest::newRow("svg") << "<svg>\n<path id='é' d='M0 0\nL64 0\n0 64'/></svg>";
        QTest::newRow("rube") << "// é\n{'body': [\n{'name': 'é', 'fixture': [{'circle': {'radius': 1}}]}]}";
        QTest::newRow("pbe") << "{'rigidBodies': [\n{'name': 'é', 'circles': [{'r': 1}]}]}";
    }

    void encodingsLineEndsAndNamesChangeNothing() {
        QFETCH(QString, text);
        const ImportSettings settings{.solidLayers = {"é"}, .mapId = "m"};
        const Document plain = imported(m_folder.write("plain", text), settings);
        QCOMPARE(plain.items.size(), 1U);
        QVERIFY(
            imported(m_folder.write("Mes données/niveau é.txt", QChar(0xFEFF) + text.replace('\n', "\r\n")),
                     settings) == plain);
    }
};

REGISTER_SUITE(TiledImportTest)
#include "tiled_import_test.moc"

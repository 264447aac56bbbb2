// Importing LDtk projects. Most tests change the fuzzer's seed, which has two levels.
#include "core/document/file/project_file.h"
#include "core/document/file/versions.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/qt_versions.h"
#include "tests/support/window/game_picture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace boxwright;

class LdtkImportTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;
    const QByteArray m_seed = contentOf(SOURCE_DIR "/tests/fuzz/inputs/ldtk/seed.ldtk");

    QString changed(QByteArray from = {}, QByteArray to = {}) {
        if (!m_seed.contains(from.replace('\'', '"')))
            throw std::runtime_error("The seed lacks " + from.toStdString());
        return m_folder.writeBytes(
            "p.ldtk", from.isEmpty() ? m_seed : QByteArray(m_seed).replace(from, to.replace('\'', '"')));
    }

    QString written(const QJsonObject& root, const QString& name = "p.ldtk") {
        return m_folder.writeBytes(name, QJsonDocument(root).toJson());
    }

    static ImportSettings chosen() {
        return {.pixelsPerMeter = 16,
                .solidLayers = {"Land"},
                .oneWayLayers = {"Land/platform"},
                .sensorLayers = {"Land/3"}};
    }

    static Rect areaOfLevel(const Document& document, int uid) {
        const ProjectItem& marker = *document.items.find({"p-level-" + std::to_string(uid)});
        return boundsOf(marker.shapes().at(0).geometry, transformOf(marker));
    }

    /// As LDtk's schema describes it: each tile in its turn, from the last layer to the first.
    static QImage paintedFromJson(const QJsonObject& level, const QDir& folder) {
        QImage picture(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(QColor(level["__bgColor"].toString()));
        QPainter painter(&picture);
        const QJsonArray layers = level["layerInstances"].toArray();
        for (qsizetype i = layers.size() - 1; i >= 0; --i) {
            const QJsonValue layer = layers[i];
            const QImage tileset(folder.filePath(layer["__tilesetRelPath"].toString()));
            const int size = layer["__gridSize"].toInt();
            for (const QJsonValue tile :
                 layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].toArray()) {
                painter.setOpacity(layer["__opacity"].toDouble() * tile["a"].toDouble(1));
                painter.drawImage(
                    tile["px"][0].toInt() + layer["__pxTotalOffsetX"].toInt(),
                    tile["px"][1].toInt() + layer["__pxTotalOffsetY"].toInt(),
                    flippedPicture(tileset.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), size, size),
                                   tile["f"].toInt() & 1, tile["f"].toInt() & 2));
            }
        }
        return picture;
    }

private slots:

    void initTestCase() { writeTileset(m_folder); }

    void chosenValuesAreGround() {
        const Document document = imported(changed(), chosen());
        const auto ground = [&](const std::string& name) {
            return bodyWithId(document, "p-level-0-layer-1-ground-" + name + "-0_0");
        };
        QCOMPARE(worldBoundsOf(ground("wall")), (Rect{{2, -2}, {6, -1}}));
        QVERIFY(ground("wall").terrain && ground("wall").hasTag("wall") && ground("wall").shapes.size() == 1);
        QVERIFY(ground("platform").shapes.at(0).oneWay && ground("3").shapes.at(0).role == Role::Sensor);
        const Document wet =
            imported(changed("'identifier': null", "'identifier': 'Water'"), {.sensorLayers = {"Land"}});
        QCOMPARE(bodyWithId(wet, "p-level-0-layer-1-ground-water-0_0").shapes.at(0).zone->kind,
                 ZoneKind::Water);
        QVERIFY(!ground("3").shapes.at(0).zone);
        QCOMPARE(reportOf(changed(), chosen()), "");
        VERIFY_CONTAINS(reportOf(changed()), "\"Land/wall\" was not chosen");
        const MapSurvey survey = surveyMap(changed()).value.value();
        QVERIFY(survey.grounds.size() == 3 && survey.grounds[0].kind == GroundKind::Solid &&
                survey.grounds[1].kind == GroundKind::OneWay);
        QVERIFY(survey.classes == (std::set<std::string>{"Box", "Lever"}) && survey.levels.size() == 2);
    }

    void stackedTilesKeepTheirOrderAndFlips() {
        const QImage picture = gamePictureOf(imported(changed(), chosen()), {32, 0, 64, 32});
        const QList<QRgb> colors{picture.pixel(1, 17),  picture.pixel(30, 30), picture.pixel(14, 20),
                                 picture.pixel(20, 20), picture.pixel(20, 12), picture.pixel(30, 1),
                                 picture.pixel(60, 30)};
        QCOMPARE(colors, (QList<QRgb>{0xffffffff, 0xffffffff, 0xff00ff00, 0xff00ff00, 0xff0000ff, 0xffffffff,
                                      0xff102030}));
    }

    void entitiesHaveTheirFieldsAndReferences() {
        const Document document = imported(changed(), chosen());
        const Marker& lever = *document.items.find({"p-a"})->as<Marker>();
        QVERIFY(lever.position == (Vec2{2.5, -1}) &&
                lever.tags == (std::vector<std::string>{"Lever", "use"}));
        QCOMPARE(boundsOf(lever.shapes.at(0).geometry, {}), (Rect{{-0.5, 0}, {0.5, 1}}));
        QCOMPARE(*findProperty<std::string>(lever.properties, "opens.0"), "p-b");
        QCOMPARE(*findProperty<Vec2>(lever.properties, "goal"), (Vec2{2, 0.5}));
        QVERIFY(*findProperty<int>(lever.properties, "hp") == 3 &&
                *findProperty<std::string>(lever.properties, "kind") == "Big" &&
                *findProperty<Color>(lever.properties, "glow") == (Color{255, 128, 0}) &&
                lever.properties.size() == 6);
        const Body& box = bodyWithId(document, "p-b");
        QVERIFY(isDynamic(box) && box.images.at(0).scale == (Vec2{2, 1}));
        QCOMPARE(worldBoundsOf(box), (Rect{{6, -3}, {8, -2}}));
        QCOMPARE(
            *findProperty<std::string>(document.items.find({"p-level-0"})->gameData().properties, "music"),
            "écho");
        const Tiles& far = tilesWithId(document, "p-level-5-layer-3-tiles");
        QVERIFY(layerCalled(document, far.layer).parallax == (Vec2{0.5, 1}) &&
                far.tiles.palette[0].images[0].opacity == 0.5);
        QCOMPARE(far.position +
                     layerCalled(document, far.layer).look().shiftFor(areaOfLevel(document, 5).center()),
                 (Vec2{6, -2}));
    }

    void oneLevelComesWithoutReferencesToOthers() {
        ImportSettings settings = chosen();
        settings.levels = {"Start"};
        const Document document = imported(changed(), settings);
        QVERIFY(!document.items.find({"p-b"}));
        QCOMPARE(described(dressed(document).problems), "");
        VERIFY_CONTAINS(reportOf(changed(), settings), "A reference to an entity that was not imported");
        settings.levels = {"Nowhere"};
        VERIFY_CONTAINS(reportOf(changed(), settings), "There is no level \"Nowhere\"");
    }

    void levelsNeverOverlap() {
        QCOMPARE(areaOfLevel(imported(changed("Free", "LinearHorizontal"), chosen()), 5).low, (Vec2{8, -2}));
        QCOMPARE(areaOfLevel(imported(changed("Free", "LinearVertical"), chosen()), 5).low, (Vec2{0, -8}));
        const Document deep = imported(
            changed("'worldX': 96, 'worldY': 32", "'worldX': 32, 'worldY': 0, 'worldDepth': 1"), chosen());
        QVERIFY(areaOfLevel(deep, 5).high.y < areaOfLevel(deep, 0).low.y);
        QJsonObject root = QJsonDocument::fromJson(m_seed).object();
        const QJsonArray levels = root.take("levels").toArray();
        root["worlds"] = QJsonArray{QJsonObject{{"identifier", "A"}, {"levels", QJsonArray{levels[0]}}},
                                    QJsonObject{{"identifier", "B"}, {"levels", QJsonArray{levels[1]}}}};
        const Document worlds = imported(written(root), chosen());
        QVERIFY(areaOfLevel(worlds, 5).high.y < areaOfLevel(worlds, 0).low.y);
        QCOMPARE(worlds.items.find({"p-level-5"})->name(), "B/Deep");
    }

    void otherFormsGiveTheSame() {
        const Document plain = imported(changed(), chosen());
        QVERIFY(imported(
                    changed("'intGridCsv': [0, 0, 2, 3, 1, 1, 1, 1]",
                            "'intGrid': [{'coordId': 2, 'v': 1}, {'coordId': 3, 'v': 2}, {'coordId': 4, 'v': "
                            "0}, {'coordId': 5, 'v': 0}, {'coordId': 6, 'v': 0}, {'coordId': 7, 'v': 0}]"),
                    chosen()) == plain);
        QVERIFY(imported(changed("'x': 16, 'y': 0, 'w': 16, 'h': 16", "'srcRect': [16, 0, 16, 16]"),
                         chosen()) == plain);
        QVERIFY(
            imported(m_folder.writeBytes("p.json", "\xEF\xBB\xBF" + QByteArray(m_seed).replace('\n', "\r\n")),
                     chosen()) == plain);

        // A level's copy of a layer's name gives way to the definition's.
        QByteArray stale = QByteArray(m_seed).replace("\"Land\"", "\"Lnad\"");
        stale.replace("\"intGridValues\"", "\"identifier\": \"Land\", \"intGridValues\"");
        QVERIFY(imported(m_folder.writeBytes("p.ldtk", stale), chosen()) == plain);

        QJsonObject root = QJsonDocument::fromJson(m_seed).object();
        QJsonArray levels = root["levels"].toArray();
        QJsonObject deep = levels[1].toObject();
        const QString apart = written(deep, "p/Deep.ldtkl");
        deep["layerInstances"] = QJsonValue::Null;
        deep["externalRelPath"] = "p\\Deep.ldtkl";
        levels[1] = deep;
        root["levels"] = levels;
        QVERIFY(imported(written(root), chosen()) == plain);
        VERIFY_CONTAINS(refusalOf(apart), "Import the .ldtk project");
        m_folder.write("p/Deep.ldtkl", "{'layerInstances':\n 5}");
        VERIFY_CONTAINS(refusalOf(written(root)),
                        "level \"Deep.ldtkl\", key \"layerInstances\": Line 2: Expected a list");
        QFile::remove(apart);
        VERIFY_CONTAINS(reportOf(written(root)), "is missing, so it was left out");
    }

    void damageHasItsPlaceAndCause() {
        VERIFY_CONTAINS(refusalOf(changed("[0, 0, 2, 3, 1, 1, 1, 1]", "[1]")), "19:20");
        VERIFY_CONTAINS(refusalOf(changed("[0, 0, 2, 3, 1, 1, 1, 1]", "[1]")),
                        "There are 1 cells, where the size needs 8");
        VERIFY_CONTAINS(refusalOf(changed("'px': [8, 8]", "'px': [8]")), "key \"px\": Expected two numbers");
        VERIFY_CONTAINS(refusalOf(changed("'__cWid': 4", "'__cWid': 2000000000")), "32 million cells");
        VERIFY_CONTAINS(refusalOf(changed("'__gridSize': 16, '__cWid'", "'__gridSize': 0, '__cWid'")),
                        "from 1 to 16384");
        VERIFY_CONTAINS(refusalOf(m_folder.writeBytes("p.ldtk", m_seed.first(900))), "error");
    }

    void theCommandGuessesTheGroundAndMakesTheNewestVersion() {
        const Outputs done =
            runProgram(BOXWRIGHT_CLI, {"import", changed("Lever", "Coin"), "-o", m_folder.path("o.boxwright"),
                                       "--prefab", "Box=crate"});
        VERIFY_CONTAINS(done.out, "\"Land/platform\" is one-way");
        const Document document = openProject(m_folder.path("o.boxwright")).value.value();
        QVERIFY(levelVersionOf(document) == 2 && findInstance(document, {"p-a"})->prefab == "coin" &&
                findInstance(document, {"p-b"})->prefab == "crate");
    }

    void realProjectsLookAsTheirTilesSay() {
        const QStringList files = corpusFiles("ldtk", {"*.ldtk"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        for (const QString& file : files) {
            const QJsonObject level = QJsonDocument::fromJson(contentOf(file))["levels"][0].toObject();
            const Document document =
                *readProject(
                     writeProject(imported(file, {.levels = {level["identifier"].toString().toStdString()}})))
                     .value;
            QVERIFY(dressed(document).isPlayable());
            // One has its tileset elsewhere.
            if (reportOf(file).contains("is missing"))
                continue;
            const QImage expected = paintedFromJson(level, QFileInfo(file).dir());
            const QPoint corner(std::max(level["worldX"].toInt(), 0), std::max(level["worldY"].toInt(), 0));
            QCOMPARE(shareThatDiffers(gamePictureOf(document, expected.rect().translated(corner)), expected),
                     0.0);
        }
    }
};

REGISTER_SUITE(LdtkImportTest)
#include "ldtk_import_test.moc"

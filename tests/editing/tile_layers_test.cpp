// Tile layers: how they look in a game and on the canvas, and that they work as other items do.
#include "core/document/file/project_file.h"
#include "core/document/file/versions.h"
#include "tests/support/maps.h"
#include "tests/support/programs.h"
#include "tests/support/qt_versions.h"
#include "tests/support/window/driver.h"
#include "tests/support/window/game_picture.h"

#include <boxwright/level_file.h>

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace boxwright;

class TileLayersTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    Document map(const QString& layers, const QString& tiles = {}, const QString& attributes = {}) {
        return imported(m_folder.write("m.tmx", tmxText(layers, tiles, attributes)),
                        {.pixelsPerMeter = 16, .solidLayers = {"Land"}});
    }

    /// Tiled's picture has no parallax or background, and outlines objects that a game does not show.
    static QString keepOnlyPictures(const QString& file) {
        QString text = contentOf(file);
        text.remove(QRegularExpression(" (parallax[a-z]*|backgroundcolor)=[^ />]*"));
        text.remove(QRegularExpression("<object (?![^>]*(gid|template)=)([^>]*/>|[^>]*>.*?</object>)",
                                       QRegularExpression::DotMatchesEverythingOption));
        writeFile(file, text.toStdString());
        return text;
    }

    /// It changes the file.
    double shareUnlikeTiled(const QString& file) {
        const QString text = keepOnlyPictures(file);
        // Debian's tmxrasterizer reads no templates.
        const QString detached = text.contains(" template=") ? file + ".detached.tmx" : file;
        if (detached != file)
            runProgram("tiled", {"--detach-templates", "--export-map", "tmx", file, detached});
        keepOnlyPictures(detached);
        QFile::remove(m_folder.path("tiled.png"));
        runProgram("tmxrasterizer", {detached, m_folder.path("tiled.png"), "--no-smoothing"});
        const QImage theirs(m_folder.path("tiled.png"));
        const Document document = imported(file);
        const QImage ours =
            gamePictureOf(document, theirs.rect().translated(cornerOfTiledsPicture(text, document)));
        return shareThatDiffers(ours, theirs);
    }

    /// It begins at the first 16 cells that an infinite map uses, and makes room for layers' offsets.
    static QPoint cornerOfTiledsPicture(const QString& text, const Document& document) {
        Rect cells;
        for (const Tiles& layer : itemsOfKind<Tiles>(document))
            for (const TileRun& run : layer.tiles.runs)
                cells.include(layer.tiles.cornerOf(run.x & -16, -(run.y & -16)) * 32);
        const Vec2 first = text.contains("<chunk ") ? cells.low : Vec2();
        const auto margin = [&](const QString& axis) {
            double least = 0;
            for (const auto& match : QRegularExpression("offset" + axis + "=.(-[0-9.]+)").globalMatch(text))
                least = std::min(least, match.captured(1).toDouble());
            return std::floor(least);
        };
        return {qRound(first.x + margin("x")), qRound(first.y + margin("y"))};
    }

    static inline const QString blinking = "<tile id='0'><animation><frame tileid='1' duration='100'/><frame "
                                           "tileid='2' duration='50'/></animation></tile>";

private slots:

    void initTestCase() { writeTileset(m_folder); }

    void flipsAndOverlapsAreAsInTiledInEveryOrder() {
        SKIP_WITHOUT_HOST_TOOLS();
        QRandomGenerator random(1);
        for (const char* order : {"right-down", "right-up", "left-down", "left-up"}) {
            QStringList cells;
            for (int i = 0; i < 32; ++i)
                cells << QString::number(
                    random.bounded(4) == 0 ? 0 : random.bounded(8U) << 29 | random.bounded(1U, 4U));
            const QString text =
                tmxText(tmxLayer(cells.join(','), {}, "name='a' tintcolor='#80ffc0' opacity='0.8'"), {},
                        QString("renderorder='%1'").arg(order));
            const QString smallCells = QString(text).replace("height='2' tilewidth='16' tileheight='16'",
                                                             "height='8' tilewidth='12' tileheight='10'");
            QCOMPARE(shareUnlikeTiled(m_folder.write("m.tmx", smallCells)), 0.0);
        }
    }

    void realMapsLookAsInTiled() {
        SKIP_WITHOUT_HOST_TOOLS();
        const QStringList files = corpusFiles("tiled", {"*.tmx"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        QCOMPARE(runProgram("cp", {"-rL", "--no-preserve=mode", CORPUS_DIR "/tiled", m_folder.path("real")})
                     .status,
                 0);
        for (QString file : files) {
            file.replace(CORPUS_DIR "/tiled", m_folder.path("real"));
            if (!refusalOf(file).isEmpty() || reportOf(file).contains("is missing"))
                continue;
            const double share = shareUnlikeTiled(file);
            qInfo("%s: %.3f%% of the pixels differ", qPrintable(QFileInfo(file).fileName()), 100 * share);
            QVERIFY(share < 0.01);
        }
    }

    void tilesAnimateByTheStepsOfTheGame() {
        const Document document = map(tmxLayer("1,0,0,0"), blinking);
        QList<QRgb> colors;
        for (const int step : {0, 5, 6, 8, 9})
            colors << gamePictureOf(document, {0, 0, 16, 16}, step).pixel(12, 12);
        QCOMPARE(colors, (QList<QRgb>{0xff00ff00, 0xff00ff00, 0xff0000ff, 0xff0000ff, 0xff00ff00}));
    }

    void parallaxAndRepeatsAreTiledsOwn() {
        const Document document =
            map("<imagelayer id='2' repeatx='1' offsety='16'><image source='tiles.png'/></imagelayer><group "
                "parallaxx='0.5'>" +
                    tmxLayer("3,0,0,0", {}, "id='1' name='Far' parallaxx='0.5'") + "</group>",
                {}, "parallaxoriginx='64'");
        // At 96 from the origin, the layer has come three quarters of that along.
        const QImage picture = gamePictureOf(document, {60, 0, 200, 32});
        QVERIFY(picture.pixel(72 - 60, 0) == 0xffffffff && picture.pixel(71 - 60, 0) == 0 &&
                picture.pixel(87 - 60, 0) == 0xff0000ff);
        QCOMPARE(picture.pixel(4 * 48 + 24 - 60, 30), 0xff00ff00);
    }

    void aLevelOfVersion1HasPictures() {
        Document document = map(tmxLayer("1,2,0,0,0,0,0,3"), blinking);
        const QImage asGrid = gamePictureOf(document, {0, 0, 64, 32});
        const Level newest = *readLevel(writeLevel(baked(document))).value;
        QVERIFY(newest.bodies.at(1).tiles && picturesOf(newest).size() == 1);
        setLevelVersion(document, 1);
        const Baked old = Baker().bake(document);
        VERIFY_CONTAINS(described(old.problems), "animated tiles stand still");
        const LevelBody& backdrop = *old.findBody({"m-layer-1-tiles-0_0"});
        QVERIFY(!backdrop.tiles && backdrop.images.size() == 3 && backdrop.images[2].id == "3_1");
        QVERIFY(backdrop.images[2].center == (Vec2{3.5, -1.5}) && backdrop.images[2].corner == (Vec2{32, 0}));
        QCOMPARE(gamePictureOf(document, {0, 0, 64, 32}), asGrid);
    }

    void aBadGridIsRefused() {
        const std::string text = writeLevel(baked(map(tmxLayer("1,2,0,0"))));
        VERIFY_CONTAINS(
            described(
                readLevel(QString::fromStdString(text).replace("[1, 2]", "[1, 3]").toStdString()).problems),
            "the palette does not have");
    }

    void itIsAnItemLikeOthers() {
        Document document = map(tmxLayer("1,2,0,3"));
        document.items.erase({"m-layer-1-ground-0_0"});
        document.layers.front().locked = false;
        QVERIFY(*readProject(writeProject(document)).value == document);
        const QImage before = gamePictureOf(document, {0, 0, 64, 16});
        Driver user;
        user.load(document);
        user.click({2.5, -0.5});
        QVERIFY(user.selection().empty());
        user.click({1.5, -0.5});
        QVERIFY(user.item().is<Tiles>());
        user.trigger("arrange.flipX");
        QCOMPARE(gamePictureOf(user.document(), {0, 0, 64, 16}), flippedPicture(before, true, false));
        user.trigger("edit.undo");
        user.trigger("edit.cut");
        user.trigger("edit.pasteInPlace");
        user.trigger("prefab.make");
        QVERIFY(user.item().is<Instance>());
        QCOMPARE(gamePictureOf(user.document(), {0, 0, 64, 16}), before);
    }

    void theCanvasShowsThemAtAnyZoom() {
        Driver user;
        Document document = map(tmxLayer(QString("3,").repeated(399) + '3', {}, "id='1' name='Far'"));
        user.load(document);
        for (const double zoom : {60.0, 3.0}) {
            user.editor().camera.center = {2.7, -50.7};
            user.editor().camera.zoom = zoom;
            const QColor shown =
                user.window().canvas().grab().toImage().pixelColor(user.pixelOf({2.7, -50.7}).toPoint());
            QVERIFY2(shown.blue() == 255 && shown.red() == (zoom > 4 ? 0 : shown.green()) && shown.red() < 40,
                     qPrintable(shown.name()));
        }
    }
};

REGISTER_SUITE(TileLayersTest)
#include "tile_layers_test.moc"

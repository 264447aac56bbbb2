// The sample games show what `render --view game` does.
#include "core/document/edits/imports.h"
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "tests/support/looks.h"
#include "tests/support/maps.h"
#include "tests/support/qt_versions.h"
#include "tests/support/shipped.h"

#include <QDir>
#include <QTemporaryDir>

using namespace boxwright;

class PicturesTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QImage rendered(const QString& file, const QStringList& options = {}) {
        QFile::remove(path("render.png"));
        runProgram(BOXWRIGHT_CLI, QStringList{"render", file, "-o", path("render.png"), "--view", "game",
                                              "--size", "960x540"} +
                                      options);
        return QImage(path("render.png"));
    }

    /// The platformer, standing still, and what the loaders' samples should show of it.
    QImage exportStill(const QString& folder, Loader loader) {
        Document document = sampleProject("platformer");
        document.world.gravity = {};
        editBody(document, {"hero"}, [](Body& hero) {
            hero.position = {17.37, 3.21};
            hero.animations[0].frames.resize(1);
            hero.mirrored = true;
        });
        const ImportFolder map;
        writeTileset(map);
        const QString cells = QString("1,2147483650,0,3,").repeated(9) + "1,1,1,1";
        EditState state{document, {}};
        const Document tiles =
            imported(map.write("m.tmx", tmxText(tmxLayer(cells, {}, "name='a' tintcolor='#c0c0ff'"))),
                     {.pixelsPerMeter = 16});
        moveImported(state, addImported(state, tiles), {19, 12});
        document = state.document;
        QDir().mkpath(path(folder));
        const QString level = path(folder + "/game.level.json");
        exportLevel(*dressed(document).level,
                    ExportSettings{level.toStdString(), ExportFormat::Level, false, true, loader});
        return rendered(level, {"--center", "17.37,5.21"});
    }

private slots:

    void theSdlGameShowsTheSame_data() {
        QTest::addColumn<QString>("project");
        for (const QFileInfo& project : QDir(SOURCE_DIR "/samples").entryInfoList({"*.boxwright"}))
            QTest::newRow(qPrintable(project.baseName())) << project.filePath();
    }

    void theSdlGameShowsTheSame() {
        QFETCH(QString, project);
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", project, "-o", path("a.level.json")});
        VERIFY_RUNS("xvfb-run", {"-a", "-s", "-screen 0 1024x768x24", BIN_DIR "/boxwright_sdl",
                                 path("a.level.json"), path("sdl.bmp")});
        const QImage ours = rendered(project);
        const double share = shareThatDiffers(ours, QImage(path("sdl.bmp")));
        qInfo("%.3f%% of the pixels differ", 100 * share);
        QVERIFY(share < 0.01);
        QVERIFY(shareThatDiffers(ours, flippedPicture(ours, false, true)) > 0.02);
        QCOMPARE(rendered(path("a.level.json")), ours);
    }

    void theLoveGameShowsTheSame() {
        const QImage ours = exportStill("love", Loader::Love);
        writeFile(path("love/main.lua"), *readWholeFile(SOURCE_DIR "/samples/games/love/main.lua").value + R"(
            function love.errorhandler(message) print(message) end
            local draw = love.draw
            function love.draw()
              draw()
              love.graphics.captureScreenshot(function(picture)
                assert(io.open(love.filesystem.getSource() .. "/shot.png", "wb")):write(picture:encode("png"):getString())
                love.event.quit()
              end)
            end)");
        writeFile(
            path("love/conf.lua"),
            "function love.conf(t) t.modules.audio, t.window.width, t.window.height = false, 960, 540 end");
        const Outputs game =
            runProgram("xvfb-run", {"-a", "-s", "-screen 0 1024x768x24", "love", path("love")});
        const double share = shareThatDiffers(ours, QImage(path("love/shot.png")));
        qInfo("%.3f%% of the pixels differ", 100 * share);
        QVERIFY2(share < 0.01, qPrintable(game.out + game.errors));
    }

    void theWebPageShowsTheSame() {
        const QImage ours = exportStill("web", Loader::Web);
        const Outputs page =
            runProgram("chromium", {"--headless", "--no-sandbox", "--use-angle=swiftshader",
                                    "--enable-unsafe-swiftshader", "--disable-background-networking",
                                    "--allow-file-access-from-files", "--user-data-dir=" + path("profile"),
                                    "--virtual-time-budget=300", "--hide-scrollbars", "--window-size=960,800",
                                    "--screenshot=" + path("web.png"),
                                    "file://" + installSampleGames(path("prefix")) +
                                        "/web/index.html?level=" + path("web/game.level.json")});
        const double share = shareThatDiffers(ours, QImage(path("web.png")).copy(ours.rect()));
        qInfo("%.3f%% of the pixels differ", 100 * share);
        QVERIFY2(share < 0.01, qPrintable(page.errors.right(400)));
    }

    void renderIsTransparentWhereNothingIsAndMarksWhatIsMissing() {
        writeFile(path("bare.boxwright"), projectText(dressedMaterials + R"('bodies': [
            {'id': 'a', 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 2], 'material': 'red'}, {'id': 'zone', 'kind': 'circle', 'radius': 9, 'role': 'sensor'}]},
            {'id': 'b', 'position': [4, 0], 'images': [{'id': 'i', 'file': 'gone.png'}]}])"));
        const QImage picture = rendered(path("bare.boxwright"), {"--center", "0,0", "--height", "5.4"});
        QCOMPARE(picture.pixel(380, 170), 0xffff0000U);
        QCOMPARE(picture.pixel(379, 170), 0U);
        QVERIFY(qAlpha(picture.pixel(880, 270)) > 0 && qGreen(picture.pixel(880, 270)) < 64);
        QCOMPARE(runProgram(BOXWRIGHT_CLI,
                            {"render", path("bare.boxwright"), "-o", path("b.png"), "--center", "3"})
                     .status,
                 2);
    }
};

REGISTER_SUITE(PicturesTest)
#include "pictures_test.moc"

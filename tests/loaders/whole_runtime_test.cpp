// The npm package and the LuaJIT binding, from empty folders, with the manual's code and the samples.
#include "tests/support/looks.h"
#include "tests/support/shipped.h"

#include <QDirIterator>

using namespace boxwright;

class WholeRuntimeTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;
    QString m_games;
    QImage m_expected;

    QString installed(const QString& name) const { return m_folder.path("prefix/" + name); }

    static Outputs npmIn(const QString& folder, const QString& arguments) {
        return runProgram("env", QStringList{"-C", folder, "npm", "--offline", "--no-audit", "--no-fund"} +
                                     arguments.split(' '));
    }

    void bundleInto(const QString& folder) {
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"export", m_folder.path("game.boxwright"), "-o", m_folder.path(folder), "--bundle"});
    }

    void compareWalk(const QString& picture) {
        const double share = shareThatDiffers(m_expected, QImage(picture + ".png"));
        qInfo("%.3f%% of the pixels differ", 100 * share);
        QVERIFY(share < 0.01);
        const double walked = shareThatDiffers(m_expected, QImage(picture + "-walked.png"));
        QVERIFY2(walked > 0.02 && walked < 0.9, qPrintable(shown(walked)));
    }

    void setUpLove(const QString& folder) {
        bundleInto(folder);
        const QString library =
            QDirIterator(installed(""), {"libboxwright.so"}, QDir::Files, QDirIterator::Subdirectories)
                .next();
        for (const QString& file : {installed("share/boxwright/resources/love/boxwright_runtime.lua"),
                                    installed("include/boxwright/boxwright.h"), library})
            QVERIFY(QFile::copy(file, m_folder.path(folder + '/' + QFileInfo(file).fileName())));
    }

private slots:

    void initTestCase() {
        SKIP_WITHOUT_WASM();
        m_games = installSampleGames(m_folder.path("prefix"));
        const Document document = project(walkKeys + R"(,
            {'id': 'crate', 'position': [-5, 0.5], 'tags': ['loot'], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}], 'properties': [
                {'id': 'hp', 'kind': 'integer', 'value': 7}, {'id': 'glow', 'kind': 'color', 'value': '#ff800040'}, {'id': 'aim', 'kind': 'vector', 'value': [1, 2]},
                {'id': 'big', 'kind': 'bool', 'value': true}, {'id': 'say', 'kind': 'text', 'value': 'é</script>'}]}],
            'prefabs': [{'id': 'ball', 'bodies': [{'id': 'b', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.2}]}]}])");
        QVERIFY(!saveProject(document, m_folder.path("game.boxwright")));
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"render", m_folder.path("game.boxwright"), "-o", m_folder.path("render.png"), "--view",
                     "game", "--size", "960x540", "--time", "1"});
        m_expected = QImage(m_folder.path("render.png"));
    }

    void anEmptyNpmProjectPlaysWithThePackedPackage() {
        bundleInto("npm");
        const QString game = m_folder.path("npm");
        m_folder.write("npm/package.json", "{'type': 'module'}");
        QCOMPARE(npmIn(installed("share/boxwright/resources/web"), "pack --pack-destination " + game).status,
                 0);
        QCOMPARE(npmIn(game, "install ./" + QDir(game).entryList({"*.tgz"}).value(0)).errors, "");
        const QByteArray page = codeUnder("web.md", "The whole runtime");
        QVERIFY(page.count('\n') < 30);
        VERIFY_RUNS("node", {SOURCE_DIR "/tests/web/sample.mjs",
                             "file://" + m_folder.writeBytes("npm/index.html", page), game + "/shot"});
        compareWalk(game + "/shot");

        VERIFY_RUNS("node", {m_folder.writeBytes("npm/interface.mjs",
                                                 contentOf(SOURCE_DIR "/tests/web/interface.mjs")),
                             game + "/game.level.json", installed("include/boxwright/boxwright.h")});
        const QString typed =
            m_folder.writeBytes("npm/typed.ts", R"(import { Level, World, type LevelEvent } from 'boxwright';
            const world = new World(await Level.fetch('game.level.json'));
            export const events: LevelEvent[] = world.step(), vertices: Float32Array = world.draw(world.view(4, 3)).vertices;
            world.steer({ fly: true });)");
        const Outputs checked = runProgram(SOURCE_DIR "/node_modules/.bin/tsc",
                                           {"--noEmit", "--strict", "--module", "nodenext", "--target",
                                            "es2022", "--typeRoots", game + "/none", typed});
        QVERIFY2(checked.out.count("error") == 1 && checked.out.contains("'fly' does not exist"),
                 qPrintable(checked.out));
    }

    void theSamplesForEnginesPlay_data() {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"pixi", "phaser"})
            QTest::newRow(engine) << engine;
    }

    void theSamplesForEnginesPlay() {
        QFETCH(QString, engine);
        bundleInto(engine);
        QVERIFY(contentOf(m_games + '/' + engine + "/main.js").count('\n') < 40);
        VERIFY_RUNS("node", {SOURCE_DIR "/tests/web/sample.mjs",
                             "file://" + m_games + '/' + engine +
                                 "/index.html?level=" + m_folder.path(engine + "/game.level.json"),
                             m_folder.path(engine)});
        compareWalk(m_folder.path(engine));
    }

    void anEmptyLoveFolderPlays_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("guide") << codeUnder("love.md", "The whole runtime");
        QTest::newRow("sample") << contentOf(SOURCE_DIR "/samples/games/love-runtime/main.lua");
    }

    void anEmptyLoveFolderPlays() {
        QFETCH(QByteArray, code);
        const QString folder = QTest::currentDataTag();
        setUpLove(folder);
        QVERIFY(code.count('\n') < 30);
        m_folder.write(folder + "/conf.lua",
                       "function love.conf(t) t.window.width, t.window.height = 960, 540 end");
        m_folder.writeBytes(folder + "/main.lua", code + R"(
            function love.errorhandler(message) print(message) end
            local frame, update, draw = 0, love.update, love.draw
            function love.keyboard.isScancodeDown(code) return frame > 60 and code == "right" end
            function love.update() update(1 / 60) end
            function love.draw()
              frame = frame + 1
              draw()
              local name = ({ [60] = "shot", [100] = "shot-walked" })[frame]
              if frame > 100 then love.event.quit() end
              if not name then return end
              love.graphics.captureScreenshot(function(picture)
                local file = assert(io.open(love.filesystem.getSource() .. "/" .. name .. ".png", "wb"))
                file:write(picture:encode("png"):getString())
                file:close()
              end)
            end)");
        QCOMPARE(runProgram("env", {"ALSOFT_DRIVERS=null", "xvfb-run", "-a", "-s", "-screen 0 1024x768x24",
                                    "love", m_folder.path(folder)})
                     .out,
                 "");
        compareWalk(m_folder.path(folder + "/shot"));
    }

    void theBindingDoesEverything() {
        setUpLove("binding");
        m_folder.writeBytes("binding/conf.lua", contentOf(SOURCE_DIR "/tests/loaders/love/conf.lua"));
        m_folder.writeBytes("binding/main.lua", contentOf(SOURCE_DIR "/tests/web/interface.lua"));
        const Outputs outputs = runProgram("love", {m_folder.path("binding")});
        QVERIFY2(outputs.out == "All is well.\n", qPrintable(outputs.errors));
    }

    void whatIsInstalledHasNoDeadLinkOrImport() {
        const QRegularExpression link(
            "\\]\\(([^)#:]+)[)#]|[\"'](?:file:)?(\\.\\.?/[^\"']+\\.m?js|\\.\\./\\.\\./resources/web)[\"']");
        int count = 0;
        for (QDirIterator files(installed("share/boxwright"),
                                {"*.md", "*.html", "*.js", "*.mjs", "package.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            for (const QRegularExpressionMatch& match : link.globalMatch(contentOf(file))) {
                const QString target = match.captured(file.endsWith(".md") ? 1 : 2);
                count += target.isEmpty() ? 0 : 1;
                QVERIFY2(
                    QFileInfo::exists(QFileInfo(file).dir().filePath(target + (target.isEmpty() ? "." : ""))),
                    qPrintable(file + ": " + target));
            }
        }
        QVERIFY(count > 150);
    }
};

REGISTER_SUITE(WholeRuntimeTest)
#include "whole_runtime_test.moc"

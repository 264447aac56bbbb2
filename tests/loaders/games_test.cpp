// What games are given: the package, the schemas, the sample games and the code in the manual.
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "tests/support/looks.h"
#include "tests/support/shipped.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace boxwright;

class GamesTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QStringList m_projects;
    QStringList m_levels;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    static QString read(const QString& name) {
        QFile file(name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    }

    static std::string codeIn(const QString& page) {
        return read(SOURCE_DIR "/docs/" + page)
            .section("## The port\n", -1)
            .section("```", 1, 1)
            .section('\n', 1)
            .toStdString();
    }

    /// The platformer, with its images, as FOLDER/game.level.json.
    QString exportGame(const QString& folder, Loader loader) {
        QDir().mkpath(path(folder));
        const QString file = path(folder + "/game.level.json");
        exportLevel(*dressed(sampleProject("platformer")).level,
                    ExportSettings{file.toStdString(), ExportFormat::Level, false, true, loader});
        return file;
    }

private slots:

    void initTestCase() {
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", SOURCE_DIR "/samples", "-o", path("levels")});
        for (const QFileInfo& project : QDir(SOURCE_DIR "/samples").entryInfoList({"*.boxwright"})) {
            m_projects << project.filePath();
            m_levels << path("levels/" + project.baseName() + ".level.json");
        }
        QVERIFY(m_levels.size() >= 7);
    }

    void exportsAreTheSameByteForByte() {
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", SOURCE_DIR "/samples", "-o", path("again")});
        VERIFY_RUNS("diff", {"-r", path("levels"), path("again")});
    }

    void theSchemasAreCurrentAndTheSamplesMeetThem() {
        for (const QString format : {"project", "level"}) {
            const QString schema = SOURCE_DIR "/resources/schemas/" + format + ".schema.json";
            QVERIFY2(runProgram(BOXWRIGHT_CLI, {"schema", format}).out == read(schema),
                     "It is stale: write it anew with `boxwright schema`.");
            QStringList arguments{"-m", "jsonschema", schema};
            for (const QString& file : format == "level" ? m_levels : m_projects)
                arguments << "-i" << file;
            VERIFY_RUNS("/usr/bin/python3", arguments);
        }
        writeFile(
            path("bad"),
            projectText("'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': -7}]}]"));
        VERIFY_CONTAINS(runProgram("/usr/bin/python3",
                                   {"-m", "jsonschema", SOURCE_DIR "/resources/schemas/project.schema.json",
                                    "-i", path("bad")})
                            .errors,
                        "-7 is less than");
    }

    void everyPieceKeepsItsPointsInBox2d3() {
        const Outputs hulls =
            runProgram("node", QStringList(SOURCE_DIR "/tests/loaders/hulls.mjs") + m_levels);
        QVERIFY2(hulls.out.section(' ', 0, 0).toInt() > 100 && hulls.out.endsWith(" 0\n"),
                 qPrintable(hulls.out + hulls.errors));
        qInfo() << "Polygons, and those that lost a point:" << hulls.out.trimmed();
    }

    void aGameBuildsAgainstTheInstalledPackageWithoutQt() {
        VERIFY_RUNS("cmake",
                    {"--install", BIN_DIR "/..", "--component", "runtime", "--prefix", path("prefix")});
        QDir().mkpath(path("cpp"));
        QVERIFY(QFile::copy(SOURCE_DIR "/samples/games/minimal/CMakeLists.txt", path("cpp/CMakeLists.txt")));
        writeFile(path("cpp/main.cpp"), codeIn("runtime.md"));
        VERIFY_RUNS("cmake", {"-G", "Ninja", "-S", path("cpp"), "-B", path("cpp/build"),
                              "-DCMAKE_PREFIX_PATH=" + path("prefix"), "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                              "-DCMAKE_DISABLE_FIND_PACKAGE_GEOS=ON",
                              "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"});
        VERIFY_RUNS("cmake", {"--build", path("cpp/build")});
        VERIFY_CONTAINS(
            runProgram(path("cpp/build/boxwright_minimal"), {exportGame("cpp", Loader::None)}).out,
            "The hero is at ");
    }

    void theSdlGameIsWonAndReloads() {
        const QString level = exportGame("sdl", Loader::None);
        QProcess game;
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.setEnvironment(QProcess::systemEnvironment() << "SDL_VIDEODRIVER=dummy");
        game.start(BIN_DIR "/boxwright_sdl", {level, "55", "2.2"});
        QString said;
        const auto hears = [&](const char* text, int times) {
            return QTest::qWaitFor([&] { return (said += game.readAll()).count(text) == times; }, 30000);
        };
        QVERIFY2(hears("reached the goal", 1) && !said.contains(".png"), qPrintable(said));
        writeFile(level, "{");
        QVERIFY2(hears("error", 1), qPrintable(said));
        exportGame("sdl", Loader::None);
        QVERIFY2(hears("reached the goal", 2), qPrintable(said));
        game.terminate();
        QVERIFY(game.waitForFinished() && game.exitCode() == 0);
    }

    void theWebPageAndItsGuideRun() {
        const QString level = exportGame("web", Loader::Web);
        QVERIFY(QFile::link(SOURCE_DIR "/node_modules", path("web/node_modules")));
        writeFile(
            path("web/guide.mjs"),
            codeIn("web.md") +
                "import fs from 'node:fs'; console.log(play(fs.readFileSync(process.argv[2], 'utf8')));");
        VERIFY_CONTAINS(runProgram("node", {path("web/guide.mjs"), level}).out, "y: ");
        const Outputs page = runProgram(
            "chromium",
            {"--headless", "--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
             "--disable-background-networking", "--allow-file-access-from-files",
             "--user-data-dir=" + path("profile"), "--virtual-time-budget=500", "--dump-dom",
             "file://" + installSampleGames(path("all")) + "/web/index.html?level=" + level});
        QVERIFY2(page.out.contains(QRegularExpression(R"(\d\d bodies, step \d\d)")),
                 qPrintable(page.out.right(300) + page.errors.right(300)));
    }

    void theLoveGuideRuns() {
        exportGame("love", Loader::Love);
        writeFile(path("love/conf.lua"), read(SOURCE_DIR "/tests/loaders/love/conf.lua").toStdString());
        writeFile(path("love/main.lua"), codeIn("love.md"));
        const Outputs guide = runProgram("love", {path("love")});
        QVERIFY2(guide.out.contains(QRegularExpression(R"(\d\t[-\d])")), qPrintable(guide.errors));
    }
};

REGISTER_SUITE(GamesTest)
#include "games_test.moc"

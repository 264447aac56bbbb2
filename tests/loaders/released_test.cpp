// Holds this build to what the first release saved, exported, simulated and offered to games.
#include "core/document/file/project_file.h"
#include "core/geometry/planar.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <boxwright/level_file.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSysInfo>

using namespace boxwright;

namespace {

const QString releasedFolder = SOURCE_DIR "/tests/released/";

/// Leaves one polygon without points for each shape, and adds the area of its pieces to `areas`.
void forgetCuts(std::vector<Fixture>& fixtures, std::vector<double>& areas) {
    std::vector<Fixture> uncut;
    for (Fixture fixture : fixtures) {
        auto* polygon = std::get_if<PolygonPiece>(&fixture.piece);
        const double area = polygon ? signedArea(std::exchange(polygon->points, {})) : 0;
        if (!polygon || uncut.empty() || uncut.back() != fixture) {
            uncut.push_back(fixture);
            areas.push_back(0);
        }
        areas.back() += area;
    }
    fixtures = uncut;
}

std::vector<double> forgetCuts(Level& level) {
    std::vector<double> areas;
    const auto forgetIn = [&](LevelContent& content) {
        for (LevelBody& body : content.bodies) {
            forgetCuts(body.fixtures, areas);
            for (LevelAnimation& animation : body.animations)
                for (LevelFrame& frame : animation.frames)
                    forgetCuts(frame.fixtures, areas);
        }
    };
    forgetIn(level);
    std::ranges::for_each(level.prefabs, forgetIn);
    return areas;
}

/// The released runtime warns of a key that it does not know, where its schema lets one pass.
QJsonObject withoutOtherKeys(QJsonObject schema) {
    QJsonObject records = schema["$defs"].toObject();
    for (const QString& name : records.keys()) {
        QJsonObject record = records[name].toObject();
        QJsonArray keys = QJsonArray::fromStringList(record["properties"].toObject().keys());
        for (const QJsonValue kind : record.value("allOf").toArray())
            for (const QString& key : kind["then"]["properties"].toObject().keys())
                keys << key;
        record["propertyNames"] = QJsonObject{{"enum", keys}};
        records[name] = record;
    }
    schema["$defs"] = records;
    schema["additionalProperties"] = false;
    return schema;
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    static void addSamples() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"arena", "contraption", "fighter", "hills", "platformer", "platforms", "playground", "scrape"})
            QTest::newRow(name) << name;
    }

    QString exportOf(const QString& name) const { return m_folder.path("exports/" + name + ".level.json"); }

    /// Runs the released game for planck or LÖVE with the loader from `loaders`.
    Outputs play(const QString& engine, const QString& loaders, const QString& level) const {
        const auto copy = [&](const QString& file) {
            return m_folder.writeBytes(engine + '/' + QFileInfo(file).fileName(), contentOf(file));
        };
        if (engine == "node") {
            copy(loaders + "/boxwright.mjs");
            return runProgram("node", {copy(releasedFolder + "programs/game.mjs"), level});
        }
        copy(loaders + "/boxwright.lua");
        copy(releasedFolder + "programs/love/conf.lua");
        copy(releasedFolder + "programs/love/main.lua");
        return runProgram("love", {m_folder.path(engine), level});
    }

    static QString outputOf(const QString& engine) {
        return contentOf(releasedFolder + "programs/" + engine + ".txt");
    }

private slots:

    void initTestCase() {
        QVERIFY(QFile::link(SOURCE_DIR "/node_modules", m_folder.path("node_modules")));
        QCOMPARE(runProgram("cp", {"-r", releasedFolder + "samples", m_folder.path("")}).status, 0);
        const Outputs outputs =
            runProgram(BOXWRIGHT_CLI, {"export", m_folder.path("samples"), "-o", m_folder.path("exports")});
        QCOMPARE(outputs.errors, "");
        QCOMPARE(outputs.status, 0);
    }

    void anExportMovesAsItDid_data() { addSamples(); }

    void anExportMovesAsItDid() {
        if (QSysInfo::kernelType() != "linux" || QSysInfo::buildCpuArchitecture() != "x86_64")
            QSKIP("Other systems round differently.");
        QFETCH(QString, name);
        const Outputs outputs = runProgram(
            BOXWRIGHT_CLI, {"simulate", releasedFolder + "exports/" + name + ".level.json", "--steps", "1500",
                            "--every", "100", "--input", releasedFolder + "poses/" + name + ".input.json"});
        QCOMPARE(outputs.errors, "");
        const QString poses = QString(outputs.out).replace(QRegularExpression(R"(,"events":.*)"), "}");
        QCOMPARE(poses.split('\n'),
                 QString(contentOf(releasedFolder + "poses/" + name + ".trace")).split('\n'));
    }

    void aProjectAndItsLevelSaveUnchanged_data() { addSamples(); }

    void aProjectAndItsLevelSaveUnchanged() {
        QFETCH(QString, name);
        const QString project = releasedFolder + "samples/" + name + ".boxwright";
        const QString copy = m_folder.path("samples/" + name + ".boxwright");
        QVERIFY(!saveProject(openProject(copy).value.value(), copy));
        QCOMPARE(contentOf(copy), contentOf(project));
        const std::string text = contentOf(releasedFolder + "exports/" + name + ".level.json").toStdString();
        const Outcome<Level> level = readLevel(text);
        QCOMPARE(described(level.problems), "");
        QVERIFY(writeLevel(level.value.value()) == text);
    }

    void aProjectExportsTheSameLevel_data() { addSamples(); }

    void aProjectExportsTheSameLevel() {
        QFETCH(QString, name);
        Level now = readLevel(contentOf(exportOf(name)).toStdString()).value.value();
        Level then = readLevel(contentOf(releasedFolder + "exports/" + name + ".level.json").toStdString())
                         .value.value();
        const std::vector<double> areas = forgetCuts(now);
        const std::vector<double> oldAreas = forgetCuts(then);
        QCOMPARE(QString::fromStdString(writeLevel(now)).split('\n'),
                 QString::fromStdString(writeLevel(then)).split('\n'));
        for (std::size_t i = 0; i < areas.size(); ++i)
            COMPARE_NEAR(areas[i], oldAreas[i], oldAreas[i] / 100);
    }

    void theReleasedSchemaKnowsEveryKeyOfAVersionOneExport() {
        const QString schema = m_folder.writeBytes(
            "strict.json",
            QJsonDocument(withoutOtherKeys(
                              QJsonDocument::fromJson(contentOf(releasedFolder + "schemas/level.schema.json"))
                                  .object()))
                .toJson());
        QCOMPARE(runProgram(BOXWRIGHT_CLI, {"export", SOURCE_DIR "/tests/formats/version1.boxwright", "-o",
                                            exportOf("every-key")})
                     .status,
                 0);
        QStringList arguments{"-m", "jsonschema", schema};
        for (const QFileInfo& level : QDir(m_folder.path("exports")).entryInfoList(QDir::Files))
            arguments << "-i" << level.filePath();
        const Outputs outputs = runProgram("/usr/bin/python3", arguments);
        QVERIFY2(outputs.status == 0, qPrintable(outputs.errors.left(1000)));
        const QString newer = m_folder.write(
            "newer.json", "{'format': 'boxwright-level', 'version': 1, 'bodies': [{'id': 'a', 'novel': 1}]}");
        VERIFY_CONTAINS(runProgram("/usr/bin/python3", {"-m", "jsonschema", schema, "-i", newer}).errors,
                        "novel");
    }

    void theReleasedLoadersPlayAVersionOneExport() {
        for (const char* engine : {"node", "love"}) {
            const Outputs outputs = play(engine, releasedFolder + "loaders", exportOf("arena"));
            QVERIFY2(outputs.out == outputOf(engine), qPrintable(outputs.errors + outputs.out));
        }
    }

    void theReleasedProgramsStillWork_data() {
        QTest::addColumn<QString>("level");
        QTest::newRow("the released export") << releasedFolder + "exports/arena.level.json";
        QTest::newRow("a new export") << exportOf("arena");
        const QString upgraded = m_folder.writeBytes("upgraded/arena.boxwright",
                                                     contentOf(m_folder.path("samples/arena.boxwright")));
        runProgram(BOXWRIGHT_CLI, {"format", upgraded, "--upgrade"});
        runProgram(BOXWRIGHT_CLI, {"export", upgraded, "-o", upgraded + ".json"});
        VERIFY_CONTAINS(contentOf(upgraded + ".json").left(60), "\"version\": 2");
        VERIFY_CONTAINS(contentOf(upgraded + ".json"), "\"shares\"");
        QTest::newRow("an upgraded export") << upgraded + ".json";
    }

    void theReleasedProgramsStillWork() {
        QFETCH(QString, level);
        const Outputs native = runProgram(BIN_DIR "/../tests/released_game", {level});
        QCOMPARE(native.out + native.errors, outputOf("cpp"));
        for (const char* engine : {"node", "love"}) {
            const Outputs outputs = play(engine, SOURCE_DIR "/resources/loaders", level);
            QVERIFY2(outputs.out == outputOf(engine), qPrintable(outputs.errors + outputs.out));
        }
    }
};

REGISTER_SUITE(ReleasedTest)
#include "released_test.moc"

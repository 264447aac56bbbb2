#include "core/document/file/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <numbers>

using namespace boxwright;

class CommandLineTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QString m_out;
    QString m_errors;

    /// With no display, and no platform set.
    int call(const QString& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(BOXWRIGHT_CLI, arguments.split(' '));
        process.waitForFinished();
        m_out = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private slots:

    void initTestCase() {
        QVERIFY(!writeFile(m_folder.filePath("good.boxwright"),
                           projectText(R"('materials': [{'id': 'red', 'color': '#ff0000'}], 'bodies': [
            {'id': 'gate', 'position': [0, -3], 'shapes': [{'id': 'area', 'kind': 'box', 'size': [4, 1], 'role': 'sensor'}]},
            {'id': 'ball', 'type': 'dynamic', 'angularVelocity': 4, 'shapes': [{'id': 'skin', 'kind': 'circle', 'radius': 1, 'material': 'red'}]}])")));
        QVERIFY(!writeFile(
            m_folder.filePath("bad.boxwright"),
            projectText("'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': -1}]}]")));
    }

    void aFolderGivenByRelativePathIsNotRepeatedInTheOutput() {
        QVERIFY(QDir(m_folder.path()).mkpath("game/world"));
        QVERIFY(
            QFile::copy(m_folder.filePath("good.boxwright"), m_folder.filePath("game/world/one.boxwright")));
        QCOMPARE(call("export game -o built"), 0);
        QVERIFY(QFile::exists(m_folder.filePath("built/world/one.level.json")));
    }

    void helpAndVersion() {
        QCOMPARE(call("--version"), 0);
        QVERIFY(m_out.startsWith("boxwright 0."));
        QCOMPARE(call("--help"), 0);
        VERIFY_CONTAINS(m_out, "boxwright render FILE");
        QCOMPARE(call("simulate --help"), 0);
        VERIFY_CONTAINS(m_out, "--every K");
    }

    void wrongUsageGivesTwo() {
        for (const char* arguments :
             {"chekc", "--nope", "check", "check a b", "export good.boxwright",
              "export good.boxwright -o good.boxwright", "export good.boxwright -o x --format y",
              "simulate good.boxwright", "simulate good.boxwright --steps -1",
              "simulate good.boxwright --steps 1 --every 0", "render good.boxwright -o x.png --size 9",
              "render good.boxwright -o x.png --time nan"})
            QVERIFY2(call(arguments) == 2 && !m_errors.isEmpty(), arguments);
    }

    void badInputGivesOneAndLeavesTheOutput() {
        QCOMPARE(call("check good.boxwright"), 0);
        QCOMPARE(m_out + m_errors, "");
        QVERIFY(!writeFile(m_folder.filePath("kept"), "old"));
        for (const char* arguments : {"check bad.boxwright", "export bad.boxwright -o kept",
                                      "simulate bad.boxwright --steps 1", "render bad.boxwright -o kept"}) {
            QCOMPARE(call(arguments), 1);
            VERIFY_CONTAINS(m_errors,
                            R"(bad.boxwright: error: body "a", shape "s", key "radius": -1 is out of range)");
        }
        QCOMPARE(QFileInfo(m_folder.filePath("kept")).size(), 3);
        QCOMPARE(call("check none.boxwright"), 1);
        QCOMPARE(call("export good.boxwright -o none/out"), 1);
        VERIFY_CONTAINS(m_errors, "none/out: error: The file cannot be written");
    }

    void strictFailsOnAWarningInAProjectOrALevel() {
        QVERIFY(
            !writeFile(m_folder.filePath("odd.boxwright"),
                       projectText("'bodies': [{'id': 'a', 'images': [{'id': 'i', 'file': 'lost.png'}]}]")));
        QCOMPARE(call("export odd.boxwright -o odd.json"), 0);
        QCOMPARE(call("export good.boxwright -o good.json"), 0);
        for (const QString suffix : {"boxwright", "json"}) {
            QCOMPARE(call("check --strict good." + suffix), 0);
            QCOMPARE(call("check odd." + suffix), 0);
            QCOMPARE(call("check --strict odd." + suffix), 1);
            VERIFY_CONTAINS(m_errors, "lost.png\" is missing");
        }
        QVERIFY(!writeFile(
            m_folder.filePath("odd.json"),
            R"({"format": "boxwright-level", "version": 1, "bodies": [{"id": "a", "type": "dynamic"}]})"));
        QCOMPARE(call("check odd.json"), 1);
        VERIFY_CONTAINS(m_errors, "odd.json: error: body \"a\"");
    }

    void formatRewritesAFolderAndUpgradesOnlyOnRequest() {
        QVERIFY(QDir(m_folder.path()).mkpath("messy/deep"));
        const QString file = m_folder.filePath("messy/deep/a.boxwright");
        const QString keys = "'bodies': [{'id': 'b', 'name': 'a//b'}, {'id': 'a'}]";
        QVERIFY(!writeFile(file, "\n// Mine\n" + projectText(keys)));
        QCOMPARE(call("format messy"), 0);
        VERIFY_CONTAINS(m_errors, "a.boxwright:2:1: warning: Comments");
        QCOMPARE(contentOf(file).toStdString(), writeProject(project(keys)));
        QCOMPARE(call("format messy --upgrade"), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(baked(openProject(file).value.value()).version, 2);
        const std::string marked =
            projectText("'world': {\n<<<<<<< a\n'stepRate': 30\n=======\n>>>>>>> b\n}");
        QVERIFY(!writeFile(file, marked));
        for (const char* arguments : {"format messy", "check messy"})
            QCOMPARE(call(arguments), 1);
        QCOMPARE(contentOf(file).toStdString(), marked);
    }

    void importKeepsToVersionOneUnlessAskedToUpgrade() {
        QVERIFY(QFile::copy(SOURCE_DIR "/resources/art/coin.png", m_folder.filePath("coin.png")));
        for (const int version : {1, 2}) {
            QCOMPARE(call(QString("import coin.png -o coin.boxwright") + (version == 2 ? " --upgrade" : "")),
                     0);
            QCOMPARE(baked(openProject(m_folder.filePath("coin.boxwright")).value.value()).version, version);
        }
    }

    void aLimitOnFileSizeGivesAMessage() {
        SKIP_WITHOUT_HOST_TOOLS();
        const Outputs outputs =
            runProgram("sh", {"-c", R"(ulimit -f 1; exec "$0" export "$1" -o "$2")", BOXWRIGHT_CLI,
                              SOURCE_DIR "/samples/hills.boxwright", m_folder.filePath("limited.json")});
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(outputs.errors, "File too large");
    }

    void aProjectAndItsExportGiveOneTrace() {
        QCOMPARE(call("export good.boxwright -o good.level.json"), 0);
        QCOMPARE(call("simulate good.level.json --steps 70 --every 30"), 0);
        const QString ofLevel = m_out;
        QCOMPARE(call("simulate good.boxwright --steps 70 --every 30"), 0);
        QCOMPARE(m_out, ofLevel);
        const QStringList lines = m_out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        const QJsonDocument second = QJsonDocument::fromJson(lines[1].toUtf8());
        QCOMPARE(second["step"].toInt(), 60);
        QCOMPARE(second["bodies"].toObject().keys(), QStringList{"ball"});
        COMPARE_NEAR(second["bodies"]["ball"]["velocity"][1].toDouble(), -10, 1e-4);
        COMPARE_NEAR(second["bodies"]["ball"]["angle"].toDouble(), 4 - 2 * std::numbers::pi, 1e-4);
        VERIFY_CONTAINS(
            lines[1],
            R"({"type":"enter","step":33,"body":"gate","shape":"area","other":"ball","otherShape":"skin"})");
        QVERIFY(lines[2].startsWith(R"({"step":70,)"));
    }

    void inputAtAStepActsOnTheMoveToTheNext() {
        QVERIFY(!writeFile(
            m_folder.filePath("walk.boxwright"),
            projectText("'bodies': [{'id': 'hero', 'type': 'dynamic', 'controller': {'kind': 'character', "
                        "'airControl': 1}, 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}]")));
        QVERIFY(!writeFile(m_folder.filePath("in.json"), R"([{"step": 2, "held": ["right"]}])"));
        QCOMPARE(call("simulate walk.boxwright --steps 3 --every 1 --input in.json"), 0);
        const auto speedAt = [this](int line) {
            return QJsonDocument::fromJson(
                       m_out.split('\n').at(line).toUtf8())["bodies"]["hero"]["velocity"][0]
                .toDouble();
        };
        QVERIFY(speedAt(1) == 0 && speedAt(2) == 1);
        QVERIFY(!writeFile(m_folder.filePath("in.json"), R"([{"step": 2, "held": ["rihgt"]}])"));
        QCOMPARE(call("simulate walk.boxwright --steps 3 --input in.json"), 1);
        VERIFY_CONTAINS(m_errors, "in.json:1:23: error: input 1, key \"held\"");
    }

    void renderDrawsTheLevelAtATime() {
        const auto isRedAt = [this](int y) {
            return QImage(m_folder.filePath("out.png")).pixelColor(90, y) == Qt::red;
        };
        QCOMPARE(call("render good.boxwright -o out.png --size 200x200"), 0);
        QCOMPARE(QImage(m_folder.filePath("out.png")).size(), QSize(200, 200));
        QVERIFY(isRedAt(40) && !isRedAt(120));
        QCOMPARE(call("render good.boxwright -o out.png --size 200x200 --time 0.6"), 0);
        QVERIFY(!isRedAt(40) && isRedAt(120));
    }
};

REGISTER_SUITE(CommandLineTest)
#include "command_line_test.moc"

#include "core/document/file/project_file.h"
#include "core/exchange/files.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QFileInfoList>

using namespace boxwright;

class ProjectFileTest : public QObject {
    Q_OBJECT
private slots:

    void aFaultOfStructureHasItsLineAndColumn_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "\n'bodies': [,]" << "file:2:12: error: This is not valid JSON";
        QTest::newRow("type")
            << "'bodies': [\n  {'id': 'é', 'angle': /* c */ 'up'}]"
            << "file:2:32: error: body \"é\", key \"angle\": Expected a number, found \"up\".";
        QTest::newRow("vector") << "'world': {\n'gravity': [1]}"
                                << "file:2:12: error: world, key \"gravity\": Expected two numbers";
        QTest::newRow("choice") << "'bodies': [{'id': 'a', 'type': 'Dynamic'}]"
                                << R"(Expected one of "static", "kinematic", "dynamic")";
        QTest::newRow("kind") << "'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'star'}]}]"
                              << R"(shape "s", key "kind": Expected one of "box")";
        QTest::newRow("dimension")
            << "'bodies': [{'id': 'a', 'shapes': [\n{'id': 's', 'kind': 'box'}]}]"
            << R"(file:2:1: error: body "a", shape "s", key "size": This key is missing)";
        QTest::newRow("no id") << "'bodies': [{'id': 'a'}, {}]" << "body 2, key \"id\": This key is missing";
        QTest::newRow("same id") << "'bodies': [{'id': 'a'},\n{'id': 'a'}]"
                                 << "file:2:8: error: key \"id\": An earlier body has the id \"a\" too";
        QTest::newRow("same key") << "'bodies': [],\n'bodies': []"
                                  << "file:2:1: error: key \"bodies\": This key is given twice";
        QTest::newRow("conflict") << "'bodies': [\n<<<<<<< HEAD\n]"
                                  << "file:2:1: error: This line is a git conflict marker";
        QTest::newRow("depth") << "'x': " + QString(100000, '[') << "nested more than 64 deep";
    }

    void aFaultOfStructureHasItsLineAndColumn() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        const Outcome<Document> read = readProject(projectText(keys));
        QVERIFY(!read.value);
        VERIFY_CONTAINS(described(read.problems), message);
    }

    void otherFormatsAndNewerVersionsAreRefusedByName() {
        VERIFY_CONTAINS(described(readProject(R"({"format": "boxwright-project", "version": 3})").problems),
                        "format version 3");
        VERIFY_CONTAINS(described(readProject(R"({"format": "boxwright-level", "version": 1})").problems),
                        "found \"boxwright-level\"");
        VERIFY_CONTAINS(described(readProject("[]").problems), "no such key");
    }

    void wrongValuesOpenAndAreReportedByItem() {
        const Document document = project(
            R"('bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'box', 'size': [0, 1], 'material': 'tin', 'layers': ['x']}]},
            {'id': 'b', 'type': 'dynamic'}, {'id': 'c/d'}, {'id': 'e', 'shapes': [{'id': 's', 'kind': 'polygon', 'points': [[0, 0], [1, 1], [2, 2]]},
            {'id': 't', 'kind': 'line', 'points': [[0, 0], [1, 0]], 'handles': [{'point': 2}]}, {'id': 'u', 'kind': 'line', 'points': []}]}])");
        const QString problems = described(Baker().bake(document).problems);
        for (const char* part :
             {R"(body "a", shape "s", key "size": 0 is out of range)", "no material \"tin\"",
              "no collision layer \"x\"", "body \"b\": This dynamic body has no mass", "hold a slash",
              "encloses no area", "A handle names a point", "no length"})
            VERIFY_CONTAINS(problems, part);
    }

    void unknownKeysWarnAndSurviveASave() {
        const Document document =
            project("'extra': {'a': [1, null, 'b']}, 'bodies': [{'id': 'a', 'postion': [1, 2], 'shapes': "
                    "[{'id': 's', 'kind': 'circle', 'radius': 1, 'Centre': 0}]}]");
        const Baked result = Baker().bake(document);
        QVERIFY(result.isPlayable());
        VERIFY_CONTAINS(described(result.problems), "Did you mean \"position\"?");
        VERIFY_CONTAINS(described(result.problems), "Did you mean \"center\"?");
        VERIFY_CONTAINS(QString::fromStdString(writeProject(document)), R"("extra": {"a": [1, null, "b"]})");
        QVERIFY(readProject(writeProject(document)).value == document);
    }

    void byteOrderMarkCommentsAndLineEndsAreRead() {
        const auto read = readProject("\xEF\xBB\xBF// note\r\n{\"world\": {\"stepRate\": "
                                      "3.0e1},\r\n\"version\": 1, \"format\": \"boxwright-project\"}");
        QVERIFY2(read.value, qPrintable(described(read.problems)));
        QCOMPARE(read.value->world.stepRate, 30);
    }

    void movingABodyChangesOneLine() {
        Document document = project(
            "'bodies': [{'id': 'b'}, {'id': 'a', 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}]");
        QStringList before = QString::fromStdString(writeProject(document)).split('\n');
        editBody(document, {"a"}, [](Body& body) { body.position = {1.5, 2}; });
        before[before.indexOf(R"(      "position": [0, 0],)")] = R"(      "position": [1.5, 2],)";
        QCOMPARE(QString::fromStdString(writeProject(document)).split('\n'), before);
    }

    void samplesAreCleanAndSaveUnchanged() {
        const QFileInfoList samples = QDir(SOURCE_DIR "/samples").entryInfoList({"*.boxwright"});
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples) {
            const Document document = openProject(sample.filePath()).value.value();
            QCOMPARE(described(Baker().bake(document).problems), "");
            QFile file(sample.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(QByteArray::fromStdString(writeProject(document, toPath(sample.canonicalPath()))),
                     file.readAll());
        }
    }
};

REGISTER_SUITE(ProjectFileTest)
#include "project_file_test.moc"

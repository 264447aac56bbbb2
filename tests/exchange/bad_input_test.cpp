// Files that are past a limit or blow up, and everything that the fuzzer has found.
#include "core/document/file/project_file.h"
#include "core/document/history.h"
#include "tests/support/exercise.h"
#include "tests/support/imports.h"

#include <QTest>

#include <box2d/box2d.h>

using namespace boxwright;

class BadInputTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    static QString listOf(int count, const std::function<QString(int)>& entry) {
        QStringList entries;
        for (int i = 0; i < count; ++i)
            entries << entry(i);
        return '[' + entries.join(',') + ']';
    }

    static QString bodyWith(const QString& shapes) {
        return "'bodies': [{'id': 'a', 'shapes': " + shapes + "}]";
    }

private slots:

    void pastALimitAProjectIsRefused_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nesting") << "'x': " + QString(65, '[') << "64 deep";
        QTest::newRow("list") << "'bodies': [" + QString("{},").repeated(300000) + "{}]" << "300,000 entries";
        QTest::newRow("hills") << bodyWith("[{'id': 'h', 'kind': 'hills', 'length': 10000, 'wavelength': [1, "
                                           "1], 'height': [99, 99]}]")
                               << "shape \"h\": The shape has more than 100,000 points";
        QTest::newRow("many hills") << bodyWith(listOf(300, [](int i) {
            return QString("{'id': '%1', 'kind': 'hills', 'length': 10000}").arg(i);
        })) << "5 million points";
        QTest::newRow("curves")
            << bodyWith("[{'id': 'c', 'kind': 'line', 'points': " +
                        listOf(300, [](int i) { return QString("[%1, 0]").arg(i); }) + ", 'handles': " +
                        listOf(300, [](int i) { return QString("{'point': %1, 'out': [0, 9000]}").arg(i); }) +
                        "}]")
            << "100,000 points";
        QTest::newRow("prefabs")
            << "'prefabs': " +
                   listOf(12,
                          [](int level) {
                              return QString("{'id': 'p%1', 'bodies': %2}")
                                  .arg(level)
                                  .arg(listOf(10, [&](int i) {
                                      return QString("{'id': '%1', 'kind': 'instance', 'prefab': 'p%2'}")
                                          .arg(i)
                                          .arg(level - 1);
                                  }));
                          })
            << "300,000 bodies";
    }

    void pastALimitAProjectIsRefused() {
        QFETCH(QString, keys);
        QFETCH(QString, cause);
        const Outcome<Document> opened =
            openProject(m_folder.writeBytes("big.boxwright", QByteArray::fromStdString(projectText(keys))));
        QVERIFY(!opened.value);
        VERIFY_CONTAINS(described(opened.problems), cause);
    }

    void aHugeFileIsRefusedUnread() {
        QFile file(m_folder.path("huge.boxwright"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(200'000'001));
        VERIFY_CONTAINS(described(openProject(file.fileName()).problems), "200 MB");
    }

    void anEditCannotMakeAProjectThatWouldNotOpen() {
        History history;
        const auto addHills = [&](const std::string& id) {
            return history.edit("Add", [&](EditState& state) {
                state.document.items.put(bodyOf(id, BodyType::Static, {}, Hills{{}, 10000}));
            });
        };
        int count = 0;
        while (count < 1000 && !addHills(std::to_string(count)))
            ++count;
        QVERIFY(count > 100 && count < 1000 && expansionOf(history.state().document).value);
        history.undo();
        QVERIFY(!addHills("again"));
    }

    void aScribbleIsRefusedBeforeItIsUntangled() {
        const QString points = listOf(
            1001, [](int i) { return QString("[%1, %2]").arg(std::cos(i * 3.1)).arg(std::sin(i * 3.1)); });
        VERIFY_CONTAINS(
            described(exercise("project", projectText(bodyWith("[{'id': 's', 'kind': 'polygon', 'points': " +
                                                               points + "}]")))),
            "crosses itself more than 10,000");
    }

    void aSimulationThatBlowsUpStopsAndNamesTheBody() {
        const auto simulation =
            simulationOf(project("'bodies': [{'id': 'a', 'type': 'dynamic', 'mass': 1}, {'id': 'b', 'name': "
                                 "'Crate', 'type': 'dynamic', 'mass': 1}]"));
        simulation->loaded().body("b")->SetTransform({2e9F, 0}, 0);
        run(*simulation, 1);
        QVERIFY(simulation->runtime().failure());
        VERIFY_CONTAINS(described({*simulation->runtime().failure()}), "blew up at \"Crate\"");
        const BodyState stopped = stateOf(*simulation, "a");
        run(*simulation, 5);
        QVERIFY(stateOf(*simulation, "a") == stopped);
        simulation->runtime().destroyBody(simulation->loaded(), "b");
        run(*simulation, 1);
        QVERIFY(!simulation->runtime().failure() && stateOf(*simulation, "a") != stopped);
    }

    /// A seed runs clean. A finding is named for what it must be refused with, after "says-", or else only
    /// has to be survived.
    void theFuzzersSeedsAndFindingsEndWell() {
        int count = 0;
        for (QDirIterator files(SOURCE_DIR "/tests/fuzz/inputs", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QFileInfo file = files.nextFileInfo();
            const Problems problems =
                exercise(file.dir().dirName(), contentOf(file.filePath()).toStdString());
            QVERIFY2(!file.fileName().startsWith("seed") || problems.empty(),
                     qPrintable(file.filePath() + described(problems)));
            VERIFY_CONTAINS(described(problems),
                            file.completeBaseName().section("says-", 1).replace('-', ' '));
        }
        QVERIFY(count >= 8);
    }
};

REGISTER_SUITE(BadInputTest)
#include "bad_input_test.moc"

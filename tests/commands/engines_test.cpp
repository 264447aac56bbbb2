// Choosing the version of Box2D, in the window and on the command line.
#include "core/document/file/project_file.h"
#include "core/engines/engines.h"
#include "core/exchange/files.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/window/driver.h"

#include <boxwright/level_file.h>

#include <numeric>

using namespace boxwright;

namespace {

const bool hasBothEngines = findEngine(Box2dVersion::Box2d3) != nullptr;

/// The steps between the times of each event. Effects are left out, since they follow the solver's noise.
std::map<std::string, std::vector<std::int64_t>> eventsOn(Box2dVersion engine, const Document& document) {
    const auto playback =
        std::move(startPlayback(std::make_shared<Level>(baked(document)), {}, engine).value.value());
    std::map<std::string, std::vector<std::int64_t>> steps;
    while (playback->stepCount() < 600) {
        playback->step();
        for (const Event& event : playback->events())
            if (event.type != EventType::Effect)
                steps[std::to_string(static_cast<int>(event.type)) + ' ' + std::string(event.body) + ' ' +
                      std::string(event.shape) + ' ' + std::string(event.other) + ' ' +
                      std::string(event.name)]
                    .push_back(event.step);
    }
    for (auto& [event, times] : steps)
        std::adjacent_difference(times.begin(), times.end(), times.begin());
    return steps;
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT
private slots:

    void bothGiveTheSameEvents_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("stepsApart");
        QTest::newRow("frames and hits") << "frames" << 0;
        // A fall takes half a step longer on Box2D 3, which adds gravity in sub-steps.
        QTest::newRow("sensors and their actions") << "triggers" << 1;
        QTest::newRow("breaking") << "joints" << 0;
    }

    void bothGiveTheSameEvents() {
        if (!hasBothEngines)
            QSKIP("This build has one version of Box2D.");
        QFETCH(QString, name);
        QFETCH(int, stepsApart);
        const Document document =
            openProject(SOURCE_DIR "/tests/loaders/levels/" + name + ".boxwright").value.value();
        const auto expected = eventsOn(Box2dVersion::Box2d2, document);
        auto actual = eventsOn(Box2dVersion::Box2d3, document);
        QVERIFY(!expected.empty());
        for (const auto& [event, steps] : expected)
            QVERIFY2(std::ranges::equal(steps, actual[event],
                                        [&](auto a, auto b) { return std::abs(a - b) <= stepsApart; }),
                     qPrintable(QString::fromStdString(event) + ": " + QTest::toString(steps) + " and " +
                                QTest::toString(actual[event])));
        QCOMPARE(actual.size(), expected.size());
    }

    void thePreviewUsesTheWorldsEngineOrOffersTheOther() {
        Driver user;
        user.load(project("'world': {'engine': 'box2d3'}, 'bodies': [{'id': 'b', 'type': 'dynamic', "
                          "'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}]"));
        user.waitForBake();
        Preview& preview = user.window().preview();
        if (!hasBothEngines) {
            user.dialogs().answer = Dialogs::Answer::Cancel;
            user.trigger("preview.step");
            QCOMPARE(user.dialogs().offered, (QStringList{"Box2D 3", "Box2D 2.4"}));
            QVERIFY(!preview.isRunning());
            user.dialogs().answer = Dialogs::Answer::Save;
        }
        user.trigger("preview.step");
        user.step(60);
        // Box2D 2.4 adds a step's gravity at once, and Box2D 3 in four parts.
        COMPARE_NEAR(user.editor().scene.find({"b"})->transform.origin.y, hasBothEngines ? -5.0208 : -5.0833,
                     1e-3);
        QVERIFY(user.document().world.engine == Box2dVersion::Box2d3);
    }

    void theCommandLineOverridesTheWorld() {
        const ImportFolder folder;
        const QString file = folder.writeBytes(
            "a.boxwright",
            QByteArray::fromStdString(
                projectText("'world': {'engine': 'box2d3', 'subStepping': true}, 'bodies': [{'id': 'b', "
                            "'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}]")));
        const Outputs checked = runProgram(BOXWRIGHT_CLI, {"check", file});
        VERIFY_CONTAINS(checked.out + checked.errors, "Box2D 3 cannot solve one impact a step");
        const auto simulated = [&](const QStringList& options) {
            return runProgram(BOXWRIGHT_CLI, QStringList{"simulate", file, "--steps", "60"} + options);
        };
        VERIFY_CONTAINS(simulated({"--engine", "box2d2"}).out, "-5.083");
        const Outputs own = simulated({});
        QCOMPARE(own.status, hasBothEngines ? 0 : 1);
        VERIFY_CONTAINS(own.out + own.errors,
                        hasBothEngines ? "-5.020" : "has no Box2D 3. Use Box2D 2.4 with --engine box2d2");
        QCOMPARE(simulated({"--engine", "chipmunk"}).status, 2);
    }

    void aVersionOneLevelSaysWhatItCannotCarry() {
        const ImportFolder folder;
        const QString attack =
            R"({'id': '%1', 'frames': [{'duration': 0.1, 'shapes': [{'id': 'blade', 'kind': 'box', 'size': [1, 1],
            'role': 'hit', 'properties': [{'id': 'damage', 'kind': 'integer', 'value': %2}]}]}]})";
        const QString file = folder.writeBytes(
            "a.boxwright", QByteArray::fromStdString(projectText(
                               "'prefabs': [{'id': 'enemy', 'bodies': [{'id': 'post'}]}], 'bodies': [{'id': "
                               "'t1', 'kind': 'instance', 'prefab': 'enemy', 'tags': ['boss']},"
                               "{'id': 'f', 'animations': [" +
                               attack.arg("jab").arg(10) + ',' + attack.arg("smash").arg(40) + "]}]")));
        const auto warnings = [&] {
            return runProgram(BOXWRIGHT_CLI, {"export", file, "-o", file + ".json"}).errors;
        };
        QCOMPARE(warnings().count("--upgrade"), 2);
        VERIFY_RUNS(BOXWRIGHT_CLI, {"format", file, "--upgrade"});
        QCOMPARE(warnings(), "");
        const Level level = readLevelFile(toPath(file + ".json")).value.value();
        QVERIFY(itemsTagged(level, "boss").at(0).instance->prefab == "enemy");
    }
};

REGISTER_SUITE(EnginesTest)
#include "engines_test.moc"

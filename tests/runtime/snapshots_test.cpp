// Saved games, and state that outlives a reload of the level.
#include "core/document/runs/runs.h"
#include "tests/support/projects.h"

using namespace boxwright;

namespace {

std::unique_ptr<Runtime> runtimeWith(const std::shared_ptr<const Level>& level) {
    auto runtime = std::move(Runtime::create(level->world).value.value());
    runtime->load(level);
    return runtime;
}

/// Goes on with the run from where the runtime is.
bool wins(Runtime& runtime, const SavedRun& saved, const std::function<void()>& beforeStep = {}) {
    const std::vector<Input> script = scriptOf(saved);
    while (static_cast<double>(runtime.stepCount()) * runtime.stepSeconds() < saved.seconds) {
        if (beforeStep)
            beforeStep();
        for (const Input& input : script)
            if (input.step == runtime.stepCount())
                runtime.setButtons(std::get<Buttons>(input.what));
        for (const Event& event : eventsOf(runtime, EventType::Enter, 1))
            if (event.body == saved.sensor && event.other == saved.body)
                return true;
    }
    return false;
}

const QString workshop =
    R"('prefabs': [{'id': 'ball', 'bodies': [{'id': 'b', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.3}]}]}],
    'bodies': [{'id': 'floor', 'position': [0, %1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [80, 1], 'center': [0, -0.5]}]},
    {'id': 'zone', 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 9], 'role': 'sensor'}]},
    {'id': 'lamp', 'type': 'dynamic', 'position': [9, 3], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]},
    {'id': 'fan', 'type': 'dynamic', 'position': [15, 3], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]},
    {'id': 'lift', 'type': 'kinematic', 'position': [-9, 3], 'path': {'mode': 'pingPong', 'keys': [{'time': 0}, {'time': 3, 'offset': [0, 4]}]}},
    {'id': 'sign', 'animations': [{'id': 'idle', 'frames': [{'duration': 1}]}, {'id': 'blink', 'frames': [{'duration': 0.3}, {'duration': 0.4}, {'duration': 0.5}]}]}
    %2], 'joints': [{'id': 'cord', 'kind': 'distance', 'bodyB': 'lamp', 'anchorA': [9, 5], 'breakForce': 100},
                    {'id': 'axle', 'kind': 'revolute', 'bodyB': 'fan', 'anchorA': [15, 3]}])";

std::unique_ptr<Runtime> openWorkshop(double floor = 0, const QString& more = ", {'id': 'junk'}") {
    return runtimeWith(std::make_shared<Level>(baked(project(workshop.arg(shown(floor), more)))));
}

/// Changes one thing of every kind.
void workIn(Runtime& runtime) {
    LoadedLevel& level = *runtime.copies().at(0);
    runtime.spawn(level, "ball", {{0, 2}}).value.value()->find("b")->slot = ~std::uint64_t{0};
    level.find("lamp")->applyImpulse({0, -9}, {9, 3});
    level.setMotor("axle", {true, 3, 500});
    level.path("lift")->setSpeed(0.5);
    level.animator("sign")->play("blink");
    level.find("junk")->setPose({4, 4}, 1);
    eventsOf(runtime, EventType::Enter, 100);
}

} // namespace

class SnapshotsTest : public QObject {
    Q_OBJECT
private slots:

    void everyFifthStepOfAWinningRunStillWins_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"boss", "moves", "platformer", "hills", "platforms", "fighter", "scrape"})
            QTest::newRow(name) << name;
    }

    void everyFifthStepOfAWinningRunStillWins() {
        QFETCH(QString, sample);
        const Document document = sampleProject(sample);
        const auto level = std::make_shared<const Level>(baked(document));
        const auto played = runtimeWith(level);
        std::vector<std::string> snapshots;
        QVERIFY(wins(*played, document.runs.at(0), [&] {
            if (played->stepCount() % 5 == 0)
                snapshots.push_back(played->snapshot());
        }));
        QList<qint64> lost;
        for (const std::string& snapshot : snapshots) {
            const auto fresh = runtimeWith(level);
            QCOMPARE(described(fresh->restore(snapshot)), "");
            const qint64 step = fresh->stepCount();
            if (!wins(*fresh, document.runs[0]))
                lost << step;
        }
        QVERIFY(snapshots.size() > 20);
        if (!lost.isEmpty())
            qInfo() << "The run is lost from the steps" << lost;
        QCOMPARE(lost, QList<qint64>());
    }

    void everyKindOfStateComesBack() {
        const auto played = openWorkshop();
        workIn(*played);
        played->destroyBody(*played->copies()[0], "junk");
        const auto fresh = openWorkshop();
        QCOMPARE(described(fresh->restore(played->snapshot())), "");
        QCOMPARE(fresh->stepCount(), 100);
        const LoadedLevel& level = *fresh->copies().at(0);
        QVERIFY(!level.hasJoint("cord") && !level.find("junk") &&
                level.motor("axle") == (JointMotor{true, 3, 500}));
        QVERIFY(fresh->copies().at(1)->find("b")->slot == ~std::uint64_t{0});
        QVERIFY(eventsOf(*fresh, EventType::Enter, 77).empty() &&
                eventsOf(*played, EventType::Enter, 77).empty());
        const LoadedLevel& original = *played->copies()[0];
        for (const char* id : {"lamp", "fan", "lift"}) {
            COMPARE_NEAR(level.find(id)->state().position, original.find(id)->state().position, 1e-3);
            COMPARE_NEAR(level.find(id)->state().angle, original.find(id)->state().angle, 1e-3);
        }
        QCOMPARE(level.animator("sign")->frame(), original.animator("sign")->frame());
    }

    void goingBackInTheSameWorldMendsAndKeepsHandles() {
        const auto runtime = openWorkshop();
        const std::string start = runtime->snapshot();
        LoadedLevel& level = *runtime->copies().at(0);
        const BodyHandle lamp = level.handle("lamp");
        workIn(*runtime);
        runtime->destroyBody(level, "fan");
        QCOMPARE(described(runtime->restore(start)), "");
        QVERIFY(runtime->copies().size() == 1 && level.hasJoint("cord") && level.hasJoint("axle") &&
                level.handle("lamp") == lamp);
        QCOMPARE(QString::fromStdString(runtime->snapshot()), QString::fromStdString(start));
    }

    void anEditedLevelKeepsItsEditsAndTheRestOfTheState() {
        const auto played = openWorkshop();
        workIn(*played);
        const auto edited = openWorkshop(-2, ", {'id': 'new', 'position': [1, 1]}");
        QCOMPARE(described(edited->restore(played->snapshot())),
                 "file: warning: body \"junk\": The level no longer has this body, so its saved state is "
                 "left out.\n");
        eventsOf(*edited, EventType::Enter, 120);
        const LoadedLevel& level = *edited->copies().at(0);
        QCOMPARE(level.find("new")->state().position, (Vec2{1, 1}));
        COMPARE_NEAR(level.find("lamp")->state().position, (Vec2{9, -1.5}), 0.03);
    }

    void aCheckpointOrACameraAtTheFarthestMarkerComesBack() {
        Level level = baked(project(
            "'bodies': [{'id': 'far', 'kind': 'marker', 'limitsCamera': true, 'shapes': [{'id': 's', 'kind': "
            "'box', 'size': [1, 1]}]}, "
            "{'id': 'ball', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}, "
            "{'id': 'flag', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'role': 'sensor', "
            "'onEnter': [{'kind': 'setCheckpoint', 'target': 'far'}]}]}]"));
        level.markers.at(0).position = {1e12, 0};
        level.markers.at(0).outline = {{1e12, 0}, {1e12, 1}, {1e12 - 1, 1}};
        const auto runtime = runtimeWith(std::make_shared<const Level>(level));
        for (int step = 0; step < 3; ++step)
            runtime->step();
        const std::string saved = runtime->snapshot();
        VERIFY_CONTAINS(QString::fromStdString(saved), "checkpoint");
        QCOMPARE(described(runtime->restore(saved)), "");
        QCOMPARE(runtime->snapshot(), saved);
    }

    void aBadSnapshotChangesNothing_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << "\"meetings\"" << "\"meet" << "not valid JSON";
        QTest::newRow("another format") << "boxwright-snapshot" << "boxwright-level" << "format";
        QTest::newRow("too far") << "[4, 4]" << "[4e30, 4]" << "key \"position\"";
        QTest::newRow("two of one number") << "\"number\": 2" << "\"number\": 1" << "Two copies";
        QTest::newRow("another level too")
            << "\"prefab\": \"ball\"" << "\"prefab\": \"\"" << "Load the same levels";
    }

    void aBadSnapshotChangesNothing() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const auto played = openWorkshop();
        workIn(*played);
        QString text = QString::fromStdString(played->snapshot());
        VERIFY_CONTAINS(text, from);
        const auto fresh = openWorkshop();
        const std::string before = fresh->snapshot();
        const Problems problems = fresh->restore(text.replace(from, to).toStdString());
        VERIFY_CONTAINS(described(problems), message);
        QVERIFY(hasErrors(problems) && fresh->snapshot() == before);
    }
};

REGISTER_SUITE(SnapshotsTest)
#include "snapshots_test.moc"

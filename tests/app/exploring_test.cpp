// Explore in the window and on the command line.
#include "core/document/runs/referee.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/window/driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QListView>
#include <QToolButton>

using namespace boxwright;

class ExploringTest : public QObject {
    Q_OBJECT

    /// A closed room from x = -12 to 12. It has a coin out of reach, a pit at x = 2 that is too deep, and a
    /// gap in its left wall.
    static Document flawedRoom() {
        QString bodies;
        const auto box = [&](const char* id, Vec2 low, Vec2 high, const char* shapeKeys = "") {
            bodies += QString("{'id': '%1', 'position': [%2, %3], 'shapes': [{'id': 's', 'kind': 'box', "
                              "'size': [%4, %5]%6}]}, ")
                          .arg(id, shown((low.x + high.x) / 2), shown((low.y + high.y) / 2),
                               shown(high.x - low.x), shown(high.y - low.y), shapeKeys);
        };
        box("left", {-13, -6}, {1, 0});
        box("bottom", {1, -6}, {3, -5});
        box("right", {3, -6}, {13, 0});
        box("roof", {-13, 9}, {13, 10});
        box("wall", {12, 0}, {13, 9});
        box("broken", {-13, 1.8}, {-12, 9});
        box("near", {-4.3, 2}, {-3.7, 2.6}, ", 'role': 'sensor'");
        box("high", {6, 7}, {6.6, 7.6}, ", 'role': 'sensor'");
        box("goal", {10, 0}, {11, 2}, ", 'role': 'sensor'");
        return project("'world': {'gravity': [0, -25]}, 'bodies': [" + bodies +
                       R"({'id': 'hero', 'type': 'dynamic', 'position': [-7, 0.02],
            'controller': {'kind': 'character'}, 'shapes': [{'id': 's', 'kind': 'box', 'size': [0.7, 1.5], 'center': [0, 0.75]}]}])");
    }

    static bool exploreIn(Driver& user) {
        user.window().playtester().seconds = 120;
        user.waitForBake();
        user.trigger("explore.start");
        return user.window().playtester().isSearching() &&
               QTest::qWaitFor([&] { return !user.window().playtester().isSearching(); }, 150000);
    }

    static Vec2 heroAfterReplay(Driver& user) {
        Preview& preview = user.window().preview();
        if (!QTest::qWaitFor([&] { return preview.isRunning() && !preview.log().empty(); }, 30000))
            throw std::runtime_error("No route is shown");
        const auto run = playbackOf(user.document(), preview.inputs());
        run->seek(preview.inputs().back().step);
        preview.stop();
        return run->state(findLevelBody(run->level(), "hero") - run->level().bodies.data()).position;
    }

    static Outputs exploreFile(const QString& file, const QStringList& options) {
        return runProgram(BOXWRIGHT_CLI, QStringList{"explore", file} + options);
    }

private slots:

    void findsACoinAPitAndAGap() {
        Driver user;
        user.load(flawedRoom());
        QVERIFY(exploreIn(user));
        const QString summary = static_cast<QLabel&>(user.widget("explore.summary")).text();
        VERIFY_CONTAINS(summary, "can be reached in 2.");
        VERIFY_CONTAINS(summary, "had stopped finding anything new");
        const Problems problems = user.editor().runChecks.problems();
        QVERIFY2(problems.size() == 3, qPrintable(described(problems)));
        VERIFY_CONTAINS(described({problems[0]}), "No way to \"high\" was found in ");
        VERIFY_CONTAINS(described({problems[0]}), "within 3.3 m");
        VERIFY_CONTAINS(described({problems[1]}), "may be trapped here");
        COMPARE_NEAR(problems[1].place.point.value(), Vec2(2, -5), 0.7);
        VERIFY_CONTAINS(described({problems[2]}), "get out of the level");
        COMPARE_NEAR(problems[2].place.point.value(), Vec2(-12.5, 0), 1);

        const auto& list = static_cast<QListView&>(user.widget("findingList"));
        std::vector<Vec2> ends;
        for (int row = 0; row < 3; ++row) {
            QTest::mouseClick(list.indexWidget(list.model()->index(row, 0))->findChild<QToolButton*>(),
                              Qt::LeftButton);
            ends.push_back(heroAfterReplay(user));
        }
        COMPARE_NEAR(ends[0], Vec2(6.3, 2.2), 1.3);
        COMPARE_NEAR(ends[1], Vec2(2, -5), 0.7);
        QVERIFY(ends[2].x < -13 && ends[2].y < -5);

        const auto colorAt = [&](Vec2 point) {
            return user.window().canvas().grab().toImage().pixelColor(user.pixelOf(point).toPoint());
        };
        QVERIFY(colorAt({7, 0.01}).green() > colorAt({7, 0.01}).red() + 100);
        user.click({7, 0.1});
        COMPARE_NEAR(heroAfterReplay(user), Vec2(7, 0), 1);
        user.click({7, 0.1}, Qt::ShiftModifier);
        Preview& preview = user.window().preview();
        QVERIFY(QTest::qWaitFor(
            [&] { return preview.isRunning() && !preview.isPaused() && preview.shownStep() > 100; }, 30000));
        QVERIFY(preview.view().find("hero")->state.position.x > 5.5);
    }

    void aRouteIsSavedAndRepairedWithOneClick() {
        Driver user;
        user.load(flawedRoom());
        QVERIFY(exploreIn(user));
        user.trigger("explore.save");
        const SavedRun saved = user.document().runs.at(0);
        QVERIFY(!playExpecting(*playbackOf(user.document(), scriptOf(saved)), saved));
        const std::int64_t fromNothing = user.window().playtester().found()->stepsToWin;

        user.editor().session.edit("Wall", [](EditState& state) {
            state.document.items.put(bodyOf("block", BodyType::Static, {8, 1}, Box{{1, 2}}));
        });
        user.waitForBake();
        VERIFY_CONTAINS(static_cast<QLabel&>(user.widget("explore.summary")).text(), "has changed since");
        QVERIFY(!user.window().commands()["explore.watch"]->isEnabled());
        QVERIFY(QTest::qWaitFor([&] { return user.editor().runChecks.losses().size() == 1; }, 30000));
        QCOMPARE(user.editor().runChecks.problems().size(), 1);
        user.clickOn("problem.repair");
        QVERIFY(QTest::qWaitFor([&] { return user.document().runs.at(0) != saved; }, 150000));
        const SavedRun repaired = user.document().runs.at(0);
        QVERIFY(user.document().runs.size() == 1 && repaired.id == saved.id && repaired.sensor == "goal");
        QVERIFY(!playExpecting(*playbackOf(user.document(), scriptOf(repaired)), repaired));
        user.trigger("edit.undo");
        QVERIFY(user.document().runs.at(0) == saved);
        user.trigger("edit.undo");
        user.waitForBake();
        QVERIFY(user.window().commands()["explore.watch"]->isEnabled() && fromNothing > 0);
    }

    void itFillsInAsItGoesAndCanBeStopped() {
        Driver user;
        Document document = flawedRoom();
        editBody(document, {"goal"}, [](Body& goal) { goal.position.y = 7.5; });
        user.load(document);
        user.waitForBake();
        Playtester& playtester = user.window().playtester();
        playtester.seconds = 120;
        user.trigger("explore.start");
        QVERIFY(QTest::qWaitFor([&] { return playtester.found() && playtester.found()->ground.size() > 20; },
                                30000));
        QVERIFY(playtester.isSearching());
        user.trigger("explore.start");
        QVERIFY(!playtester.isSearching() && !playtester.job().isRunning() && playtester.found());
        VERIFY_CONTAINS(playtester.summary(), "does not prove that there is none");
        user.trigger("explore.clear");
        QVERIFY(!playtester.found());

        document.items.erase({"hero"});
        user.load(document);
        user.waitForBake();
        user.trigger("explore.start");
        QVERIFY(QTest::qWaitFor([&] { return playtester.summary().contains("has no player"); }, 30000));
    }

    void theCommandReportsAndSavesARun() {
        const ImportFolder folder;
        const QString file = folder.path("room.boxwright");
        saveProject(flawedRoom(), file);
        const Outputs outputs = exploreFile(file, {"--steps", "60000", "--seed", "4", "--save-run", "found"});
        QCOMPARE(outputs.status, 0);
        const QJsonDocument report = QJsonDocument::fromJson(outputs.out.toUtf8());
        QCOMPARE(report["reached"].toArray(), (QJsonArray{"goal", "near"}));
        QCOMPARE(report["unreached"].toArray(), QJsonArray{"high"});
        const QString input =
            folder.writeBytes("input.json", QJsonDocument(report["goal"]["input"].toArray()).toJson());
        const QString steps = QString::number(report["goal"]["steps"].toInt());
        VERIFY_CONTAINS(runProgram(BOXWRIGHT_CLI, {"simulate", file, "--steps", steps, "--input", input}).out,
                        "\"step\":" + steps + ",\"body\":\"goal\"");
        VERIFY_RUNS(BOXWRIGHT_CLI, {"simulate", file, "--run", "found"});
        QCOMPARE(exploreFile(file, {"--steps", "60000", "--seed", "4"}).out, outputs.out);

        const Outputs failed = exploreFile(file, {"--goal", "high", "--steps", "20000"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(QJsonDocument::fromJson(failed.out.toUtf8())["goal"].toObject(),
                 (QJsonObject{{"id", "high"}, {"reached", false}}));
        VERIFY_CONTAINS(failed.errors, "had not yet run dry");
        VERIFY_CONTAINS(exploreFile(file, {"--goal", "roof"}).errors, "no body \"roof\" with a sensor");
        QCOMPARE(exploreFile(file, {"--steps", "9", "--seconds", "1"}).status, 2);

        saveProject(sampleProject("contraption"), folder.path("toy.boxwright"));
        const Outputs alone = exploreFile(folder.path("toy.boxwright"), {});
        QVERIFY(alone.status == 1 && alone.errors.contains("has no player"));
        const Outputs all = exploreFile(folder.path(""), {"--steps", "20000"});
        QVERIFY2(all.status == 0 && all.out.count('\n') == 1 &&
                     all.errors.contains("left out, since it has no player"),
                 qPrintable(all.errors));
    }
};

REGISTER_SUITE(ExploringTest)
#include "exploring_test.moc"

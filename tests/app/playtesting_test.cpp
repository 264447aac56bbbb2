#include "core/document/file/libraries.h"
#include "core/exchange/files.h"
#include "core/exchange/starters.h"
#include "tests/support/window/driver.h"
#include "widgets/preview/scoreboard.h"

#include <QListWidget>
#include <QMenu>
#include <QToolButton>

using namespace boxwright;

namespace {

class KitDesigner : public Driver {
public:
    QListWidget& palette() {
        window().showPanel("prefabs");
        return static_cast<QListWidget&>(widget("prefabList"));
    }

    void choose(const QString& name, Modifiers modifiers = {}) {
        QListWidgetItem* item = palette().findItems(name, Qt::MatchExactly).at(0);
        palette().scrollToItem(item);
        QTest::mouseClick(palette().viewport(), Qt::LeftButton, modifiers,
                          palette().visualItemRect(item).center());
    }

    QString highlighted() {
        QStringList names;
        for (const QListWidgetItem* item : palette().selectedItems())
            names << item->text();
        return names.join(',');
    }

    const Instance& instance() { return *item().as<Instance>(); }

    void openQuest(int number) {
        window().files().openSample(QString(SOURCE_DIR "/samples/quest-%1.boxwright").arg(number));
        finishJobs();
        waitForBake();
    }

    /// Gives the outcome that is shown.
    QString playSavedRun() {
        emit editor().runRequested("win");
        waitForBake();
        finishJobs();
        for (int step = 0; step < 3000 && !window().preview().verdict(); ++step)
            this->step();
        return outcomeTexts(window().preview()).join(' ');
    }

    QString problemsOnceRunsAreChecked() {
        waitForBake();
        if (!QTest::qWaitFor([this] { return editor().runChecks.isCurrent(); }, 60000))
            throw std::runtime_error("The runs were not checked.");
        return described(editor().runChecks.problems());
    }

    QStringList loggedEvents() {
        QStringList texts;
        auto& list = static_cast<QListWidget&>(widget("runEvents"));
        for (int row = 0; row < list.count(); ++row)
            if (!list.isRowHidden(row))
                texts << list.item(row)->text();
        return texts;
    }
};

} // namespace

class PlaytestingTest : public QObject {
    Q_OBJECT
private slots:

    void aWholeLevelIsBuiltByMouseAndWon() {
        KitDesigner user;
        QVERIFY(!saveProject(starterProject(Starter::Platformer), user.path("two.boxwright")));
        user.dialogs().files = {user.path("two.boxwright")};
        const auto pickFile = [&] {
            static_cast<QToolButton&>(user.widget("setting.Next level")).menu()->actions().front()->trigger();
        };
        // Each is one click, drag or entry. A menu counts as two, and choosing a file as one more.
        const std::vector<std::pair<int, std::function<void()>>> actions{
            {2, [&] { user.trigger("file.newPlatformer"); }},
            {1, [&] { user.window().canvas().fit({{-9, -3}, {36, 8}}); }},
            {1, [&] { user.choose("Coin"); }},
            {1, [&] { user.drag({-4, 1}, {15, 1}); }},
            {1, [&] { user.choose("Door"); }},
            {1, [&] { user.click({10, 3}); }},
            {1, [&] { user.choose("Switch"); }},
            {1, [&] { user.click({3, 3}); }},
            {1, [&] { user.clickOn("setting.Opens"); }},
            {1, [&] { user.click({10, 1.8}); }},
            {2, [&] { user.type("setting.Closes after", "2"); }},
            {1, [&] { user.choose("Checkpoint"); }},
            {1, [&] { user.click({17, 2}); }},
            {1, [&] { user.choose("Spring"); }},
            {1, [&] { user.click({19, 2}); }},
            {1, [&] { user.choose("Walker"); }},
            {1, [&] { user.click({23, 2}); }},
            {2, [&] { user.type("setting.Speed", "0.1"); }},
            {1, [&] { user.choose("Goal"); }},
            {1, [&] { user.click({33, 5}); }},
            {3, pickFile}};
        int count = 0;
        for (const auto& [cost, act] : actions) {
            act();
            count += cost;
        }
        qInfo("It took %d actions.", count);
        QVERIFY(count <= 40);
        QCOMPARE(user.instance().position.y, 1.5);
        QCOMPARE(described(user.waitForBake().problems), "");

        Preview& preview = user.window().preview();
        preview.play(true);
        user.finishJobs();
        user.window().canvas().setFocus();
        QTest::keyPress(&user.window().canvas(), Qt::Key_Right);
        QCOMPARE(counterTexts(preview), QStringList{"coins 0"});
        for (int step = 0; step < 600 && outcomeTexts(preview).isEmpty(); ++step)
            user.step();
        VERIFY_CONTAINS(outcomeTexts(preview).join(' '), "Finished in");
        QCOMPARE(counterTexts(preview), QStringList{"coins 20"});
        const auto gate = std::ranges::find(preview.level()->bodies, "Gate", &LevelBody::name);
        COMPARE_NEAR(preview.view().find(gate->id)->state.position.y, 0.0, 1e-3);
        preview.scrubTo(60);
        QVERIFY(counterTexts(preview) == QStringList{"coins 6"} && outcomeTexts(preview).isEmpty());
        preview.scrubTo(9999);

        for (int step = 0; step < 200 && user.window().files().name() != "two"; ++step) {
            user.step();
            QCoreApplication::processEvents();
            user.finishJobs();
        }
        user.waitForBake();
        user.step();
        QVERIFY(user.window().files().name() == "two" && preview.isRunning());
        QCOMPARE(counterTexts(preview), QStringList{"coins 20"});
    }

    void aPrefabStandsOnTheGroundUnderTheCursor() {
        KitDesigner user;
        user.trigger("file.newPlatformer");
        user.window().canvas().fit({{-9, -3}, {9, 8}});
        user.choose("Crate");
        for (const auto& [cursor, foot] : {std::pair(Vec2{-1, 5}, 1.875), {{-1, 1.25}, 0}, {{4, -2}, 0}}) {
            user.click(cursor);
            QCOMPARE(user.instance().position, (Vec2{cursor.x, foot}));
        }
        user.click({6, 3}, Qt::ControlModifier);
        COMPARE_NEAR(user.instance().position.y, 3.0, 0.05);
        user.choose("Coin");
        user.click({2, 3});
        QCOMPARE(user.instance().position, (Vec2{2, 3}));
    }

    void anOverrideReadsWellAndIsAppliedToThePrefab() {
        KitDesigner user;
        user.trigger("file.newPlatformer");
        user.editor().session.select(Selection::of(ItemId{"hero"}));
        user.type("setting.Jump height", "4");
        QCOMPARE(user.field("overrides.name").text(), "Jump height: 4 m");
        user.clickOn("overrides.apply");
        QVERIFY(user.instance().overrides.empty());
        QCOMPARE(findBody(*findPrefab(user.document(), "hero"), {"hero"})->controller->jumpHeight, 4.0);
        user.trigger("edit.undo");
        QCOMPARE(user.instance().overrides.size(), 1U);
    }

    void thePaletteActsOnWhatItHighlightsAndMovesSeveral() {
        KitDesigner user;
        user.trigger("prefab.addKit");
        user.choose("Coin");
        user.choose("Key", Qt::ControlModifier);
        user.window().canvas().setFocus();
        user.drawBox({0, 0}, {1, 1});
        user.trigger("prefab.make");
        user.accept("textDialog");
        QCOMPARE(user.highlighted(), "Box");
        user.choose("Coin");
        user.choose("Key", Qt::ControlModifier);
        user.dialogs().files = {user.path("lib.boxwright")};
        user.trigger("library.movePrefab");
        QCOMPARE(openProject(user.path("lib.boxwright")).value->prefabs.size(), 2U);
        QCOMPARE(user.highlighted(), "Coin,Key");
        user.choose("Key");
        for (const double x : {2, 3, 4, 5}) {
            user.click({x, 3});
            QCOMPARE(user.instance().prefab, "key");
        }

        user.trigger("library.moveAny");
        auto& list = static_cast<QListWidget&>(user.widget("answer"));
        for (const char* name : {"Prefab lift", "Material ice"})
            list.findItems(name, Qt::MatchExactly).at(0)->setSelected(true);
        user.accept("textDialog");
        QVERIFY(!defines(user.document(), {Reference::Prefab, "lift"}) &&
                !defines(user.document(), {Reference::Material, "ice"}));
        QVERIFY(findPrefab(user.document(), "lift") && findMaterial(user.document(), "ice"));
    }

    void pastingALibrarysPrefabLinksIt() {
        KitDesigner user;
        user.openQuest(1);
        user.editor().session.select(Selection::of(ItemId{"walker"}));
        user.trigger("edit.copy");
        user.trigger("file.new");
        user.trigger("edit.paste");
        QVERIFY(libraryOf(user.document(), {Reference::Prefab, "walker"}).ends_with("kit.boxwright"));
        user.trigger("edit.undo");
        QVERIFY(user.document().libraries.empty() && !findPrefab(user.document(), "walker"));
    }

    void anEditThatBreaksARunIsAProblemAtItsPlace() {
        KitDesigner user;
        user.openQuest(1);
        QCOMPARE(user.problemsOnceRunsAreChecked(), "");
        VERIFY_CONTAINS(user.playSavedRun(), "Won in");
        QVERIFY(user.loggedEvents().join('\n').contains("Hero enters Coin 2"));
        QTest::keyClicks(&user.widget("runFilter"), "finish");
        QCOMPARE(user.loggedEvents().size(), 1);
        user.window().preview().stop();

        user.editor().session.edit("Block", [](EditState& state) {
            state.document.items.put(bodyOf("wall", BodyType::Static, {19, 3}, Box{{1, 9}}));
        });
        const QString problems = user.problemsOnceRunsAreChecked();
        VERIFY_CONTAINS(problems, "The level was not finished within");
        VERIFY_CONTAINS(problems, "\"Hero\" leaves the way");
        COMPARE_NEAR(user.editor().runChecks.problems().at(0).place.point->x, 18.2, 1);
        VERIFY_CONTAINS(user.playSavedRun(), "Lost The level was not finished");
        user.window().preview().stop();
        user.trigger("edit.undo");
        QCOMPARE(user.problemsOnceRunsAreChecked(), "");
    }

    void aRunIsSavedWithAFinishAndACount() {
        KitDesigner user;
        user.openQuest(1);
        const SavedRun original = user.document().runs.at(0);
        user.playSavedRun();
        user.trigger("preview.saveRun");
        QTest::keyClick(&user.widget("expected"), Qt::Key_Up);
        user.accept("runDialog");
        const SavedRun& saved = user.document().runs.at(1);
        QVERIFY(saved.finishes && saved.counter == "coins" && saved.value == original.value);
        QCOMPARE(saved.trail.size(), original.trail.size());
    }

    void whatIsSpawnedIsSeenAndWhatIsRemovedIsNot() {
        KitDesigner user;
        user.openQuest(3);
        user.playSavedRun();
        Preview& preview = user.window().preview();
        const std::vector<RunLog::Entry>& events = preview.log().events();
        const RunLog::Entry coin = *std::ranges::find(events, EventType::Remove, &RunLog::Entry::type);
        for (const int offset : {0, -1}) {
            preview.scrubTo(coin.step + offset);
            QCOMPARE(isShown(*user.editor().scene.find({coin.body})), offset < 0);
        }
        const std::int64_t spawn = std::ranges::find(events, EventType::Spawn, &RunLog::Entry::type)->step;
        for (const bool isGameView : {false, true}) {
            user.window().gameView().setOn(isGameView);
            user.window().gameView().job().finish();
            preview.scrubTo(spawn + 60);
            const Vec2 rock = preview.shownSpawned().at(0).state.position;
            const auto colorAtRock = [&](std::int64_t step) {
                const Vec2 size = user.editor().camera.viewport;
                preview.scrubTo(step);
                user.editor().camera.center = rock;
                const Vec2 pixel =
                    isGameView ? user.window().gameView().viewOn(size)->toPixels(rock) : size / 2;
                return user.window().canvas().grab().toImage().pixelColor(qRound(pixel.x), qRound(pixel.y));
            };
            // The rock is gray, and all behind it is blue.
            QVERIFY(colorAtRock(spawn + 60).hsvSaturation() < 65);
            QVERIFY(colorAtRock(spawn + 40).hsvSaturation() > 65);
        }
    }
};

REGISTER_SUITE(PlaytestingTest)
#include "playtesting_test.moc"

// Slow work runs as jobs, and loses no edit, key or file. CI also runs this under ThreadSanitizer.
#include "core/geometry/cancellation.h"
#include "core/geometry/regions/regions.h"
#include "tests/support/imports.h"
#include "tests/support/window/driver.h"

#include <future>
#include <thread>

using namespace boxwright;

class JobsTest : public QObject {
    Q_OBJECT

    /// Boxes whose centers are off their origins, 100 to a row.
    static Document grid(int count) {
        Document document;
        for (int i = 0; i < count; ++i) {
            const auto [row, column] = std::div(i, 100);
            document.items.put(bodyOf("b" + std::to_string(i), BodyType::Static, {1.0 * column, 1.0 * row},
                                      Box{{0.5, 0.5}, {0.25, 0}}));
        }
        return document;
    }

    /// Unlike the driver's, it does not wait for jobs.
    static void press(Driver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&driver.window().canvas(), key, modifiers);
    }

    static Edit moveAfter(const std::shared_future<void>& signal) {
        return [signal](EditState& state) {
            while (signal.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
                checkIn();
            editBody(state.document, {"b0"}, [](Body& body) { body.position.y = 7; });
        };
    }

private slots:

    void workContinuesOnItsOwnersThreadInOrderAndDroppedWorkNever() {
        Job job;
        QStringList heard;
        const auto work = [&](const QString& name) {
            return [&, name, owner = std::this_thread::get_id()](const Job::Progress&) {
                return [&, name, isOnWorker = std::this_thread::get_id() != owner, owner] {
                    heard << (isOnWorker && std::this_thread::get_id() == owner ? name : "wrong thread");
                };
            };
        };
        job.start({}, work("dropped"));
        job.start({}, work("first"), Job::Ending::MustFinish);
        job.cancel();
        job.queue([&] { job.start({}, work("second")); });
        job.queue([&] { heard << "third"; });
        QTRY_COMPARE(heard, (QStringList{"first", "second", "third"}));
    }

    void anEditDuringASaveStaysUnsaved() {
        Driver driver;
        const QString file = driver.path("a.boxwright");
        QVERIFY(!saveProject(grid(qEnvironmentVariable("JOBS_BODIES", "20000").toInt()), file) &&
                driver.open(file));
        Session& session = driver.editor().session;
        session.select(Selection::of(ItemId{"b0"}));
        press(driver, Qt::Key_Up);
        Document atSave;
        const auto editMeanwhile = [&] {
            atSave = driver.document();
            session.edit("Later", [](EditState& state) { state.document.items.erase({"b1"}); });
        };
        connect(&driver.window().files().job(), &Job::runningChanged, this, editMeanwhile,
                Qt::SingleShotConnection);
        driver.window().commands()["body.centerOrigin"]->trigger();
        press(driver, Qt::Key_S, Qt::ControlModifier);
        driver.finishJobs();
        QCOMPARE(bodyWithId(atSave, "b0").position.x, 0.25);
        QVERIFY(atSave.items.find({"b1"}) && !driver.document().items.find({"b1"}));
        QVERIFY(openProject(file).value == atSave);
        QVERIFY(session.history().isModified());
        session.undo();
        QVERIFY(!session.history().isModified());
    }

    void keysDuringASlowEditActAfterItInOrder() {
        Driver driver;
        const QString file = driver.path("a.boxwright");
        QVERIFY(!saveProject(grid(3), file) && driver.open(file));
        driver.editor().session.select(Selection::of(ItemId{"b0"}));
        std::promise<void> go;
        driver.editor().session.editInJob("Slow", moveAfter(go.get_future()));
        press(driver, Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(driver.window().findChild<QWidget*>("job.cancel")->isVisible());
        go.set_value();
        press(driver, Qt::Key_Up);
        QVERIFY(bodyWithId(driver.document(), "b0").position.y > 7);
        QTRY_VERIFY(bodyWithId(openProject(file).value.value(), "b0").position.y >= 7);
        driver.trigger("edit.undo");
        QCOMPARE(bodyWithId(driver.document(), "b0").position.y, 7.0);
    }

    void cancelingASlowEditLeavesNoTrace() {
        Driver driver;
        driver.load(grid(3));
        std::promise<void> never;
        driver.editor().session.editInJob("Endless", moveAfter(never.get_future()));
        press(driver, Qt::Key_Escape);
        QVERIFY(!driver.editor().session.job().isRunning());
        QVERIFY(driver.document() == grid(3) && !driver.editor().session.history().undoLabel());
    }

    void quittingRightAfterExportWaitsForTheFile() {
        Driver driver;
        driver.load(grid(2000));
        driver.dialogs().files = {driver.path("a.level.json")};
        press(driver, Qt::Key_E, Qt::ControlModifier);
        press(driver, Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!driver.window().isVisible());
        QCOMPARE(contentOf(driver.path("a.level.json")).count("\"fixtures\""), 2000);
    }

    void exportOnSaveRunsWhileTheWindowGoesOn() {
        Driver driver;
        Document document = grid(300);
        document.exporting = {.file = driver.path("a.level.json").toStdString(), .onSave = true};
        QVERIFY(!saveProject(document, driver.path("a.boxwright")) &&
                driver.open(driver.path("a.boxwright")));
        driver.editor().session.select(Selection::of(ItemId{"b0"}));
        press(driver, Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!QFile::exists(driver.path("a.level.json")));
        while (driver.window().files().job().isRunning()) {
            press(driver, Qt::Key_Up);
            QTest::qWait(2);
        }
        QVERIFY(contentOf(driver.path("a.level.json")).toStdString() ==
                textToExport(baked(document), {}).value->joined());
    }

    void aHeapIsWarnedOfAndPlayingItLeavesTheWindowAlive() {
        Driver driver;
        driver.editor().session.edit("Heap", [](EditState& state) {
            for (int i = 0; i < 3000; ++i)
                state.document.items.put(bodyOf("b" + std::to_string(i), BodyType::Dynamic, {}, Box()));
        });
        VERIFY_CONTAINS(described(driver.waitForBake().problems),
                        "3000 dynamic bodies start in this one spot");
        Preview& preview = driver.window().preview();
        press(driver, Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!preview.log().empty() && preview.job().isRunning(), 60000);
        const auto hasRecoveryCopy = [&] {
            return QDirIterator(driver.path(".data"), {"*.boxwright"}, QDir::Files,
                                QDirIterator::Subdirectories)
                .hasNext();
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopy(), 60000);
        QVERIFY(preview.isRunning() && preview.shownStep() == 0);
        press(driver, Qt::Key_F5);
        QVERIFY(!preview.isRunning());
    }

    void thePreviewRunsWhileItIsSteeredTunedScrubbedAndStopped() {
        Driver driver;
        driver.open(SOURCE_DIR "/samples/platformer.boxwright");
        Preview& preview = driver.window().preview();
        for (int round = 0; round < 2; ++round) {
            driver.waitForBake();
            press(driver, Qt::Key_F5);
            preview.setButtons({.right = true});
            QTRY_VERIFY_WITH_TIMEOUT(preview.shownStep() > 20, 60000);
            const double speed = 3 + round;
            driver.editor().session.edit("Tune", [=](EditState& state) {
                editBody(state.document, {"hero"}, [=](Body& body) { body.controller->speed = speed; });
            });
            QTRY_VERIFY_WITH_TIMEOUT(std::abs(preview.view().find("hero")->state.velocity.x - speed) < 0.01,
                                     60000);
            preview.scrubTo(10);
            preview.setPaused(false);
            QTRY_VERIFY_WITH_TIMEOUT(preview.shownStep() > 12, 60000);
            press(driver, Qt::Key_F5);
            QVERIFY(!preview.isRunning());
        }
    }

    void cancelingStopsGeosAndItWorksAfterwards() {
        Regions squares;
        for (int i = 0; i < 200; ++i)
            squares.push_back({Rect{{i * 0.5, 0}, {i * 0.5 + 1, 1}}.corners(), {}});
        {
            WorkStatus status;
            status.isCanceled = true;
            const WatchedWork watched(status);
            QVERIFY_THROWS_EXCEPTION(Canceled, united(squares));
        }
        QCOMPARE(united(squares).size(), 1U);
    }
};

REGISTER_SUITE(JobsTest)
#include "jobs_test.moc"

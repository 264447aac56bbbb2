// Importing in the window.
#include "tests/support/maps.h"
#include "tests/support/qt_versions.h"
#include "tests/support/window/driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>
#include <QThread>
#include <QUrl>
#include <Qt>

using namespace boxwright;

class ImportingTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    QString map(const QString& cells) {
        return m_folder.write(
            "cave.tmx", "<map tilewidth='32' tileheight='32'><tileset firstgid='1' tilewidth='32' "
                        "tileheight='32'><image source='gone.png' width='32' height='32'/></tileset><layer "
                        "id='1' name='Walls' width='3' height='1'><data encoding='csv'>" +
                            cells + "</data></layer></map>");
    }

    static void finishImport(Driver& driver) {
        driver.accept("importDialog");
        QTRY_VERIFY(driver.window().findChild<QDialog*>("importReport"));
    }

private slots:

    void aMapComesIntoTheOpenProjectAsOneStepAndRefreshes() {
        Driver driver;
        driver.drawBox({0, 2}, {1, 3});
        const Document before = driver.document();
        driver.dialogs().files = {map("1,1,0")};
        driver.trigger("file.import");
        finishImport(driver);
        VERIFY_CONTAINS(driver.widget("importReport").findChild<QPlainTextEdit*>()->toPlainText(),
                        "gone.png");
        driver.accept("importReport");
        const std::string ground = "cave-layer-1-ground-0_0";
        COMPARE_NEAR(areaOf(bodyWithId(driver.document(), ground)), 2.0, 1e-9);

        map("1,1,1");
        driver.trigger("file.refreshMaps");
        driver.accept("importReport");
        COMPARE_NEAR(areaOf(bodyWithId(driver.document(), ground)), 3.0, 1e-9);
        const Document refreshed = driver.document();
        map("1,1");
        driver.trigger("file.refreshMaps");
        VERIFY_CONTAINS(driver.dialogs().lastError, "There are 2 cells");
        QVERIFY(driver.document() == refreshed);
        driver.trigger("edit.undo");
        driver.trigger("edit.undo");
        QVERIFY(driver.document() == before);
    }

    void theManualsSampleMapIsPlayedAsItComes() {
        Driver driver;
        driver.dialogs().files = {SOURCE_DIR "/samples/imports/cliffs.tmx"};
        driver.trigger("file.import");
        finishImport(driver);
        driver.accept("importReport");
        QVERIFY(driver.waitForBake().problems.empty());
        const auto simulation = simulationOf(driver.document());
        for (int step = 0; step < 60; ++step)
            simulation->step();
        COMPARE_NEAR(stateOf(*simulation, "cliffs-1/hero").position, (Vec2{2.5, -8}), 0.05);
    }

    void aMapIsPlacedGetsPrefabsAndRefreshesWhenItIsSaved() {
        const auto save = [&](const QString& cells) {
            return m_folder.write("hall.tmx",
                                  tmxText(tmxLayer(cells) +
                                          "<objectgroup id='2'><object id='1' type='Coin'/><object id='2' "
                                          "type='Foe'/></objectgroup>"));
        };
        writeTileset(m_folder);
        Driver driver;
        driver.drawBox({0, 2}, {1, 3});
        driver.dialogs().files = {save("1,1,1,1")};
        driver.trigger("file.import");
        QCOMPARE(dynamic_cast<QComboBox&>(driver.widget("import.Coin")).currentText(), "Coin");
        dynamic_cast<QComboBox&>(driver.widget("import.Land")).setCurrentText("One-way");
        dynamic_cast<QComboBox&>(driver.widget("import.Foe")).setCurrentText("Walker");
        finishImport(driver);
        driver.accept("importReport");
        VERIFY_CONTAINS(driver.hint(), "where the import should be");
        const Rect before = driver.editor().scene.find({"hall-layer-1-tiles"})->bounds;
        driver.editor().camera.zoom = 20;
        driver.click(driver.editor().camera.center + Vec2{6, 0});
        const Vec2 shift = driver.editor().scene.find({"hall-layer-1-tiles"})->bounds.low - before.low;
        QVERIFY(shift.x > 4 && driver.document().maps.at(0).offset == shift);

        const auto ground = [&] { return bodyWithId(driver.document(), "hall-layer-1-ground-0_0"); };
        save("1,1,0,0,0,0,0,0");
        QTRY_COMPARE(areaOf(ground()), 0.5);
        QVERIFY(ground().position == shift && ground().shapes.at(0).oneWay);
        QCOMPARE(findInstance(driver.document(), {"hall-2"})->prefab, "walker");
        driver.trigger("edit.undo");
        QTest::qWait(700);
        QCOMPARE(areaOf(ground()), 1.0);
        QSignalSpy notices(&driver.editor().session, &Session::notice);
        save("1,1,x,0");
        QTRY_VERIFY(!notices.isEmpty());
        VERIFY_CONTAINS(notices.last().at(0).toString(), "The map stays as it was");

        driver.dialogs().files = {driver.path("level.boxwright")};
        QVERIFY(driver.save());
        save("1,0,0,0");
        Driver later;
        QVERIFY(later.open(driver.path("level.boxwright")));
        QTRY_COMPARE(areaOf(bodyWithId(later.document(), "hall-layer-1-ground-0_0")), 0.25);
    }

    void aFileDroppedAnywhereOnTheWindowIsImported() {
        Driver driver;
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(m_folder.write("hill.svg", "<svg><circle id='sun' r='64'/></svg>"))});
        dropOn(driver.window(), {5, 5}, data);
        driver.finishJobs();
        QLineEdit& scale = driver.field("importScale");
        QVERIFY(QTest::qWaitForWindowActive(scale.window()));
        scale.setFocus();
        scale.selectAll();
        QTest::keyClicks(&scale, "16");
        QTest::keyClick(&scale, Qt::Key_Return);
        QTRY_VERIFY(driver.window().findChild<QDialog*>("importReport"));
        QCOMPARE(std::get<Circle>(driver.bodyNamed("sun").shapes.front().geometry).radius, 4.0);
        QCOMPARE(driver.window().files().titleOf(0), "hill*");
    }

    void longWorkShowsProgressAndCanBeCanceled() {
        Driver driver;
        Job& job = driver.window().files().job();
        bool hasContinued = false;
        job.start("Work", [&](const Job::Progress& progress) {
            while (progress(0.5))
                QThread::msleep(1);
            return [&] { hasContinued = true; };
        });
        const QWidget* row = driver.window().findChild<QWidget*>("job");
        QTRY_VERIFY(row->isVisible() && row->findChild<QProgressBar*>()->value() == 500);
        QTest::mouseClick(row->findChild<QWidget*>("job.cancel"), Qt::LeftButton);
        QVERIFY(!job.isRunning());
        QTRY_VERIFY(!row->isVisible());
        QVERIFY(!hasContinued);
    }
};

REGISTER_SUITE(ImportingTest)
#include "importing_test.moc"

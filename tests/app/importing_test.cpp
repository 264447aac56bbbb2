// Importing in the window.
#include "tests/support/imports.h"
#include "tests/support/window/driver.h"

#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProgressBar>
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

    void aFileDroppedAnywhereOnTheWindowIsImported() {
        Driver driver;
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(m_folder.write("hill.svg", "<svg><circle id='sun' r='64'/></svg>"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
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

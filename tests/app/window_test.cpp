// The window as a whole: its room for the canvas, its panels, its inspector and its manual.
#include "core/exchange/files.h"
#include "tests/support/imports.h"
#include "tests/support/scripts.h"
#include "tests/support/window/driver.h"
#include "widgets/canvas/overlays/grid_painter.h"
#include "widgets/canvas/overlays/overlay.h"
#include "widgets/commands/preview_dialog.h"
#include "widgets/common/number_text.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

#include <QComboBox>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextBrowser>

using namespace boxwright;

namespace {

QStringList openPanels(Driver& user) {
    QStringList ids;
    for (const char* id :
         {"timeline", "frames", "run", "explore", "problems", "console", "material", "pairs", "effects"})
        if (user.window().panels().isOpen(id))
            ids << id;
    return ids;
}

void addActionsOf(const QMenu& menu, QSet<const QAction*>& listed, int& longest) {
    longest = std::max(longest, menu.sizeHint().height());
    for (const QAction* action : menu.actions()) {
        listed << action;
        if (action->menu())
            addActionsOf(*action->menu(), listed, longest);
    }
}

int contrastIn(const QImage& image, QRgb ground) {
    int most = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            most = std::max(most, std::abs(qGray(image.pixel(x, y)) - qGray(ground)));
    return most;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:

    void onASmallScreenTheCanvasHasHalf() {
        Driver user;
        user.trigger("view.resetPanels");
        user.load(sampleProject("platformer"));
        user.editor().session.select(Selection::of(ItemId{"hero"}));
        QCoreApplication::processEvents();
        QCOMPARE(user.window().size(), QSize(1366, 768));
        QCOMPARE(openPanels(user), QStringList());
        const QSize canvas = user.window().canvas().size();
        QVERIFY2(2 * canvas.width() * canvas.height() >= 1366 * 768,
                 qPrintable(shown(fromQt(QPointF(canvas.width(), canvas.height())))));
    }

    void everyActionIsInAMenuThatFitsTheScreen() {
        Driver user;
        QSet<const QAction*> listed;
        int longest = 0;
        for (const QAction* menu : user.window().menuBar()->actions())
            addActionsOf(*menu->menu(), listed, longest);
        QCOMPARE(user.window().menuBar()->actions().size(), 9);
        QVERIFY2(longest < 740, qPrintable(QString::number(longest)));
        QStringList unlisted;
        for (const QAction* action : user.window().commands().all())
            if (!listed.contains(action) && action->shortcuts().isEmpty())
                unlisted << action->objectName();
        QCOMPARE(unlisted, QStringList());
    }

    void panelsComeWithTheWorkAndTheRunsGoesWithIt() {
        Driver user;
        user.trigger("view.resetPanels");
        user.drawBox({0, 0}, {2, 1});
        user.waitForBake();
        user.step(2);
        QCOMPARE(openPanels(user), QStringList("run"));
        user.trigger("preview.play");
        QCOMPARE(openPanels(user), QStringList());
        user.trigger("path.backAndForth");
        QCOMPARE(openPanels(user), QStringList("timeline"));
        user.waitForBake();
        user.step(2);
        user.trigger("preview.play");
        QCOMPARE(openPanels(user), QStringList("timeline"));
        user.trigger("animation.add");
        user.trigger("material.edit");
        user.trigger("material.pairs");
        QCOMPARE(openPanels(user), (QStringList{"frames", "pairs"}));
        user.clickOn("open.frames");
        QCOMPARE(openPanels(user), QStringList("pairs"));
    }

    void stopGoesBackToTheView() {
        Driver user;
        user.load(sampleProject("hills"));
        user.waitForBake();
        const Camera before = user.editor().camera;
        user.window().preview().play(true);
        user.window().preview().setButtons({.up = true});
        user.step(300);
        QVERIFY(user.editor().camera.center != before.center);
        user.trigger("preview.play");
        QCOMPARE(user.editor().camera.center, before.center);
        QCOMPARE(user.editor().camera.zoom, before.zoom);
    }

    void theInspectorNamesTheSelectionAndFindsFields() {
        Driver user;
        user.load(yardProject());
        user.click({0.3, 1.6});
        QCOMPARE(static_cast<QLabel&>(user.widget("inspectorTitle")).text(), "Crate");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.widget("body.bullet"));
        QTest::keyClicks(&user.widget("inspectorSearch"), "bull");
        QCoreApplication::processEvents();
        user.clickOn("body.bullet");
        QVERIFY(user.body().bullet);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.widget("body.position"));
    }

    void aPanelOpensWithoutMovingTheLevelOrCoveringTheSelection() {
        Driver user;
        user.trigger("view.resetPanels");
        user.load(yardProject());
        Camera& camera = user.editor().camera;
        const Rect level = user.editor().scene.bounds();
        camera.center.y = level.low.y + camera.meters(camera.viewport.y / 2 - 30);
        camera.zoomBy(0.5, camera.toScreen()(level.low));
        const Vec2 atFirst = camera.toScreen()(Vec2{});
        user.trigger("panel.timeline");
        QVERIFY(camera.visible().low.y < level.low.y && camera.visible().high.y > level.high.y);
        const Vec2 lifted = camera.toScreen()(Vec2{});
        user.trigger("panel.problems");
        user.trigger("panel.timeline");
        COMPARE_NEAR(camera.toScreen()(Vec2{}), lifted, 1e-6);
        user.trigger("panel.timeline");
        COMPARE_NEAR(camera.toScreen()(Vec2{}), atFirst, 1e-6);

        camera.center.y = level.high.y - camera.meters(camera.viewport.y / 2);
        const Vec2 onScreen = camera.toScreen()(Vec2{});
        user.trigger("panel.timeline");
        COMPARE_NEAR(distance(camera.toScreen()(Vec2{}), onScreen), 0, 1e-6);
        user.trigger("panel.timeline");
        COMPARE_NEAR(distance(camera.toScreen()(Vec2{}), onScreen), 0, 1e-6);

        user.editor().session.select(Selection::of(ItemId{"crate"}));
        const Rect crate = user.editor().scene.boundsOf(user.editor().session.selection());
        camera.center = crate.low + Vec2{0, camera.meters(camera.viewport.y / 2 - 10)};
        user.trigger("panel.timeline");
        QVERIFY(camera.visible().contains(crate));
    }

    void theLayingPanelGoesWithItsTool() {
        Driver user;
        user.editor().changeOptions([](Options& options) { options.pictures = {":/art/prop-bush.png"}; });
        user.trigger("tool.art");
        QVERIFY(user.window().panels().isOpen("laying"));
        user.trigger("tool.box");
        QVERIFY(!user.window().panels().isOpen("laying"));
    }

    void aTypoInADialogHoldsBackOkOnlyOnce() {
        Driver user;
        user.load(yardProject());
        user.editor().session.select(Selection::of(ItemId{"crate"}));
        user.trigger("shape.grow");
        auto& dialog = *user.window().findChild<PreviewDialog*>();
        QLineEdit& distance = *dialog.findChild<QLineEdit*>();
        QTest::keyClicks(&distance, "o.5");
        QTest::keyClick(&distance, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        dialog.accept();
        QVERIFY(!dialog.isVisible() && user.editor().session.history().undoLabel());
    }

    void aNewPropertysValueHasTheFocus() {
        Driver user;
        user.load(yardProject());
        user.click({0.3, 1.6});
        QTest::keyClicks(&user.widget("inspectorSearch"), "propert");
        QCoreApplication::processEvents();
        user.field("properties.new").setFocus();
        QTest::keyClicks(user.window().focusWidget(), "health");
        QTest::keyClick(user.window().focusWidget(), Qt::Key_Return);
        QTest::keyClicks(user.window().focusWidget(), "7");
        QTest::keyClick(user.window().focusWidget(), Qt::Key_Return);
        QCOMPARE(*findProperty<double>(user.body().properties, "health"), 7.0);
    }

    void aNewMotorsSpeedIsRoundInDegrees() {
        Driver user;
        user.load(yardProject());
        user.editor().session.select(Selection::of(JointId{"pin"}));
        QCoreApplication::processEvents();
        user.clickOn("joint.motor");
        QCoreApplication::processEvents();
        QCOMPARE(user.field("joint.motorSpin").text(), "120°/s");
    }

    void theFirstExportLeavesTheProjectSaved() {
        Driver user;
        const QString file = user.path("a.boxwright");
        saveProject(yardProject(), file);
        QVERIFY(user.open(file));
        user.dialogs().files = {user.path("a.level.json")};
        user.trigger("file.export");
        user.finishJobs();
        QVERIFY(QFile::remove(user.path("a.level.json")) && !user.window().isWindowModified());
        QVERIFY(user.window().files().close() && user.open(file));
        user.trigger("file.export");
        user.finishJobs();
        QVERIFY(QFile::exists(user.path("a.level.json")));
        QCOMPARE(user.dialogs().questionCount, 0);
    }

    void exportingFromATextFieldTakesWhatWasTyped() {
        Driver user;
        user.load(yardProject());
        user.click({0.3, 1.6});
        QLineEdit& x = user.field("body.position");
        x.setFocus();
        x.selectAll();
        QTest::keyClicks(&x, "7");
        user.dialogs().files = {user.path("a.level.json")};
        user.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QFile::exists(user.path("a.level.json")));
        QCOMPARE(user.body().position.x, 7.0);
    }

    void whatATriggerStartsCanBeToldToWait() {
        Driver user;
        user.load(project(R"('bodies': [
    {'id': 'lift', 'type': 'kinematic', 'path': {'keys': [{'time': 0}, {'time': 1, 'offset': [0, 1]}]}},
    {'id': 'pad', 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1], 'role': 'sensor', 'onEnter': [
      {'kind': 'playSequence', 'target': 'show'}, {'kind': 'playPath', 'target': 'lift'}]}]}],
    'sequences': [{'id': 'show'}])"));
        user.editor().session.select(Selection::of(ItemId{"pad"}));
        QCoreApplication::processEvents();
        const auto& kinds = dynamic_cast<QComboBox&>(user.widget("action.kind"));
        QCOMPARE(kinds.itemText(0) + ", " + kinds.currentText(), "Add to counter, Play sequence");
        for (int i = 0; i < 2; ++i) {
            QCoreApplication::processEvents();
            user.clickOn("action.wait");
        }
        QCOMPARE(user.document().sequences.find({"show"})->start, PathStart::Manual);
        QCOMPARE(bodyWithId(user.document(), "lift").path->start, PathStart::Manual);
    }

    void anInstancesRowsOutliveItsSelection() {
        Driver user;
        user.load(scripted(yardProject(), "project:add{id = 'prize', kind = 'instance', prefab = 'coin'}"));
        user.editor().session.select(Selection::of(ItemId{"prize"}));
        const std::vector<Records> groups = instanceRecords(user.editor());
        const auto part =
            std::ranges::find_if(groups, [](const Records& group) { return group.table && group.targets; });
        QCOMPARE(part->read(user.editor().session.state()).size(), 1U);
        user.editor().session.select(Selection::of(ItemId{"crate"}));
        QVERIFY(part->read(user.editor().session.state()).empty() &&
                part->targets(user.editor().session.state()).empty());
    }

    void aWorkedOutValueHasFewDigits() {
        QCOMPARE(displayUnit(Unit::NewtonMeters).formatRoughly(307.1665), "307 N·m");
        QCOMPARE(displayUnit(Unit::Kilograms).formatRoughly(3.14159), "3.14 kg");
        QCOMPARE(displayUnit(Unit::Kilograms).formatRoughly(0.00012), "0.00012 kg");
    }

    void gridAndLinesStandOutOnAnyGround() {
        const Camera camera{{0.3, 0.3}, 40, {64, 64}};
        for (const bool isLight : {true, false})
            for (int gray = 0; gray < 256; gray += 15) {
                applyTheme(isLight);
                QImage image(64, 64, QImage::Format_RGB32);
                image.fill(qRgb(gray, gray, gray));
                paintGrid(image, image.rect(), camera, 0.25);
                QVERIFY(contrastIn(image, qRgb(gray, gray, gray)) >= 35);
                for (const QColor& color : {theme().accent, theme().sensor, theme().kinematicBody,
                                            theme().joint, theme().dynamicBody}) {
                    image.fill(qRgb(gray, gray, gray));
                    QPainter painter(&image);
                    Overlay(painter, camera).line({0, 0.2875}, {1, 0.2875}, color, Qt::DashLine);
                    QVERIFY2(contrastIn(image, qRgb(gray, gray, gray)) >= 45,
                             qPrintable(color.name() + " on " + QString::number(gray)));
                }
            }
    }

    void aLineIsAsWideAtAnyScale() {
        for (const int scale : {1, 2}) {
            QImage image(QSize(40, 40) * scale, QImage::Format_RGB32);
            image.setDevicePixelRatio(scale);
            image.fill(Qt::darkGray);
            Camera camera;
            camera.viewport = {40, 40};
            camera.center = {0, camera.meters(0.5)};
            QPainter painter(&image);
            Overlay(painter, camera).contour(Contour::through(Ring{{-9, 0}, {9, 0}}, false), Qt::red);
            painter.end();
            int width = 0;
            for (int y = 0; y < image.height(); ++y)
                width += image.pixelColor(20, y) == Qt::red ? 1 : 0;
            QCOMPARE(width, scale);
        }
    }

    void directionMarksStayInTheirName() {
        QCOMPARE(json::inQuotes("a\xE2\x80\xAE"
                                "b…"),
                 "\"a\\u202eb…\"");
        QCOMPARE(isolated(QString("a") + QChar(0x202e) + 'b'), "ab");
        QCOMPARE(isolated("שלב"), QChar(0x2068) + QString("שלב") + QChar(0x2069));
    }

    void theManualIsSearched() {
        Driver user;
        user.trigger("help.manual");
        auto& page = *user.window().findChild<QTextBrowser*>();
        QTest::keyClicks(&user.widget("manualSearch"), "registerFormat");
        VERIFY_CONTAINS(page.toPlainText(), "Script reference › boxwright.registerFormat");
        QTest::keyClick(&user.widget("manualSearch"), Qt::Key_Return);
        QVERIFY(page.source().path().contains("script"));
        QVERIFY(page.verticalScrollBar()->value() > 0);
        user.type("manualSearch", "qqq");
        VERIFY_CONTAINS(page.toPlainText(), "No section");
    }
};

REGISTER_SUITE(WindowTest)
#include "window_test.moc"

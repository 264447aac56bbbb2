// What a new designer meets first: the start page, the samples, the preferences and the help.
#include "app/window/settings.h"
#include "app/window/start_page.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/window/driver.h"
#include "widgets/scene/scene_painter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QFileInfoList>
#include <QListWidget>
#include <QRegularExpression>
#include <QSet>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>
#include <QUrl>

using namespace boxwright;

class ShippingTest : public QObject {
    Q_OBJECT

    /// Controls that a screen reader could not name, or that Tab would skip.
    static void noteUnreachable(const QWidget& root, QSet<QString>& found) {
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QAbstractButton*>(widget) ||
                                   qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget) ||
                                   qobject_cast<QSlider*>(widget) || qobject_cast<QAbstractItemView*>(widget);
            if (!isControl || !widget->isVisible() || qobject_cast<QLineEdit*>(widget->parent()) ||
                qobject_cast<QTabBar*>(widget->parent()))
                continue;
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            const QString place = widget->metaObject()->className() + (' ' + widget->objectName()) + " in " +
                                  widget->parent()->metaObject()->className() + ' ' +
                                  widget->parent()->objectName();
            if (name.isEmpty())
                found << "no name: " + place + ' ' + widget->toolTip();
            // Within a group, the arrow keys lead on from the button that Tab stops at.
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            const QWidget* stop = button && button->group() && button->group()->checkedButton()
                                      ? button->group()->checkedButton()
                                      : widget;
            if (!(stop->focusPolicy() & Qt::TabFocus))
                found << "no focus: " + place + ' ' + name;
        }
    }

private slots:

    void everySampleIsCleanAndSaysWhatToTry() {
        const ImportFolder folder;
        QVERIFY(sampleFiles().size() >= 7);
        for (const QString& file : sampleFiles()) {
            for (const QStringList& command : {QStringList{"check", file},
                                               {"export", file, "-o", folder.path("a.json")},
                                               {"simulate", file, "--steps", "300"},
                                               {"simulate", folder.path("a.json"), "--steps", "300"}}) {
                const Outputs outputs = runProgram(BOXWRIGHT_CLI, command);
                QVERIFY2(outputs.status == 0 && outputs.errors.isEmpty(), qPrintable(file + outputs.errors));
            }
            VERIFY_CONTAINS(contentOf(file), "\"kind\": \"note\"");
            VERIFY_CONTAINS(contentOf(file), "\"onEnter\"");
        }
        const Outputs runs = runProgram(BOXWRIGHT_CLI, {"simulate", SOURCE_DIR "/samples", "--all-runs"});
        QCOMPARE(runs.status, 0);
        VERIFY_CONTAINS(runs.errors, "is met");
    }

    void twoClicksPlayASampleThatCannotBeSavedOver() {
        Driver driver;
        showStartPage(driver.window());
        driver.clickOn("sample.platformer");
        QVERIFY(driver.window().files().file().isEmpty() && !driver.document().items.empty());
        QTRY_VERIFY(!driver.window().findChild<QWidget*>("startPage"));
        driver.trigger("preview.play");
        QTRY_VERIFY(driver.window().preview().isRunning());
        driver.open(sampleFiles().front());
        QVERIFY(driver.window().files().file().isEmpty());
    }

    void aLongLevelOpensAtItsPlayerAndAShortOneStaysInViewWhilePlayed() {
        Driver driver;
        driver.open(SOURCE_DIR "/samples/hills.boxwright");
        const Camera& camera = driver.editor().camera;
        QVERIFY(!camera.visible().contains(driver.editor().scene.bounds()));
        for (const Body& body : itemsOfKind<Body>(driver.document()))
            QVERIFY(!body.controller || camera.visible().contains(body.position));

        driver.open(SOURCE_DIR "/samples/fighter.boxwright");
        const Rect level = driver.editor().scene.bounds();
        driver.waitForBake();
        driver.window().preview().play(true);
        driver.finishJobs();
        QVERIFY(camera.visible().contains(level));
        const Camera before = camera;
        driver.window().preview().setButtons({.right = true});
        for (int i = 0; i < 60; ++i)
            driver.step();
        QVERIFY(camera == before);
    }

    void theStartersCanBePlayedAtOnce() {
        for (const char* id : {"start.file.newPlatformer", "start.file.newVehicle"}) {
            Driver driver;
            showStartPage(driver.window());
            driver.widget(id).setFocus();
            driver.key(Qt::Key_Return);
            QCOMPARE(described(driver.waitForBake().problems), "");
            const auto simulation = simulationOf(driver.document());
            simulation->runtime().setButtons({.right = QString(id).endsWith("Platformer"), .up = true});
            run(*simulation, 180);
            QVERIFY(stateOf(*simulation, simulation->loaded().player()->id).position.x > 4);
        }
    }

    void duplicatingRightAfterDrawingAPathCopiesTheBody() {
        Driver driver;
        driver.drawBox({0, 0}, {2, 0.5});
        driver.key(Qt::Key_T);
        driver.click({1, 4});
        driver.key(Qt::Key_Return);
        driver.trigger("edit.duplicate");
        QCOMPARE(driver.document().items.size(), 2U);
        for (const Body& body : itemsOfKind<Body>(driver.document()))
            QVERIFY(body.path->keys.front().offset == Vec2() && body.path->keys.back().offset.y > 3);
    }

    void aDoubleClickOnASwatchLeavesTheSelectionAlone() {
        Driver driver;
        driver.drawBox({0, 0}, {2, 0.5});
        QWidget& swatch = driver.widget("material.ice");
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease,
                                QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease})
            driver.mouse(swatch, type, {9, 9});
        QCOMPARE(driver.editor().options().material, "ice");
        QCOMPARE(driver.shape().material, "concrete");
    }

    void artStandsOnACharactersFeetAndShowsInItsPrefabsThumbnail() {
        Driver driver;
        driver.trigger("play.addCharacter");
        const Rect before = worldBoundsOf(driver.body());
        driver.dialogs().files = {SOURCE_DIR "/samples/art/fighter.json"};
        driver.trigger("animation.loadArt");
        driver.accept("artDialog");
        COMPARE_NEAR(worldBoundsOf(driver.body()).low, before.low, 1e-5);
        COMPARE_NEAR(driver.body().position.y, before.low.y, 1e-5);
        QCOMPARE(driver.body().controller->action, "attack");
        driver.trigger("prefab.make");
        driver.accept("textDialog");
        const QImage thumbnail =
            driver.window().findChild<QListWidget*>("prefabList")->item(0)->icon().pixmap(56, 44).toImage();
        QVERIFY(!thumbnail.isNull() && thumbnail.pixel(28, 22) != thumbnail.pixel(0, 0));
    }

    void theWheelCanScrollInsteadOfZooming() {
        Driver driver;
        driver.trigger("edit.preferences");
        driver.clickOn("view.wheelScrolls");
        driver.accept("preferences");
        const Camera before = driver.editor().camera;
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.window().canvas(), &wheel);
        QVERIFY(driver.editor().camera.zoom == before.zoom &&
                driver.editor().camera.center.y > before.center.y);
        Options remembered;
        loadOptions(remembered);
        QVERIFY(remembered.wheelScrolls);
    }

    void helpShowsTheManualAndTheShortcuts() {
        Driver driver;
        driver.trigger("help.manual");
        auto* page = driver.widget("manual").findChild<QTextBrowser*>();
        emit page->anchorClicked(QUrl("paths.md"));
        VERIFY_CONTAINS(page->toPlainText().left(20), "Paths");
        driver.trigger("help.shortcuts");
        VERIFY_CONTAINS(driver.widget("shortcutSheet").findChild<QTextBrowser*>()->toPlainText(),
                        "Ctrl+Shift+P");
    }

    void everyLinkInTheManualLeadsSomewhere() {
        int count = 0;
        for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}) +
                                         QFileInfoList{QFileInfo(SOURCE_DIR "/README.md")})
            for (const auto& link :
                 QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(contentOf(page.filePath())))
                QVERIFY2(page.dir().exists(link.captured(1)) && ++count > 0,
                         qPrintable(page.fileName() + ": " + link.captured(1)));
        QVERIFY(count > 20);
    }

    void everyControlHasANameAndTakesTheKeyboard() {
        Driver driver;
        const Document everything = openProject(SOURCE_DIR "/tests/formats/version1.boxwright").value.value();
        driver.load(everything);
        std::vector<Selection> selections{
            {}, Selection::of(JointId{"revolute"}), Selection::of(KeyAddress{{"lift"}, 1})};
        for (const char* id : {"ball", "hero", "sprite", "zone", "copy", "raft", "start", "note", "hills"})
            selections.push_back(Selection::of(ItemId{id}));
        QSet<QString> found;
        for (const Selection& selection : selections) {
            driver.editor().session.select(selection);
            for (QDockWidget* dock : driver.window().findChildren<QDockWidget*>()) {
                driver.window().showPanel(dock->objectName());
                QCoreApplication::processEvents();
                noteUnreachable(driver.window(), found);
            }
        }
        showStartPage(driver.window());
        driver.trigger("edit.preferences");
        noteUnreachable(driver.window(), found);
        QVERIFY2(found.isEmpty(), qPrintable(found.values().join('\n')));
    }

    void everyIconThatIsNamedExists() {
        Driver driver;
        for (const QAction* action : driver.window().commands().all()) {
            const QImage image = action->icon().pixmap(24).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(action->icon().isNull() || image != blank, qPrintable(action->objectName()));
        }
        for (const FieldTable* kind : typeOf<Geometry>().alternatives)
            QVERIFY(QFile::exists(":/icons/" + QString::fromStdString(std::string(kind->noun)) + ".svg"));
    }

    void endlessHillsKeepTheirPlaceInTheDrawingOrder() {
        const auto colorInHills = [](std::optional<double> coverOrder) {
            Document document = newProject();
            Hills hills;
            hills.endless = true;
            Body ground = bodyOf("ground", BodyType::Static, {}, hills);
            ground.shapes[0].material = "ice";
            document.items.put(ground);
            Body cover = bodyOf("cover", BodyType::Static, {300, -2}, Box{{4, 4}});
            cover.order = coverOrder.value_or(0);
            if (coverOrder)
                document.items.put(cover);
            Editor editor;
            editor.session.reset(document);
            return pictureOf(editor.scene, {{300, -3}, 32, {21, 21}}, 1).pixel(10, 10);
        };
        QCOMPARE(colorInHills(-1), colorInHills(std::nullopt));
        QVERIFY(colorInHills(1) != colorInHills(std::nullopt));
    }

    void panningDrawsWhatAFreshFrameWould() {
        Driver driver;
        driver.load(sampleProject("contraption"));
        Canvas& canvas = driver.window().canvas();
        canvas.grab();
        for (const Vec2 pixels : {Vec2{70, 0}, Vec2{-31, 45}, Vec2{100, -90}}) {
            driver.editor().camera.center =
                driver.editor().camera.center + pixels / driver.editor().camera.zoom;
            canvas.grab();
        }
        const QImage panned = canvas.grab().toImage();
        emit driver.editor().optionsChanged();
        const QImage fresh = canvas.grab().toImage();
        int differing = 0;
        for (int y = 0; y < fresh.height(); ++y)
            for (int x = 0; x < fresh.width(); ++x)
                differing += std::abs(qGray(panned.pixel(x, y)) - qGray(fresh.pixel(x, y))) > 40;
        // An edge that falls on the middle of a pixel may round either way.
        QVERIFY2(differing < 100, qPrintable(QString::number(differing)));
    }
};

REGISTER_SUITE(ShippingTest)
#include "shipping_test.moc"

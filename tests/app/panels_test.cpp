#include "core/exchange/files.h"
#include "tests/support/qt_versions.h"
#include "tests/support/window/driver.h"
#include "widgets/outliner/outliner.h"
#include "widgets/problems/problems_panel.h"

#include <boxwright/level_file.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QDragEnterEvent>
#include <QFile>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>
#include <QUrl>

#include <numbers>

using namespace boxwright;

namespace {

/// Red on the left and blue on the right.
QString paintPicture(const QString& file, int width) {
    QImage image(width, 2, QImage::Format_RGB32);
    image.fill(Qt::blue);
    for (const int y : {0, 1})
        image.setPixelColor(0, y, Qt::red);
    image.save(file);
    return file;
}

void drop(Driver& user, const QString& file, Vec2 point) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    dropOn(user.window().canvas(), user.pixelOf(point), data);
}

void clickRow(QAbstractItemView& view, int row) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT
private slots:

    void theKeyThatClosesAListIsNoShortcut() {
        Driver user;
        user.drawBox({0, 0}, {1, 1});
        user.key(Qt::Key_V);
        auto& role = static_cast<QComboBox&>(user.widget("shape.role"));
        role.showPopup();
        QTest::keyClick(role.view(), Qt::Key_Escape);
        QVERIFY(!role.view()->isVisible() && !user.selection().empty());
    }

    void numbersAreEvaluated() {
        for (const auto& [text, value] : {std::pair("2*1.5", 3.0), std::pair("1,5", 1.5),
                                          std::pair(" -(1+2)/4 ", -0.75), std::pair("1e2-1", 99.0)})
            QCOMPARE(evaluate(text), value);
        for (const char* text : {"", "1/0", "2*", "(1", "1 2", "1,000.5", "nan", "abc"})
            QVERIFY2(!evaluate(text), text);
    }

    void theInspectorShowsUnitsAndRefusesBadValues() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.type("body.angle", "45*2°");
        QCOMPARE(user.body().angle, std::numbers::pi / 2);
        user.type("box.size", "-3");
        VERIFY_CONTAINS(user.hint(), "Size must be from 0.002 m");
        QCOMPARE(user.field("box.size").text(), "2 m");
        user.trigger("view.pixels");
        QCOMPARE(user.field("box.size").text(), "64 px");
        user.type("box.size", "16");
        QCOMPARE(user.geometry<Box>().size, (Vec2{0.5, 1}));
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.field("box.size"), &wheel);
        QCOMPARE(user.geometry<Box>().size, (Vec2{0.5, 1}));
    }

    void mixedValuesAreKeptUntilSet() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.drawBox({4, 0}, {5, 3});
        user.trigger("edit.selectAll");
        QCOMPARE(user.field("body.position").placeholderText(), "Mixed");
        user.type("body.position", "7", 1);
        QVERIFY(user.bodyNamed("Box").position == (Vec2{1, 7}) &&
                user.bodyNamed("Box 2").position == (Vec2{4.5, 7}));
        QWidget& label = user.widget("body.position.label");
        user.mouse(label, QEvent::MouseButtonPress, {5, 5});
        for (const double x : {25, 55})
            user.mouse(label, QEvent::MouseMove, {x, 5});
        user.mouse(label, QEvent::MouseButtonRelease, {55, 5});
        QCOMPARE(user.bodyNamed("Box 2").position, (Vec2{5, 7}));
        user.trigger("edit.undo");
        QCOMPARE(user.bodyNamed("Box 2").position, (Vec2{4.5, 7}));
    }

    void massIsShownAndCanBeOverridden() {
        Driver user;
        user.key(Qt::Key_2);
        user.drawBox({0, 0}, {2, 1});
        user.waitForBake();
        QCOMPARE(user.field("body.mass").placeholderText(), "4.8 kg");
        user.type("body.mass", "9");
        QCOMPARE(user.waitForBake().level->bodies.at(0).mass, 9.0);
        user.type("body.mass", "");
        QVERIFY(!user.body().mass);
    }

    void collisionLayersAreChosenByName() {
        Driver user;
        user.type("layers.new", "Enemy Shots");
        user.drawBox({0, 0}, {2, 1});
        user.clickOn("section.Collision");
        QMenu* menu = static_cast<QToolButton&>(user.widget("shape.ignores")).menu();
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().at(1)->text(), "Enemy Shots");
        menu->actions().at(1)->trigger();
        QCOMPARE(user.waitForBake().level->bodies.at(0).fixtures.at(0).mask, 0xfffd);
    }

    void theOutlinerSharesTheSelectionAndRenames() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.drawBox({4, 0}, {5, 3});
        Outliner& outliner = *user.window().findChild<Outliner*>();
        QCOMPARE(outliner.selectionModel()->selectedRows().value(0).data().toString(), "Box 2");
        clickRow(outliner, 1);
        QCOMPARE(user.body().name, "Box");
        QVERIFY(outliner.model()->setData(outliner.currentIndex(), "<b>Floor"));
        QCOMPARE(user.field("body.name").text(), "<b>Floor");
    }

    void aProblemLeadsToItsItem() {
        Driver user;
        user.load(project("'bodies': [{'id': 'far', 'position': [500, 0], 'shapes': [{'id': 's', 'kind': "
                          "'circle', 'radius': 1, 'material': 'tin'}]}]"));
        user.waitForBake();
        user.window().showPanel("problems");
        ProblemsPanel& panel = *user.window().findChild<ProblemsPanel*>("problemList");
        VERIFY_CONTAINS(panel.model()->index(0, 0).data().toString(),
                        "There is no material \"tin\". Choose one");
        clickRow(panel, 0);
        QVERIFY(user.shape().id.text == "s" && user.editor().camera.center == (Vec2{500, 0}));
    }

    void aDroppedPictureIsACrispBackdropOrFollowsABody() {
        Driver user;
        user.type("world.pixelsPerMeter", "1");
        user.drawBox({3, 0}, {5, 1});
        drop(user, paintPicture(user.path("sky.png"), 2), {-3, 3});
        QVERIFY(user.body().shapes.empty() && user.body().order < user.bodyNamed("Box").order);
        user.key(Qt::Key_Escape);
        const QImage view = user.window().canvas().grab().toImage();
        QCOMPARE(view.pixelColor(user.pixelOf({-3.05, 3.3}).toPoint()), Qt::red);
        QCOMPARE(view.pixelColor(user.pixelOf({-2.95, 3.3}).toPoint()), Qt::blue);
        drop(user, user.path("sky.png"), {4.5, 0.5});
        user.key(Qt::Key_Escape);
        user.drag({4, 0.5}, {4, 3.5});
        QCOMPARE(user.editor().scene.boundsOf(user.selection()).center(), (Vec2{4, 3.5}));
        QCOMPARE(user.bodyNamed("Box").images.size(), 1U);
    }

    void picturePathsAreRelativeWhereverTheFileGoes() {
        Driver user;
        QVERIFY(QDir(user.path("")).mkpath("deep/er"));
        drop(user, paintPicture(user.path("sky.png"), 2), {0, 0});
        user.dialogs().files = QStringList{user.path("a.boxwright"), user.path("deep/b.boxwright"),
                                           user.path("deep/er/b.level.json")};
        user.waitForBake();
        for (const char* action : {"file.save", "file.saveAs", "file.export"})
            user.trigger(action);
        for (const auto& [name, path] :
             {std::pair("a.boxwright", "\"sky.png\""), std::pair("deep/b.boxwright", "\"../sky.png\""),
              std::pair("deep/er/b.level.json", "\"../../sky.png\"")}) {
            QFile file(user.path(name));
            QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains(path));
        }
        QCOMPARE(readLevelFile(toPath(user.path("deep/er/b.level.json")))
                     .value.value()
                     .bodies.at(0)
                     .images.at(0)
                     .file,
                 user.body().images.at(0).file);
    }

    void aPictureReloadsGoesMissingAndIsRelinked() {
        Driver user;
        drop(user, paintPicture(user.path("sky.png"), 32), {0, 0});
        const auto width = [&] { return user.editor().scene.bounds().size().x; };
        paintPicture(user.path("sky.png"), 96);
        QTRY_COMPARE(width(), 3.0);
        QVERIFY(QFile::rename(user.path("sky.png"), user.path("moved.png")));
        QTRY_COMPARE(width(), 2.0);
        VERIFY_CONTAINS(described(user.waitForBake().problems), "sky.png\" is missing");
        user.dialogs().files = QStringList{user.path("moved.png")};
        user.clickOn("image.file");
        QCOMPARE(width(), 3.0);
        QCOMPARE(described(user.waitForBake().problems), "");
    }
};

REGISTER_SUITE(PanelsTest)
#include "panels_test.moc"

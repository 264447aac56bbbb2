#include "core/document/file/project_file.h"
#include "tests/support/window/driver.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QKeySequenceEdit>
#include <QMenu>
#include <QSet>
#include <QSettings>

#include <numbers>

using namespace boxwright;

namespace {

void answerAmount(Driver& user, const QString& action, const QString& amount,
                  Qt::Key endKey = Qt::Key_Return) {
    user.trigger(action);
    auto& dialog = static_cast<QDialog&>(user.widget("amountDialog"));
    auto* edit = dialog.findChild<QLineEdit*>();
    edit->selectAll();
    QTest::keyClicks(edit, amount);
    QTest::keyClick(edit, endKey);
    user.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user.window()));
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private slots:

    void booleans() {
        Driver user;
        user.drawBox({0, 0}, {4, 4});
        user.drawBox({1, 1}, {2, 3});
        for (const auto& [action, area, holes] :
             {std::tuple("shape.subtract", 14.0, 1U), std::tuple("shape.union", 16.0, 0U),
              std::tuple("shape.intersect", 2.0, 0U)}) {
            user.trigger("edit.selectAll");
            user.trigger(action);
            QVERIFY(user.document().items.size() == 1 && user.body().name == "Box");
            COMPARE_NEAR(areaOf(user.body()), area, 1e-9);
            QCOMPARE(user.geometry<Polygon>().holes.size(), holes);
            user.trigger("edit.undo");
        }
        user.click({1.5, 2});
        user.trigger("arrange.backward");
        user.trigger("edit.selectAll");
        user.trigger("shape.subtract");
        VERIFY_CONTAINS(user.hint(), "Nothing would be left");
        QCOMPARE(user.document().items.size(), 2U);
    }

    void aCutThroughLeavesTwoShapesInOneBody() {
        Driver user;
        user.drawBox({0, 0}, {4, 1});
        user.drawBox({1, -1}, {2, 3});
        user.trigger("edit.selectAll");
        user.trigger("shape.subtract");
        QCOMPARE(user.body().shapes.size(), 2U);
        user.trigger("body.split");
        user.trigger("edit.selectAll");
        QCOMPARE(user.selection().items.size(), 2U);
        user.trigger("body.join");
        COMPARE_NEAR(areaOf(user.body()), 3, 1e-9);
    }

    void growRoundAndSimplifyAskForAnAmount() {
        Driver user;
        user.drawPolygon({{0, 0}, {2, -0.25}, {4, 0}, {4, 4}, {0, 4}});
        answerAmount(user, "shape.simplify", "0.3");
        QCOMPARE(user.geometry<Polygon>().points.size(), 4U);
        answerAmount(user, "shape.grow", "1", Qt::Key_Escape);
        COMPARE_NEAR(areaOf(user.body()), 16, 1e-9);
        answerAmount(user, "shape.grow", "-0.5");
        COMPARE_NEAR(areaOf(user.body()), 9, 1e-9);
        answerAmount(user, "shape.roundCorners", "1");
        COMPARE_NEAR(areaOf(user.body()), 5 + std::numbers::pi, 0.01);
        QCOMPARE(*user.editor().session.history().undoLabel(), "Round Corners");
    }

    void alignDistributeAndOrder() {
        Driver user;
        user.drawBox({0, 0}, {1, 1});
        user.drawBox({2, 2}, {4, 3});
        user.drawBox({7, 1}, {8, 5});
        user.trigger("edit.selectAll");
        user.trigger("arrange.alignTop");
        user.trigger("arrange.distributeX");
        QCOMPARE(user.bodyNamed("Box 2").position, (Vec2{4, 4.5}));
        user.click({0.5, 4.5});
        user.trigger("arrange.forward");
        QVERIFY(user.body().order > user.bodyNamed("Box 2").order &&
                user.body().order < user.bodyNamed("Box 3").order);
        user.trigger("arrange.toFront");
        QVERIFY(user.body().order > user.bodyNamed("Box 3").order);
    }

    void cutInOneEditorAndPasteInAnother() {
        {
            Driver first;
            first.drawBox({0, 0}, {2, 1});
            first.key(Qt::Key_X, Qt::ControlModifier);
            QVERIFY(first.document().items.empty());
        }
        Driver second;
        second.load({});
        second.hover({5, 5});
        second.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(second.body().position, (Vec2{5, 5}));
        QVERIFY(findMaterial(second.document(), "concrete"));
        QGuiApplication::clipboard()->setText("hello");
        second.trigger("edit.paste");
        VERIFY_CONTAINS(second.hint(), "no Boxwright bodies");
    }

    void theContextMenuOffersWhatApplies() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.key(Qt::Key_Escape);
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            user.mouse(user.window().canvas(), type, user.pixelOf({1, 0.5}), {}, Qt::RightButton);
        const QList<QAction*> offered = user.widget("contextMenu").actions();
        QVERIFY(offered.contains(user.window().commands()["shape.toPolygon"]) &&
                !offered.contains(user.window().commands()["shape.union"]));
    }

    void thePaletteRunsACommandByName() {
        Driver user;
        user.drawBox({0, 0}, {2, 1});
        user.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* filter = user.widget("commandPalette").findChild<QLineEdit*>();
        QTest::keyClicks(filter, "conv poly");
        QTest::keyClick(filter, Qt::Key_Return);
        QTRY_VERIFY(hasPoints(user.shape().geometry));
    }

    void aShortcutIsChangedAndTakenFromItsOwner() {
        Driver user;
        user.trigger("edit.shortcuts");
        QWidget& dialog = user.widget("shortcutEditor");
        auto* filter = dialog.findChild<QLineEdit*>();
        QTest::keyClicks(filter, "tool hills");
        auto* keys = dialog.findChild<QKeySequenceEdit*>();
        QTest::keyClick(keys, Qt::Key_R);
        QTRY_VERIFY(user.window().commands()["tool.box"]->shortcuts().isEmpty());
        QCOMPARE(user.window().commands()["tool.hills"]->toolTip(), "Hills (R)");
        QCOMPARE(QSettings().value("shortcuts/tool.hills").toString(), "R");
    }

    void everyActionIsInAMenuAndNoShortcutIsUsedTwice() {
        Driver user;
        QSet<QKeySequence> used;
        for (const QAction* action : user.window().commands().all()) {
            QVERIFY2(std::ranges::any_of(action->associatedObjects(),
                                         [](QObject* owner) { return qobject_cast<QMenu*>(owner); }),
                     qPrintable(action->objectName()));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!used.contains(keys) && keys[0].key() != Qt::Key_unknown,
                         qPrintable(action->objectName()));
                used << keys;
            }
        }
    }
};

REGISTER_SUITE(CommandsTest)
#include "commands_test.moc"

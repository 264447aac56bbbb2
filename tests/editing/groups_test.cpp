// Groups, rows of instances and the order of joints, on the canvas and in the outliner.
#include "core/document/commands/commands.h"
#include "core/document/file/project_file.h"
#include "tests/support/scripts.h"
#include "tests/support/window/driver.h"
#include "widgets/outliner/outliner.h"

using namespace boxwright;

namespace {

class Grouper : public Driver {
public:
    Grouper() {
        load(scripted(yardProject(), "project.joints = {}  project.bodies.ramp.name = 'Ramp'"));
        editor().session.select({{{"crate"}, {"gold"}}});
        trigger("arrange.group");
        editor().session.select({});
    }

    Outliner& outliner() { return *window().findChild<Outliner*>(); }

    QModelIndex row(const QString& text) {
        return outliner()
            .model()
            ->match(outliner().model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive)
            .value(0);
    }

    QStringList rowsUnder(const QModelIndex& parent) {
        QStringList texts;
        for (int i = 0; i < outliner().model()->rowCount(parent); ++i)
            texts << outliner().model()->index(i, 0, parent).data().toString();
        return texts;
    }

    void clickRow(const QModelIndex& index) {
        QTest::mouseClick(outliner().viewport(), Qt::LeftButton, {}, outliner().visualRect(index).center());
    }
};

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT
private slots:

    void groupingMovesNothingToAnotherLayer() {
        Driver user;
        user.trigger("file.newPlatformer");
        const Document before = user.document();
        Selection all;
        for (const ProjectItem& item : before.items)
            all.items.insert(item.id());
        user.editor().session.select(all);
        user.trigger("arrange.group");
        VERIFY_CONTAINS(user.hint(), "same layer");
        QVERIFY(user.document() == before);
    }

    void aGroupMovesTogetherUntilOneOfItIsClicked() {
        Grouper user;
        user.drag({0, 2}, {1, 3}, Qt::ControlModifier);
        QCOMPARE(user.document().items.find({"gold"})->position(), (Vec2{6, 2}));
        QCOMPARE(static_cast<QLabel&>(user.widget("inspectorTitle")).text(), "Group");
        user.click({1, 3});
        QCOMPARE(user.selection(), Selection::of(ItemId{"crate"}));
        user.drag({1, 3}, {0, 3});
        QCOMPARE(user.document().items.find({"gold"})->position(), (Vec2{6, 2}));
    }

    void aGroupFoldsHidesAndIsRenamedInTheOutliner() {
        Grouper user;
        QCOMPARE(user.rowsUnder({}), (QStringList{"Ramp", "Group", "Floor"}));
        QVERIFY(!user.outliner().isExpanded(user.row("Group")));
        user.clickRow(user.row("Group"));
        QCOMPARE(user.selection().items.size(), 2U);
        user.clickRow(user.row("Group").siblingAtColumn(OutlinerModel::Visible));
        QVERIFY(user.editor().scene.find({"crate"})->isHidden &&
                user.editor().scene.find({"gold/disc"})->isHidden);
        user.click({0, 2});
        QVERIFY(user.selection().empty());
        QVERIFY(user.waitForBake().findBody({"crate"}));
        QVERIFY(readProject(writeProject(user.document())).value->items.find({"gold"})->hidden());
        user.trigger("arrange.showAll");
        QVERIFY(!user.editor().scene.find({"gold/disc"})->isHidden);
        QVERIFY(user.outliner().model()->setData(user.row("Group"), "Loot"));
        QCOMPARE(user.document().items.find({"gold"})->group(), "Loot");
        user.trigger("edit.undo");
        QCOMPARE(user.rowsUnder(user.row("Group")), (QStringList{"gold", "Crate"}));
    }

    void aCopyOfAWholeGroupIsANewOne() {
        Grouper user;
        user.click({0, 2});
        user.trigger("edit.duplicate");
        QCOMPARE(user.item().group(), "Group 2");
        user.trigger("edit.copy");
        user.trigger("edit.paste");
        QCOMPARE(user.item().group(), "Group 3");
        user.editor().session.select(Selection::of(ItemId{"crate"}));
        user.trigger("edit.duplicate");
        QCOMPARE(user.item().group(), "Group");
        user.trigger("arrange.ungroup");
        QCOMPARE(user.item().group(), "");
    }

    void rowsAreDraggedIntoAndOutOfAGroup() {
        Grouper user;
        QAbstractItemModel& model = *user.outliner().model();
        const auto drop = [&](const QString& text, const QModelIndex& target) {
            user.clickRow(user.row(text));
            const std::unique_ptr<QMimeData> data(model.mimeData({user.row(text)}));
            return model.dropMimeData(data.get(), Qt::MoveAction, 0, 0, target);
        };
        QVERIFY(drop("Ramp", user.row("Group")));
        QCOMPARE(user.rowsUnder(user.row("Group")).size(), 3);
        QVERIFY(drop("Group", {}));
        QCOMPARE(user.rowsUnder({}), (QStringList{"Group", "Floor"}));
        user.outliner().expand(user.row("Group"));
        QVERIFY(drop("Ramp", {}));
        QCOMPARE(user.rowsUnder({}), (QStringList{"Ramp", "Group", "Floor"}));
    }

    void instancesGatherAndJointsAreInOrder() {
        Grouper user;
        user.load(scripted(
            yardProject(),
            "for i = 1, 4 do project:add{kind = 'instance', prefab = 'coin', position = {i, 4}} end\n"
            "for _, i in ipairs{10, 2, 1} do table.insert(project.joints, {kind = 'weld', name = 'Link ' .. "
            "i, bodyB = 'crate'}) end"));
        user.clickRow(user.row("coin × 4"));
        QCOMPARE(user.selection().items.size(), 4U);
        QCOMPARE(user.rowsUnder(user.row("Joints")),
                 (QStringList{"Link 1", "Link 2", "Link 10", "Revolute of Crate"}));

        auto& filter = static_cast<QLineEdit&>(user.widget("outlinerFilter"));
        filter.setText("link");
        QVERIFY(user.outliner().isExpanded(user.row("Joints")));
        filter.clear();
        QVERIFY(!user.outliner().isExpanded(user.row("Joints")));
    }

    void aClickInASelectionOfSeveralSelectsThatRow() {
        Grouper user;
        user.editor().session.select({{{"ramp"}, {"floor"}}});
        user.clickRow(user.row("Floor"));
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        QCOMPARE(user.selection(), Selection::of(ItemId{"floor"}));
        QVERIFY(!user.outliner().findChild<QLineEdit*>());
        user.clickRow(user.row("Floor"));
        QTRY_VERIFY(user.outliner().findChild<QLineEdit*>());
    }
};

REGISTER_SUITE(GroupsTest)
#include "groups_test.moc"

#include "core/document/frames/tweens.h"
#include "core/exchange/files.h"
#include "core/exchange/sheets/art_source.h"
#include "tests/support/fights.h"
#include "tests/support/window/boxer.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/frames/attack_arrows.h"

#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QTreeWidget>

using namespace boxwright;

class AttackEditingTest : public QObject {
    Q_OBJECT

    static void choose(Boxer& user, const QString& animation) {
        auto& chooser = static_cast<QComboBox&>(user.widget("animations"));
        for (int i = 0; i < chooser.count() && chooser.currentText() != animation; ++i)
            QTest::keyClick(&chooser, Qt::Key_Up);
        QCOMPARE(chooser.currentText(), animation);
    }

    static int rowOf(Boxer& user, StripLayout::RowKind kind) {
        const std::vector<StripLayout::Row>& rows = user.window().strip().stripLayout().rows;
        return static_cast<int>(std::ranges::find(rows, kind, &StripLayout::Row::kind) - rows.begin());
    }

    /// A bar of each height in a cell of its own, with its duration in ms.
    static void writeSheet(const QString& stem, const QList<std::pair<int, int>>& bars, QColor color,
                           int margin = 0) {
        QImage picture(margin + 16 * static_cast<int>(bars.size()), 16, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QStringList frames;
        for (const auto& [height, duration] : bars) {
            const int x = margin + 16 * static_cast<int>(frames.size());
            QPainter(&picture).fillRect(x + 2, 2, 4, height, color);
            frames << QString(R"({"frame": {"x": %1, "y": 0, "w": 16, "h": 16}, "duration": %2})")
                          .arg(x)
                          .arg(duration);
        }
        picture.save(stem + ".png");
        writeFile(
            stem + ".json",
            QString(R"({"frames": [%1], "meta": {"frameTags": [{"name": "walk", "from": 0, "to": %2}]}})")
                .arg(frames.join(','), QString::number(bars.size() - 1))
                .toStdString());
    }

private slots:

    void aTwoHitComboIsMadeByMouse() {
        Boxer user;
        user.clickFrame(2);
        user.clickOn("draw.hit");
        user.drag({0.5, 3.5}, {1.5, 4});
        user.type("shape.damage", "10");
        user.type("shape.hitStop", "0.05");
        user.key(Qt::Key_V);
        const AttackArrows::Arrow arrow = AttackArrows(user.editor()).all().at(0);
        user.drag(arrow.tip, arrow.foot + Vec2{4, 2} * AttackArrows::knockbackSeconds);
        QCOMPARE(user.shape().knockback, (Vec2{4, 2}));
        user.trigger("edit.copy");

        user.clickFrame(3);
        user.clickOn("frame.addLink");
        auto& menu = static_cast<QMenu&>(user.widget("linkMenu"));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(2)).center());
        const int links = rowOf(user, StripLayout::RowKind::Link);
        user.dragStrip(user.at(3.95, links), user.at(5, links));
        QVERIFY(user.frames()[4].links == (std::vector<FrameLink>{{Button::Action, "crouch"}}) &&
                user.frames()[5].links.empty());

        choose(user, "crouch");
        user.trigger("edit.paste");
        user.type("shape.damage", "25");
        const int moves = rowOf(user, StripLayout::RowKind::Move);
        user.dragStrip(user.at(0.5, moves), user.at(0.5, moves) + QPointF(40, 0));
        QCOMPARE(user.frames()[0].move, (Vec2{0.5, 0}));

        user.trigger("animation.table");
        const auto& table = static_cast<QTreeWidget&>(user.widget("frameDataTable"));
        const auto cells = [&] {
            QStringList texts;
            for (int column = 0; column < table.columnCount(); ++column)
                texts << table.topLevelItem(2)->text(column);
            return texts.join('|');
        };
        QCOMPARE(cells(), "attack|500|50|500|1050|1|10||crouch");
        user.trigger("frame.inSteps");
        QCOMPARE(cells(), "attack|30|3|30|63|1|10||crouch");

        Document level = user.document();
        editBody(level, user.body().id, [](Body& body) {
            body.type = BodyType::Dynamic;
            body.shapes = {shapeOf("trunk", Box{{0.5, 1}})};
            body.controller = ControllerSettings{.crouch = "", .action = "attack"};
        });
        level.items.put(bodyOf("floor", BodyType::Static, {0, 2}, Box{{20, 1}}));
        Body dummy = bodyOf("dummy", BodyType::Static, {1.5, 3.75}, Circle{});
        dummy.shapes[0].role = Role::Hurt;
        level.items.put(dummy);
        const auto simulation = simulationOf(level);
        run(*simulation, 10);
        QCOMPARE(fight::tap(*simulation, 40).at(0).blow.damage, 10);
        QCOMPARE(fight::tap(*simulation, 40).at(0).blow.damage, 25);
    }

    void oneDialogGivesEveryFrameAHurtBox() {
        Boxer user;
        user.trigger("animation.trace");
        QTest::mouseClick(static_cast<Segments&>(user.widget("fit")).button(2), Qt::LeftButton);
        QTest::mouseClick(static_cast<Segments&>(user.widget("role")).button(3), Qt::LeftButton);
        QTest::keyClick(user.widget("traceDialog").findChild<QComboBox*>("frames"), Qt::Key_End);
        user.accept("traceDialog");
        int boxes = 0;
        forEachShape(user.body(), [&](const Shape& shape) {
            boxes += shape.role == Role::Hurt && std::holds_alternative<Box>(shape.geometry) ? 1 : 100;
        });
        QCOMPARE(boxes, 12);

        user.dragStrip(user.at(0.5, 0), user.at(0.5, 0));
        user.clickOn("frame.reachBody");
        user.clickOn("onHit.add");
        forEachShape(user.body(),
                     [](const Shape& shape) { QCOMPARE(shape.onHit.at(0).kind, ActionKind::PlayAnimation); });
        user.clickOn("action.playOnce");
        QCOMPARE(user.body().animations.back().next, user.body().animations.front().id);
        QVERIFY_THROWS_EXCEPTION(std::exception, user.widget("action.playOnce"));
        user.trigger("animation.trace");
        QTest::mouseClick(static_cast<Segments&>(user.widget("role")).button(0), Qt::LeftButton);
        user.accept("traceDialog");
        QVERIFY(user.frames()[0].shapes.front().role == Role::Hurt &&
                user.frames()[0].shapes.back().role == Role::Solid);
    }

    void aDynamicBodyThatIsSolidInOneFrameIsWarnedOf() {
        Boxer user;
        user.clickOn("animation.playsFirst");
        user.clickOn("draw.solid");
        user.drag({-0.5, 2}, {0.5, 4});
        user.editor().session.edit("", [&](EditState& state) {
            editBody(state.document, user.body().id, [](Body& body) { body.type = BodyType::Dynamic; });
        });
        VERIFY_CONTAINS(toQt(user.waitForBake().problems.at(0).cause), "falls through the ground");
        user.trigger("frame.ownShapes");
        QVERIFY(user.waitForBake().problems.empty());
    }

    void framesAreFilledInAndTweened() {
        Boxer user;
        user.clickFrame(2);
        user.clickOn("draw.hit");
        user.drag({0.5, 4}, {1.5, 5});
        user.dragStrip(user.at(2.95, 0), user.at(5, 0));
        user.key(Qt::Key_V);
        user.dragStrip(user.at(4.5, 0), user.at(4.5, 0));
        user.drag({0.75, 4.25}, {3.75, 4.25});
        user.clickFrame(2, Qt::ShiftModifier);
        user.trigger("frame.fillBetween");
        QCOMPARE(user.rightEdges(), (QList<double>{0, 0, 1.5, 2.5, 4.5, 0}));
        user.mouse(*user.window().strip().viewport(), QEvent::MouseButtonDblClick, user.at(3.5, 0));
        QVERIFY(user.frames()[3].shapes[0].tween && !user.frames()[2].shapes[0].tween);

        user.clickOn("animation.playsFirst");
        const ItemId id = user.body().id;
        user.waitForBake();
        user.step(37);
        COMPARE_NEAR(boundsOf(user.editor().scene.find(id)->item->shapes().at(0).geometry, {}).high.x, 3.5,
                     1e-6);
    }

    void theStripFollowsDurationsAndRetimes() {
        Boxer user;
        const StripLayout& layout = user.window().strip().stripLayout();
        QCOMPARE(layout.widthOf(0), 3 * layout.widthOf(3));
        const QPointF edge(layout.xOf(2), StripLayout::headerHeight - 10);
        user.dragStrip(edge, edge - QPointF(6 * layout.stepWidth, 0));
        user.clickFrame(5);
        user.type("frame.steps", "3");
        QCOMPARE(user.milliseconds(), (QList{300, 100, 50, 100, 150, 50}));
    }

    void drawingInAFrameSnapsToItsPixels() {
        Boxer user;
        user.clickOn("draw.hurt");
        user.drag({0.1, 3.1}, {0.6, 3.85});
        QCOMPARE(boundsOf(user.shape().geometry, {}).low, (Vec2{3, 3} / 32));
        QCOMPARE(boundsOf(user.shape().geometry, {}).high, (Vec2{19, 27} / 32));
    }

    void theShapesOfSeveralFramesAreCopiedToAnotherBody() {
        Driver user;
        user.load(sampleProject("fighter"));
        Session& session = user.editor().session;
        session.select(Selection::of(ShapeAddress{{{"fighter"}}, {"hurt"}}));
        session.setFocus({{"fighter"}, 2, 1, {1, 2, 3}});
        user.trigger("edit.copy");
        session.select(Selection::of(ItemId{"dummy"}));
        user.trigger("edit.paste");
        VERIFY_CONTAINS(user.hint(), "3 frames need as many");
        session.setFocus({{"dummy"}, 1, 2});
        user.trigger("edit.paste");
        for (std::size_t i = 0; i < 3; ++i)
            QVERIFY(user.body().animations[1].frames[2 + i].shapes ==
                    std::vector{*shapeIn(user.bodyNamed("Fighter").animations[2].frames[1 + i], {"hurt"})});
    }

    void aHitIsLoggedAndARunKeepsItsParticles() {
        Driver user;
        user.load(sampleProject("fighter"));
        user.waitForBake();
        Preview& preview = user.window().preview();
        preview.play(true, {{5, Buttons{.action = true}}});
        user.finishJobs();
        user.step(30);
        const auto hit = std::ranges::find(preview.log().events(), EventType::Hit, &RunLog::Entry::type);
        QVERIFY(hit != preview.log().events().end());
        QCOMPARE(hit->text, "Fighter hits Dummy with blade, damage 10");

        user.load(sampleProject("scrape"));
        user.waitForBake();
        user.step(90);
        const std::int64_t step = preview.shownStep();
        const std::vector<Particle> live(preview.shownParticles().begin(), preview.shownParticles().end());
        user.step(20);
        preview.scrubTo(step);
        QVERIFY(!live.empty() && preview.shownParticles().size() == live.size());
        COMPARE_NEAR(preview.shownParticles().back().position, live.back().position, 1e-4);
    }

    void aChangedSheetIsLoadedAgainAsOneStep() {
        const QTemporaryDir folder;
        const QString stem = folder.filePath("sheet");
        writeSheet(stem, {{4, 100}, {6, 100}, {8, 100}}, Qt::red);
        Boxer user(stem + ".json");
        user.clickOn("draw.hit");
        for (int i = 0; i < 3; ++i) {
            user.clickFrame(i);
            user.drag({2, 4}, {3.0 + i, 5});
            user.type("frame.duration", i < 2 ? "0.05" : "0.1");
        }
        user.type("animation.id", "stroll");
        const Document before = user.document();
        const auto pictureOf = [&](int frame) { return user.frames().at(frame).images.at(0).corner.x; };

        // Repacked and recolored, with one more frame. The artist retimes the second and the third.
        writeSheet(stem, {{4, 100}, {11, 100}, {6, 200}, {8, 300}}, Qt::blue, 5);
        VERIFY_CONTAINS(described(checkSheets(before)), "has changed since it was loaded");
        QTRY_COMPARE(user.rightEdges(), (QList<double>{3, 0, 4, 5}));
        QCOMPARE(user.milliseconds(), (QList{50, 100, 200, 300}));
        QVERIFY(user.body().animations.size() == 1 && pictureOf(3) == 53 &&
                checkSheets(user.document()).empty());
        QCOMPARE(std::ranges::count(user.frames(), true, &Frame::unmatched), 1);
        user.trigger("edit.undo");
        QTest::qWait(600);
        QVERIFY(user.document() == before);
        user.trigger("edit.redo");

        // The designer's order outlasts a repacking.
        user.clickFrame(0);
        user.dragStrip(user.at(0.5), user.at(4));
        writeSheet(stem, {{4, 100}, {11, 100}, {6, 200}, {8, 300}}, Qt::green, 9);
        QTRY_COMPARE(pictureOf(3), 9);
        QCOMPARE(user.rightEdges(), (QList<double>{0, 4, 5, 3}));

        writeFile(stem + ".json", std::string("{\"frames\": ["));
        QTRY_VERIFY(user.hint().contains("The art stays as it was"));
        QCOMPARE(pictureOf(3), 9);
    }
};

REGISTER_SUITE(AttackEditingTest)
#include "attack_editing_test.moc"

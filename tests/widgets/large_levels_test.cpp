// What changes when a level is large: held drags, scenes made on a worker, and canceling.
#include "core/geometry/cancellation.h"
#include "core/geometry/regions/regions.h"
#include "tests/support/window/driver.h"
#include "widgets/commands/background_work.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTimer>

#include <thread>

using namespace boxwright;

class LargeLevelsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t many = 5000;

    /// Boxes of half a meter, a meter apart, 100 to a row from the origin up.
    static Document grid() {
        Document document;
        for (std::size_t i = 0; i < many; ++i) {
            const std::size_t row = i / 100;
            document.bodies.put(bodyOf("b" + std::to_string(i), BodyType::Static,
                                       {static_cast<double>(i % 100), static_cast<double>(row)},
                                       Box{{0.5, 0.5}}));
        }
        return document;
    }

private slots:

    void aDragOfVeryManyAppliesOnReleaseAndIsOneStep() {
        Driver driver;
        driver.load(grid());
        driver.trigger("tool.select");
        driver.trigger("edit.selectAll");
        const Document before = driver.document();
        const auto shownAt = [&] { return driver.editor().scene.find({"b302"})->frame.origin; };

        driver.beginDrag({2, 3}, {4, 3});
        QVERIFY(driver.editor().session.isHolding() && driver.document() == before);
        driver.key(Qt::Key_Escape);
        driver.release({4, 3});
        QVERIFY(!driver.editor().session.isHolding() && driver.document() == before);

        driver.drag({2, 3}, {4, 3});
        for (const Body& body : before.bodies)
            QCOMPARE(driver.document().bodies.find(body.id)->position, body.position + Vec2({2, 0}));
        QCOMPARE(shownAt(), Vec2({4, 3}));
        QCOMPARE(driver.editor().scene.pickAt({4, 3}, 0.01).at(0).body().text, "b302");
        driver.trigger("edit.undo");
        QVERIFY(driver.document() == before);
        QCOMPARE(shownAt(), Vec2({2, 3}));
    }

    void theInspectorCatchesUpWithVeryManyAndEditsThemAll() {
        Driver driver;
        Document document = grid();
        document.bodies.update({"b4999"}, [](Body& body) { body.angle = 1; });
        driver.load(document);
        driver.trigger("edit.selectAll");
        QTRY_VERIFY(driver.window().findChild<QWidget*>("body.angle") &&
                    driver.field("body.angle").isEnabled());
        QCOMPARE(driver.field("body.angle").placeholderText(), "Mixed");
        driver.type("body.angle", "0");
        QCOMPARE(driver.document().bodies.find({"b4999"})->angle, 0.0);
        QTRY_VERIFY(driver.field("body.angle").placeholderText() != "Mixed");
    }

    void commandsThatAreOfferedOnTrustCopeWithNothingToDo() {
        Driver driver;
        Document document;
        for (std::size_t i = 0; i <= many; ++i) {
            Body empty;
            empty.id = {"b" + std::to_string(i)};
            document.bodies.put(empty);
        }
        driver.load(document);
        int offered = 0;
        for (QAction* action : driver.window().commands().all()) {
            const QString id = action->objectName();
            if (!id.startsWith("shape.") && id != "body.split" && id != "prefab.unpack" &&
                id != "prefab.revert" && id != "prefab.open")
                continue;
            driver.trigger("edit.selectAll");
            offered += action->isEnabled() ? 1 : 0;
            action->trigger();
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            QVERIFY2(driver.document() == document, qPrintable(id));
        }
        QVERIFY(offered >= 10);
    }

    void openPrefabFindsTheInstanceWhereverItIsInALargeSelection() {
        Document document = grid();
        Prefab prefab;
        prefab.id = {"crate"};
        document.prefabs.put(prefab);
        Body instance;
        instance.id = {"z"};
        instance.kind = BodyKind::Instance;
        instance.prefab = "crate";
        document.bodies.put(instance);
        Driver driver;
        driver.load(document);
        driver.trigger("edit.selectAll");
        driver.trigger("prefab.open");
        QVERIFY(driver.document().setAside);
        QVERIFY(driver.document().setAside->openPrefab == prefab.id);
    }

    void cancelingAnEditLeavesNoTrace() {
        Driver driver;
        driver.drawBox({0, 0}, {1, 1});
        const Document before = driver.document();
        QTimer cancel;
        connect(&cancel, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        cancel.start(10);
        QVERIFY(!driver.editor().session.edit("Endless", [](EditState& state) {
            for (const BodyId id = *state.selection.bodies.begin(); id.text.size() < 1000;
                 std::this_thread::yield())
                state.document.bodies.update(id, [](Body& body) { body.order += 1; });
        }));
        QVERIFY(driver.document() == before);
        driver.trigger("edit.undo");
        QVERIFY(driver.document().bodies.empty());
    }

    void thePlayheadWaitsForASlowEdit() {
        Driver driver;
        Playhead& playhead = driver.editor().playhead;
        playhead.setPlaying(true);
        std::atomic<int> moves = 0;
        connect(&playhead, &Playhead::changed, [&] { ++moves; });
        int during = -1;
        driver.editor().session.edit("Slow", [&](EditState&) {
            const int before = moves;
            std::this_thread::sleep_for(std::chrono::milliseconds(150));
            during = moves - before;
        });
        QCOMPARE(during, 0);
        const int after = moves;
        QTRY_VERIFY(moves > after);
        playhead.setPlaying(false);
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

REGISTER_SUITE(LargeLevelsTest)
#include "large_levels_test.moc"

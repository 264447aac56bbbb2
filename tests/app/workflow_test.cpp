// The whole way through: draw, play, save, export, and load in a game.
#include "app/window/settings.h"
#include "core/exchange/files.h"
#include "tests/support/window/driver.h"

#include <QFile>
#include <QProcess>

using namespace boxwright;

namespace {

void assign(Driver& user, const QString& swatch) {
    user.clickOn(swatch);
    user.key(Qt::Key_A);
}

void drawLevel(Driver& user) {
    user.drawBox({-8, -1}, {8, 0});
    user.drawPolygon({{2, 0}, {8, 0}, {8, 3}});
    assign(user, "material.ice");
    user.key(Qt::Key_2);
    user.drawPolygon({{-4, 3}, {-1, 3}, {-1, 4}, {-3, 4}, {-3, 6}, {-4, 6}});
    assign(user, "material.wood");
    user.drawPolygon({{4, 5}, {7, 5}, {7, 7}, {6, 7}, {5.5, 6}, {5, 7}, {4, 7}});
    assign(user, "material.steel");
    user.key(Qt::Key_C);
    user.drag({-2, 7}, {-1.5, 7});
    assign(user, "material.rubber");
}

void startPaused(Driver& user) {
    user.waitForBake();
    user.key(Qt::Key_F8);
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT
private slots:

    void aGameGetsThePreviewsMotionBitForBit() {
        Driver user;
        drawLevel(user);
        QCOMPARE(user.document().items.size(), 5U);
        QCOMPARE(user.bodyNamed("Polygon 3").shapes[0].material, "steel");
        const Document drawn = user.document();
        const Body ell = user.bodyNamed("Polygon 2");

        // Frames of uneven length must give the same steps as any others.
        startPaused(user);
        Preview& preview = user.window().preview();
        for (int frame = 0; preview.shownStep() < 290; ++frame) {
            preview.advance(0.003 + frame % 7 * 0.006);
            user.finishJobs();
        }
        while (preview.shownStep() < 300)
            user.key(Qt::Key_F8);
        QString expected;
        for (const LevelBody& body : preview.level()->bodies) {
            const BodyState state =
                preview.view().find(body.id)
                    ? preview.view().find(body.id)->state
                    : BodyState{{float(body.position.x), float(body.position.y)}, float(body.angle)};
            expected += QString::asprintf("%s %.9g %.9g %.9g\n", body.id.c_str(), state.position.x,
                                          state.position.y, state.angle);
        }
        COMPARE_NEAR(user.editor().scene.find(ell.id)->bounds.low.y, 0, 0.03);
        user.key(Qt::Key_Escape);
        QVERIFY(!preview.isRunning() && user.document() == drawn);
        QCOMPARE(user.editor().scene.find(ell.id)->transform.origin, ell.position);

        user.dialogs().files = QStringList{user.path("a.boxwright"), user.path("a.level.json")};
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(openProject(user.path("a.boxwright")).value == drawn);
        QProcess game;
        game.start(BIN_DIR "/boxwright_minimal", {user.path("a.level.json"), "300"},
                   QIODevice::ReadOnly | QIODevice::Text);
        QVERIFY(game.waitForFinished());
        QCOMPARE(QString(game.readAllStandardOutput()), expected);
    }

    void playRunsPausesAndLetsBodiesBeDragged() {
        Driver user;
        user.drawBox({-8, -1}, {8, 0});
        user.key(Qt::Key_2);
        user.drawBox({0, 0}, {1, 1});
        const std::string crate = user.body().id.text;
        Preview& preview = user.window().preview();
        user.key(Qt::Key_F5);
        QTRY_VERIFY(preview.seconds() > 0);
        QVERIFY(!user.window().commands()["edit.delete"]->isEnabled());
        user.key(Qt::Key_F7);
        QVERIFY(preview.isPaused());
        user.beginDrag({0.5, 0.5}, {-4, 5});
        user.step(120);
        COMPARE_NEAR(preview.view().find(crate)->state.position, (Vec2{-4, 5}), 0.1);
        user.release({-4, 5});
        user.step(200);
        QVERIFY(preview.view().find(crate)->state.position.y < 0.6);
        user.key(Qt::Key_F5);
        QCOMPARE(user.body().position, (Vec2{0.5, 0.5}));
    }

    void anErrorHoldsBackPlayAndExportButNotSave() {
        Driver user;
        user.load(project("'bodies': [{'id': 'ghost', 'type': 'dynamic', 'position': [30, 0]}]"));
        user.waitForBake();
        user.dialogs().files = QStringList{user.path("a.boxwright")};
        user.key(Qt::Key_F5);
        QVERIFY(!user.window().preview().isRunning());
        VERIFY_CONTAINS(user.hint(), "Body \"ghost\":  This dynamic body has no mass");
        user.key(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(user.hint(), "Not exported");
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openProject(user.path("a.boxwright")).value == user.document());
    }

    void changesAreNotLostWithoutAsking() {
        Driver user;
        user.trigger("file.new");
        QCOMPARE(user.dialogs().questionCount, 0);
        user.drawBox({0, 0}, {1, 1});
        QVERIFY(user.window().isWindowModified());
        for (const auto answer : {Dialogs::Answer::Cancel, Dialogs::Answer::Save}) {
            user.dialogs().answer = answer;
            user.trigger("file.close");
            QVERIFY(!user.window().close());
            QCOMPARE(user.document().items.size(), 1U);
        }
        user.dialogs().files = QStringList{user.path("missing/a.boxwright"), user.path("a.boxwright")};
        user.trigger("file.close");
        VERIFY_CONTAINS(user.dialogs().lastError, "cannot be written");
        QVERIFY(user.window().isWindowModified());
        user.trigger("file.close");
        QVERIFY(user.document().items.empty() && !user.window().isWindowModified());
        QCOMPARE(recentFiles(), QStringList{user.path("a.boxwright")});
        user.open(recentFiles().front());
        QCOMPARE(user.document().items.size(), 1U);
    }

    void aBrokenFileLeavesTheOpenProject() {
        Driver user;
        user.drawBox({0, 0}, {1, 1});
        QVERIFY(!writeFile(user.path("bad.boxwright"), projectText("\n'bodies': 3")));
        user.dialogs().files = QStringList{user.path("bad.boxwright")};
        user.trigger("file.open");
        VERIFY_CONTAINS(user.dialogs().lastError, "bad.boxwright:2:11");
        QCOMPARE(user.document().items.size(), 1U);
    }

    void exportAsksWhereOnlyOnce() {
        Driver user;
        user.dialogs().files = QStringList{user.path("a.level.json"), "unused"};
        for (const double x : {0, 2}) {
            user.drawBox({x, 0}, {x + 1, 1});
            user.trigger("file.export");
            user.waitForBake();
            QVERIFY(QFile::remove(user.path("a.level.json")));
        }
        QCOMPARE(user.dialogs().files.size(), 1);
    }
};

REGISTER_SUITE(WorkflowTest)
#include "workflow_test.moc"

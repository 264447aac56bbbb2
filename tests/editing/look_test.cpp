// Dressing a level in the window: strips, parallax, props and Game View.
#include "tests/support/looks.h"
#include "tests/support/window/driver.h"
#include "widgets/scene/list_painter.h"
#include "widgets/scene/scene_painter.h"

#include <QListView>

using namespace boxwright;

class LookTest : public QObject {
    Q_OBJECT

    static QImage canvasOf(Driver& user) {
        user.window().canvas().repaint();
        return user.window().canvas().grab().toImage();
    }

    static bool isGreenAt(Driver& user, Vec2 point) {
        const QRgb pixel = canvasOf(user).pixel(user.pixelOf(point).toPoint());
        return qGreen(pixel) > qRed(pixel) + 20 && qGreen(pixel) > qBlue(pixel) + 20;
    }

private slots:

    void aNewProjectIsDressedAndStripsFollowADrag() {
        Driver user;
        user.editor().changeOptions([](Options& options) { options.material = "dirt"; });
        user.drawBox({-4, -2}, {4, 0});
        user.drawBox({-1, 3}, {1, 4});
        QVERIFY(isGreenAt(user, {0.1, -0.12}) && isGreenAt(user, {0.1, 3.88}));
        user.trigger("tool.select");
        user.beginDrag({0, 3.5}, {0, 0.5});
        QVERIFY(!isGreenAt(user, {0.1, -0.12}) && isGreenAt(user, {0.1, 0.88}) &&
                isGreenAt(user, {3.1, -0.12}));
        user.release({0, 0.5});
        user.trigger("edit.undo");
        QVERIFY(isGreenAt(user, {0.1, -0.12}));
    }

    void aStripIsAddedAndShownOnTheSwatch() {
        Driver user;
        user.load(project("'materials': [{'id': 'concrete'}]"));
        user.window().showPanel("material");
        QCoreApplication::processEvents();
        const QImage plain = user.widget("materialSwatch").grab().toImage();
        QVERIFY(QImage(":/art/grass-top.png").save(user.path("grass.png")));
        user.dialogs().files << user.path("grass.png");
        user.clickOn("strip.add");
        user.type("strip.width", "1.5");
        QVERIFY(user.document().materials[0].edges.at(0).width == 1.5);
        QVERIFY(shareThatDiffers(plain, user.widget("materialSwatch").grab().toImage()) > 0.03);
    }

    void pickingAndDrawingFollowParallax() {
        Driver user;
        user.load(project("'layers': [{'id': 'far', 'repeat': [30, 0]}, {'id': 'main'}], 'bodies': [{'id': "
                          "'hill', 'layer': 'far', "
                          "'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 2], 'use': 'art'}]}]"));
        user.editor().session.changeView([](EditState& state) { state.currentLayer = "far"; });
        user.type("layer.parallax", "0.5");
        user.editor().camera.center = {68, 0};
        user.click({64, 0});
        QCOMPARE(user.item().id().text, "hill");
        user.key(Qt::Key_Escape);
        user.drawBox({69, 1}, {71, 2});
        QCOMPARE(user.item().position(), Vec2(36, 1.5));
        user.trigger("tool.select");
        user.trigger("view.parallax");
        user.click({64, 0});
        QVERIFY(user.selection().empty());
    }

    void panningOverParallaxLayersDrawsWhatAFreshFrameDoes() {
        Driver user;
        user.load(sampleProject("platformer"));
        user.editor().camera.zoom = 64;
        for (int i = 0; i < 9; ++i) {
            user.editor().camera.center = user.editor().camera.center + Vec2{13, -3} / 64;
            canvasOf(user);
        }
        const QImage panned = canvasOf(user);
        emit user.editor().optionsChanged();
        QVERIFY(shareThatDiffers(panned, canvasOf(user)) < 0.01);
    }

    void picturesArePaintedFromTheArtPanel() {
        Driver user;
        user.drawBox({-5, -1}, {5, 0});
        user.window().showPanel("art");
        QCoreApplication::processEvents();
        auto& list = static_cast<QListView&>(user.widget("pictureList"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        user.type("props.spacing", "2");
        user.editor().changeOptions([](Options& options) { options.props.pattern = PropPattern::Scatter; });
        user.drag({-4, 2}, {4, 2});
        QCOMPARE(user.item().images().size(), 5U);
        COMPARE_NEAR(user.editor().scene.boundsOf(user.selection()).low.y, 0.0, 1e-5);
        user.trigger("edit.undo");
        QCOMPARE(user.document().items.size(), 1U);
    }

    void sceneryGoesBehindPrefabsWhichKeepTheirOwnPattern() {
        Driver user;
        user.trigger("prefab.addKit");
        user.drawBox({-5, -1}, {5, 0});
        user.editor().changeOptions([](Options& options) {
            options.props.pattern = PropPattern::Scatter;
            options.pictures = {":/art/prop-bush.png"};
            options.prefab = "spikes";
        });
        user.trigger("tool.instance");
        user.drag({-2, 0.5}, {2, 0.5});
        QCOMPARE(user.selection().items.size(), 5U);
        double rearmost = INFINITY;
        for (const ProjectItem* spikes : itemsOf(user.document(), user.selection())) {
            QCOMPARE(spikes->position(), (Vec2{std::round(spikes->position().x), 0}));
            rearmost = std::min(rearmost, spikes->order());
        }
        user.trigger("tool.art");
        user.drag({-4, 2}, {4, 2});
        QVERIFY(user.item().order() < rearmost && user.item().order() > user.bodyNamed("Box").order);
    }

    void duplicateRepeatsTheLastOffset() {
        Driver user;
        user.drawBox({-1, -1}, {1, 1});
        user.trigger("tool.select");
        user.trigger("edit.duplicate");
        user.type("body.position", "3");
        user.type("body.position", "0.5", 1);
        user.trigger("edit.duplicate");
        user.trigger("edit.duplicate");
        QCOMPARE(user.item().position(), Vec2(9, 1.5));
    }

    void gameViewShowsTheRuntimesListAndTabHidesThePanels() {
        Driver user;
        const Document document = sampleProject("platformer");
        user.load(document);
        user.key(Qt::Key_F9);
        user.waitForBake();
        user.step(30);
        QTRY_VERIFY(user.window().gameView().viewOn({1, 1}));
        const QSize withPanels = user.window().canvas().size();
        user.key(Qt::Key_Tab);
        QTRY_VERIFY(user.window().canvas().width() > withPanels.width() + 300);
        const QImage seen = canvasOf(user);

        const auto game = std::move(Simulation::start(dressed(document).level).value.value());
        run(*game, static_cast<int>(user.window().preview().shownStep()));
        DrawList list;
        game->runtime().draw(game->runtime().view({1.0 * seen.width(), 1.0 * seen.height()}), list);
        const QImage wanted(seen.size(), QImage::Format_RGB32);
        paintDrawList(list, user.editor().pictures, wanted, wanted.rect(), 0);
        QVERIFY(shareThatDiffers(seen, wanted) < 0.001);

        user.key(Qt::Key_Tab);
        QTRY_COMPARE(user.window().canvas().size(), withPanels);
        user.editor().session.edit("Tint",
                                   [](EditState& state) { state.document.layers[0].tint = {0xff, 0, 0}; });
        user.waitForBake();
        QTRY_COMPARE(qBlue(canvasOf(user).pixel(withPanels.width() / 2, 1)), 0);
        QVERIFY(user.window().preview().isRunning());
        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().gameView().isOn());
    }
};

REGISTER_SUITE(LookTest)
#include "look_test.moc"

#include "app/actions/actions.h"
#include "core/document/joints/joints.h"
#include "core/document/shapes/edge_materials.h"
#include "core/exchange/files.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/window/driver.h"
#include "widgets/common/controls.h"
#include "widgets/materials/pair_matrix.h"

#include <boxwright/level_file.h>

#include <QColorDialog>
#include <QPainter>
#include <QScrollArea>

using namespace boxwright;

class PropsAndSurfacesTest : public QObject {
    Q_OBJECT

    static QString writeBar(const QString& file, int width) {
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(0, 16, width, 32, Qt::red);
        picture.save(file);
        return file;
    }

    /// A torso, with an upper arm and a forearm to its right. The elbow bends up to a radian each way.
    static Document rig() {
        const auto limb = [](const QString& id, double x, double height) {
            return QString("{'id': '%1', 'name': '%1', 'type': 'dynamic', 'position': [%2, 3], 'shapes': "
                           "[{'id': 's', 'kind': 'box', 'size': [2, %3]}]}")
                .arg(id)
                .arg(x)
                .arg(height);
        };
        return project("'bodies': [" + limb("torso", 0, 3) + ',' + limb("arm", 2, 0.5) + ',' +
                       limb("hand", 4, 0.5) +
                       "], 'joints': [{'id': 'shoulder', 'kind': 'revolute', 'bodyA': 'arm', 'bodyB': "
                       "'torso', 'anchorA': [-1, 0], 'anchorB': [1, 0]},"
                       "{'id': 'elbow', 'kind': 'revolute', 'bodyA': 'arm', 'bodyB': 'hand', 'anchorA': [1, "
                       "0], 'anchorB': [-1, 0], 'limited': true, 'lowerAngle': -1, 'upperAngle': 1}]");
    }

    /// The root mean square of each twentieth of a second that the disk driver wrote while `play` ran.
    static QList<double> recorded(const QString& file, const std::function<void()>& play) {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", file.toUtf8());
        play();
        qputenv("SDL_AUDIODRIVER", "dummy");
        const QByteArray bytes = contentOf(file);
        const std::span samples(reinterpret_cast<const qint16*>(bytes.constData()),
                                static_cast<std::size_t>(bytes.size() / 2));
        constexpr std::size_t window = 4410;
        QList<double> levels;
        for (std::size_t first = 0; first + window <= samples.size(); first += window) {
            double sum = 0;
            for (const double sample : samples.subspan(first, window))
                sum += sample * sample;
            levels << std::sqrt(sum / window);
        }
        return levels;
    }

private slots:

    void droppedPicturesBecomeBodiesThatFollowTheirArt() {
        Driver user;
        dropFiles(user.window(), {writeBar(user.path("plank.png"), 64), writeBar(user.path("brick.png"), 32)},
                  {0, 3});
        user.finishJobs();
        QCOMPARE(static_cast<QLabel&>(user.widget("summary")).text(),
                 "Bodies: 2. Fixtures: 2, and at most 1 in one.");
        user.accept("bodiesDialog");
        QVERIFY(user.bodyNamed("plank").type == BodyType::Dynamic && user.selection().items.size() == 2);

        user.dialogs().files = {user.path("props.json")};
        user.trigger("file.exportBodies");
        QTRY_VERIFY(QFile::exists(user.path("props.json")));
        user.finishJobs();
        QCOMPARE(readLevelFile(toPath(user.path("props.json"))).value.value().prefabs.at(0).id, "brick");
        QVERIFY(user.document().exporting.file.empty());

        user.editor().session.edit("Edit", [&](EditState& state) {
            editBody(state.document, user.bodyNamed("plank").id,
                     [](Body& body) { std::get<Polygon>(body.shapes[0].geometry).points[0].x -= 0.5; });
        });
        const Shape edited = user.bodyNamed("plank").shapes[0];
        writeBar(user.path("plank.png"), 16);
        writeBar(user.path("brick.png"), 48);
        QTRY_COMPARE(areaOf(user.bodyNamed("brick")), 1.5);
        QVERIFY(user.bodyNamed("plank").shapes[0] == edited &&
                user.bodyNamed("brick").shapes[0].material == "concrete");

        user.trigger("animation.trace");
        user.accept("traceDialog");
        QCOMPARE(areaOf(user.bodyNamed("plank")), 0.5);
        user.trigger("prefab.makeEach");
        QVERIFY(findPrefab(user.document(), "plank") && itemsOfKind<Instance>(user.document()).size() == 2);
    }

    void theCommandLineMakesAndExportsBodies() {
        const ImportFolder folder;
        VERIFY_RUNS(BOXWRIGHT_CLI,
                    {"import", writeBar(folder.path("Long Bar.png"), 64), writeBar(folder.path("b.png"), 8),
                     "-o", folder.path("p.boxwright"), "--max-pieces", "2"});
        VERIFY_RUNS(BOXWRIGHT_CLI, {"export", folder.path("p.boxwright"), "-o", folder.path("p.json"),
                                    "--format", "bodies"});
        const Level level = readLevelFile(toPath(folder.path("p.json"))).value.value();
        QVERIFY(level.bodies.empty() && level.prefabs.at(0).id == "Long Bar" &&
                level.prefabs.at(1).bodies.at(0).position == Vec2());
    }

    void aLimbTurnsAtItsJointWithinTheLimits() {
        Driver user;
        user.load(rig());
        const auto turnBy = [&](Vec2 middle, Vec2 pivot, double angle) {
            user.click(middle);
            const Vec2 handle = middle + Vec2{0, 0.25 + 29.0 / 40};
            user.drag(handle, pivot + rotated(handle - pivot, angle));
        };
        turnBy({4, 3}, {3, 3}, 2);
        COMPARE_NEAR(user.bodyNamed("hand").position, (Vec2{3, 3} + rotated({1, 0}, 1)), 1e-5);
        user.trigger("edit.undo");
        turnBy({2, 3}, {1, 3}, std::numbers::pi / 2);
        COMPARE_NEAR(user.bodyNamed("hand").position, (Vec2{1, 6}), 0.05);
        QVERIFY(user.bodyNamed("torso").angle == 0 && user.waitForBake().problems.empty());
    }

    void anAnchorIsDraggedWithoutSelectingItsJoint() {
        Driver user;
        user.load(rig());
        user.drag({3, 3}, {3.5, 3});
        QCOMPARE(user.document().joints.find({"elbow"})->anchorB, (Vec2{-0.5, 0}));
        QCOMPARE(user.bodyNamed("hand").position, (Vec2{4, 3}));
    }

    void aWheelJointFindsTheWheelEitherWay() {
        for (const bool startsOnWheel : {false, true}) {
            Driver user;
            Document truck = newProject();
            truck.items.put(bodyOf("truck", BodyType::Dynamic, {0, 4}, Box{{2, 0.5}}));
            truck.items.put(bodyOf("wheel", BodyType::Dynamic, {1, 2}, Circle{1.25}));
            user.load(truck);
            user.trigger("joint.wheel");
            startsOnWheel ? user.drag({1.5, 2}, {0, 4}) : user.drag({0, 4}, {1.5, 2});
            const Joint joint = *user.document().joints.begin();
            QVERIFY(joint.bodyB == "wheel" && joint.anchorB == Vec2() && joint.anchorA == (Vec2{1, -2}));
        }
    }

    void aMaterialIsAssignedOnlyOnPurpose() {
        Driver user;
        user.drawBox({0, 0}, {4, 2});
        user.clickOn("material.ice");
        QCOMPARE(user.shape().material, "concrete");
        user.trigger("tool.edges");
        user.drag({0, 2}, {4, 2});
        const auto edges = [&] { return materialEdgesOf(user.shape().geometry); };
        QVERIFY(edges().size() == 1 && edges()[0].material == "ice" && edges()[0].points[0].y == 1);
        user.click({2, 2}, Qt::AltModifier);
        QVERIFY(edges().empty());

        user.key(Qt::Key_V);
        user.doubleClick({2, 1});
        user.click({4, 1});
        user.key(Qt::Key_A);
        QVERIFY(edges().size() == 1 && user.shape().material == "concrete");
        user.editor().session.select({user.selection().items});
        user.key(Qt::Key_A);
        QCOMPARE(user.shape().material, "ice");
    }

    void aColorShowsWhileItIsPicked() {
        Driver user;
        user.trigger("material.edit");
        const auto color = [&] { return findMaterial(user.document(), "concrete")->color; };
        const Color before = color();
        for (const bool accepts : {false, true}) {
            user.clickOn("material.color");
            auto& dialog = static_cast<QColorDialog&>(user.widget("colorDialog"));
            dialog.setCurrentColor(Qt::red);
            QVERIFY(color() == (Color{255, 0, 0, 255}));
            accepts ? dialog.accept() : dialog.reject();
            QCOMPARE(color() == before, !accepts);
        }
        user.editor().session.undo();
        QVERIFY(color() == before);
    }

    void thePairTableFollowsTheKeysAndFiltersAtThirtyMaterials() {
        Driver user;
        Document document = newProject();
        while (document.materials.size() < 30)
            document.materials.push_back({{.id = "stone-" + std::to_string(document.materials.size())}});
        user.load(document);
        user.trigger("material.pairs");
        auto& matrix = static_cast<PairMatrix&>(user.widget("pairMatrix"));
        for (int i = 0; i < 25; ++i)
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right})
                QTest::keyClick(&matrix, key);
        const auto [row, column] = user.editor().options().pair;
        QVERIFY(row == "stone-25" && matrix.visibleRegion().contains(matrix.cellOf(row, column).center()));
        QVERIFY(!user.widget("pairLegend").visibleRegion().isEmpty());
        QTest::keyClicks(&user.widget("pairFilter"), "e-17");
        QCOMPARE(matrix.cellOf("*", "*").top() - matrix.cellOf("stone-17", "*").top(),
                 matrix.cellOf("*", "*").height());
    }

    void aSoundLoopsWhileItIsReportedAndFollowsTheVolume() {
        const ImportFolder folder;
        for (const char* file :
             {SOURCE_DIR "/samples/sounds/grind.wav", SOURCE_DIR "/samples/sounds/squelch.ogg"}) {
            QList<double> loudness;
            for (const double volume : {1.0, 0.25}) {
                QList<double> levels = recorded(folder.path("out.raw"), [&] {
                    SoundPlayer player;
                    player.play({{file, volume, true}}, 0.02);
                    // The sound itself lasts half a second.
                    QVERIFY(QTest::qWaitFor([&] { return QFileInfo(folder.path("out.raw")).size() > 176400; },
                                            20000));
                    player.play({}, 1);
                    const qint64 ended = QFileInfo(folder.path("out.raw")).size();
                    QVERIFY(QTest::qWaitFor(
                        [&] { return QFileInfo(folder.path("out.raw")).size() > ended + 70000; }, 20000));
                });
                QCOMPARE(levels.back(), 0);
                levels.removeAll(0);
                QVERIFY(levels.size() > 13);
                loudness << std::accumulate(levels.begin() + 1, levels.begin() + 11, 0.0);
            }
            COMPARE_NEAR(loudness[1] / loudness[0], 0.25, 0.02);
        }
    }

    void playSoundsTheSampleAndNamesABadFile() {
        const ImportFolder folder;
        const QList<double> levels = recorded(folder.path("out.raw"), [&] {
            Driver user;
            Document document = sampleProject("scrape");
            document.effects.at(1).soundFile = folder.write("bad.wav", "RIFF1234WAVE").toStdString();
            document.effects.at(2).soundFile = folder.write("text.wav", "words").toStdString();
            user.load(document);
            VERIFY_CONTAINS(described(user.waitForBake().problems), "text.wav\" is neither WAV nor Ogg");
            QStringList notices;
            connect(&user.editor().session, &Session::notice, &user.editor(),
                    [&](const QString& text) { notices << text; });
            user.trigger("preview.play");
            QTRY_VERIFY_WITH_TIMEOUT(user.window().preview().shownStep() > 40, 20000);
            QCOMPARE(notices.filter("bad.wav").size(), 1);
        });
        QVERIFY(std::ranges::max(levels) > 300);
    }

    void withoutAnAudioDeviceItPlaysInSilence() {
        qputenv("SDL_AUDIODRIVER", "none-such");
        Driver user;
        user.load(sampleProject("scrape"));
        user.waitForBake();
        user.step(30);
        QCOMPARE(user.window().preview().shownStep(), 29);
    }
};

REGISTER_SUITE(PropsAndSurfacesTest)
#include "props_and_surfaces_test.moc"

// The draw list and the camera.
#include "core/runtime/look/stage.h"
#include "tests/support/looks.h"

#include <boxwright/boxwright.h>
#include <boxwright/level_file.h>

#include <random>

using namespace boxwright;

class DrawingTest : public QObject {
    Q_OBJECT
    static constexpr Vec2 screen{200, 100};

    static std::unique_ptr<Simulation> playing(const QString& keys) {
        return std::move(Simulation::start(dressed(project(dressedMaterials + keys)).level).value.value());
    }

    /// In the world as it is seen, of the vertices whose file ends like that. Empty gives the plain ones.
    static Rect extentIn(Runtime& runtime, const CameraView& view, std::string_view file = "",
                         double share = 1) {
        DrawList list;
        runtime.draw(view, list, share);
        Rect extent;
        for (const DrawBatch& batch : list.batches)
            if (file.empty() ? batch.file.empty() : batch.file.ends_with(file))
                for (const DrawVertex& vertex : std::span(list.vertices).subspan(batch.first, batch.count))
                    extent.include(view.toWorld(Vec2{vertex.x, vertex.y} - drawingNudge));
        return extent;
    }

    static QString runner() {
        return R"({'id': 'floor', 'position': [0, -0.5], 'shapes': [{'id': 's', 'kind': 'box', 'size': [400, 1], 'use': 'physics'}]},
        {'id': 'hero', 'type': 'dynamic', 'position': [0, 0.51], 'controller': {'kind': 'character'}, 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]})";
    }

private slots:

    void theListIsInOrderBatchedAndCulled() {
        const auto game = playing(R"('world': {'background': '#102030'}, 'bodies': [
            {'id': 'a', 'order': 2, 'images': [{'id': 'i', 'file': ':/art/ice.png'}, {'id': 'far', 'file': ':/art/wood.png', 'center': [90, 0]}]},
            {'id': 'b', 'order': 3, 'images': [{'id': 'i', 'file': ':/art/ice.png', 'repeat': 2.5}]},
            {'id': 'c', 'order': 1, 'shapes': [{'id': 's', 'kind': 'box', 'size': [900, 4], 'material': 'turf'}]}])");
        DrawList list;
        game->runtime().draw({{}, 10, screen}, list);
        QStringList files;
        for (const DrawBatch& batch : list.batches)
            files << QString::fromUtf8(batch.file);
        QCOMPARE(files, (QStringList{"", ":/art/dirt.png", ":/art/grass-top.png", ":/art/ice.png"}));
        QCOMPARE(list.batches.back().count, 4 * 6);
        QVERIFY(list.vertices.size() < 500 && list.vertices[0].color == (Color{0x10, 0x20, 0x30}));
        QVERIFY(std::ranges::all_of(
            list.vertices, [](const DrawVertex& v) { return v.u >= 0 && v.u <= 1 && v.v >= 0 && v.v <= 1; }));
        COMPARE_NEAR(extentIn(game->runtime(), {{}, 10, screen}, "ice.png").size(), Vec2(5, 2), 1e-4);
    }

    void layersHaveParallaxAndRepeat() {
        const auto game = playing(
            R"('layers': [{'id': 'far', 'parallax': [0.25, 0], 'opacity': 0.5}, {'id': 'row', 'repeat': [7, 0]}, {'id': 'main'}],
            'bodies': [{'id': 'a', 'layer': 'far', 'position': [10, 1], 'images': [{'id': 'i', 'file': ':/art/ice.png'}]},
                       {'id': 'b', 'layer': 'row', 'position': [0, 50], 'images': [{'id': 'i', 'file': ':/art/steel.png'}]}])");
        const CameraView view{{42, 50}, 10, screen};
        COMPARE_NEAR(extentIn(game->runtime(), view, "ice.png").center(), Vec2(10 + 42 * 0.75, 51), 1e-4);
        COMPARE_NEAR(extentIn(game->runtime(), view, "steel.png").size(), Vec2(15, 1), 1e-4);
        DrawList list;
        game->runtime().draw(view, list);
        QCOMPARE(list.vertices.front().color.alpha, 128);
    }

    void bodiesAreInterpolatedButNotAcrossATeleport() {
        const auto game = playing(
            "'world': {'gravity': [0, 0]}, 'bodies': [{'id': 'ball', 'type': 'dynamic', 'velocity': [60, 0], "
            "'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}]");
        const auto placeAt = [&](double share) {
            return extentIn(game->runtime(), {{}, 400, screen}, "", share).center().x;
        };
        COMPARE_NEAR(placeAt(0.5), 0.0, 1e-3);
        run(*game, 3);
        COMPARE_NEAR(placeAt(0.25), 2.25, 1e-3);
        liveBody(*game, "ball").setPose({-300, 0}, 0);
        COMPARE_NEAR(placeAt(0.25), -300.0, 1e-3);
        run(*game, 1);
        COMPARE_NEAR(placeAt(0.5), -299.5, 1e-3);
    }

    void framesSwitchesAndSpawnsShow() {
        const auto game = playing(
            R"('prefabs': [{'id': 'p', 'bodies': [{'id': 'b', 'images': [{'id': 'i', 'file': ':/art/steel.png'}]}]}],
            'bodies': [{'id': 'sign', 'order': 9, 'animations': [{'id': 'a', 'frames': [{'duration': 0.1, 'images': [{'id': 'i', 'file': ':/art/ice.png', 'center': [2, 0]}]},
                {'duration': 9, 'images': [{'id': 'i', 'file': ':/art/wood.png', 'center': [2, 0]}]}]}]},
            {'id': 'door', 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}]}])");
        Runtime& runtime = game->runtime();
        const CameraView view{{}, 10, screen};
        QVERIFY(extentIn(runtime, view, "wood.png").isEmpty() && !extentIn(runtime, view).isEmpty());
        liveBody(*game, "sign").animator().setMirrored(true);
        liveBody(*game, "door").animator().setShapeEnabled("s", false);
        LoadedLevel& spawned = **runtime.spawn(game->loaded(), "p", {{3, 3}}).value;
        run(*game, 10);
        COMPARE_NEAR(extentIn(runtime, view, "wood.png").center(), Vec2(-2, 0), 1e-4);
        QVERIFY(extentIn(runtime, view, "ice.png").isEmpty() && extentIn(runtime, view).isEmpty());
        DrawList list;
        runtime.draw(view, list);
        QVERIFY(list.batches.back().file == ":/art/steel.png");
        runtime.unload(spawned);
        liveBody(*game, "sign").setEnabled(false);
        runtime.draw(view, list);
        QVERIFY(list.vertices.empty());
    }

    void aVersion1LevelShowsItsFixturesAndAsksForSizes() {
        const auto game = simulationOf(
            project("'bodies': [{'id': 'a', 'shapes': [{'id': 's', 'kind': 'box', 'size': [3, 1]}]},"
                    "{'id': 'b', 'position': [0, 50], 'images': [{'id': 'i', 'file': 'x.png'}]}]"));
        COMPARE_NEAR(extentIn(game->runtime(), {{}, 10, screen}).size(), Vec2(3, 1), 1e-4);
        COMPARE_NEAR(extentIn(game->runtime(), {{0, 50}, 10, screen}).size(), Vec2(2, 2), 1e-4);
        game->runtime().setPictureSize("x.png", {96, 32});
        COMPARE_NEAR(extentIn(game->runtime(), {{0, 50}, 10, screen}, "x.png").size(), Vec2(3, 1), 1e-4);
    }

    void endlessHillsAreDressedWhereverTheCameraGoes() {
        const auto game = playing("'bodies': [{'id': 'h', 'shapes': [{'id': 's', 'kind': 'hills', 'length': "
                                  "30, 'endless': true, 'material': 'turf'}]}]");
        for (const double x : {20, 45, 5000, 700}) {
            const Rect grass = extentIn(game->runtime(), {{x, 0}, 10, screen}, "grass-top.png");
            QVERIFY(grass.low.x <= x - 10 && grass.high.x >= x + 10 && grass.size().x < 25);
            COMPARE_NEAR(extentIn(game->runtime(), {{x, 0}, 10, screen}, "dirt.png").low.y, -4.0, 1e-3);
        }
    }

    void theCameraLooksAheadWithinItsLimits() {
        const QString level = "'world': {'camera': {'height': 10, 'offset': [0, 2]}}, 'bodies': [" +
                              runner() +
                              ", {'id': 'room', 'kind': 'marker', 'limitsCamera': true, 'position': [24, 8], "
                              "'shapes': [{'id': 's', 'kind': 'box', 'size': [52, 20]}]}]";
        const auto game = playing(level);
        Runtime& runtime = game->runtime();
        COMPARE_NEAR(runtime.view(screen).center, Vec2(8, 3), 1e-6);
        runtime.setButtons({.right = true});
        run(*game, 240);
        // 6 m/s for the look-ahead of 0.6 s, less the smoothing of 0.3 s.
        COMPARE_NEAR(runtime.view(screen).center.x - stateOf(*game, "hero").position.x, 1.8, 0.06);
        COMPARE_NEAR(runtime.view(screen, 1).center.x - runtime.view(screen, 0.5).center.x, 0.05, 1e-3);
        const auto restored = playing(level);
        QCOMPARE(described(restored->runtime().restore(runtime.snapshot())), "");
        QVERIFY(restored->runtime().view(screen) == runtime.view(screen));
        run(*game, 240);
        COMPARE_NEAR(runtime.view(screen).center.x, 40.0, 1e-6);
        runtime.player()->teleport({15, 0.51});
        COMPARE_NEAR(runtime.view(screen, 0).center.x, 15.0, 1e-4);
    }

    void theGridFindsExactlyWhatOverlaps() {
        std::mt19937 random(3);
        const auto anywhere = [&] {
            const auto share = [&] { return static_cast<double>(random()) / 4294967296.0; };
            return Bounds::around(Vec2{share() - 0.5, share() - 0.5} * 600,
                                  Vec2{share(), share()} * std::pow(10, 3.5 * share() - 1));
        };
        ViewGrid grid;
        std::map<std::uint64_t, std::pair<ViewGrid::Handle, Bounds>> all;
        for (std::uint64_t turn = 0; turn < 3000; ++turn) {
            const Bounds bounds = anywhere();
            if (const auto old = all.find(random() % 900); old == all.end())
                all.try_emplace(turn % 900, all.contains(turn % 900) ? 0 : grid.insert(bounds, turn % 900),
                                bounds);
            else if (turn % 3 > 0)
                grid.move(old->second.first, old->second.second = bounds);
            else
                grid.remove(all.extract(old).mapped().first);
            if (turn % 20 > 0)
                continue;
            std::multiset<std::uint64_t> found;
            std::multiset<std::uint64_t> wanted;
            grid.query(bounds, [&](std::uint64_t value) { found.insert(value); });
            for (const auto& [value, entry] : all)
                if (entry.second.overlaps(bounds))
                    wanted.insert(value);
            QVERIFY(found == wanted);
        }
    }

    void cGetsTheSameList() {
        const std::string text = writeLevel(*dressed(sampleProject("scrape")).level);
        const auto game =
            std::move(Simulation::start(std::make_shared<Level>(*readLevel(text).value)).value.value());
        game->setMakesParticles(true);
        BwLevel level = 0;
        BwWorld world = 0;
        BwCopy copy = 0;
        BwView view{};
        BwDrawList drawn{};
        QVERIFY(!bwReadLevel(text.data(), text.size(), nullptr, &level) && !bwCreateWorld(level, &world) &&
                !bwLoad(world, level, nullptr, &copy));
        DrawList list;
        for (int step = 0; step < 40; ++step) {
            QVERIFY(!bwGetView(world, 640, 360, 0.5, &view) && !bwDraw(world, &view, 0.5, &drawn) &&
                    !bwStep(world));
            game->runtime().draw(game->runtime().view({640, 360}, 0.5), list, 0.5, game->particles());
            game->step();
        }
        QVERIFY(!game->particles().empty() && drawn.vertexCount == std::ssize(list.vertices) &&
                drawn.batchCount == std::ssize(list.batches));
        QCOMPARE(std::memcmp(drawn.vertices, list.vertices.data(), list.vertices.size() * sizeof(DrawVertex)),
                 0);
        const char* const* files = nullptr;
        std::int32_t count = 0;
        QVERIFY(!bwGetPictures(level, &files, &count) &&
                std::count(files, files + count, list.batches[0].file) == 1);
        view.height = 0;
        QCOMPARE(bwDraw(world, &view, 1, &drawn), BwBadInput);
        QVERIFY(!bwDestroyWorld(world) && !bwReleaseLevel(level));
    }
};

REGISTER_SUITE(DrawingTest)
#include "drawing_test.moc"

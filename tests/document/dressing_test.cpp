// Fills and strips, as baking makes them.
#include "core/exchange/export.h"
#include "core/exchange/files.h"
#include "core/geometry/mass.h"
#include "core/geometry/regions/regions.h"
#include "core/runtime/look/ribbon.h"
#include "tests/support/looks.h"

#include <boxwright/level_file.h>

#include <QTemporaryDir>

#include <random>

using namespace boxwright;

class DressingTest : public QObject {
    Q_OBJECT

    static Baked dressedFrom(const QString& keys) { return dressed(project(dressedMaterials + keys)); }

    static QString ground(const QString& id, Vec2 center, Vec2 size,
                          const QString& more = "'material': 'turf'") {
        return QString("{'id': '%1', 'terrain': true, 'position': [%2, %3], 'shapes': [{'id': 's', 'kind': "
                       "'box', 'size': [%4, %5], %6}]}")
            .arg(id, shown(center.x), shown(center.y), shown(size.x), shown(size.y), more);
    }

    /// Spiky, self-crossing, curved or with holes, from 10 cm to 80 m across.
    static Polygon randomOutline(std::mt19937& random) {
        const auto between = [&](double least, double greatest) {
            return std::lerp(least, greatest, static_cast<double>(random()) / 4294967296.0);
        };
        const double size = std::pow(10, between(-1.3, 1.6));
        const int count = static_cast<int>(between(3, 45));
        const bool crossesItself = random() % 4 == 0;
        const bool isCurved = random() % 3 == 0;
        Polygon polygon;
        for (int i = 0; i < count; ++i) {
            const double angle = crossesItself ? between(0, 6.28) : 6.28 * i / count;
            polygon.points.push_back(tidy(rotated({size * between(0.3, 1), 0}, angle)));
            if (const Vec2 handle = rotated({0, size * between(0, 0.2)}, angle);
                isCurved && random() % 2 == 0)
                polygon.handles.push_back({{}, i, -handle, handle});
        }
        if (random() % 3 == 0)
            polygon.holes.push_back(Rect{{}, {}}.grown(size * between(0.05, 0.4)).corners());
        return polygon;
    }

private slots:

    void anyOutlineIsFilledAndItsStripsHaveNoGapOrFlip() {
        std::mt19937 random(20);
        Document document = project(dressedMaterials + "'bodies': []");
        double worstCover = 0;
        for (int round = 0; round < 120; ++round) {
            Body body = bodyOf("b", BodyType::Static, {3, -2}, randomOutline(random));
            body.terrain = round % 2 == 0;
            body.angle = round;
            body.shapes[0].material = "trim";
            body.shapes[0].use = ShapeUse::Art;
            document.items.put(body);
            const Baked result = dressed(document);
            QVERIFY2(result.isPlayable(), qPrintable(described(result.problems)));
            const Regions regions =
                repaired(transformed(outlineOf(body.shapes[0].geometry), transformOf(body)));
            const auto fill = trianglesOf(*result.level, "");
            const auto strips = trianglesOf(*result.level, "wood-edge.png");
            worstCover = std::max(worstCover, std::abs(areaOf(fill) / massOf(regions).mass - 1));
            for (const auto& triangle : fill)
                if (const Vec2 middle = (triangle[0] + triangle[1] + triangle[2]) / 3;
                    signedArea(triangle) > 1e-4)
                    QVERIFY(std::ranges::any_of(
                        regions, [&](const Region& region) { return encloses(region, middle); }));
            for (const Region& region : regions) {
                const Ring& ring = region.outer;
                // Baking drops flipped triangles, so the band itself is looked at too.
                if (std::ranges::adjacent_find(ring, [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-4; }) ==
                    ring.end()) {
                    const std::vector<Rib> ribs = ribsAlong(ring, true, -0.35, 0.15);
                    for (std::size_t i = 1; i < ribs.size(); ++i)
                        QVERIFY(signedArea(std::array{ribs[i - 1].inner, ribs[i].inner, ribs[i].outer}) >
                                    -1e-12 &&
                                signedArea(std::array{ribs[i - 1].inner, ribs[i].outer, ribs[i - 1].outer}) >
                                    -1e-12);
                }
                // Merging evens out what is finer than a centimeter.
                for (std::size_t i = 0; i < ring.size() && signedArea(ring) > 1e-3;
                     i += 1 + ring.size() / 12) {
                    const Vec2 onEdge = lerp(ring[i], ring[(i + 1) % ring.size()], 0.37);
                    const auto isNear = [&](const auto& triangle) {
                        return distanceToPolyline(onEdge, triangle, true) < 0.01;
                    };
                    QVERIFY2(covers(strips, onEdge) || (body.terrain && std::ranges::any_of(strips, isNear)),
                             qPrintable(QString::number(round)));
                }
            }
        }
        qInfo("The fill's area is off by at most %.4f%%", 100 * worstCover);
        QVERIFY(worstCover < 0.01);
    }

    void aStripCoversItsDirectionsAtItsScaleBetweenCaps() {
        const Baked result = dressedFrom("'bodies': [" + ground("g", {0, -1}, {7.9, 2}) + ']');
        const auto grass = trianglesOf(*result.level, "grass-top.png");
        COMPARE_NEAR(areaOf(grass), 7.9 * 0.75, 1e-4);
        QVERIFY(covers(grass, {0, 0.37}) && !covers(grass, {3.95, -1}) && !covers(grass, {0, -2}));
        const LevelMesh& strip = result.level->bodies[0].meshes.back();
        std::set<long> variants;
        for (const MeshTriangle& triangle : strip.triangles) {
            const double meters = strip.points[triangle[1]].x - strip.points[triangle[0]].x;
            COMPARE_NEAR(112 * (strip.uvs[triangle[1]].x - strip.uvs[triangle[0]].x), 32 * meters, 0.05);
            variants.insert(std::lround(std::floor((112 * strip.uvs[triangle[0]].x - 7.9) / 32)));
        }
        QVERIFY(strip.uvs.front().x < 0.001 && strip.uvs.back().x > 0.999);
        QVERIFY(variants.contains(0) && variants.contains(1) && variants.contains(2));
    }

    void mergedTerrainIsDressedAsOneOutline() {
        const Baked whole = dressedFrom("'bodies': [" + ground("a", {0, -1}, {12, 2}) + ']');
        const Baked parts =
            dressedFrom("'bodies': [" + ground("a", {-3.3, -1}, {5.4, 2}) + ',' +
                        ground("b", {2.5, -1}, {7, 2}) + ',' + ground("buried", {0, -2.5}, {4, 1}) + ']');
        COMPARE_NEAR(areaOf(trianglesOf(*parts.level, "grass-top.png")), 12 * 0.75, 1e-4);
        QCOMPARE(parts.level->bodies.back().meshes.back().uvs.front(),
                 whole.level->bodies[0].meshes.back().uvs.front());
        QCOMPARE(std::ranges::count_if(parts.level->bodies.back().meshes.back().uvs,
                                       [](Vec2 uv) { return uv.x < 0.001; }),
                 2);
        for (const LevelBody& body : parts.level->bodies)
            for (std::size_t i = 0; i < 4; ++i) {
                const Vec2 slip =
                    body.meshes[0].uvs[i] - Vec2{1, 0} * ((body.position + body.meshes[0].points[i]).x / 3);
                COMPARE_NEAR(std::remainder(slip.x, 1), 0.0, 1e-5);
            }
        const Baked covered = dressedFrom("'bodies': [" + ground("a", {0, -1}, {12, 2}) + ',' +
                                          ground("slab", {0, 0.5}, {4, 1}, "'material': 'red'") + ']');
        COMPARE_NEAR(areaOf(trianglesOf(*covered.level, "grass-top.png")), 8 * 0.75, 1e-4);
    }

    void aLineTakesTheFirstStripUpright() {
        const Baked result = dressedFrom("'bodies': [{'id': 'rope', 'shapes': [{'id': 's', 'kind': 'line', "
                                         "'points': [[4, 0], [0, 0]], 'material': 'turf'}]}]");
        const LevelMesh& mesh = result.level->bodies[0].meshes.at(0);
        QVERIFY(mesh.points[0].y < 0 && mesh.uvs[0].y > 0.99);
        COMPARE_NEAR(areaOf(trianglesOf(*result.level, "grass-top.png")), 3.0, 1e-4);
    }

    void aPartOfASheetRepeatsInsideItsPart() {
        const Baked result = dressed(project("'materials': [{'id': 'm', 'texture': ':/art/dirt.png', "
                                             "'textureCorner': [32, 0], 'textureSize': [32, 48], "
                                             "'textureScale': [2, 2]}], 'bodies': [" +
                                             ground("a", {3, 3}, {6, 6}, "'material': 'm'") + ']'));
        COMPARE_NEAR(areaOf(trianglesOf(*result.level, "dirt.png")), 36.0, 1e-4);
        const Rect used = Rect::around(result.level->bodies[0].meshes.at(0).uvs);
        COMPARE_NEAR(used.low, Vec2(1.0 / 3, 0), 1e-3);
        COMPARE_NEAR(used.high, Vec2(2.0 / 3, 0.5), 1e-3);
    }

    void theColorLiesUnderATextureThatIsNotOpaque() {
        const Baked result =
            dressed(project("'materials': [{'id': 'm', 'texture': ':/art/prop-fence.png'}], 'bodies': [" +
                            ground("a", {}, {2, 2}, "'material': 'm'") + ']'));
        COMPARE_NEAR(areaOf(trianglesOf(*result.level, "")), 4.0, 1e-6);
    }

    void aShapeIsArtOnlyOrPhysicsOnly() {
        const Baked result = dressedFrom("'bodies': [" + ground("art", {}, {2, 2}, "'use': 'art'") + ',' +
                                         ground("wall", {5, 0}, {2, 2}, "'use': 'physics'") + ']');
        const std::vector<LevelBody>& bodies = result.level->bodies;
        QVERIFY(bodies[0].fixtures.empty() && bodies[0].meshes.size() == 1);
        QVERIFY(bodies[1].fixtures.size() == 1 && bodies[1].meshes.empty());
        VERIFY_CONTAINS(described(result.problems), "version 1 cannot carry how a shape looks");
    }

    void aMissingPictureWarnsAndChangesNoPhysics() {
        Document document = project(dressedMaterials + "'bodies': [" + ground("a", {}, {2, 2}) + ']');
        const Baked sound = dressed(document);
        document.materials[0].edges[0].file = "gone.png";
        const Baked result = dressed(document);
        QVERIFY(result.isPlayable() && result.level->bodies[0].fixtures == sound.level->bodies[0].fixtures);
        VERIFY_CONTAINS(described(result.problems), "\"gone.png\" is missing");
        QVERIFY(!trianglesOf(*result.level, "gone.png").empty());
    }

    void instancesShareMeshesAndBuiltInPicturesAreCopied() {
        const Baked result = dressedFrom(
            R"('prefabs': [{'id': 'p', 'bodies': [{'id': 'b', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1, 'material': 'turf'}]}]}],
            'bodies': [{'id': 'i', 'kind': 'instance', 'prefab': 'p', 'position': [0.3, 0]}, {'id': 'j', 'kind': 'instance', 'prefab': 'p', 'angle': 1}])");
        const QTemporaryDir folder;
        const std::string file = folder.filePath("a.level.json").toStdString();
        QCOMPARE(described(exportLevel(*result.level, ExportSettings{file})), "");
        QCOMPARE(QString::fromStdString(*readWholeFile(file).value).count("\"meshes\""), 1);
        const Level read = *readLevelFile(file).value;
        QVERIFY(read.bodies[0].meshes.identity() &&
                read.bodies[0].meshes.identity() == read.bodies[1].meshes.identity());
        QVERIFY(read.bodies[0].meshes[0].points == result.level->bodies[0].meshes[0].points);
        QVERIFY(read.bodies[0].meshes[0].texture.ends_with("a.images/dirt.png") &&
                std::filesystem::exists(read.bodies[0].meshes[0].texture));
    }

    void aBadMeshIsRefused_data() {
        QTest::addColumn<QString>("mesh");
        QTest::addColumn<QString>("cause");
        QTest::newRow("pair") << "'color': '#ffffff', 'triangles': [[0, 1]]" << "exactly 3";
        QTest::newRow("index") << "'color': '#ffffff', 'triangles': [[0, 1, 3]]" << "names a point";
        QTest::newRow("negative") << "'color': '#ffffff', 'triangles': [[0, 1, -1]]" << "out of range";
        QTest::newRow("uvs") << "'texture': 'a.png', 'triangles': []" << "as many uvs";
        QTest::newRow("bare") << "'triangles': []" << "texture or a color";
    }

    void aBadMeshIsRefused() {
        QFETCH(QString, mesh);
        QFETCH(QString, cause);
        QString text = "{'format': 'boxwright-level', 'version': 2, 'bodies': [{'id': 'a', 'meshes': "
                       "[{'points': [[0, 0], [1, 0], [0, 1]], " +
                       mesh + "}]}]}";
        const Outcome<Level> level = readLevel(text.replace('\'', '"').toStdString());
        QVERIFY(!level.value);
        VERIFY_CONTAINS(described(level.problems), cause);
    }
};

REGISTER_SUITE(DressingTest)
#include "dressing_test.moc"

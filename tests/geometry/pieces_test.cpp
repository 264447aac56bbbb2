#include "core/geometry/pieces/pieces.h"
#include "core/geometry/pieces/ring_tiling.h"
#include "core/geometry/regions/regions.h"
#include "tests/support/cover_check.h"
#include "tests/support/projects.h"

#include <boxwright/safe_polygon.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <future>
#include <numbers>
#include <random>

using namespace boxwright;

namespace {

const QDir corpus(CORPUS_DIR "/polygons");

Region corpusOutline(const QString& name, double meters) {
    QFile file(corpus.filePath(name));
    std::vector<Ring> rings;
    Rect bounds;
    for (const auto& ring :
         QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").array()) {
        rings.emplace_back();
        for (const auto& point : ring.toArray())
            rings.back().push_back({point.toArray()[0].toDouble(), point.toArray()[1].toDouble()});
        bounds.include(Rect::around(rings.back()));
    }
    const double scale = meters / std::max(bounds.size().x, bounds.size().y);
    return transformed(Region{rings.at(0), {rings.begin() + 1, rings.end()}},
                       Affine::scale({scale, scale}, {}) * Affine::shift(-bounds.center()));
}

/// Scribbles, pixel shapes whose holes touch, hairlines and finely divided blobs, in turn.
Region randomOutline(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
    };
    Region region;
    const double size = std::pow(10, between(-1.3, 1.3));
    if (seed % 4 == 0) {
        for (auto count = 4 + random() % 14; count > 0; --count)
            region.outer.push_back({between(0, size), between(0, size)});
    } else if (seed % 4 == 1) {
        region.outer = Rect{{0, 0}, {size, size}}.corners();
        for (int i = 0; i < 12; ++i) {
            const Vec2 cell{std::floor(between(0, 6)), std::floor(between(0, 6))};
            region.holes.push_back(Rect{cell * (size / 6), (cell + Vec2{1, 1}) * (size / 6)}.corners());
        }
    } else if (seed % 4 == 2) {
        for (int i = 0; i < 8; ++i)
            region.outer.push_back({i * size / 8, between(0, size / 4)});
        for (int i = 7; i >= 0; --i)
            region.outer.push_back(region.outer[i] + Vec2{0, std::pow(10, between(-5, -1.3))});
    } else {
        for (int i = 0; i < 120; ++i)
            region.outer.push_back(
                rotated({size * (1 + 0.3 * std::sin(i * 0.26)) + between(0, 0.02), 0}, i * 0.0523));
    }
    return transformed(region,
                       Affine::pose({between(-20, 20), between(-20, 20)}, seed % 3 == 0 ? 0 : between(0, 6)));
}

/// A ring that every ray from its middle meets once, from 4 cm to 4 m across. Odd seeds wind it clockwise.
Ring seededStarRing(unsigned seed, std::size_t count) {
    std::mt19937 random(seed);
    const auto share = [&] { return static_cast<double>(random()) / 4294967296.0; };
    const double radius = 0.02 * std::pow(100, share());
    const double roughness = 0.9 * share();
    Ring ring;
    for (std::size_t i = 0; i < count; ++i) {
        const double turns = (static_cast<double>(i) + 0.8 * share()) / static_cast<double>(count);
        ring.push_back(Vec2{3, -2} +
                       rotated({radius * (1 - roughness * share()), 0}, turns * 2 * std::numbers::pi));
    }
    if (seed % 2 == 1)
        std::ranges::reverse(ring);
    return ring;
}

/// As a dynamic body, in free fall for three steps.
double fallSpeed(const Region& outline) {
    Document document;
    document.items.put(bodyOf("body", BodyType::Dynamic, {}, Polygon{outline.outer, outline.holes, {}}));
    const auto simulation = simulationOf(document);
    run(*simulation, 3);
    return stateOf(*simulation, "body").velocity.y;
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT
private slots:

    void anLIsTwoPieces() {
        const Pieces pieces = cutIntoPieces({{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}, {}});
        QCOMPARE(pieces.polygons.size(), 2U);
        COMPARE_NEAR(pieces.unitMass.mass, 4, 1e-12);
        COMPARE_NEAR(pieces.unitMass.center, (Vec2{0.75, 1.25}), 1e-12);
        COMPARE_NEAR(pieces.unitMass.inertia, 25.0 / 6, 1e-12);
        QVERIFY(!pieces.thickenedAt && !pieces.narrowGapAt);
    }

    void aSafeOutlineIsKeptButWoundLeft() {
        const Pieces pieces = cutIntoPieces({{{0, 0}, {0, 1}, {1, 0}}, {}});
        QVERIFY(pieces.polygons == (std::vector<Ring>{{{1, 0}, {0, 1}, {0, 0}}}));
    }

    void aStarIsFilledByTheNonZeroRule() {
        Region star;
        for (int i = 0; i < 5; ++i)
            star.outer.push_back(rotated({2, 0}, i * 4 * std::numbers::pi / 5));
        const Pieces pieces = cutIntoPieces(star);
        QVERIFY(std::ranges::any_of(pieces.polygons,
                                    [](const Ring& piece) { return encloses(piece, {0.01, 0.02}); }));
        COMPARE_NEAR(pieces.unitMass.mass, 4.49028, 1e-5);
    }

    void thinPartsAndNarrowGapsAreReported() {
        const Pieces hairline = cutIntoPieces({Rect{{0, 0}, {2, 0.004}}.corners(), {}});
        QCOMPARE(hairline.polygons.size(), 1U);
        QVERIFY(hairline.thickenedAt);
        COMPARE_NEAR(hairline.unitMass.mass, 0.008, 1e-12);
        const Pieces comb = cutIntoPieces({{{0, 0},
                                            {2, 0},
                                            {2, 1},
                                            {0, 1},
                                            {0, 0.53},
                                            {1, 0.53},
                                            {1, 0.52},
                                            {-0.5, 0.52},
                                            {-0.5, 0.51},
                                            {1, 0.51},
                                            {1, 0.5},
                                            {0, 0.5}},
                                           {}});
        QVERIFY(comb.narrowGapAt);
        COMPARE_NEAR(comb.narrowGapAt->y, 0.515, 0.02);
    }

    void theCheckItselfCanFail() {
        const Regions square{{Rect{{0, 0}, {1, 1}}.corners(), {}}};
        VERIFY_CONTAINS(coverFault(square, {Rect{{0, 0}, {1, 0.99}}.corners()}, 300), "uncovered");
        VERIFY_CONTAINS(coverFault(square, {Rect{{0, 0}, {1, 1.04}}.corners()}, 300), "sticks out");
    }

    void randomOutlinesKeepThePromiseAndLoad() {
        for (unsigned seed = 0; seed < 240; ++seed) {
            const Region outline = randomOutline(seed);
            const QString fault = coverFault(repaired(outline), cutIntoPieces(outline).polygons, 400);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            COMPARE_NEAR(fallSpeed(outline), -0.5, 1e-5);
        }
    }

    void smallOutlinesKeepThePromise() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Region outline{seededStarRing(seed, 4 + seed % 64), {}};
            const QString fault = coverFault(repaired(outline), cutIntoPieces(outline).polygons, 100);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void aRingIsTiledExactlyBySafeCellsAndTriangles() {
        for (unsigned seed = 0; seed < 244; seed += 2) {
            const Ring ring = seededStarRing(seed, 4 + seed / 2 % 61);
            const auto cells = tiledRing(ring);
            QVERIFY(cells);
            const CellMesh mesh(ring, *cells);
            double area = 0;
            for (const CellMesh::Corners& corners : *cells) {
                const Ring cell = mesh.ringOf(corners);
                QVERIFY(signedArea(cell) > 0);
                QVERIFY(cell.size() == 3 ||
                        polygonFault(withoutFlatPoints(cell, 2e-5)) == PolygonFault::None);
                area += signedArea(cell);
            }
            COMPARE_NEAR(area, signedArea(ring), 1e-9);
        }
        QVERIFY(!tiledRing(seededStarRing(0, maxTiledRingPoints + 1)));
    }

    void cornersInLineCostNoExtraPiece() {
        const Ring tee{{1, 0}, {2, 0}, {2, 2}, {3, 2}, {3, 3}, {0, 3}, {0, 2}, {1, 2}};
        QCOMPARE(cutIntoPieces({tee, {}}).polygons.size(), 2U);
        const Ring nearlyFlat{{0, 0}, {1, -0.008}, {2, 0}, {2, 1}, {0, 1}};
        QCOMPARE(cutIntoPieces({nearlyFlat, {}}).polygons.size(), 2U);
    }

    void onlyRingsThatTouchNowhereAreSurelySimple() {
        QVERIFY(isSurelySimple(Ring{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {1, 0.001}, {0, 2}}));
        QVERIFY(!isSurelySimple(Ring{{0, 0}, {2, 0}, {2, 2}, {1, 0}, {0, 2}}));
        QVERIFY(!isSurelySimple(Ring{{0, 0}, {2, 0}, {0, 2}, {2, 2}}));
        QVERIFY(!isSurelySimple(Ring{{0, 0}, {2, 0}, {1, 0}, {1, 2}}));
        QVERIFY(!isSurelySimple(Ring{{0, 0}, {2, 0}, {2, 0}, {1, 2}}));
    }

    void shortcutsAgreeWithGeos() {
        // A hole without points, a second ring or a second region sends the same ring through GEOS.
        const Ring farSquare = Rect{{100, 100}, {101, 101}}.corners();
        int warnings = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const Ring ring = seededStarRing(seed, 4 + seed % 28);
            const Regions regions = repaired({ring, {}});
            QVERIFY(regions == repaired({ring, {Ring{}}}));
            const Ring& outer = regions.at(0).outer;
            const Vec2 middle{3, -2};
            const Ring speck{middle, middle + Vec2{0, 1e-6}, middle + Vec2{1e-6, 0}};
            if (distanceToPolyline(middle, outer, true) > 0.02)
                QVERIFY(simplified({outer, {}}, 0.005).outer == simplified({outer, {speck}}, 0.005).outer);
            const Regions withSquare{regions.at(0), {farSquare, {}}};
            QCOMPARE(findNarrowGap(regions, 0.04).has_value(), findNarrowGap(withSquare, 0.04).has_value());
            QVERIFY(findThinPart(regions, 0.02) || !findThinPart(withSquare, 0.02));
            warnings += findNarrowGap(regions, 0.04) || findThinPart(regions, 0.02) ? 1 : 0;
        }
        QVERIFY2(warnings > 10, qPrintable(QString::number(warnings)));
    }

    void aSpeckAndAHairlineSlitAreReported() {
        QVERIFY(cutIntoPieces({Rect{{0, 0}, {0.01, 0.01}}.corners(), {}}).thickenedAt);
        const Ring slit{{0, 0}, {1, 0}, {1, 1}, {0.5001, 1}, {0.5001, 0.5}, {0.5, 0.5}, {0.5, 1}, {0, 1}};
        QVERIFY(findNarrowGap({{slit, {}}}, 0.04));
    }

    void threadsCutAlike() {
        const auto cutAll = [] {
            std::vector<std::vector<Ring>> all;
            for (unsigned seed = 0; seed < 24; ++seed) {
                all.push_back(cutIntoPieces({seededStarRing(seed, 5 + seed), {}}).polygons);
                all.push_back(cutIntoPieces(randomOutline(seed)).polygons);
            }
            return all;
        };
        std::array futures{std::async(std::launch::async, cutAll), std::async(std::launch::async, cutAll)};
        const auto expected = cutAll();
        for (auto& future : futures)
            QVERIFY(future.get() == expected);
    }

    void corpusKeepsThePromiseAndLoads() {
        if (!corpus.exists())
            QSKIP("No corpus");
        for (const QString& name : corpus.entryList({"*.json"}))
            for (const double meters : {4, 40}) {
                const Region outline = corpusOutline(name, meters);
                Document document;
                document.items.put(
                    bodyOf("body", BodyType::Dynamic, {}, Polygon{outline.outer, outline.holes, {}}));
                const Baked result = Baker().bake(document);
                if (repaired(outline).empty()) {
                    VERIFY_CONTAINS(described(result.problems), "encloses no area");
                    continue;
                }
                QVERIFY2(result.isPlayable(), qPrintable(name + described(result.problems)));
                std::vector<Ring> pieces;
                for (const Fixture& fixture : result.level->bodies.front().fixtures)
                    pieces.push_back(std::get<PolygonPiece>(fixture.piece).points);
                const QString fault = coverFault(repaired(outline), pieces, 200);
                QVERIFY2(fault.isEmpty(), qPrintable(name + ": " + fault));
                const auto simulation = std::move(*Simulation::start(result.level).value);
                simulation->step();
                QVERIFY(simulation->state(0).velocity.y < 0);
            }
    }

    void pieceCountsStayNearTheBestKnown() {
        if (!corpus.exists())
            QSKIP("No corpus");
        for (const auto& [name, best] :
             {std::pair("tank", 15), std::pair("bird", 96), std::pair("kzer-za", 78)}) {
            const auto count = static_cast<int>(
                cutIntoPieces(corpusOutline(QString("poly2tri-%1.json").arg(name), 40)).polygons.size());
            qInfo("%s: %d pieces", name, count);
            QVERIFY(count <= 1.1 * best);
        }
    }
};

REGISTER_SUITE(PiecesTest)
#include "pieces_test.moc"

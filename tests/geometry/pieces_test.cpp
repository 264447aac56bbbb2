#include "core/geometry/pieces/pieces.h"
#include "core/geometry/regions/regions.h"
#include "tests/support/cover_check.h"
#include "tests/support/projects.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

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

/// As a dynamic body, in free fall for three steps.
double fallSpeed(const Region& outline) {
    Document document;
    document.bodies.put(bodyOf("body", BodyType::Dynamic, {}, Polygon{outline.outer, outline.holes, {}}));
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

    void corpusKeepsThePromiseAndLoads() {
        if (!corpus.exists())
            QSKIP("No corpus");
        for (const QString& name : corpus.entryList({"*.json"}))
            for (const double meters : {4, 40}) {
                const Region outline = corpusOutline(name, meters);
                Document document;
                document.bodies.put(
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

QTEST_GUILESS_MAIN(PiecesTest)
#include "pieces_test.moc"

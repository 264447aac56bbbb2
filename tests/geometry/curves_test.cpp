#include "core/geometry/curve_fit.h"
#include "core/geometry/curved_regions.h"
#include "core/geometry/mass.h"
#include "core/geometry/point_tree.h"
#include "tests/support/projects.h"

#include <numbers>
#include <random>

using namespace boxwright;
using std::numbers::pi;

namespace {

double areaOf(const Contour& contour) {
    return std::abs(signedArea(flatten(contour, 1e-5)));
}

/// A slab of 25 m by 3 m, with 12 holes of 1 m² that lie 1 m from each other and from its edge.
Region slabWithTwelveHoles() {
    Region slab{Rect{{0, 0}, {25, 3}}.corners(), {}};
    for (double x = 1; x < 24; x += 2)
        slab.holes.push_back({{x, 1}, {x, 2}, {x + 1, 2}, {x + 1, 1}});
    return slab;
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT
private slots:

    void flatteningKeepsItsTolerance() {
        const Ring ring = flatten(contoursOf(Circle{3, {}}).front(), 0.002);
        for (std::size_t i = 1; i < ring.size(); ++i)
            COMPARE_NEAR(length(lerp(ring[i - 1], ring[i], 0.5)), 3, 0.002);
    }

    void insertingANodeKeepsTheCurve() {
        Contour circle = contoursOf(Circle{1, {}}).front();
        const double before = areaOf(circle);
        insertNode(circle, *nearestOn(circle, {2, 1}));
        QCOMPARE(circle.nodes.size(), 5U);
        COMPARE_NEAR(circle.nodes[1].point, normalized({2, 1}), 0.01);
        COMPARE_NEAR(areaOf(circle), before, 1e-4);
    }

    void aSubtractedCircleIsAHoleOfFewCurves() {
        const std::vector<CurvedRegion> operands{contoursOf(Box{{4, 4}}), contoursOf(Circle{1, {}})};
        const auto result = combineCurved(operands, Boolean::Subtract);
        QCOMPARE(result.size(), 1U);
        QCOMPARE(result[0].size(), 2U);
        QCOMPARE(result[0][0].nodes.size(), 4U);
        QVERIFY2(result[0][1].nodes.size() <= 6, qPrintable(QString::number(result[0][1].nodes.size())));
        for (const Vec2 point : flatten(result[0][1], 1e-4))
            COMPARE_NEAR(length(point), 1, 0.003);
    }

    void aUnionKeepsStraightEdgesAndCorners() {
        const std::vector<CurvedRegion> operands{contoursOf(Box{{4, 2}}), contoursOf(Circle{1, {0, 1}})};
        const Contour outline = combineCurved(operands, Boolean::Union).at(0).at(0);
        COMPARE_NEAR(areaOf(outline), 8 + pi / 2, 0.01);
        QVERIFY(outline.nodes.size() <= 9);
        QCOMPARE(std::ranges::count_if(outline.nodes, [](const Node& node) { return !node.isCurved(); }), 4);
    }

    void growingKeepsCurvesAndSharpCorners() {
        const Contour disc = offsetCurved(contoursOf(Circle{1, {}}), 0.5).at(0).at(0);
        QVERIFY(disc.nodes.size() <= 8);
        COMPARE_NEAR(areaOf(disc), pi * 2.25, 0.02);
        const Contour square = offsetCurved(contoursOf(Box{{2, 2}}), -0.25).at(0).at(0);
        QCOMPARE(square.nodes.size(), 4U);
        COMPARE_NEAR(areaOf(square), 2.25, 1e-9);
    }

    void growingALongDenseCurveFollowsItWithFewNodes() {
        Contour wave;
        for (int i = 0; i <= 6000; ++i) {
            const double x = i * 0.01;
            const Vec2 handle = Vec2{1, std::cos(x)} * (0.01 / 3);
            wave.nodes.push_back({{x, std::sin(x)}, i > 0 ? -handle : Vec2{}, i < 6000 ? handle : Vec2{}});
        }
        wave.nodes.push_back({{60, -5}, {}, {}});
        wave.nodes.push_back({{0, -5}, {}, {}});
        const Contour grown = offsetCurved({wave}, 0.3).at(0).at(0);
        QVERIFY2(grown.nodes.size() <= 100, qPrintable(QString::number(grown.nodes.size())));
        QCOMPARE(std::ranges::count_if(grown.nodes, [](const Node& node) { return !isSmooth(node); }), 4);
        const Ring flat = flatten(grown, 1e-4);
        for (double x = 0.1; x < 60; x += 0.23) {
            const Vec2 expected = Vec2{x, std::sin(x)} + leftOf(normalized({1, std::cos(x)})) * 0.3;
            COMPARE_NEAR(distanceToPolyline(expected, flat, true), 0, 0.003);
        }
    }

    void manyHolesShrinkVanishAndMergeAsTheSolidIsOffset() {
        const Regions grown = offset({slabWithTwelveHoles()}, 0.25);
        QCOMPARE(grown.at(0).holes.size(), 12U);
        COMPARE_NEAR(massOf(grown).mass, 25.5 * 3.5 - 12 * 0.25, 1e-9);
        COMPARE_NEAR(massOf(offset({slabWithTwelveHoles()}, 0.75)).mass, 26.5 * 4.5, 1e-9);
        COMPARE_NEAR(massOf(offset({slabWithTwelveHoles()}, -0.25)).mass, 24.5 * 2.5 - 12 * 2.25, 1e-9);
        Region tall = slabWithTwelveHoles();
        tall.outer = Rect{{0, -3}, {25, 6}}.corners();
        const Regions halves = offset({tall}, -0.75);
        QCOMPARE(halves.size(), 2U);
        COMPARE_NEAR(massOf(halves).mass, 2 * 23.5 * 2.5, 1e-9);
    }

    void aStrayHoleAmongManyIsStillRepaired() {
        QVERIFY(repaired(slabWithTwelveHoles()) == Regions{slabWithTwelveHoles()});
        for (const auto& [hole, area] :
             {std::pair(Rect{{1.2, 1.2}, {1.8, 1.8}}, 63.0), std::pair(Rect{{1.5, 1}, {2.5, 2}}, 62.5),
              std::pair(Rect{{-1, 1}, {0.5, 2}}, 62.5)}) {
            Region slab = slabWithTwelveHoles();
            slab.holes.push_back(hole.corners());
            COMPARE_NEAR(massOf(repaired(slab)).mass, area, 1e-9);
        }
    }

    void thePointTreeFindsTheNearestWithinReach() {
        std::mt19937 random(1);
        const auto anywhere = [&] {
            return Vec2{static_cast<double>(random() % 1000), static_cast<double>(random() % 100)};
        };
        std::vector<Vec2> points(500);
        std::ranges::generate(points, anywhere);
        const PointTree tree(points);
        for (int i = 0; i < 200; ++i) {
            const Vec2 from = anywhere();
            double nearest = 7.5;
            for (const Vec2 point : points)
                nearest = std::min(nearest, distance(from, point));
            QCOMPARE(tree.distanceToNearest(from, 7.5).value_or(7.5), nearest);
        }
        QVERIFY(!PointTree({}).distanceToNearest({}, 1));
    }

    void roundCornersAreArcsThatFitTheEdges() {
        const Contour square = contoursOf(Box{{2, 2}}).front();
        COMPARE_NEAR(areaOf(withRoundCorners(square, 0.5, std::vector<bool>(4, true))), 4 - (4 - pi) * 0.25,
                     1e-3);
        const Contour disc = withRoundCorners(square, 9, std::vector<bool>(4, true));
        QCOMPARE(disc.nodes.size(), 4U);
        COMPARE_NEAR(areaOf(disc), pi, 2e-3);
    }

    void aCornerBesideACurveIsRoundedToo() {
        const std::vector<CurvedRegion> operands{contoursOf(Box{{6, 4}}), contoursOf(Circle{1, {0, 2}})};
        const Contour pitted = combineCurved(operands, Boolean::Subtract).at(0).at(0);
        const Contour rounded = withRoundCorners(pitted, 0.2, std::vector<bool>(pitted.nodes.size(), true));
        for (std::size_t i = 0; i < rounded.nodes.size(); ++i)
            QVERIFY(dot(normalized(rounded.edge(i).derivative(1 - 1e-6)),
                        normalized(rounded.edge(rounded.after(i)).derivative(1e-6))) > 0.999);
        COMPARE_NEAR(areaOf(rounded), areaOf(pitted) - 6 * 0.04 * (1 - pi / 4), 0.01);
    }

    void simplifyingDropsWhatTheToleranceAllows() {
        const Ring bumpy{{0, 0}, {1, 0.01}, {2, -0.01}, {3, 0}, {3, 2}, {1.5, 2.5}, {0, 2}};
        QVERIFY(simplified(Contour::through(bumpy, true), 0.05) ==
                Contour::through(Ring{{0, 0}, {3, 0}, {3, 2}, {1.5, 2.5}, {0, 2}}, true));
        QVERIFY(simplified(Contour::through(bumpy, true), 50).nodes.size() >= 3);
    }

    void aStrokeKeepsItsCornerAndLosesItsWobble() {
        Ring stroke;
        for (int i = 0; i <= 100; ++i)
            stroke.push_back({i * 0.05, std::sin(i * 0.05) + (i % 2) * 0.01});
        const Vec2 corner = stroke.back();
        for (int i = 1; i <= 60; ++i)
            stroke.push_back(corner + Vec2{-i * 0.02, -i * 0.05});
        const Contour fitted = fitStroke(stroke, false, 0.05);
        QVERIFY2(fitted.nodes.size() <= 7, qPrintable(QString::number(fitted.nodes.size())));
        QVERIFY(std::ranges::count(fitted.nodes, corner, &Node::point) == 1);
        for (const Vec2 point : stroke)
            COMPARE_NEAR(nearestOn(fitted, point)->point, point, 0.051);
    }
};

REGISTER_SUITE(CurvesTest)
#include "curves_test.moc"

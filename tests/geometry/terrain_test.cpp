#include "tests/support/projects.h"

#include <box2d/box2d.h>

using namespace boxwright;

namespace {

const ChainPiece& chainOf(const Fixture& fixture) {
    return std::get<ChainPiece>(fixture.piece);
}

struct Slide {
    double hop = 0;
    double slowest = 1e9;
};

/// A frictionless body, 1.6 m tall, crosses ground whose top is at y = 0, from x = 1 to 99 or back.
Slide slide(Document document, const Geometry& geometry, double speed) {
    Body slider = bodyOf("slider", BodyType::Dynamic, {speed > 0 ? 1.0 : 99.0, 0.815}, geometry);
    slider.fixedRotation = true;
    slider.shapes[0].friction = 0;
    document.items.put(slider);
    const auto simulation = simulationOf(document);
    run(*simulation, 20);
    b2Body& body = *simulation->loaded().body("slider");
    const double restingHeight = body.GetPosition().y;
    body.SetLinearVelocity({static_cast<float>(speed), 0});
    Slide result;
    for (int step = 0; step < 97 * 60 / std::abs(speed); ++step) {
        simulation->step();
        result.hop = std::max(result.hop, std::abs(body.GetPosition().y - restingHeight));
        result.slowest = std::min(result.slowest, body.GetLinearVelocity().x / speed);
    }
    return result;
}

Document hundredBoxes(bool isTerrain) {
    Document document;
    for (int i = 0; i < 100; ++i) {
        Body box = bodyOf("box" + std::to_string(i), BodyType::Static, {i + 0.5, -0.5}, Box{});
        box.terrain = isTerrain;
        document.items.put(box);
    }
    return document;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT
private slots:

    void nothingSnagsOnAHundredBoxes() {
        double worstHop = 0;
        for (const Geometry& shape : {Geometry(Box{{0.8, 1.6}}), Geometry(Capsule{{0.8, 1.6}})})
            for (int speed = 1; speed <= 10; ++speed)
                for (const int direction : {1, -1}) {
                    const Slide result = slide(hundredBoxes(true), shape, speed * direction);
                    QVERIFY2(result.slowest > 0.999 && result.hop <= 0.005,
                             qPrintable(QString("%1 m/s: hop %2").arg(speed).arg(result.hop)));
                    worstHop = std::max(worstHop, result.hop);
                }
        qInfo("Highest hop: %g m", worstHop);
    }

    void theSameBoxesSnagWithoutTerrain() {
        int snags = 0;
        for (int speed = 1; speed <= 10; ++speed)
            snags += slide(hundredBoxes(false), Box{{0.8, 1.6}}, speed).slowest < 0.5 ? 1 : 0;
        QVERIFY(snags > 0);
    }

    void stretchesKeepBodyAndMaterialWithTrueGhosts() {
        const Level level = baked(project(R"('materials': [{'id': 'ice', 'friction': 0}], 'bodies': [
            {'id': 'a', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'box', 'size': [4, 2]}]},
            {'id': 'b', 'terrain': true, 'position': [3, 0], 'shapes': [{'id': 't', 'kind': 'box', 'size': [4, 2], 'material': 'ice'}]}])"));
        QCOMPARE(level.bodies[0].fixtures.size(), 1U);
        QCOMPARE(level.bodies[1].fixtures.size(), 1U);
        const Fixture& ice = level.bodies[1].fixtures[0];
        QVERIFY(ice.material == "ice" && ice.friction == 0 && ice.shape == "t");
        QVERIFY(chainOf(ice).points == (Ring{{-2, -1}, {2, -1}, {2, 1}, {-2, 1}}));
        QCOMPARE(chainOf(ice).next, (Vec2{-5, 1}));
        QVERIFY(chainOf(level.bodies[0].fixtures[0]).points == (Ring{{1, 1}, {-2, 1}, {-2, -1}, {1, -1}}));
        QCOMPARE(chainOf(level.bodies[0].fixtures[0]).previous, (Vec2{5, 1}));
    }

    void aHairlineGapIsClosedAndARealOneIsNot() {
        for (const auto& [gap, loops] : {std::pair(0.002, false), std::pair(0.05, true)}) {
            const Level level = baked(project(
                QString(
                    R"('bodies': [{'id': 'a', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]},
                {'id': 't', 'kind': 'box', 'size': [1, 1], 'center': [%1, 0]}]}])")
                    .arg(1 + gap)));
            QCOMPARE(level.bodies[0].fixtures.size(), 2U);
            QCOMPARE(chainOf(level.bodies[0].fixtures[0]).loop, loops);
        }
    }

    void aCaveHoldsWhatIsInIt() {
        const auto simulation = simulationOf(project(
            R"('bodies': [{'id': 'rock', 'terrain': true, 'angle': 3.141592653589793, 'shapes': [{'id': 's', 'kind': 'polygon',
            'points': [[-5, -5], [5, -5], [5, 5], [-5, 5]], 'holes': [[[-2, -2], [2, -2], [2, 2], [-2, 2]]]}]},
            {'id': 'ball', 'type': 'dynamic', 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}])"));
        run(*simulation, 120);
        COMPARE_NEAR(stateOf(*simulation, "ball").position.y, -1.5, 0.02);
    }

    void linesThatMeetAreSeamless() {
        Document document;
        for (int i = 0; i < 20; ++i) {
            Body line =
                bodyOf("line" + std::to_string(i), BodyType::Static, {i * 5.0, 0}, Line{{{0, 0}, {5, 0}}});
            line.terrain = true;
            document.items.put(line);
        }
        for (const double speed : {3, 10, -7}) {
            const Slide result = slide(document, Capsule{{0.8, 1.6}}, speed);
            QVERIFY2(result.slowest > 0.999 && result.hop <= 0.005, qPrintable(shown(result.hop)));
        }
    }

    void aLineStopsOnlyOnItsSolidSide() {
        for (const auto& [side, holds] :
             {std::pair("left", true), std::pair("right", false), std::pair("both", true)}) {
            const auto simulation = simulationOf(project(
                QString(
                    R"('bodies': [{'id': 'floor', 'shapes': [{'id': 's', 'kind': 'line', 'points': [[-3, 0], [3, 0]], 'solid': '%1'}]},
                {'id': 'ball', 'type': 'dynamic', 'position': [0, 2], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}])")
                    .arg(side)));
            run(*simulation, 120);
            QCOMPARE(stateOf(*simulation, "ball").position.y > 0, holds);
        }
    }

    void aFreeEndIsACorner() {
        const auto simulation = simulationOf(project(
            R"('bodies': [{'id': 'floor', 'shapes': [{'id': 's', 'kind': 'line', 'points': [[-3, 0], [3, 0]]}]},
            {'id': 'ball', 'type': 'dynamic', 'position': [3.1, 1], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}])"));
        run(*simulation, 90);
        QVERIFY(stateOf(*simulation, "ball").position.x > 3.5);
    }

    void hillsFollowTheirSpecifiedNumbers() {
        // Worked out apart from this code, from the generator's description.
        HillSequence hills({7, {10, 20}, {1, 3}});
        const Hill first = hills.next();
        COMPARE_NEAR(first.wavelength, 11.3289021660, 1e-9);
        COMPARE_NEAR(first.height, 2.4872912315, 1e-9);
        QCOMPARE(hills.next().start, first.wavelength);
    }

    void hillsAsCurvesStayOnTheCosine() {
        const Hills hills{{7, {10, 20}, {1, 3}}, 57, 4, {2, 1}};
        const Contour curves = contoursOf(hills).front();
        QVERIFY(curves.nodes.size() < 16);
        for (const Vec2 point : outlineOf(hills))
            COMPARE_NEAR(nearestOn(curves, point)->point, point, 0.002);
        COMPARE_NEAR(Rect::around(outlineOf(hills)).high.x, 59, 1e-9);
    }
};

REGISTER_SUITE(TerrainTest)
#include "terrain_test.moc"

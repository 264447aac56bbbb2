// Rays, shape casts and contact events.
#include "tests/support/projects.h"

using namespace boxwright;

namespace {

/// From the top: a sensor, a hurt shape, a one-way ledge, a slab of the layer "ghost", and terrain at y = 0.
std::unique_ptr<Simulation> stack() {
    const QString slab = "{'id': '%1', 'position': [0, %2], 'shapes': [{'id': 's', 'kind': 'box', 'size': "
                         "[4, 1], 'center': [0, -0.5], %3}]},";
    return simulationOf(
        project("'collisionLayers': [{'id': 'ghost', 'bit': 2}], 'bodies': [" +
                slab.arg("zone", "12", "'role': 'sensor'") + slab.arg("target", "9", "'role': 'hurt'") +
                slab.arg("ledge", "6", "'oneWay': true") + slab.arg("veil", "3", "'layers': ['ghost']") +
                "{'id': 'land', 'terrain': true, 'shapes': [{'id': 'rock', 'kind': 'box', 'size': [40, 2], "
                "'center': [0, -1]}]}]"));
}

QString nameOf(const Runtime& runtime, const std::optional<CastHit>& hit) {
    return hit ? QString::fromStdString(runtime.find(hit->body)->data().id) : "nothing";
}

} // namespace

class CastsTest : public QObject {
    Q_OBJECT
private slots:

    void aRayKnowsRolesLayersAndOneWayShapes() {
        const auto simulation = stack();
        const Runtime& runtime = simulation->runtime();
        const auto down = [&](const CastFilter& filter) {
            return nameOf(runtime, runtime.castRay({1, 20}, {1, -9}, filter));
        };
        const auto up = [&](const CastFilter& filter) {
            return nameOf(runtime, runtime.castRay({1, 4}, {1, 20}, filter));
        };
        QCOMPARE(down({}), "ledge");
        QCOMPARE(down({.sensors = true}), "zone");
        QCOMPARE(down({.solids = false, .hurts = true}), "target");
        QCOMPARE(down({.oneWay = OneWayCast::Ignored}), "veil");
        QCOMPARE(down({.layers = layerBits(simulation->level(), "ghost")}), "veil");
        QCOMPARE(down({.layers = 1, .ignored = simulation->loaded().handle("ledge")}), "land");
        QCOMPARE(up({}), "nothing");
        QCOMPARE(up({.oneWay = OneWayCast::Solid}), "ledge");
        QCOMPARE(nameOf(runtime, runtime.castRay({9, -1}, {9, 5})), "nothing");
        QCOMPARE(nameOf(runtime, runtime.castRay({1, 2.5}, {1, -9})), "land");

        const CastHit hit = runtime.castRay({9, 4}, {9, -4}).value();
        QVERIFY(hit.fixture->shape == "rock" && runtime.ownerOf(hit.native)->fixture == hit.fixture);
        COMPARE_NEAR(hit.point, (Vec2{9, 0}), 1e-4);
        COMPARE_NEAR(hit.normal, (Vec2{0, 1}), 1e-4);
        COMPARE_NEAR(hit.fraction, 0.5, 1e-4);
    }

    void aShapeStopsWhereABodyWouldRest() {
        const auto simulation = stack();
        const Runtime& runtime = simulation->runtime();
        const PolygonPiece square{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
        for (const CastShape& shape : {CastShape(CirclePiece{0.5}), CastShape(square)}) {
            const CastHit ledge = runtime.castShape(shape, {{2.0, 20}}, {2.0, 0}).value();
            QCOMPARE(nameOf(runtime, ledge), "ledge");
            COMPARE_NEAR(20 - 20 * ledge.fraction, 6.5, 0.02);
            const CastHit land = runtime.castShape(shape, {{9, 10}}, {9, -10}).value();
            COMPARE_NEAR(land.point.y, 0, 0.02);
            COMPARE_NEAR(land.normal, (Vec2{0, 1}), 1e-3);
            QCOMPARE(nameOf(runtime, runtime.castShape(shape, {{0, 4}}, {0, 7})), "nothing");
            QCOMPARE(nameOf(runtime, runtime.castShape(shape, {{0, 2.5}}, {0, -3})), "land");
        }
        COMPARE_NEAR(10 - 20 * runtime.castShape(square, {{9, 10}, std::numbers::pi / 4}, {9, -10})->fraction,
                     0.707, 0.02);
    }

    void overlapsNameEachShapeOnce() {
        const auto simulation = stack();
        const Runtime& runtime = simulation->runtime();
        QStringList names;
        for (const CastHit& hit :
             runtime.overlapping(CirclePiece{21}, {{0, 2}}, {.hurts = true, .layers = 1}))
            names << nameOf(runtime, hit);
        names.sort();
        QCOMPARE(names, (QStringList{"land", "ledge", "target"}));
    }

    void whatWouldAbortFindsNothing() {
        const auto simulation = stack();
        const Runtime& runtime = simulation->runtime();
        QVERIFY(!runtime.castRay({0, 6}, {0, 6}) && !runtime.castRay({NAN, 9}, {}) &&
                !runtime.castRay({0, 9}, {0, -1e39}));
        for (const CastShape& shape :
             {CastShape(CirclePiece{-1}), CastShape(CirclePiece{NAN}), CastShape(PolygonPiece{}),
              CastShape(PolygonPiece{{{0, 0}, {1, 0}, {2, 0}}})})
            QVERIFY(!runtime.castShape(shape, {{0, 20}}, {}) && runtime.overlapping(shape, {{0, 6}}).empty());
    }

    void aBodyThatAsksHearsOfEachNewContactOnce() {
        const QString crate = "{'id': '%1', 'type': 'dynamic', 'position': [%2, 5.5], %3 'shapes': [{'id': "
                              "'hull', 'kind': 'box', 'size': [2, 1]}]},";
        const auto simulation = simulationOf(project(
            "'bodies': [" + crate.arg("loud", "0", "'reportsContacts': true,") + crate.arg("quiet", "5", "") +
            "{'id': 'floor', 'shapes': [{'id': 's', 'kind': 'box', 'size': [40, 1], 'center': [0, "
            "-0.5]}]}]"));
        Runtime& runtime = simulation->runtime();
        const auto [landing, momentumGained] = firstBlow(*simulation, EventType::Contact, "loud");
        QVERIFY(momentumGained > 19 && eventsOf(runtime, EventType::Contact, 300).empty());
        QVERIFY(landing.body == "loud" && landing.shape == "hull" &&
                landing.otherHandle == simulation->loaded().handle("floor"));
        COMPARE_NEAR(landing.contact.impulse / momentumGained, 1, 0.04);
        COMPARE_NEAR(landing.contact.point, Vec2{}, 0.1);
        COMPARE_NEAR(landing.contact.normal, (Vec2{0, 1}), 1e-4);

        LoadedBody& quiet = liveBody(*simulation, "quiet");
        quiet.setReportsContacts(true);
        quiet.teleport({5, 2});
        QCOMPARE(eventsOf(runtime, EventType::Contact, 120).size(), 1U);
    }
};

REGISTER_SUITE(CastsTest)
#include "casts_test.moc"

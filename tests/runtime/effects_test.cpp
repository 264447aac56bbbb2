#include "core/document/file/project_file.h"
#include "tests/support/projects.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

const QString road = "{'id': 'road', 'shapes': [{'id': 's', 'kind': 'box', 'size': [800, 1], 'center': [300, "
                     "-0.5], 'material': 'concrete'}]}";

Document scene(const QString& bodies,
               const QString& pairs = "{'a': 'steel', 'b': '*', 'slide': {'effect': 'sparks'}}") {
    return project("'materials': [{'id': 'steel', 'density': 8, 'friction': 0.4}, {'id': 'concrete', "
                   "'friction': 0.8}, {'id': 'belt', 'surfaceSpeed': 3}],"
                   "'effects': [{'id': 'sparks', 'bounces': true}], 'materialPairs': [" +
                   pairs + "], 'bodies': [" + bodies + ']');
}

QString block(const QString& keys) {
    return "{'id': 'mover', 'type': 'dynamic', " + keys +
           ", 'shapes': [{'id': 's', 'kind': 'box', 'size': [2, 0.5], 'material': 'steel'}]}";
}

QString wheel(const QString& keys) {
    return "{'id': 'mover', 'type': 'dynamic', " + keys +
           ", 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.4, 'material': 'steel'}]}";
}

/// With a point every meter.
QString flatChain() {
    QStringList points;
    for (int x = -5; x < 200; ++x)
        points << QString("[%1, 0]").arg(x);
    return "{'id': 'road', 'shapes': [{'id': 's', 'kind': 'line', 'solid': 'left', 'material': 'concrete', "
           "'points': [" +
           points.join(',') + "]}]}";
}

std::vector<Event> effectsOf(Simulation& simulation, int steps) {
    return eventsOf(simulation.runtime(), EventType::Effect, steps);
}

/// By its first fixture.
bool covers(const LoadedBody& body, Vec2 point) {
    const Vec2 local = rotated(point - body.state().position, -body.state().angle);
    const Piece& piece = body.data().fixtures.at(0).piece;
    if (const auto* circle = std::get_if<CirclePiece>(&piece))
        return distance(local, circle->center) < circle->radius;
    const auto* polygon = std::get_if<PolygonPiece>(&piece);
    return polygon && encloses(Region{polygon->points}, local);
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT
private slots:

    void aSkidSparksAwayItsEnergyAndThenStops() {
        const auto simulation = simulationOf(
            scene(road + ',' + block("'position': [0, " + shown(0.25 + skinGap) + "], 'velocity': [15, 0]")));
        const std::vector<Event> effects = effectsOf(*simulation, 400);
        double work = 0;
        for (const Event& event : effects)
            work += event.emission.intensity / 60;
        qInfo("Friction work: %.1f J of 900 J", work);
        COMPARE_NEAR(work, 900, 45);
        COMPARE_NEAR(static_cast<double>(effects.back().step), 60 * 15 / (10 * std::sqrt(0.32)), 3);
        COMPARE_NEAR(static_cast<double>(effects.size()), static_cast<double>(effects.back().step), 2);
        const Event& event = effects[10];
        QVERIFY(event.name == "sparks" && event.body == "mover" && event.emission.material == "steel" &&
                event.emission.otherMaterial == "concrete");
        COMPARE_NEAR(event.emission.normal, (Vec2{0, 1}), 1e-4);
        COMPARE_NEAR(event.emission.slip, (Vec2{14, 0}), 0.2);
    }

    void aSpinningWheelSparksAwayWhatItLoses() {
        for (const int spin : {30, 80}) {
            const auto simulation = simulationOf(
                scene(road + ',' + wheel("'position': [0, 0.4], 'angularVelocity': " + shown(-spin))));
            double work = 0;
            for (const Event& event : effectsOf(*simulation, 400))
                work += event.emission.intensity / 60;
            // By the time that a disc rolls, it has lost two thirds of its energy.
            const double energy = liveBody(*simulation, "mover").data().inertia * spin * spin / 2;
            qInfo("Friction work: %.1f J of %.1f J", work, energy * 2 / 3);
            // Box2D 3 gives no true impulse for a contact that turns within a step, so its figure is an
            // estimate.
            if (nativeBox2d == Box2dVersion::Box2d3)
                QVERIFY(work > energy / 3 && work < energy * 4 / 3);
            else
                COMPARE_NEAR(work / energy, 2.0 / 3, 0.1);
        }
    }

    void whatDoesNotSlipGivesNothing() {
        for (const int speed : {10, 30}) {
            const auto rolling = simulationOf(
                scene(flatChain() + ',' +
                      wheel(QString("'position': [0, 0.405], 'velocity': [%1, 0], 'angularVelocity': %2")
                                .arg(speed)
                                .arg(-speed / 0.4))));
            QCOMPARE(effectsOf(*rolling, 300).size(), 0U);
            QVERIFY(stateOf(*rolling, "mover").position.x > 4.9 * speed);
        }
        // Box2D 3 bounces one corner first, so that a free block would start to tumble and truly slip.
        const QString fixed = nativeBox2d == Box2dVersion::Box2d3 ? ", 'fixedRotation': true" : "";
        QCOMPARE(effectsOf(*simulationOf(scene(
                               road + ',' + block("'position': [0, 3]" + fixed),
                               "{'a': '*', 'b': '*', 'restitution': 0.7, 'slide': {'effect': 'sparks'}}")),
                           400)
                     .size(),
                 0U);
        const QString platform = "{'id': 'deck', 'type': 'kinematic', 'path': {'mode': 'pingPong', 'keys': "
                                 "[{'time': 0}, {'time': 3, 'offset': [6, 2]}]}, 'shapes': [{'id': 's', "
                                 "'kind': 'box', 'size': [4, 1], 'center': [0, -0.5]}]}";
        QCOMPARE(
            effectsOf(*simulationOf(scene(platform + ',' + block("'position': [0, 0.265]"))), 600).size(),
            0U);
        QVERIFY(effectsOf(*simulationOf(scene(
                              flatChain() + ',' +
                              wheel("'position': [0, 0.405], 'velocity': [10, 0], 'fixedRotation': true"))),
                          60)
                    .size() > 55);
    }

    void aConveyorCarriesWithoutSparks() {
        const auto simulation = simulationOf(
            scene(QString(road).replace("concrete", "belt") + ',' + block("'position': [0, 0.265]")));
        QVERIFY(!effectsOf(*simulation, 60).empty());
        QCOMPARE(effectsOf(*simulation, 300).size(), 0U);
        COMPARE_NEAR(stateOf(*simulation, "mover").velocity, (Vec2{3, 0}), 1e-3);
    }

    void aBlockedCrateGoesOnRubbingOnABelt() {
        const QString stop = "{'id': 'stop', 'position': [1.5, 0.8], 'shapes': [{'id': 's', 'kind': 'box', "
                             "'size': [1, 1.2], 'friction': 0}]}";
        const auto simulation = simulationOf(scene(QString(road).replace("concrete", "belt") + ',' + stop +
                                                   ',' + block("'position': [0, 0.265]")));
        run(*simulation, 200);
        const std::vector<Event> effects = effectsOf(*simulation, 10);
        QCOMPARE(effects.size(), 10U);
        COMPARE_NEAR(effects[0].emission.velocity, (Vec2{3, 0}), 0.01);
    }

    void anImpactReportsItsImpulseAboveTheThreshold() {
        const auto drop = [](int threshold) {
            return simulationOf(scene(
                road + ',' + block("'position': [0, 5.26]"),
                QString("{'a': 'concrete', 'b': 'steel', 'impact': {'effect': 'sparks', 'threshold': %1}}")
                    .arg(threshold)));
        };
        const auto simulation = drop(70);
        const auto [impact, momentumGained] = firstBlow(*simulation, EventType::Effect, "mover");
        QVERIFY(impact.emission.cause == EffectCause::Impact && effectsOf(*simulation, 200).empty());
        COMPARE_NEAR(impact.emission.intensity, momentumGained, 3);
        QCOMPARE(effectsOf(*drop(90), 200).size(), 0U);
    }

    void noPointLiesInAShapeOrBehindAChain() {
        std::size_t count = 0;
        for (int seed = 1; seed <= 7; ++seed) {
            Document document =
                scene(QString("{'id': 'hills', 'terrain': true, 'shapes': [{'id': 's', 'kind': 'hills', "
                              "'length': 300, 'seed': %1, 'wavelength': [5, 14], 'start': [-100, 0]}]}")
                          .arg(seed),
                      "{'a': '*', 'b': '*', 'friction': 0.15, 'slide': {'effect': 'sparks'}, 'impact': "
                      "{'effect': 'sparks'}}");
            const Region ground = outlineOf(findBody(document, {"hills"})->shapes[0].geometry);
            for (int i = 0; i < 12; ++i) {
                Body body = bodyOf("b" + std::to_string(i), BodyType::Dynamic, {i * 2.5, 4},
                                   i % 2 ? Geometry(Circle{0.2 + 0.05 * i}) : Box{{0.3 + 0.15 * i, 0.5}});
                body.velocity = {(i % 3 - 1) * 12.0, 0};
                body.angularVelocity = i % 2 * 80;
                document.items.put(body);
            }
            const auto simulation = simulationOf(document);
            for (int step = 0; step < 400; ++step)
                for (const Event& event : effectsOf(*simulation, 1)) {
                    ++count;
                    QVERIFY(!encloses(ground, event.emission.point));
                    for (std::size_t i = 0; i < simulation->level().bodies.size(); ++i)
                        QVERIFY(!covers(*simulation->loaded().at(i), event.emission.point));
                }
        }
        qInfo("Effect points checked: %zu", count);
        QVERIFY(count >= 10000);
    }

    void theMostSpecificAndThenTheLaterRuleSetsTheFriction() {
        const auto rule = [](const char* a, const char* b, double friction) {
            return QString("{'a': '%1', 'b': '%2', 'friction': %3}").arg(a, b).arg(friction);
        };
        for (const auto& [rules, friction] :
             {std::pair(rule("concrete", "steel", 0.2) + ',' + rule("steel", "*", 0.9), 0.2),
              std::pair(rule("*", "concrete", 0.9) + ',' + rule("steel", "*", 0.1) + ',' + rule("*", "*", 2),
                        0.1),
              std::pair(rule("belt", "*", 0.1) + ',' + rule("*", "*", 1), 1.0)}) {
            const Document document =
                scene(road + ',' + block("'position': [0, 0.265], 'velocity': [10, 0]"), rules);
            QCOMPARE(findPair(document, "steel", "concrete")->friction.value(), friction);
            const auto simulation = simulationOf(document);
            run(*simulation, 700);
            qInfo("Stopped after %.3f m of %.3f m", stateOf(*simulation, "mover").position.x, 5 / friction);
            COMPARE_NEAR(stateOf(*simulation, "mover").position.x, 5 / friction, 0.15 / friction);
        }
    }

    void particlesAreSeededBoundedAndLeaveTheBodiesAlone() {
        const Document document = sampleProject("scrape");
        const auto plain = simulationOf(document);
        const auto lively = simulationOf(document);
        lively->setMakesParticles(true);
        ParticleSystem twin;
        ParticleSystem small(50);
        std::set<std::string> seen;
        for (int step = 0; step < 240; ++step) {
            plain->step();
            lively->step();
            twin.step(lively->runtime());
            small.step(lively->runtime());
            for (const Particle& particle : twin.particles())
                seen.insert(particle.effect->id);
        }
        for (std::size_t i = 0; i < plain->level().bodies.size(); ++i)
            QVERIFY(plain->state(i) == lively->state(i));
        QVERIFY(std::ranges::equal(twin.particles(), lively->particles()) && twin.particles().size() > 50 &&
                small.particles().size() <= 50);
        QCOMPARE(seen, (std::set<std::string>{"clods", "dirt", "smoke", "sparks"}));
    }

    void bouncingParticlesStayAboveTheGround() {
        const auto simulation =
            simulationOf(scene(flatChain() + ',' + block("'position': [0, 0.265], 'velocity': [15, 0]")));
        simulation->setMakesParticles(true);
        run(*simulation, 100);
        QVERIFY(simulation->particles().size() > 50);
        for (const Particle& particle : simulation->particles())
            QVERIFY(particle.position.y > 0);
    }

    void brokenRulesAreNamedAndInnerUnknownKeysKept() {
        const Document document =
            scene(road, "{'a': 'tin', 'b': '*', 'slide': {'effect': 'fog', 'treshold': 3}}");
        const QString problems = described(Baker().bake(document).problems);
        for (const char* part : {"material pair 1, key \"a\": There is no material \"tin\"",
                                 "There is no effect \"fog\"", "Did you mean \"threshold\"?"})
            VERIFY_CONTAINS(problems, part);
        VERIFY_CONTAINS(QString::fromStdString(writeProject(document)),
                        R"("slide": {"effect": "fog", "treshold": 3})");
    }
};

REGISTER_SUITE(EffectsTest)
#include "effects_test.moc"

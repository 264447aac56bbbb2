#include "tests/support/hero.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

Document world(const QString& bodies, const QString& more = {}) {
    return project("'materials': [{'id': 'rock', 'friction': 0.5}, {'id': 'ice', 'friction': 0.02}, {'id': "
                   "'wood', 'friction': 0.5},"
                   "{'id': 'mud', 'speedFactor': 0.4, 'rollingResistance': 0.3}], 'effects': [{'id': 'puff', "
                   "'soundFile': 'puff.wav', 'burst': 10}]," +
                   more + "'bodies': [" + bodies + ']');
}

/// Its top is at 0, and is ice from 2 to 6.
QString rock(const QString& keys, const QString& kind = "polygon") {
    return "{'id': 'rock', " + keys + " 'shapes': [{'id': 's', 'kind': '" + kind +
           "', 'material': 'rock', 'points': [[-5, 0], [2, 0], [6, 0], [30, 0], [30, -1], [-5, -1]],"
           "'edgeMaterials': [{'edge': 1, 'material': 'ice'}]}]}";
}

QString crate(Vec2 foot, const QString& keys = {}) {
    return course::box("crate", foot + Vec2{-0.25, skinGap}, foot + Vec2{0.25, 0.25 + skinGap},
                       ", 'type': 'dynamic'" + keys, ", 'material': 'wood'");
}

QString ground(const QString& material) {
    return course::box("ground", {-50, -1}, {50, 0}, {}, ", 'material': '" + material + "'").mid(1);
}

QString pairWith(const QString& cause) {
    return "'materialPairs': [{'a': 'mud', 'b': '*', '" + cause + "': {'effect': 'puff'}}],";
}

const QString ball =
    ",{'id': 'ball', 'type': 'dynamic', 'position': [0, 0.5], 'velocity': [4, 0], 'angularVelocity': -8,"
    "'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.5}]}";

QString walker(double height) {
    return course::box("hero", {-0.3, height + skinGap}, {0.3, height + 1.5 + skinGap},
                       ", 'type': 'dynamic', 'controller': {'kind': 'character'}");
}

} // namespace

class SurfacesTest : public QObject {
    Q_OBJECT
private slots:

    void aCrateSlidesOverAnIcyEdgeAndStopsOnTheNext_data() {
        QTest::addColumn<QString>("floor");
        QTest::newRow("terrain") << rock("'terrain': true,") +
                                        course::box("more", {-9, -1}, {-4, 0}, ", 'terrain': true");
        QTest::newRow("static") << rock("");
        QTest::newRow("kinematic") << rock("'type': 'kinematic',");
        QTest::newRow("line") << rock("", "line");
        QTest::newRow("dynamic") << rock("'type': 'dynamic', 'mass': 100,") +
                                        course::box("under", {-9, -2}, {40, -1 - skinGap});
    }

    void aCrateSlidesOverAnIcyEdgeAndStopsOnTheNext() {
        QFETCH(QString, floor);
        double worst = 0;
        for (const double speed : {7.0, 8.0, 9.0, 10.0, 11.0}) {
            const auto simulation =
                simulationOf(world(floor + crate({0, 0}, QString(", 'velocity': [%1, 0]").arg(speed))));
            double last = speed;
            for (int step = 0; step < 300; ++step) {
                simulation->step();
                const double now = stateOf(*simulation, "crate").velocity.x;
                QVERIFY2(last - now < 0.8, qPrintable(shown(stateOf(*simulation, "crate").position)));
                last = now;
            }
            // The 4 m of ice take as much as 0.8 m of rock.
            const double theory = speed * speed / (2 * 0.5 * 10) + 4 - 4 * std::sqrt(0.02 * 0.5) / 0.5;
            worst = std::max(worst, std::abs(stateOf(*simulation, "crate").position.x / theory - 1));
        }
        qInfo("It stops within %.1f%% of theory.", 100 * worst);
        QVERIFY(worst < 0.05);
    }

    void anEdgeHasItsMaterialsPairsAndMirrors() {
        for (const double side : {1.0, -1.0}) {
            const auto simulation = simulationOf(
                world(rock(side < 0 ? "'mirrored': true," : "") + crate({4 * side, 1}),
                      "'materialPairs': [{'a': 'ice', 'b': 'wood', 'impact': {'effect': 'puff'}}],"));
            QCOMPARE(eventsOf(simulation->runtime(), EventType::Effect, 60).at(0).emission.otherMaterial,
                     "ice");
        }
    }

    void anEdgeThatIsNotThereIsAnError() {
        VERIFY_CONTAINS(described(Baker().bake(world(rock("").replace("'edge': 1", "'edge': 6"))).problems),
                        "The shape has no edge 6");
    }

    void mudSlowsACharacter() {
        const auto simulation = simulationOf(world(ground("mud") + walker(0)));
        simulation->runtime().setButtons({.right = true});
        run(*simulation, 60);
        COMPARE_NEAR(stateOf(*simulation, "hero").velocity.x, 0.4 * 6, 1e-3);
    }

    void rollingResistanceStopsABallWhereTheoryHasIt() {
        const auto simulation = simulationOf(world(ground("mud") + ball));
        run(*simulation, 240);
        // A disc slows at two thirds of the resistance times gravity.
        COMPARE_NEAR(stateOf(*simulation, "ball").position.x, 4 * 4 / (2 * 2.0), 0.2);
        QVERIFY(!liveBody(*simulation, "ball").isAwake());
        const auto onRock = simulationOf(world(ground("rock") + ball));
        run(*onRock, 240);
        COMPARE_NEAR(stateOf(*onRock, "ball").velocity.x, 4.0, 0.1);
    }

    void rollingEmitsByItsSpeedAndLoopsItsSound() {
        const auto simulation = simulationOf(world(ground("mud") + ball, pairWith("roll")));
        const std::vector<Event> events = eventsOf(simulation->runtime(), EventType::Effect, 240);
        QVERIFY(events.size() > 100 && events.size() < 130 && events[0].emission.cause == EffectCause::Roll);
        COMPARE_NEAR(events[0].emission.intensity, 4.0, 0.15);
        QVERIFY(events[0].sound.loops && events[0].sound.file.ends_with("puff.wav") &&
                events[0].sound.volume > 2 * events.back().sound.volume);
    }

    void aCharacterHasFootstepsAndLandings() {
        const auto walking = simulationOf(world(ground("mud") + walker(0), pairWith("footstep")));
        QVERIFY(eventsOf(walking->runtime(), EventType::Effect, 30).empty());
        walking->runtime().setButtons({.right = true});
        const std::vector<Event> steps = eventsOf(walking->runtime(), EventType::Effect, 320);
        QCOMPARE(steps.size(), 10U);
        QVERIFY(steps[0].body == "hero" && steps[0].other == "ground" && !steps[0].sound.loops);

        const auto falling = simulationOf(world(ground("mud") + walker(1.25), pairWith("landing")));
        const std::vector<Event> landings = eventsOf(falling->runtime(), EventType::Effect, 120);
        QCOMPARE(landings.size(), 1U);
        COMPARE_NEAR(landings[0].emission.intensity, 5 * 0.9, 0.3);
    }

    void aFlatLandingSplashesAtBothCorners() {
        const auto simulation =
            simulationOf(world(ground("mud") + crate({0, 2}, ", 'mass': 2"), pairWith("impact")));
        simulation->setMakesParticles(true);
        while (simulation->particles().empty() && simulation->runtime().stepCount() < 100)
            simulation->step();
        for (const double side : {-1.0, 1.0})
            QVERIFY(std::ranges::count_if(simulation->particles(), [&](const Particle& one) {
                        return one.position.x * side > 0.25;
                    }) >= 10);
    }

    void cuesAndFramesReportTheirSounds() {
        const auto simulation = simulationOf(world(
            "{'id': 'a', 'type': 'kinematic', 'path': {'mode': 'once', 'keys': [{'time': 0}, {'time': 0.2, "
            "'offset': [1, 0], 'cue': 'end', 'soundFile': 'key.ogg'}]},"
            "'animations': [{'id': 'x', 'mode': 'once', 'frames': [{'duration': 0.1}, {'duration': 0.2, "
            "'events': ['one', 'two'], 'soundFile': 'first.wav'},"
            "{'duration': 0.1, 'soundFile': 'alone.wav'}]}]}",
            "'sequences': [{'id': 'q', 'cues': [{'time': 0.5, 'name': 'bell', 'soundFile': 'bell.wav'}]}],"));
        QStringList heard;
        for (int step = 0; step < 60; ++step) {
            simulation->step();
            for (const Event& event : simulation->runtime().events())
                heard << QString::fromStdString(
                    std::string(event.name) + ':' +
                    std::string(event.sound.file.substr(event.sound.file.rfind('/') + 1)));
        }
        QCOMPARE(heard.join(' '), "one:first.wav two: end:key.ogg sound:alone.wav bell:bell.wav");
    }

    void aSpriteParticleIsOneVariantOfItsPicture() {
        const LevelEffect effect{.look = ParticleLook::Sprite,
                                 .size = {1, 1},
                                 .picture = "bits.png",
                                 .variants = 4,
                                 .spin = {3, 3}};
        const auto simulation = simulationOf(world(""));
        simulation->runtime().setPictureSize("bits.png", {32, 16});
        const Particle particle{.effect = &effect, .chance = 0.6};
        DrawList list;
        simulation->runtime().draw({{}, 10, {100, 100}}, list, 1, {&particle, 1});
        QVERIFY(list.vertices.size() == 6 && list.batches.at(0).file == "bits.png");
        QVERIFY(list.vertices[0].u == 0.5F && list.vertices[1].u == 0.75F);
        COMPARE_NEAR(
            std::hypot(list.vertices[2].x - list.vertices[1].x, list.vertices[2].y - list.vertices[1].y),
            20.0, 1e-3);
        COMPARE_NEAR((Particle{.effect = &effect, .age = 0.5, .chance = 0.6}).angle() - particle.angle(), 1.5,
                     1e-9);
    }
};

REGISTER_SUITE(SurfacesTest)
#include "surfaces_test.moc"

#include "core/document/edits/players.h"
#include "core/document/runs/referee.h"
#include "core/exchange/files.h"
#include "tests/support/projects.h"

#include <boxwright/run.h>

using namespace boxwright;

namespace {

/// The default cart on the default hills, made endless. Returns the chassis's id.
std::string cartOnHills(Document& document, int seed) {
    EditState state{newProject(), {}};
    Hills hills;
    hills.seed = seed;
    hills.endless = true;
    state.document.items.put(bodyOf("hills", BodyType::Static, {}, hills));
    addCart(state, {2, 0.4});
    document = state.document;
    return simulationOf(document)->loaded().player()->id;
}

std::unique_ptr<Run> runOf(const Document& document, std::vector<Input> script = {}) {
    return std::move(Run::start(std::make_shared<Level>(baked(document)), std::move(script)).value.value());
}

int edgeCountOf(const LoadedBody& body) {
    std::size_t count = 0;
    for (const LivePiece& live : body.pieces())
        count += std::get<ChainPiece>(live.piece).points.size() - 1;
    return static_cast<int>(count);
}

QString sensor(const QString& id, double x, const QString& keys) {
    return QString("{'id': '%1', 'position': [%2, 1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 2], "
                   "'role': 'sensor', %3}]},")
        .arg(id)
        .arg(x)
        .arg(keys);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT
private slots:

    void theDefaultCartCrossesTheDefaultHills() {
        double shortest = 1e9;
        for (int seed = 1; seed <= 20; ++seed) {
            Document document;
            const std::string cart = cartOnHills(document, seed);
            const auto simulation = simulationOf(document);
            simulation->runtime().setButtons({.up = true});
            for (int step = 0; step < 1800; ++step, simulation->step())
                QVERIFY(std::abs(stateOf(*simulation, cart).angle) < std::numbers::pi / 2);
            shortest = std::min(shortest, stateOf(*simulation, cart).position.x - 2);
        }
        qInfo("The shortest of 20 drives: %.1f m", shortest);
        QVERIFY(shortest >= 150);
    }

    void theCartBrakesReversesAndLeans() {
        EditState state{newProject(), {}};
        state.document.items.put(bodyOf("ground", BodyType::Static, {0, -0.5}, Box{{400, 1}}));
        addCart(state, {});
        const auto simulation = simulationOf(state.document);
        const auto after = [&](Buttons buttons, int steps) {
            simulation->runtime().setButtons(buttons);
            run(*simulation, steps);
            return stateOf(*simulation, simulation->loaded().player()->id);
        };
        COMPARE_NEAR(after({.up = true}, 240).velocity.x, 8, 0.1);
        COMPARE_NEAR(after({.down = true}, 300).velocity.x, -4, 0.1);
        simulation->loaded().teleport(simulation->loaded().player()->id, {0, 30});
        QVERIFY(after({.left = true}, 30).angle > 0.2);
    }

    void endlessHillsStayBoundedAndAreTheSeedsOwn() {
        Document document;
        const std::string cart = cartOnHills(document, 4);
        const auto simulation = simulationOf(document);
        HillSequence sequence({.seed = 4});
        Hill hill = sequence.next();
        int most = 0;
        simulation->runtime().setButtons({.up = true});
        for (int step = 0; stateOf(*simulation, cart).position.x < 5000; ++step, simulation->step()) {
            const Vec2 at = stateOf(*simulation, cart).position;
            while (at.x > hill.start + hill.wavelength)
                hill = sequence.next();
            QVERIFY(step < 60000 && at.y > hill.heightAt(at.x) + 0.4 && at.y < hill.heightAt(at.x) + 4);
            if (step % 60 == 0)
                most = std::max(most, edgeCountOf(liveBody(*simulation, "hills")));
        }
        qInfo("The most edges over 5 km: %d", most);
        QVERIFY(most <= 1100); // Those of 17 hills.
    }

    void triggersOpenCollectSwitchAndRespawn() {
        const Document document =
            project("'bodies': [" +
                    sensor("coin", 2,
                           "'filterTag': 'player', 'onEnter': [{'kind': 'switchBody', 'target': 'coin'}, "
                           "{'kind': 'switchMotor', 'target': 'axle', 'to': 'on'}]") +
                    sensor("other", 3,
                           "'filterTag': 'enemy', 'onEnter': [{'kind': 'switchBody', 'target': 'other'}]") +
                    sensor("plate", 5,
                           "'onEnter': [{'kind': 'playPath', 'target': 'door'}, {'kind': 'setCheckpoint', "
                           "'target': 'plate'}], 'onExit': [{'kind': 'reversePath', 'target': 'door'}, "
                           "{'kind': 'switchShape', 'target': 'door', 'name': 's'}]") +
                    sensor("spikes", 12, "'onEnter': [{'kind': 'respawn'}]") + R"(
    {'id': 'door', 'type': 'kinematic', 'position': [0, 9], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 1]}],
     'path': {'mode': 'once', 'start': 'manual', 'keys': [{'time': 0}, {'time': 0.5, 'offset': [0, 2]}]}},
    {'id': 'fan', 'type': 'dynamic', 'position': [5, 9], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]},
    {'id': 'ground', 'shapes': [{'id': 's', 'kind': 'box', 'size': [60, 1], 'center': [0, -0.5]}]},
    {'id': 'hero', 'type': 'dynamic', 'tags': ['player'], 'position': [0, 0.76], 'controller': {'kind': 'character'}, 'shapes': [{'id': 's', 'kind': 'box', 'size': [0.7, 1.5]}]}],
    'joints': [{'id': 'axle', 'kind': 'revolute', 'bodyB': 'fan', 'anchorA': [5, 9]}])");
        QCOMPARE(described(Baker().bake(document).problems), "");
        const auto played =
            runOf(document, {{0, Buttons{.right = true}}, {50, Buttons()}, {120, Buttons{.right = true}}});
        const Simulation& simulation = played->simulation();
        played->seek(120);
        QVERIFY(!liveBody(simulation, "coin").isEnabled() && liveBody(simulation, "other").isEnabled() &&
                liveBody(simulation, "fan").angularVelocity() > 1);
        COMPARE_NEAR(stateOf(simulation, "door").position.y, 11, 1e-4);
        played->seek(175);
        COMPARE_NEAR(stateOf(simulation, "door").position.y, 9, 1e-4);
        QVERIFY(liveBody(simulation, "door").pieces().empty());
        while (played->stepCount() < 300 &&
               std::ranges::count(simulation.runtime().events(), EventType::Respawn, &Event::type) == 0)
            played->step();
        QCOMPARE(stateOf(simulation, "hero").position, (Vec2{5, 1}));
    }

    void resumingFromThePastGivesTheSameBits() {
        Document document = sampleProject("platformer");
        const auto played = runOf(document, scriptOf(document.runs.at(0).input));
        const auto states = [&] {
            std::vector<BodyState> all;
            for (std::size_t i = 0; i < played->simulation().level().bodies.size(); ++i)
                all.push_back(played->simulation().state(i));
            return all;
        };
        played->seek(100);
        editBody(document, {"hero"}, [](Body& hero) { hero.controller->speed = 5; });
        QVERIFY(played->give(std::make_shared<const Level>(baked(document))));
        played->seek(300);
        QVERIFY(played->give(Input::Grab{stateOf(played->simulation(), "crate").position, 0.1}) &&
                played->give(Input::DragTo{{20, 9}}));
        played->seek(330);
        played->give(Input::Release{});
        played->seek(500);
        const std::vector<BodyState> end = states();
        for (const int past : {310, 100, 0}) {
            played->seek(past);
            QVERIFY(states() != end);
            played->seek(500);
            QVERIFY(states() == end);
        }
        editBody(document, {"hero"}, [](Body& hero) { hero.position.x += 1; });
        QVERIFY(!played->give(std::make_shared<const Level>(baked(document))));
    }

    void aSavedRunFailsOnceTheLevelCannotBeBeaten() {
        Document document = sampleProject("platformer");
        const auto failure = [&] {
            return playExpecting(*playbackOf(document, scriptOf(document.runs.at(0).input)),
                                 document.runs[0]);
        };
        QVERIFY(document.runs.at(0).id == "win" && !failure());
        editBody(document, {"hero"}, [](Body& hero) { hero.controller->jumpHeight = 0.5; });
        VERIFY_CONTAINS(described({failure().value()}), "did not enter \"Goal\"");
    }

    void theSavedRunsWin_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"boss", "moves", "platformer", "hills", "platforms", "fighter", "scrape"})
            QTest::newRow(name) << name;
    }

    void theSavedRunsWin() {
        QFETCH(QString, sample);
        const Document document = sampleProject(sample);
        const SavedRun& saved = document.runs.at(0);
        const std::optional<Problem> failure = playExpecting(*playbackOf(document, scriptOf(saved)), saved);
        QVERIFY2(!failure, failure ? qPrintable(described({*failure})) : "");
    }

    void theJumpArcIsTheControllers() {
        EditState state{newProject(), {}};
        addCharacter(state, {});
        const Level level = baked(state.document);
        const Rect full = Rect::around(jumpArc(level.world, level.bodies.at(0), true, 0.01));
        COMPARE_NEAR(full.high, (Vec2{6 * 2 * std::sqrt(2 * 2.2 / 30), 2.2}), 0.15);
        QVERIFY(Rect::around(jumpArc(level.world, level.bodies[0], false, 0.01)).high.y < 1);
    }
};

REGISTER_SUITE(PlayTest)
#include "play_test.moc"

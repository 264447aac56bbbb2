// A step of the runtime, beside the same work done with bare Box2D.
#include "core/document/bake/bake.h"
#include "core/exchange/files.h"
#include "core/runtime/world/runtime_state.h"
#include "tests/benchmarks/bare_world.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/projects.h"
#include "widgets/preview/run_log.h"

#include <boxwright/simulation.h>

#include <QProcess>

#include <deque>

namespace boxwright {
namespace {

Body bodyAt(const std::string& id, BodyType type, Vec2 position, Geometry geometry, const char* material) {
    Body body;
    body.id = {id};
    body.type = type;
    body.position = position;
    body.shapes = {shapeOf("shape", std::move(geometry))};
    body.shapes.front().material = material;
    return body;
}

/// Each platform shakes ten crates.
Document crowd(int sparkingCrates) {
    Document document = newProject();
    if (sparkingCrates == 0)
        document.materialPairs.clear();
    for (int i = 0; i < 100; ++i) {
        Body platform = bodyAt("p" + std::to_string(i), BodyType::Kinematic, {i * 12.0, 0},
                               Box{{10, 0.5}, {}, 0}, "concrete");
        platform.path =
            Path{{Repeat::PingPong}, false, false, false, {}, {Key(), Key{{{}, 0.6, {0.8, 0.2}}}}};
        document.items.put(platform);
        for (int crate = 0; crate < 10; ++crate)
            document.items.put(bodyAt(platform.id.text + '-' + std::to_string(crate), BodyType::Dynamic,
                                      {i * 12 - 2.7 + crate * 0.6, 0.51}, Box{{0.5, 0.5}, {}, 0},
                                      crate < sparkingCrates ? "steel" : ""));
    }
    return document;
}

void compareStep(int sparkingCrates) {
    const bool hasEffects = sparkingCrates > 0;
    const auto playback = playbackOf(crowd(sparkingCrates));
    const Level& level = playback->level();
    BareWorld bare(level);
    std::vector<std::size_t> platforms;
    for (std::size_t i = 0; i < level.bodies.size(); ++i)
        if (level.bodies[i].path)
            platforms.push_back(i);
    RunLog log;
    std::size_t events = 0;
    const auto [ours, baseline] = secondsForBoth(
        400,
        [&] {
            playback->step();
            events += playback->events().size();
            if (hasEffects)
                log.add(*playback);
        },
        [&] {
            const Vec2 velocity = playback->state(platforms[0]).velocity;
            for (const std::size_t platform : platforms)
                bare.setVelocity(platform, velocity);
            bare.step();
        });
    printRow(hasEffects ? QString("  with recording and %1 effects a step").arg(events / 400)
                        : QString("A step of 1,100 bodies, against bare Box2D %1").arg(BOXWRIGHT_BOX2D),
             ours, baseline, hasEffects ? 1.3 : 1.1);
}

/// Coins that nothing touches, and so many crates that never sleep.
void compareIdleCoins(int crates) {
    Document document = newProject();
    document.materialPairs.clear();
    document.world.killY = -100;
    document.items.put(bodyAt("ground", BodyType::Static, {0, -0.5}, Box{{400, 1}, {}, 0}, ""));
    for (int i = 0; i < crates; ++i)
        document.items.put(bodyAt("crate" + std::to_string(i), BodyType::Dynamic, {i * 1.0, 0.26},
                                  Box{{0.5, 0.5}, {}, 0}, ""));
    for (int i = 0; i < 5000; ++i) {
        Body coin = bodyAt("coin" + std::to_string(i), BodyType::Static,
                           {i % 200 * 1.0, 3 + std::floor(i / 200.0)}, Box{{0.5, 0.5}, {}, 0}, "");
        coin.shapes[0].role = Role::Sensor;
        coin.shapes[0].onEnter = {{.kind = ActionKind::AddCounter, .name = "coins"},
                                  {ActionKind::RemoveBody, coin.id.text}};
        document.items.put(coin);
    }
    const auto simulation = simulationOf(document);
    BareWorld bare(simulation->level());
    // Bodies are in id order, so the crates follow the coins.
    const auto [ours, baseline] = secondsForBoth(
        2000,
        [&] {
            for (int i = 0; i < crates; ++i)
                engine::setAwake(BodyRecord::of(*simulation->loaded().at(5000 + i)).body, true);
            simulation->step();
        },
        [&] {
            for (int i = 0; i < crates; ++i)
                bare.wake(5000 + i);
            bare.step();
        });
    printRow(QString("5,000 idle coins and %1 awake, against bare Box2D").arg(crates), ours, baseline, 1.1);
}

/// One awake joint of these kinds makes Box2D 3 take the whole world's step in parts.
void compareJoint(const char* name, const QString& joint) {
    const Document machine = project(R"('bodies': [
        {'id': 'a', 'type': 'dynamic', 'allowSleep': false, 'position': [-9, 0], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]},
        {'id': 'b', 'type': 'dynamic', 'position': [-13, 0], 'shapes': [{'id': 's', 'kind': 'circle', 'radius': 1}]}], 'joints': [
        {'id': 'p', 'kind': 'revolute', 'bodyB': 'a', 'anchorA': [-9, 0]}, {'id': 'q', 'kind': 'revolute', 'bodyB': 'b', 'anchorA': [-13, 0]}, )" +
                                     joint + ']');
    const auto with = simulationOf(crowd(0));
    const auto without = simulationOf(crowd(0));
    with->runtime().load(std::make_shared<Level>(baked(machine)));
    const auto [ours, baseline] = secondsForBoth(400, [&] { with->step(); }, [&] { without->step(); });
    printRow(QString("  with %1, against none").arg(name), ours, baseline, 3);
}

/// Each round spawns 100 bullets and removes the 100 oldest.
void compareSpawning() {
    struct Swarm {
        explicit Swarm(int count) : places(count) {
            while (std::ssize(alive) < count)
                spawn();
            simulation->step();
        }

        void spawn() {
            const int slot = next++ % places;
            const Vec2 at = Vec2{slot % 100 * 1.0, std::floor(slot / 100.0)};
            alive.push_back(*simulation->runtime().spawn(simulation->loaded(), "bullet", {at}).value);
        }

        double secondsForRound() {
            simulation->step();
            return secondsFor(1, [this] {
                for (int i = 0; i < 100; ++i) {
                    simulation->runtime().unload(*alive.front());
                    alive.pop_front();
                    spawn();
                }
            });
        }

        std::unique_ptr<Simulation> simulation =
            simulationOf(project("'world': {'gravity': [0, 0]}, 'prefabs': [{'id': 'bullet', 'bodies': "
                                 "[{'id': 'b', 'type': 'dynamic', "
                                 "'shapes': [{'id': 's', 'kind': 'circle', 'radius': 0.1}]}]}]"));
        std::deque<LoadedLevel*> alive;
        int places;
        int next = 0;
    };

    Swarm many(5000);
    Swarm few(500);
    std::array<std::vector<double>, 2> seconds;
    for (int round = 0; round < 101; ++round) {
        seconds[0].push_back(many.secondsForRound());
        seconds[1].push_back(few.secondsForRound());
    }
    std::ranges::for_each(seconds, std::ranges::sort);
    printRow("Spawn and remove 100 among 5,000, against 500", seconds[0][50], seconds[1][50], 1.5);
}

/// What each adds to a step in which no frame changes. New fixtures have to find their contacts again in it.
void compareFrames() {
    Document document = newProject();
    document.materialPairs.clear();
    document.items.put(bodyAt("floor", BodyType::Static, {200, -0.5}, Box{{420, 1}, {}, 0}, ""));
    for (int i = 0; i < 200; ++i) {
        Body body = bodyAt("s" + std::to_string(i), BodyType::Dynamic, {i * 2.0, 0.51}, Box(), "");
        body.shapes.clear();
        body.fixedRotation = true;
        Animation& animation = body.animations.emplace_back(Animation{"run"});
        for (int frame = 0; frame < 8; ++frame) {
            animation.frames.push_back({.duration = 1.0 / 60});
            for (int part = 0; part < 3; ++part)
                animation.frames.back().shapes.push_back(
                    shapeOf(std::to_string(part), Box{{1 + frame * 0.02, 1}, {0, part * 0.6}, 0}));
        }
        document.items.put(body);
    }
    const std::shared_ptr<const Level> level = Baker().bake(document).level;
    const auto simulation = std::move(*Simulation::start(level).value);
    BareWorld bare(*level);
    const std::vector<LevelFrame>& frames = level->bodies.back().animations.front().frames;
    const auto stepAwake = [&] {
        for (std::size_t i = 1; i < level->bodies.size(); ++i)
            bare.wake(i);
        bare.step();
    };
    std::size_t frame = 0;
    const auto [ours, baseline] = secondsForBoth(
        400, [&] { simulation->step(); },
        [&] {
            frame = (frame + 1) % frames.size();
            for (std::size_t i = 1; i < level->bodies.size(); ++i)
                bare.replaceFixtures(i, frames[frame].fixtures);
            stepAwake();
        });
    const double stepAlone = secondsFor(400, stepAwake);
    printRow("200 bodies changing frame, against new fixtures", ours - stepAlone, baseline - stepAlone, 0.5);
}

/// Each runs among the others at 6 m/s, with a thin blade that tweens a meter a step. The sweeps only read,
/// so they are timed by making them a second time.
void compareSweeping() {
    Document document = project("'world': {'gravity': [0, 0]}");
    for (int i = 0; i < 200; ++i) {
        Body body = bodyAt("s" + std::to_string(i), BodyType::Dynamic, {i * 2.0, 0}, Capsule{{0.6, 1.6}}, "");
        body.velocity = {6, 0};
        Animation& animation = body.animations.emplace_back(Animation{"swing"});
        for (int frame = 0; frame < 8; ++frame) {
            Shape hurt = shapeOf("hurt", Box{{0.6 + frame * 0.02, 1.6}});
            Shape blade = shapeOf("blade", Box{{1.2, 0.1}, {0.9, 5.0 - frame * 2}});
            std::tie(hurt.role, blade.role, blade.tween) = std::tuple(Role::Hurt, Role::Hit, true);
            animation.frames.push_back({.duration = 2.0 / 60, .shapes = {hurt}});
            if (frame >= 2 && frame <= 4)
                animation.frames.back().shapes.push_back(blade);
        }
        document.items.put(body);
    }
    const auto simulation = simulationOf(document);
    RuntimeState& state = RuntimeState::of(simulation->runtime());
    double whole = 0;
    double sweeping = 0;
    for (int step = 0; step < 800; ++step) {
        std::vector<std::pair<const PieceSlot*, const Fixture*>> blades;
        for (const auto& record : LevelCopy::of(simulation->loaded()).records)
            for (const PieceSlot& slot : record->fixtureSlots)
                if (slot.shape && slot.origin.fixture->tween)
                    blades.emplace_back(&slot, slot.origin.fixture);
        whole += secondsFor(1, [&] { simulation->step(); });
        sweeping += secondsFor(1, [&] {
            state.sweeps.sweepBodies();
            for (const auto& [slot, before] : blades)
                state.sweeps.noteTween(*slot, before->piece);
            state.sweeps.sweepTweens();
            state.sweeps.beforeSolving();
        });
    }
    printRow("A step of 200 attackers, against one without sweeps", whole / 800, (whole - sweeping) / 800,
             1.1);
}

} // namespace

void benchmarkRuntime() {
    for (const int sparkingCrates : {0, 1, 10})
        compareStep(sparkingCrates);
    compareJoint("a gear", "{'id': 'j', 'kind': 'gear', 'jointA': 'p', 'jointB': 'q'}");
    compareJoint(
        "a pulley",
        "{'id': 'j', 'kind': 'pulley', 'bodyA': 'a', 'bodyB': 'b', 'groundA': [-9, 5], 'groundB': [-13, 5]}");
    compareJoint("a breakable joint",
                 "{'id': 'j', 'kind': 'distance', 'bodyA': 'a', 'bodyB': 'b', 'breakForce': 1000}");
    for (const int crates : {1, 50})
        compareIdleCoins(crates);
    compareFrames();
    compareSweeping();
    compareSpawning();
#ifdef BOX2D3_DIR
    QProcess::execute(BIN_DIR "/../tests/benchmarks_box2d3");
#endif
}

} // namespace boxwright

// A game written against the first release's headers. It plays the level "arena" and prints what it finds.
#include <boxwright/items.h>
#include <boxwright/level_file.h>
#include <boxwright/particles.h>
#include <boxwright/run.h>
#include <boxwright/runtime.h>
#include <boxwright/safe_polygon.h>
#include <boxwright/simulation.h>

#include <box2d/box2d.h>

#include <array>
#include <iomanip>
#include <iostream>
#include <set>

using namespace boxwright;

namespace {

template <class... Values>
void say(const char* what, const Values&... values) {
    std::cout << std::fixed << std::setprecision(2) << what;
    ((std::cout << ' ' << values), ...) << '\n';
}

struct ContactCounter : b2ContactListener {
    int count = 0;

    void BeginContact(b2Contact*) override { ++count; }
};

void readData(const Level& level) {
    say("world", level.world.stepRate, level.world.gravity.y,
        *findProperty<std::string>(level.world.properties, "title"));
    say("lists", level.bodies.size(), level.joints.size(), level.markers.size(), level.prefabs.size(),
        level.materials.size(), level.materialPairs.size(), level.effects.front().sound);
    say("hp", *findItem(level, "hero")->property<int>("hp"), *findItem(level, "ball")->property<int>("hp"));
    say("found", itemsTagged(level, "enemy").size(), itemsTagged(level, "gate").front().shape->id,
        itemsNamed(level, "Start").front().marker->position.x);
    const LevelBody& guard = *findItem(level, "right/body")->body;
    const std::vector<LevelAnimation>& animations = guard.animations;
    const LevelFrame& frame = guard.animations[1].frames[1];
    say("frames", animations.size(), guard.animations.back().id, frame.steps, frame.events.front(),
        std::get<CirclePiece>(frame.fixtures.front().piece).radius, frame.images.front().size->x);
    const LevelBody& lift = *findItem(level, "lift")->body;
    say("lift", lift.path.has_value(), PathCurve(*lift.path).poseAt(3).offset.y,
        polygonFault(std::get<PolygonPiece>(lift.fixtures.front().piece).points) == PolygonFault::None);

    Level changed = level;
    for (LevelBody& body : changed.bodies)
        if (body.id == "left/body") {
            body.animations[0].frames[0].steps = 7;
            body.animations.push_back({"extra", Repeat::Once, {LevelFrame()}});
        }
    const Level again = readLevel(writeLevel(changed)).value.value();
    const auto stepsOf = [&](const char* id) {
        return findItem(again, id)->body->animations[0].frames[0].steps;
    };
    say("rewritten", again == changed, stepsOf("left/body"), stepsOf("right/body"));
    changed.bodies.front().mass = -1;
    const Problems problems = validate(changed);
    say("refused", hasErrors(problems), problems.front().place.idOf("body"),
        readLevel("{").problems.front().place.line);
}

void play(const std::shared_ptr<const Level>& level) {
    constexpr std::array types{"enter", "exit", "hit", "frame", "effect", "crush", "respawn", "break"};
    b2World world({0, 0});
    Runtime runtime(world, level->world);
    ContactCounter contacts;
    runtime.setContactListener(&contacts);
    int hooks = 0;
    runtime.setBeforeSolving([&] { ++hooks; });
    LoadedLevel& loaded = *runtime.load(level).value.value();
    ParticleSystem particles(100, 1);
    Animator& guard = *loaded.animator("left/body");
    say("play", guard.play("swing"), guard.play("none"), loaded.player()->id);
    runtime.setButtons({.right = true});
    std::set<std::string> heard;
    bool hadParticles = false;
    for (int step = 0; step < 60; ++step) {
        runtime.step();
        particles.step(runtime);
        hadParticles = hadParticles || !particles.particles().empty();
        for (const Event& event : runtime.events())
            heard.insert(types.at(static_cast<std::size_t>(event.type)) + (' ' + std::string(event.name)) +
                         (event.type == EventType::Effect ? "" : '/' + std::string(event.body)));
    }
    for (const std::string& event : heard)
        say("event", event);
    say("stepped", runtime.stepCount(), hooks, contacts.count > 0, hadParticles,
        runtime.failure() == nullptr);
    b2Body& hero = *loaded.body("hero");
    say("hero", hero.GetLinearVelocity().x, loaded.controller("hero")->isGrounded(),
        runtime.surroundings().ground(hero, 1)->fixture->shape,
        runtime.definitionOf(hero.GetFixtureList())->shape);
    guard.setMirrored(true);
    say("guard", guard.animation()->id, guard.frame(), guard.isFinished(), guard.point("hand")->x);
    guard.setShapeEnabled("blade", false);
    say("axle", static_cast<b2RevoluteJoint*>(loaded.joint("axle"))->GetJointSpeed());

    PathPlayer& path = *loaded.path("lift");
    say("path", path.seconds(), loaded.body("lift")->GetPosition().y);
    path.pause();
    path.seek(0.5);
    loaded.teleport("ball", {2, 9});
    runtime.step();
    say("moved", path.isPlaying(), loaded.body("lift")->GetPosition().y, loaded.body("ball")->GetPosition().x,
        loaded.body("left/body")->GetFixtureList() == nullptr);

    LoadedLevel& spawned = *runtime.spawn(loaded, "guard", {{7, 8}, 0, true}).value.value();
    say("spawned", spawned.body("body")->GetPosition().y, spawned.animator("body")->isMirrored());
    say("destroyed", runtime.destroyBody(loaded, "fan"));
    say("gone", loaded.body("fan") == nullptr, loaded.joint("axle") == nullptr);
    particles.clear();
    runtime.unload(spawned);
    runtime.unload(loaded);
    say("left", world.GetBodyCount(), world.GetJointCount());
}

void replay(const std::shared_ptr<const Level>& level) {
    const std::unique_ptr<Run> run = std::move(Run::start(level, {{0, Buttons{.left = true}}}).value.value());
    run->seek(40);
    const BodyState first = run->simulation().state(0);
    run->seek(10);
    run->seek(40);
    const std::unique_ptr<Simulation> simulation = std::move(Simulation::start(level).value.value());
    for (int step = 0; step < 40; ++step)
        simulation->step();
    say("replayed", run->stepCount(), run->simulation().state(0) == first, simulation->state(0).position.y);
}

} // namespace

int main(int, char** argv) {
    const Outcome<Level> file = readLevelFile(argv[1]);
    for (const Problem& problem : file.problems)
        say("problem", describe(problem, "level"));
    if (!file.value)
        return 1;
    readData(*file.value);
    play(std::make_shared<Level>(*file.value));
    replay(std::make_shared<Level>(*file.value));
}

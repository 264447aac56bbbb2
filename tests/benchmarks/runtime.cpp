// A step of the runtime, beside the same work done with bare Box2D.
#include "core/document/bake/bake.h"
#include "core/exchange/files.h"
#include "core/runtime/world/body_builder.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/projects.h"
#include "widgets/preview/run_log.h"

#include <boxwright/simulation.h>

#include <box2d/box2d.h>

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
        platform.path = Path{{Repeat::PingPong}, false, {}, {Key(), Key{{{}, 0.6, {0.8, 0.2}}}}};
        document.items.put(platform);
        for (int crate = 0; crate < 10; ++crate)
            document.items.put(bodyAt(platform.id.text + '-' + std::to_string(crate), BodyType::Dynamic,
                                      {i * 12 - 2.7 + crate * 0.6, 0.51}, Box{{0.5, 0.5}, {}, 0},
                                      crate < sparkingCrates ? "steel" : ""));
    }
    return document;
}

void buildBare(b2World& world, const Level& level, std::vector<b2Body*>& bodies) {
    applyWorldSettings(world, level.world);
    for (const LevelBody& definition : level.bodies) {
        bodies.push_back(createBody(world, definition));
        for (const Fixture& fixture : definition.fixtures)
            createFixture(*bodies.back(), fixture);
        applyMass(*bodies.back(), definition);
    }
}

void compareStep(int sparkingCrates) {
    const bool hasEffects = sparkingCrates > 0;
    const std::shared_ptr<const Level> level = Baker().bake(crowd(sparkingCrates)).level;
    const auto simulation = std::move(*Simulation::start(level).value);
    b2World bare({0, 0});
    std::vector<b2Body*> bodies;
    buildBare(bare, *level, bodies);
    RunLog log;
    std::size_t events = 0;
    const auto [ours, baseline] = secondsForBoth(
        400,
        [&] {
            simulation->step();
            events += simulation->runtime().events().size();
            if (hasEffects)
                log.add(*simulation);
        },
        [&] {
            for (std::size_t i = 0; i < bodies.size(); ++i)
                if (level->bodies[i].path)
                    bodies[i]->SetLinearVelocity(simulation->loaded().bodies()[i]->GetLinearVelocity());
            bare.Step(1.0F / 60, 8, 3);
        });
    printRow(hasEffects ? QString("  with recording and %1 effects a step").arg(events / 400)
                        : "A step of 1,100 bodies, against bare Box2D",
             ours, baseline, hasEffects ? 1.3 : 1.1);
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
    b2World bare({0, 0});
    std::vector<b2Body*> bodies;
    buildBare(bare, *level, bodies);
    std::vector<b2PolygonShape> shapes;
    for (const LevelFrame& frame : level->bodies.back().animations.front().frames)
        for (const Fixture& fixture : frame.fixtures)
            shapes.push_back(shapeOf(std::get<PolygonPiece>(fixture.piece)));
    std::size_t frame = 0;
    const auto [ours, baseline] = secondsForBoth(
        400, [&] { simulation->step(); },
        [&] {
            frame = (frame + 1) % 8;
            for (b2Body* body : std::span(bodies).subspan(1)) {
                while (body->GetFixtureList())
                    body->DestroyFixture(body->GetFixtureList());
                for (std::size_t part = 0; part < 3; ++part)
                    body->CreateFixture(&shapes[frame * 3 + part], 1);
                body->SetAwake(true);
            }
            bare.Step(1.0F / 60, 8, 3);
        });
    const double stepAlone = secondsFor(400, [&] {
        for (b2Body* body : bodies)
            body->SetAwake(true);
        bare.Step(1.0F / 60, 8, 3);
    });
    printRow("200 bodies changing frame, against new fixtures", ours - stepAlone, baseline - stepAlone, 0.5);
}

} // namespace

void benchmarkRuntime() {
    for (const int sparkingCrates : {0, 1, 10})
        compareStep(sparkingCrates);
    compareFrames();
}

} // namespace boxwright

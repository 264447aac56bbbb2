#include "core/runtime/engine/box2d2/world.h"

namespace boxwright::engine {

void WorldDeleter::operator()(World* world) const {
    world->native.SetContactListener(world->gameListener);
    delete world;
}

WorldPointer joinWorld(b2World& native, ContactRules& rules) {
    WorldPointer world(new World(native, rules));
    native.SetContactListener(world.get());
    return world;
}

WorldPointer createWorld(ContactRules& rules) {
    auto native = std::make_unique<b2World>(b2Vec2(0, 0));
    WorldPointer world = joinWorld(*native, rules);
    world->owned = std::move(native);
    return world;
}

b2World& nativeOf(World& world) {
    return world.native;
}

void configure(World& world, const WorldSettings& settings) {
    world.settings = settings;
    setGravity(world, settings.gravity);
    world.native.SetAllowSleeping(settings.allowSleep);
    world.native.SetWarmStarting(settings.warmStarting);
    world.native.SetContinuousPhysics(settings.continuous);
    world.native.SetSubStepping(settings.subStepping);
}

Vec2 gravityOf(const World& world) {
    return fromBox2d(world.native.GetGravity());
}

Vec2 gravityOn(Body body) {
    return fromBox2d(body.native()->GetWorld()->GetGravity());
}

void setGravity(World& world, Vec2 gravity) {
    world.native.SetGravity(toBox2d(gravity));
}

int integrationsPerStep(const World&) {
    return 1;
}

bool isLocked(const World& world) {
    return world.native.IsLocked();
}

void setInterruption(World& world, Interruption interruption) {
    world.interruption = std::move(interruption);
    world.native.SetContactFilter(&world);
}

/// Box2D asks about every pair that it makes, and holds nothing then that unwinding would leak.
bool World::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    if (interruption.isWanted())
        interruption.unwind();
    return b2ContactFilter::ShouldCollide(a, b);
}

void setContactListener(World& world, b2ContactListener* listener) {
    world.gameListener = listener;
}

void step(World& world) {
    world.solved.clear();
    world.native.Step(1.0F / static_cast<float>(world.settings.stepRate), world.settings.velocityIterations,
                      world.settings.positionIterations);
    world.samples.clear();
    // A snapshot brings decisions for contacts that the step was to find.
    std::erase_if(world.rules.oneWay.visits(), [](const auto& visit) { return visit.contactCount == 0; });
}

std::span<const SolvedContact> solvedContacts(const World& world) {
    return world.solved;
}

bool mayHaveBlownUp(const World& world) {
    return !std::ranges::all_of(world.movableBodies, [](b2Body* body) { return isSound(body); });
}

} // namespace boxwright::engine

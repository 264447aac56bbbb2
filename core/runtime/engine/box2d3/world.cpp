#include "core/runtime/engine/box2d3/world.h"

#include "core/runtime/level/engine_limits.h"

namespace boxwright::engine {
namespace {

/// Box2D's list of worlds has no lock of its own.
std::mutex worldsMutex;

template <class Note, class Id>
Note& noteIn(std::vector<Note>& notes, Id id) {
    const auto index = static_cast<std::size_t>(id.index1);
    if (index >= notes.size())
        notes.resize(2 * index);
    return notes[index];
}

template <class Element>
std::span<const Element> fetched(std::vector<Element>& buffer, b2BodyId body, int most,
                                 int (*fetch)(b2BodyId, Element*, int)) {
    if (buffer.size() < static_cast<std::size_t>(most))
        buffer.resize(2 * static_cast<std::size_t>(most));
    return std::span(buffer).first(most > 0 ? static_cast<std::size_t>(fetch(body, buffer.data(), most)) : 0);
}

bool hasAwakeBody(Joint joint) {
    return std::ranges::any_of(bodiesOf(joint), isAwake);
}

/// Gears and pulleys are solved, and shocks on joints are measured, only between calls of b2World_Step.
bool needsSplitStep(const World& world) {
    const auto isMoving = [](const auto& entry) { return hasAwakeBody(entry.first); };
    return std::ranges::any_of(world.couplings, isMoving) || std::ranges::any_of(world.loads, isMoving);
}

void addLoads(World& world, int parts) {
    for (auto& [joint, load] : world.loads) {
        const auto coupling = world.couplings.find(joint);
        const bool isNative = coupling == world.couplings.end();
        load.force = load.force + (isNative ? fromBox2d(b2Joint_GetConstraintForce(joint.native()))
                                            : coupling->second.force()) /
                                      parts;
        load.torque +=
            (isNative ? b2Joint_GetConstraintTorque(joint.native()) : coupling->second.torque()) / parts;
    }
}

void stepPart(World& world, int parts) {
    const double seconds = world.stepSeconds() / parts;
    const int subSteps = world.settings.subSteps / parts;
    if (world.game.beforeWorldStep)
        world.game.beforeWorldStep(world.game.context);
    for (const World::Force& force : world.forces)
        if (b2Body_IsValid(force.body.native())) {
            b2Body_ApplyForceToCenter(force.body.native(), force.force, true);
            b2Body_ApplyTorque(force.body.native(), force.torque, true);
        }
    solveCouplings(world.couplings, seconds);
    b2World_Step(world.native, toFloat(seconds), subSteps);
    updateOneWayDecisions(world);
    measureContacts(world, seconds, subSteps);
    addLoads(world, parts);
    followMovedBodies(world);
    if (world.game.afterWorldStep)
        world.game.afterWorldStep(world.game.context);
}

} // namespace

std::array<World*, maxWorlds>& joinedWorlds() {
    static std::array<World*, maxWorlds> worlds{};
    return worlds;
}

BodyNote& World::noteOf(b2BodyId body) {
    BodyNote& note = noteIn(bodyNotes, body);
    if (note.body != Body(body))
        note = {body};
    return note;
}

ShapeNote& World::noteOf(b2ShapeId shape) {
    return noteIn(shapeNotes, shape);
}

std::span<const b2ContactData> contactsOf(World& world, b2BodyId body) {
    return fetched(world.contactBuffer, body, b2Body_GetContactCapacity(body), b2Body_GetContactData);
}

std::span<const b2ShapeId> shapesOf(World& world, b2BodyId body) {
    return fetched(world.shapeBuffer, body, b2Body_GetShapeCount(body), b2Body_GetShapes);
}

std::span<const b2JointId> jointsOf(World& world, b2BodyId body) {
    return fetched(world.jointBuffer, body, b2Body_GetJointCount(body), b2Body_GetJoints);
}

void WorldDeleter::operator()(World* world) const {
    const std::scoped_lock lock(worldsMutex);
    const b2WorldId native = world->native;
    World*& slot = joinedWorlds().at(native.index1 - 1U);
    if (world->isOwned) {
        b2DestroyWorld(native);
    } else if (slot == world && exists(native)) {
        b2World_SetPreSolveCallback(native, world->game.preSolve, world->game.context);
        b2World_SetCustomFilterCallback(native, world->game.customFilter, world->game.context);
        b2World_SetFrictionCallback(native, world->game.friction);
        b2World_SetRestitutionCallback(native, world->game.restitution);
    }
    if (slot == world)
        slot = nullptr;
    delete world;
}

WorldPointer joinWorld(b2WorldId native, ContactRules& rules) {
    WorldPointer world(new World(native, rules));
    const std::scoped_lock lock(worldsMutex);
    joinedWorlds().at(native.index1 - 1U) = world.get();
    installCallbacks(*world);
    return world;
}

WorldPointer createWorld(ContactRules& rules) {
    const b2WorldDef definition = b2DefaultWorldDef();
    std::unique_lock lock(worldsMutex);
    const b2WorldId native = b2CreateWorld(&definition);
    lock.unlock();
    if (B2_IS_NULL(native))
        return nullptr;
    WorldPointer world = joinWorld(native, rules);
    world->isOwned = true;
    return world;
}

bool exists(b2WorldId world) {
    // Box2D takes the first slot for a world even while it is unused.
    return world.index1 <= maxWorlds && b2World_IsValid(world) && b2World_GetMaximumLinearSpeed(world) > 0;
}

bool hasRuntime(b2WorldId world) {
    const std::scoped_lock lock(worldsMutex);
    const World* joined = joinedWorlds().at(world.index1 - 1U);
    return joined && joined->native.generation == world.generation;
}

b2WorldId& nativeOf(World& world) {
    return world.native;
}

void configure(World& world, const WorldSettings& settings) {
    world.settings = settings;
    world.settings.subSteps = std::max(settings.subSteps, 1);
    setGravity(world, settings.gravity);
    b2World_EnableSleeping(world.native, settings.allowSleep);
    b2World_EnableWarmStarting(world.native, settings.warmStarting);
    b2World_EnableContinuous(world.native, settings.continuous);
    b2World_SetRestitutionThreshold(world.native, box2d3RestitutionThreshold);
}

Vec2 gravityOf(const World& world) {
    return fromBox2d(b2World_GetGravity(world.native));
}

Vec2 gravityOn(Body body) {
    return fromBox2d(b2World_GetGravity(b2Body_GetWorld(body.native())));
}

void setGravity(World& world, Vec2 gravity) {
    b2World_SetGravity(world.native, toBox2d(gravity));
}

int integrationsPerStep(const World& world) {
    return world.settings.subSteps;
}

bool isLocked(const World& world) {
    return world.isStepping;
}

void setInterruption(World& world, Interruption interruption) {
    world.interruption = std::move(interruption);
}

void setCallbacks(World& world, const Box2dCallbacks& callbacks) {
    world.game = callbacks;
    for (const ShapeNote& note : world.shapeNotes)
        if (note.origin && needsPreSolve(world, *note.origin))
            b2Shape_EnablePreSolveEvents(note.shape.native(), true);
}

void step(World& world) {
    world.solved.clear();
    world.mayHaveBlownUp = false;
    for (auto& [joint, load] : world.loads)
        load = {};
    world.isStepping = true;
    const int parts = needsSplitStep(world) ? world.settings.subSteps : 1;
    for (int part = 0; part < parts && !world.mayHaveBlownUp; ++part) {
        stepPart(world, parts);
        if (world.interruption.isWanted && world.interruption.isWanted())
            world.interruption.unwind();
    }
    world.isStepping = false;
    world.forces.clear();
}

std::span<const SolvedContact> solvedContacts(const World& world) {
    return world.solved;
}

bool mayHaveBlownUp(const World& world) {
    return world.mayHaveBlownUp;
}

} // namespace boxwright::engine

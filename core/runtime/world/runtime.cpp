#include "core/runtime/contacts/material_contacts.h"
#include "core/runtime/frames/fixture_swapper.h"
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/paths/path_driver.h"
#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/one_way.h"
#include "core/runtime/world/overlap_tracker.h"
#include "core/runtime/world/placement.h"

#include <boxwright/level_file.h>
#include <boxwright/runtime.h>

#include <algorithm>
#include <deque>

namespace boxwright {

namespace {

/// In any frame.
template <class Test>
bool hasFixture(const LevelBody& body, Test test) {
    const auto isIn = [&](const auto& owner) { return std::ranges::any_of(owner.fixtures, test); };
    return isIn(body) || std::ranges::any_of(body.animations, [&](const LevelAnimation& animation) {
               return std::ranges::any_of(animation.frames, isIn);
           });
}

} // namespace

struct Runtime::State : b2ContactListener {
    State(b2World& host, const WorldSettings& worldSettings) : world(host), settings(worldSettings) {}

    void BeginContact(b2Contact* contact) override {
        oneWay.beginContact(*contact);
        if (gameListener)
            gameListener->BeginContact(contact);
    }

    void EndContact(b2Contact* contact) override {
        oneWay.endContact(*contact);
        if (gameListener)
            gameListener->EndContact(contact);
    }

    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override {
        oneWay.preSolve(*contact);
        if (hasSoftPlatforms && isBlockedPlatform(*contact))
            contact->SetEnabled(false);
        materials.preSolve(*contact);
        if (gameListener)
            gameListener->PreSolve(contact, oldManifold);
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        materials.postSolve(*contact, *impulse);
        if (gameListener)
            gameListener->PostSolve(contact, impulse);
    }

    /// A soft platform is dynamic only to its riders: like a rigid one, it passes through everything else.
    bool isBlockedPlatform(const b2Contact& contact) const {
        const auto isSoft = [this](const b2Fixture* fixture) {
            const FixtureOrigin* origin = fixtures.find(fixture);
            return origin && isSoftPlatform(*origin->body);
        };
        const auto isRider = [&](const b2Fixture* fixture) {
            return fixture->GetBody()->GetType() == b2_dynamicBody && !isSoft(fixture);
        };
        return !isRider(contact.GetFixtureA()) && !isRider(contact.GetFixtureB());
    }

    b2Body* build(const LevelBody& definition) {
        b2Body* body = createBody(world, definition);
        const std::uint32_t bodySerial = serials[body] = fixtures.newSerial();
        std::map<std::string_view, std::uint32_t> shapeSerials;
        for (const Fixture& fixture : definition.fixtures) {
            const std::uint32_t shapeSerial =
                shapeSerials.try_emplace(fixture.shape, fixtures.newSerial()).first->second;
            fixtures.add(createFixture(*body, fixture), {&definition, &fixture, bodySerial, shapeSerial});
        }
        if (hasFixture(definition, &Fixture::oneWay))
            oneWay.enable();
        if (hasFixture(definition, [](const Fixture& fixture) { return fixture.surfaceSpeed != 0; }))
            materials.enableSurfaceSpeeds();
        applyMass(*body, definition);
        overlaps.watch(body, definition);
        if (!definition.animations.empty() || definition.mirrored)
            swapperOf(*body, definition).apply();
        return body;
    }

    /// A body that never changes has none until the game asks.
    FixtureSwapper& swapperOf(b2Body& body, const LevelBody& definition) {
        const std::uint32_t serial = serials.at(&body);
        return swappers.try_emplace(serial, body, definition, serial, fixtures, overlaps).first->second;
    }

    /// What a joint to the world holds on to.
    b2Body& groundBody() {
        const b2BodyDef definition;
        return *(ground = ground ? ground : world.CreateBody(&definition));
    }

    b2World& world;
    WorldSettings settings;
    b2Body* ground = nullptr;
    FixtureIndex fixtures;
    OneWayGate oneWay{fixtures, 1.0 / settings.stepRate};
    OverlapTracker overlaps{world, fixtures};
    MaterialContacts materials{fixtures, 1.0 / settings.stepRate};
    std::vector<std::unique_ptr<LoadedLevel>> levels;
    std::deque<PathDriver> paths;
    bool hasSoftPlatforms = false;
    std::vector<Event> events;
    b2ContactListener* gameListener = nullptr;
    std::int64_t stepCount = 0;
    std::unordered_map<const b2Body*, std::uint32_t> serials;
    std::map<std::uint32_t, FixtureSwapper> swappers; ///< By body serial.
};

b2Body* LoadedLevel::body(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? nullptr : m_bodies[found->second];
}

b2Joint* LoadedLevel::joint(std::string_view id) const {
    return m_joints->find(id);
}

Animator* LoadedLevel::animator(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? nullptr : &m_animatorOf(found->second);
}

PathPlayer* LoadedLevel::path(std::string_view id) const {
    const auto found = m_paths.find(id);
    return found == m_paths.end() ? nullptr : found->second;
}

Runtime::Runtime(b2World& world, const WorldSettings& settings)
    : m_state(std::make_unique<State>(world, settings)) {
    m_state->settings.stepRate = std::max(settings.stepRate, 1);
    applyWorldSettings(world, settings);
    world.SetContactListener(m_state.get());
}

Runtime::~Runtime() {
    m_state->world.SetContactListener(m_state->gameListener);
}

Outcome<LoadedLevel*> Runtime::spawn(const LoadedLevel& from, std::string_view prefab,
                                     const Placement& placement) {
    const Level& source = from.level();
    const auto found = std::ranges::find(source.prefabs, prefab, &LevelPrefab::id);
    if (found == source.prefabs.end())
        return {
            std::nullopt,
            {{Severity::Error, {{{"prefab", std::string(prefab)}}}, "The level has no such prefab.", {}}}};
    // Without the pairs, which hold for it already.
    return load(std::make_shared<Level>(Level{*found,
                                              source.world,
                                              source.materials,
                                              {},
                                              {},
                                              source.collisionLayers,
                                              source.propertyDefinitions,
                                              {}}),
                placement);
}

Outcome<LoadedLevel*> Runtime::load(std::shared_ptr<const Level> level, const Placement& placement) {
    if (placement != Placement()) {
        auto placed = std::make_shared<Level>(*level);
        place(*placed, placement);
        level = std::move(placed);
    }
    Problems problems = validate(*level);
    if (m_state->world.IsLocked())
        problems.push_back({Severity::Error,
                            {},
                            "A level cannot be loaded from inside a Box2D callback.",
                            "Load it after the step."});
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    LoadedLevel& loaded = *m_state->levels.emplace_back(std::make_unique<LoadedLevel>());
    loaded.m_level = std::move(level);
    m_state->materials.add(loaded.level());
    loaded.m_animatorOf = [state = m_state.get(), &loaded](std::size_t index) -> Animator& {
        return state->swapperOf(*loaded.bodies()[index], loaded.level().bodies[index]).animator();
    };
    for (const LevelBody& body : loaded.level().bodies) {
        loaded.m_indexById.emplace(body.id, loaded.m_bodies.size());
        loaded.m_bodies.push_back(m_state->build(body));
    }
    loaded.m_joints =
        std::make_shared<JointSet>(loaded.level().joints, [&](const std::string& id) -> b2Body& {
            return id.empty() ? m_state->groundBody() : *loaded.body(id);
        });
    // After the joints, since a path that starts elsewhere takes along what hangs on its body.
    for (const LevelBody& body : loaded.level().bodies) {
        if (body.path)
            loaded.m_paths.emplace(
                body.id, &m_state->paths.emplace_back(*loaded.body(body.id), body, m_state->settings.stepRate)
                              .player());
        m_state->hasSoftPlatforms = m_state->hasSoftPlatforms || isSoftPlatform(body);
    }
    return {&loaded, std::move(problems)};
}

void Runtime::step() {
    State& state = *m_state;
    state.events.clear();
    ++state.stepCount;
    for (auto& [serial, swapper] : state.swappers) {
        swapper.apply();
        swapper.reportEvents(state.stepCount, state.events);
    }
    for (PathDriver& path : state.paths)
        path.drive();
    for (const auto& level : state.levels)
        level->m_joints->beforeStep();
    state.world.Step(1.0F / static_cast<float>(state.settings.stepRate), state.settings.velocityIterations,
                     state.settings.positionIterations);
    for (const auto& level : state.levels)
        level->m_joints->afterStep(static_cast<float>(state.settings.stepRate), state.stepCount,
                                   state.events);
    for (auto& [serial, swapper] : state.swappers) {
        swapper.advance();
        swapper.apply();
        swapper.reportEvents(state.stepCount, state.events);
    }
    state.overlaps.update(state.stepCount, state.events);
    state.materials.report(state.world, state.stepCount, state.events);
}

std::int64_t Runtime::stepCount() const {
    return m_state->stepCount;
}

double Runtime::stepSeconds() const {
    return 1.0 / m_state->settings.stepRate;
}

b2World& Runtime::world() const {
    return m_state->world;
}

std::span<const Event> Runtime::events() const {
    return m_state->events;
}

void Runtime::setContactListener(b2ContactListener* listener) {
    m_state->gameListener = listener;
}

} // namespace boxwright

#include "core/runtime/paths/path_driver.h"
#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/one_way.h"
#include "core/runtime/world/overlap_tracker.h"

#include <boxwright/level_file.h>
#include <boxwright/runtime.h>

#include <algorithm>
#include <deque>

namespace boxwright {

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
        if (gameListener)
            gameListener->PreSolve(contact, oldManifold);
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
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
        ++bodySerial;
        std::vector<std::string_view> shapes;
        for (const Fixture& fixture : definition.fixtures) {
            const auto known = std::find(shapes.rbegin(), shapes.rend(), fixture.shape);
            const auto number = static_cast<std::uint32_t>(known == shapes.rend() ? shapes.size() + 1
                                                                                  : shapes.rend() - known);
            if (known == shapes.rend())
                shapes.push_back(fixture.shape);
            fixtures.add(createFixture(*body, fixture),
                         {&definition, &fixture, bodySerial, shapeSerial + number});
            if (fixture.oneWay)
                oneWay.enable();
        }
        shapeSerial += static_cast<std::uint32_t>(shapes.size());
        applyMass(*body, definition);
        overlaps.watch(body, definition);
        return body;
    }

    b2World& world;
    WorldSettings settings;
    FixtureIndex fixtures;
    OneWayGate oneWay{fixtures, 1.0 / settings.stepRate};
    OverlapTracker overlaps{world, fixtures};
    std::vector<std::unique_ptr<LoadedLevel>> levels;
    std::deque<PathDriver> paths;
    bool hasSoftPlatforms = false;
    std::vector<Event> events;
    b2ContactListener* gameListener = nullptr;
    std::int64_t stepCount = 0;
    std::uint32_t bodySerial = 0;
    std::uint32_t shapeSerial = 0;
};

b2Body* LoadedLevel::body(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? nullptr : m_bodies[found->second];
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

Outcome<LoadedLevel*> Runtime::load(std::shared_ptr<const Level> level) {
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
    for (const LevelBody& body : loaded.level().bodies) {
        loaded.m_indexById.emplace(body.id, loaded.m_bodies.size());
        loaded.m_bodies.push_back(m_state->build(body));
        if (body.path)
            loaded.m_paths.emplace(
                body.id,
                &m_state->paths.emplace_back(*loaded.m_bodies.back(), body, m_state->settings.stepRate)
                     .player());
        m_state->hasSoftPlatforms = m_state->hasSoftPlatforms || isSoftPlatform(body);
    }
    return {&loaded, std::move(problems)};
}

void Runtime::step() {
    State& state = *m_state;
    state.events.clear();
    for (PathDriver& path : state.paths)
        path.drive();
    state.world.Step(1.0F / static_cast<float>(state.settings.stepRate), state.settings.velocityIterations,
                     state.settings.positionIterations);
    state.overlaps.update(++state.stepCount, state.events);
}

std::int64_t Runtime::stepCount() const {
    return m_state->stepCount;
}

std::span<const Event> Runtime::events() const {
    return m_state->events;
}

void Runtime::setContactListener(b2ContactListener* listener) {
    m_state->gameListener = listener;
}

} // namespace boxwright

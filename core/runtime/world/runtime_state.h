// Everything that a Runtime holds, and its contact listener.
#pragma once

#include "core/runtime/contacts/material_contacts.h"
#include "core/runtime/controllers/triggers.h"
#include "core/runtime/frames/fixture_swapper.h"
#include "core/runtime/paths/path_driver.h"
#include "core/runtime/world/endless_hills.h"
#include "core/runtime/world/one_way.h"

#include <boxwright/runtime.h>

#include <list>

namespace boxwright {

struct Runtime::State : b2ContactListener {
    State(b2World& host, const WorldSettings& worldSettings) : world(host), settings(worldSettings) {}

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    bool isBlockedPlatform(const b2Contact& contact) const;

    void build(LoadedLevel& loaded);
    b2Body* buildBody(const LevelBody& definition);
    void addController(LoadedLevel& loaded, const LevelBody& definition);
    void addEndlessHills(const LoadedLevel& loaded, const LevelBody& definition);
    /// A body that never changes has none until the game asks.
    FixtureSwapper& swapperOf(b2Body& body, const LevelBody& definition);
    /// What a joint to the world holds on to.
    b2Body& groundBody();
    bool holds(const LoadedLevel& loaded) const;
    void destroyBody(LoadedLevel& loaded, std::size_t index);

    void step();
    /// These two set or clear `failure`.
    bool hasBlownUp();
    bool hasBuriedBody();
    void respawn(const LevelBody& visitor);

    struct Built {
        std::uint32_t serial;
        const LevelBody* definition;
    };

    b2World& world;
    WorldSettings settings;
    double stepSeconds = 1.0 / settings.stepRate;
    FixtureIndex fixtures;
    OneWayGate oneWay{fixtures, stepSeconds};
    OverlapTracker overlaps{world, fixtures};
    MaterialContacts materials{fixtures, stepSeconds};
    Surroundings surroundings{fixtures, oneWay};
    std::vector<std::unique_ptr<LoadedLevel>> levels;
    std::unordered_map<const b2Body*, Built> built;
    std::map<std::uint32_t, FixtureSwapper> swappers; ///< By body serial.
    std::unordered_map<const void*, std::weak_ptr<const PreparedPieces>>
        preparedFrames; ///< By their animations' identity.
    std::list<PathDriver> paths;
    std::list<HillBuilder> hills;
    std::list<Triggers> triggers;
    std::vector<std::pair<const b2Body*, Controller*>> controllers;
    b2Body* ground = nullptr;
    bool hasSoftPlatforms = false;
    bool hasNewBodies = false; ///< Since the last step.
    std::optional<Vec2> checkpoint;
    std::optional<Problem> failure;
    std::vector<Event> events;
    /// What was removed since the last step, and before it. The next step's exit events still name it.
    std::vector<std::shared_ptr<const void>> retired;
    std::vector<std::shared_ptr<const void>> retiredEarlier;
    b2ContactListener* gameListener = nullptr;
    std::function<void()> beforeSolving;
    std::int64_t stepCount = 0;
};

} // namespace boxwright

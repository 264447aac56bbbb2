#include "core/runtime/controllers/vehicle.h"
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/box2d_types.h"
#include "core/runtime/world/placement.h"
#include "core/runtime/world/runtime_state.h"

#include <boxwright/level_file.h>

namespace boxwright {

namespace {

WorldSettings withStepRate(WorldSettings settings) {
    settings.stepRate = std::max(settings.stepRate, 1);
    return settings;
}

} // namespace

b2Body* LoadedLevel::body(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? nullptr : m_bodies[found->second];
}

b2Joint* LoadedLevel::joint(std::string_view id) const {
    return m_joints->find(id);
}

Animator* LoadedLevel::animator(std::string_view id) const {
    return body(id) ? &m_animatorOf(m_indexById.at(id)) : nullptr;
}

PathPlayer* LoadedLevel::path(std::string_view id) const {
    const auto found = m_paths.find(id);
    return found == m_paths.end() ? nullptr : found->second;
}

Controller* LoadedLevel::controller(std::string_view id) const {
    const auto found = m_controllers.find(id);
    return found == m_controllers.end() ? nullptr : found->second.get();
}

const LevelBody* LoadedLevel::player() const {
    const auto found = std::ranges::find_if(m_level->bodies, [this](const LevelBody& candidate) {
        return candidate.controller && body(candidate.id);
    });
    return found == m_level->bodies.end() ? nullptr : &*found;
}

void LoadedLevel::teleport(std::string_view id, Vec2 position) const {
    b2Body* root = body(id);
    if (!root || root->GetWorld()->IsLocked() || !(length(position) < 1e6))
        return;
    const Vec2 shift = position - m_level->bodies[m_indexById.at(id)].position;
    for (b2Body* part : assemblyOf(*root)) {
        const auto found = std::ranges::find(m_bodies, part);
        if (found == m_bodies.end())
            continue;
        const LevelBody& definition = m_level->bodies[static_cast<std::size_t>(found - m_bodies.begin())];
        for (const b2ContactEdge* edge = part->GetContactList(); edge; edge = edge->next)
            edge->other->SetAwake(true);
        part->SetTransform(toBox2d(definition.position + shift), toFloat(definition.angle));
        part->SetLinearVelocity({0, 0});
        part->SetAngularVelocity(0);
        part->SetAwake(true);
        if (Controller* steering = controller(definition.id))
            steering->letGo();
    }
}

Runtime::Runtime(b2World& world, const WorldSettings& settings)
    : m_state(std::make_unique<State>(world, withStepRate(settings))) {
    applyWorldSettings(world, settings);
    world.SetContactListener(m_state.get());
}

Runtime::~Runtime() {
    m_state->world.SetContactListener(m_state->gameListener);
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
    m_state->build(loaded);
    m_state->hasNewBodies = true;
    return {&loaded, std::move(problems)};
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

void Runtime::setButtons(Buttons buttons) {
    for (const auto& [body, controller] : m_state->controllers)
        controller->setButtons(buttons);
}

void Runtime::step() {
    m_state->step();
}

const Problem* Runtime::failure() const {
    return m_state->failure ? &*m_state->failure : nullptr;
}

std::int64_t Runtime::stepCount() const {
    return m_state->stepCount;
}

double Runtime::stepSeconds() const {
    return m_state->stepSeconds;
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

void Runtime::setBeforeSolving(std::function<void()> hook) {
    m_state->beforeSolving = std::move(hook);
}

const Surroundings& Runtime::surroundings() const {
    return m_state->surroundings;
}

const Fixture* Runtime::definitionOf(const b2Fixture* fixture) const {
    const FixtureOrigin* origin = m_state->fixtures.find(fixture);
    return origin ? origin->fixture : nullptr;
}

void Runtime::rereadMaterials() {
    m_state->materials.forgetPairs();
    m_state->materials.enableSurfaceSpeeds();
    for (const auto& level : m_state->levels)
        m_state->materials.add(level->level());
}

} // namespace boxwright

// One step of the world, and the contact callbacks within it.
#include "core/runtime/controllers/vehicle.h"
#include "core/runtime/format/level_fields.h"
#include "core/runtime/joints/joint_set.h"
#include "core/runtime/world/runtime_state.h"

#include <utility>

namespace boxwright {

void Runtime::State::BeginContact(b2Contact* contact) {
    oneWay.beginContact(*contact);
    if (gameListener)
        gameListener->BeginContact(contact);
}

void Runtime::State::EndContact(b2Contact* contact) {
    oneWay.endContact(*contact);
    if (gameListener)
        gameListener->EndContact(contact);
}

void Runtime::State::PreSolve(b2Contact* contact, const b2Manifold* oldManifold) {
    oneWay.preSolve(*contact);
    if (hasSoftPlatforms && isBlockedPlatform(*contact))
        contact->SetEnabled(false);
    materials.preSolve(*contact);
    for (const auto& [body, controller] : controllers)
        if ((body == contact->GetFixtureA()->GetBody() || body == contact->GetFixtureB()->GetBody()) &&
            controller->isEnabled())
            controller->preSolve(*contact);
    if (gameListener)
        gameListener->PreSolve(contact, oldManifold);
}

void Runtime::State::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    materials.postSolve(*contact, *impulse);
    if (gameListener)
        gameListener->PostSolve(contact, impulse);
}

/// A soft platform is dynamic only to its riders: like a rigid one, it passes through everything else.
bool Runtime::State::isBlockedPlatform(const b2Contact& contact) const {
    const auto isRider = [this](const b2Fixture* fixture) {
        const FixtureOrigin* origin = fixtures.find(fixture);
        return fixture->GetBody()->GetType() == b2_dynamicBody && !(origin && isSoftPlatform(*origin->body));
    };
    return !isRider(contact.GetFixtureA()) && !isRider(contact.GetFixtureB());
}

void Runtime::State::step() {
    events.clear();
    retiredEarlier = std::exchange(retired, {});
    ++stepCount;
    if ((std::exchange(hasNewBodies, false) || failure) && (hasBlownUp() || hasBuriedBody()))
        return;
    const auto swapFixtures = [this](bool advances) {
        for (auto& [serial, swapper] : swappers) {
            if (advances)
                swapper.advance();
            swapper.apply();
            swapper.reportEvents(stepCount, events);
        }
    };
    for (HillBuilder& builder : hills)
        builder.update();
    swapFixtures(false);
    // Platforms first: with last step's velocity a rider would slip.
    for (PathDriver& path : paths)
        path.drive();
    for (const auto& [body, controller] : controllers)
        if (controller->isEnabled())
            controller->drive(stepCount, events);
    if (beforeSolving)
        beforeSolving();
    for (const auto& level : levels)
        level->m_joints->beforeStep();
    world.Step(1.0F / static_cast<float>(settings.stepRate), settings.velocityIterations,
               settings.positionIterations);
    if (hasBlownUp())
        return materials.forgetStep();
    for (const auto& level : levels)
        level->m_joints->afterStep(static_cast<float>(settings.stepRate), stepCount, events);
    swapFixtures(true);
    overlaps.update(stepCount, events);
    materials.report(world, stepCount, events);
    for (const OverlapTracker::Crossing& crossing : overlaps.crossings())
        for (Triggers& ofLevel : triggers)
            ofLevel.handle(crossing, checkpoint, [this](const LevelBody& visitor) { respawn(visitor); });
}

/// A wheel that touches spikes brings back the whole cart. Only what the player steers goes to the
/// checkpoint.
void Runtime::State::respawn(const LevelBody& visitor) {
    for (const auto& level : levels) {
        b2Body* body = level->body(visitor.id);
        if (!body || built.at(body).definition != &visitor || !isDynamic(visitor))
            continue;
        const LevelBody* root = &visitor;
        for (const b2Body* part : assemblyOf(*body))
            if (built.contains(part) && built.at(part).definition->controller)
                root = built.at(part).definition;
        if (std::ranges::any_of(events, [&](const Event& event) {
                return event.type == EventType::Respawn && event.body.data() == root->id.data();
            }))
            return;
        level->teleport(root->id, root->controller ? checkpoint.value_or(root->position) : root->position);
        events.push_back({.type = EventType::Respawn, .step = stepCount, .body = root->id});
    }
}

} // namespace boxwright

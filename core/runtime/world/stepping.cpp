// One step of the world.
#include "core/runtime/contacts/rolling.h"
#include "core/runtime/world/failures.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

void swapFixtures(RuntimeState& state, bool advances) {
    for (const auto& [serial, swapper] : state.swappers) {
        if (advances)
            swapper->advance();
        else
            swapper->apply();
        swapper->reportEvents(state.stepCount, state.events);
    }
}

void driveBodies(RuntimeState& state) {
    state.hits.hold();
    for (const auto& [serial, body] : state.controlled)
        if (body->steering->isEnabled() && body->hitStop.isHolding)
            body->steering->wait();
        else if (body->steering->isEnabled())
            body->steering->drive(state.stepCount, state.events);
    for (const auto& [serial, body] : state.withRootMotion)
        if (!(body->steering && body->steering->isEnabled() && body->definition->controller->walks()))
            driveRootMotion(*body);
}

/// Any friction at all would let a character hang on a wall.
void updateSlipperiness(RuntimeState& state) {
    for (const auto& [serial, body] : state.controlled) {
        const bool isSlippery = body->definition->controller->walks() && body->steering->isEnabled();
        if (std::exchange(body->isSlippery, isSlippery) != isSlippery)
            engine::refreshSurfaces(*state.world, body->body);
    }
}

} // namespace

void RuntimeState::step() {
    events.clear();
    retiredEarlier.clear();
    ++stepCount;
    if (failure)
        failure = findBlownUpBody(*this);
    if (!failure)
        failure = findBuriedBody(*this);
    if (failure)
        return;
    hills.update();
    swapFixtures(*this, false);
    for (const auto& [serial, set] : sequences)
        set->advance();
    // Platforms first: with last step's velocity a rider would slip.
    for (const auto& [rank, path] : paths) {
        path->drive();
        path->reportCues(stepCount, events);
    }
    zones.apply();
    driveBodies(*this);
    if (beforeSolving)
        beforeSolving();
    updateSlipperiness(*this);
    for (const auto& [serial, joints] : watchedJoints)
        joints->updateGears();

    staging.beforeSolving();
    sweeps.beforeSolving();
    engine::step(*world);

    if (engine::mayHaveBlownUp(*world) && (failure = findBlownUpBody(*this)))
        return;
    camera.follow();
    staging.afterSolving();
    // These four read the fixtures as they were solved.
    sweeps.sweepBodies();
    effects.gather(rules, engine::solvedContacts(*world), stepSeconds());
    contacts.gather(*this, engine::solvedContacts(*world));
    if (rules.hasRollingResistance)
        resistRolling(engine::solvedContacts(*world));
    for (const auto& [serial, joints] : watchedJoints)
        joints->breakOverloaded(stepCount, events);
    for (const auto& [serial, set] : sequences)
        set->apply(stepCount, events);
    swapFixtures(*this, true);
    sweeps.sweepTweens();
    for (const auto& [serial, body] : controlled)
        if (!body->hitStop.isHolding)
            body->steering->afterSolving(stepCount, events);
    overlaps.update(*world, stepCount, events);
    std::swap(retired, retiredEarlier);
    effects.report(*world, stepCount, events);
    contacts.report(stepCount, events);
    triggers.carryOutWhatIsDue();
    for (const OverlapTracker::Strike& strike : overlaps.strikes()) {
        hits.respondTo(strike);
        triggers.respondToHit(strike.overlap);
    }
    for (const OverlapTracker::Crossing& crossing : overlaps.crossings())
        triggers.respondTo(crossing);
    killLine.apply();
    triggers.unloadEmptyCopies();
}

} // namespace boxwright

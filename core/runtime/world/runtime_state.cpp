#include "core/runtime/world/runtime_state.h"

#include <utility>

namespace boxwright {

void RuntimeState::configure(const WorldSettings& worldSettings) {
    settings = worldSettings;
    settings.stepRate = std::max(settings.stepRate, 1);
    engine::configure(*world, settings);
}

LevelCopy& RuntimeState::addCopy(std::shared_ptr<Blueprint> blueprint, std::shared_ptr<Blueprint> root,
                                 const Placement& placement) {
    auto made = std::make_unique<LevelCopy>(*this, std::move(blueprint), std::move(root), placement);
    LevelCopy& copy = *made;
    copy.serial = ++lastSerial;
    copies.emplace_hint(copies.end(), copy.serial, std::move(made));
    copiesByFace.emplace(&copy.face, &copy);
    renumber(copy, lastCopyNumber + 1);
    if (copy.joints.needsWatching())
        watchedJoints.emplace(copy.serial, &copy.joints);
    if (!copy.sequences.empty())
        sequences.emplace(copy.serial, &copy.sequences);
    if (!copy.isSpawned()) {
        rules.pairs.add(copy.blueprint->level());
        staging.reset();
        camera.readLevels();
    }
    return copy;
}

LevelCopy& RuntimeState::buildCopy(std::shared_ptr<Blueprint> blueprint, std::shared_ptr<Blueprint> root,
                                   const Placement& placement) {
    if (copies.empty())
        score.beginLevel(stepCount);
    LevelCopy& copy = addCopy(std::move(blueprint), std::move(root), placement);
    const bool hadPlayer = !controlled.empty();
    copy.buildWhatIsMissing([](const LevelBody&) { return true; });
    copy.sequences.begin();
    if (!hadPlayer && (!copy.isSpawned() || !controlled.empty()))
        camera.cut();
    return copy;
}

LevelCopy* RuntimeState::findCopy(const LoadedLevel* loaded) const {
    const auto found = copiesByFace.find(loaded);
    return found == copiesByFace.end() ? nullptr : found->second;
}

void RuntimeState::renumber(LevelCopy& copy, int number) {
    if (const auto old = copiesByNumber.find(copy.number);
        old != copiesByNumber.end() && old->second == &copy)
        copiesByNumber.erase(old);
    copy.number = number;
    copiesByNumber[number] = &copy;
    lastCopyNumber = std::max(lastCopyNumber, number);
}

void RuntimeState::unload(LevelCopy& copy) {
    copy.joints.destroyAll();
    for (const std::unique_ptr<BodyRecord>& record : copy.records)
        if (record)
            copy.destroyBody(*record);
    triggers.forget(copy);
    watchedJoints.erase(copy.serial);
    sequences.erase(copy.serial);
    copiesByFace.erase(&copy.face);
    copiesByNumber.erase(copy.number);
    retired.push_back(std::move(copies.extract(copy.serial).mapped()));
    if (!copy.isSpawned()) {
        rereadPairs();
        staging.reset();
        camera.readLevels();
    }
    if (copies.empty()) {
        checkpoint.reset();
        triggers.guard() = {};
        if (ground)
            engine::destroyBody(*world, std::exchange(ground, {}));
    }
}

void RuntimeState::rereadPairs() {
    rules.pairs.forgetRules();
    for (const auto& [serial, copy] : copies)
        if (!copy->isSpawned())
            rules.pairs.add(copy->blueprint->level());
}

void RuntimeState::enter(BodyRecord& body) {
    const LevelBody& definition = *body.definition;
    const Blueprint::Features features = body.levelCopy.blueprint->featuresOf(definition);
    body.serial = ++lastSerial;
    body.identity = handles.add(body);
    rules.bodies.emplace(body.body, &body);
    rules.hasOneWayShapes = rules.hasOneWayShapes || features.isOneWay;
    rules.hasSurfaceSpeeds = rules.hasSurfaceSpeeds || features.hasSurfaceSpeed;
    rules.hasRollingResistance = rules.hasRollingResistance || features.hasRollingResistance;
    rules.hasSoftPlatforms = rules.hasSoftPlatforms || isSoftPlatform(definition);
    rules.hasCharacters = rules.hasCharacters || (definition.controller && definition.controller->walks());
    rules.hasReporters = rules.hasReporters || definition.reportsContacts;
    body.poseBeforeSolving = {body.start().position, body.start().angle};
    staging.enter(body);
    body.build = features.build;
    body.ignoresStillGround = body.levelCopy.root->level().version > 1 && !definition.animations.empty() &&
                              definition.type != BodyType::Dynamic;
    overlaps.watch(body, body.build.has(Role::Sensor) || body.build.has(Role::Hit),
                   definition.type == BodyType::Kinematic || !definition.animations.empty());
    if (definition.type != BodyType::Static)
        sweeps.watch(body);
    killLine.watch(body);
    score.addCountersOf(definition);
    if (features.hasRootMotion && definition.type != BodyType::Static && !definition.path &&
        definition.parent.empty())
        withRootMotion.emplace(body.serial, &body);
    if (definition.type == BodyType::Dynamic || isSoftPlatform(definition))
        uncheckedBodies.push_back(body.identity);
}

void RuntimeState::leave(BodyRecord& body) {
    overlaps.forget(body);
    sweeps.forget(body);
    killLine.forget(body);
    withRootMotion.erase(body.serial);
    staging.leave(body);
    swappers.erase(body.serial);
    paths.erase({body.parentDepth, body.serial});
    controlled.erase(body.serial);
    rules.bodies.erase(body.body);
    handles.remove(body.identity);
}

BodyRecord* RuntimeState::player() const {
    if (BodyRecord* chosen = handles.find(chosenPlayer))
        return chosen;
    BodyRecord* first = nullptr;
    for (const auto& [serial, body] : controlled) {
        if (body->definition->hasTag("player"))
            return body;
        if (!first && takesButtons(*body->definition))
            first = body;
    }
    return first;
}

void RuntimeState::noteJump(BodyRecord& body) {
    stepOfLastJump = stepCount;
    staging.jump(body);
    if (body.steering && &body == player())
        camera.cut();
}

engine::Body RuntimeState::groundBody() {
    return ground = ground ? ground : engine::createBody(*world, {});
}

} // namespace boxwright

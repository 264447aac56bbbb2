#include "core/runtime/snapshots/copy_restorer.h"

#include "core/runtime/format/json.h"
#include "core/runtime/world/runtime_state.h"

#include <charconv>

namespace boxwright {
namespace {

/// In the order of Level::bodies, with a blank one for each body that the snapshot does not list.
std::vector<const BodySnapshot*> byBodyIndex(const LevelCopy& copy, const CopySnapshot& saved) {
    static const BodySnapshot blank;
    std::vector<const BodySnapshot*> bodies(copy.records.size(), &blank);
    for (const BodySnapshot& body : saved.bodies)
        if (const std::optional<std::size_t> index = copy.blueprint->indexOf(body.id))
            bodies[*index] = &body;
    return bodies;
}

void warnOfMissing(Problems& problems, Place place, const std::string& what) {
    problems.push_back({Severity::Warning,
                        std::move(place),
                        "The level no longer has " + what + ", so its saved state is left out.",
                        {}});
}

/// Contacts go too, so that the world is the same whatever it was before.
void resetBody(BodyRecord& body) {
    const BodyStart start = body.start();
    const bool isStatic = body.definition->type == BodyType::Static;
    if (!isStatic)
        engine::setEnabled(body.body, false);
    if (!isStatic || engine::transformOf(body.body).position() != asFloat32(start.position) ||
        engine::angleOf(body.body) != toFloat(start.angle))
        engine::setPose(body.body, start.position, start.angle);
    engine::setEnabled(body.body, body.definition->enabled);
    engine::setAwake(body.body, true);
    engine::setVelocity(body.body, isStatic ? Vec2() : start.velocity);
    engine::setAngularVelocity(body.body, isStatic ? 0 : start.angularVelocity);
}

void restoreController(BodyRecord& body, const std::optional<ControllerSnapshot>& saved) {
    BuiltInController& steering = *body.steering;
    steering.setEnabled(!saved || saved->isEnabled);
    steering.restart();
    steering.setButtons(saved ? saved->held : Buttons());
    if (saved && saved->settings)
        steering.setSettings(*saved->settings);
    if (CharacterMemory* memory = steering.memory(); memory && saved)
        *memory = *saved;
}

void restoreBody(BodyRecord& body, const BodySnapshot& saved, Problems& problems) {
    body.slot = 0;
    std::from_chars(saved.slot.data(), saved.slot.data() + saved.slot.size(), body.slot);
    body.setReportsContacts(saved.reportsContacts.value_or(body.definition->reportsContacts));
    if (saved.frames && !body.ensureSwapper().restore(*saved.frames))
        warnOfMissing(problems, {{{"body", saved.id}}},
                      "frame " + std::to_string(saved.frames->frame + 1) + " of " +
                          json::inQuotes(saved.frames->animation));
    if (!saved.frames && body.swapper)
        body.swapper->restart();
    body.runtime.hits.setStop(body, saved.hitStop);
    body.rootMotion = saved.rootMotion;
    if (body.steering)
        restoreController(body, saved.controller);
    if (const std::optional<MotionSnapshot>& motion = saved.motion) {
        engine::setPose(body.body, motion->position, motion->angle);
        engine::setVelocity(body.body, motion->velocity);
        engine::setAngularVelocity(body.body, motion->angularVelocity);
    }
    if (body.driver && saved.path)
        body.driver->restore(*saved.path);
    else if (saved.path)
        warnOfMissing(problems, {{{"body", saved.id}}}, "its path");
    engine::setEnabled(body.body, saved.isEnabled.value_or(body.definition->enabled));
}

void restoreMotor(const JointSet::Entry& entry, const JointSnapshot& saved) {
    const JointMotor start = engine::motorAtStart(*entry.definition);
    if (entry.joint && entry.definition->isDrivable())
        engine::setMotor(entry.joint,
                         {saved.motorIsOn.value_or(start.isOn), saved.motorSpeed.value_or(start.speed),
                          saved.motorStrength.value_or(start.strength)});
}

/// In the order of Level::joints.
std::vector<JointSnapshot> byJointIndex(LevelCopy& copy, const CopySnapshot& saved, Problems& problems) {
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const JointSet::Entry& entry : copy.joints.entries())
        indices.emplace(entry.definition->id, indices.size());
    std::vector<JointSnapshot> joints(indices.size());
    for (const JointSnapshot& joint : saved.joints)
        if (const auto found = indices.find(joint.id); found != indices.end())
            joints[found->second] = joint;
        else
            warnOfMissing(problems, {{{"joint", joint.id}}}, "this joint");
    return joints;
}

void restartPaths(LevelCopy& copy, FunctionRef<bool(const LevelBody&)> isWanted) {
    std::vector<BodyRecord*> driven;
    for (const std::unique_ptr<BodyRecord>& record : copy.records)
        if (record && record->driver && isWanted(*record->definition))
            driven.push_back(record.get());
    std::ranges::stable_sort(driven, {}, &BodyRecord::parentDepth);
    for (const BodyRecord* record : driven)
        record->driver->restart();
}

/// An edit of the level may have taken away what it slept on, or buried it.
bool isSupported(const BodyRecord& body) {
    constexpr double steepest = 1.4; // rad
    constexpr double reach = 0.02;   // m
    const std::optional<Touch> ground = body.runtime.touches.ground(body.body, steepest, reach, {});
    return ground && ground->gap > -2 * reach;
}

} // namespace

void restoreCopy(LevelCopy& copy, const CopySnapshot& saved, Problems& problems) {
    for (const BodySnapshot& body : saved.bodies)
        if (!body.isDestroyed && !copy.blueprint->indexOf(body.id))
            warnOfMissing(problems, {{{"body", body.id}}}, "this body");
    const std::vector<const BodySnapshot*> bodies = byBodyIndex(copy, saved);
    const std::vector<JointSnapshot> joints = byJointIndex(copy, saved, problems);
    const std::span<JointSet::Entry> entries = copy.joints.entries();

    // First all is as in the level, since that is where a joint takes its length from.
    for (std::size_t i = 0; i < entries.size(); ++i)
        if ((entries[i].isBroken = joints[i].isBroken) || entries[i].definition->kind == JointKind::Pulley)
            copy.joints.destroy(entries[i]);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (copy.records[i] && bodies[i]->isDestroyed)
            copy.destroyBody(*copy.records[i]);
        else if (copy.records[i])
            resetBody(*copy.records[i]);
    copy.buildWhatIsMissing([&](const LevelBody& body) {
        return !bodies[&body - copy.blueprint->level().bodies.data()]->isDestroyed;
    });
    copy.sequences.restore(saved.sequences, problems);
    restartPaths(copy, [](const LevelBody&) { return true; });

    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (copy.records[i])
            restoreBody(*copy.records[i], *bodies[i], problems);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        restoreMotor(entries[i], joints[i]);
        // A gear holds what its joints were when it was made.
        if (entries[i].definition->kind == JointKind::Gear)
            copy.joints.destroy(entries[i]);
    }
    copy.joints.updateGears();
    for (auto& [sensor, count] : copy.visitorCounts)
        count = 0;
}

void restartBodies(LevelCopy& copy, const std::set<std::string_view>& ids) {
    const auto isWanted = [&](const LevelBody& body) { return ids.contains(body.id); };
    std::set<std::string_view> joints;
    for (const JointSet::Entry& entry : copy.joints.entries())
        if (ids.contains(entry.definition->bodyA) || ids.contains(entry.definition->bodyB))
            joints.insert(entry.definition->id);
    for (JointSet::Entry& entry : copy.joints.entries())
        if (joints.contains(entry.definition->id) || joints.contains(entry.definition->jointA)) {
            entry.isBroken = false;
            restoreMotor(entry, {});
            if (entry.definition->kind == JointKind::Pulley || entry.definition->kind == JointKind::Gear)
                copy.joints.destroy(entry);
        }
    for (const std::string_view id : ids)
        if (BodyRecord* body = copy.find(id)) {
            engine::wakeTouching(body->body);
            resetBody(*body);
        }
    copy.buildWhatIsMissing(isWanted);
    for (const std::string_view id : ids)
        if (BodyRecord* body = copy.find(id)) {
            // The game's number for it stays, and so do the buttons that the player holds.
            BodySnapshot fresh{.slot = std::to_string(body->slot)};
            if (body->steering && takesButtons(*body->definition))
                fresh.controller.emplace().held = body->steering->buttons();
            Problems none;
            restoreBody(*body, fresh, none);
        }
    copy.sequences.restartThoseOf(ids);
    restartPaths(copy, isWanted);
    for (const std::string_view id : ids)
        if (BodyRecord* body = copy.find(id)) {
            engine::wakeOverlapping(body->body);
            engine::setAwake(body->body, body->definition->awake || body->steering);
            copy.runtime.noteJump(*body);
        }
}

void restoreSleep(LevelCopy& copy, const CopySnapshot& saved) {
    const std::vector<const BodySnapshot*> bodies = byBodyIndex(copy, saved);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (const BodyRecord* body = copy.records[i].get();
            body && !body->steering &&
            (bodies[i]->motion ? !bodies[i]->motion->isAwake && isSupported(*body)
                               : !body->definition->awake))
            engine::setAwake(body->body, false);
}

} // namespace boxwright

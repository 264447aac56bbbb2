#include "core/runtime/rules/respawn.h"

#include "core/runtime/joints/assembly.h"
#include "core/runtime/snapshots/copy_restorer.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

using IdSet = std::set<std::string_view>;

/// Bodies that can only start over together: those of a joint, of a sequence, and a child with its parent.
std::vector<IdSet> tiesIn(const Blueprint& blueprint) {
    const Level& level = blueprint.level();
    const auto moves = [&](const std::string& id) {
        const std::optional<std::size_t> index = blueprint.indexOf(id);
        return index && level.bodies[*index].type != BodyType::Static;
    };
    std::vector<IdSet> ties;
    for (const LevelJoint& joint : level.joints)
        if (moves(joint.bodyA) && moves(joint.bodyB))
            ties.push_back({joint.bodyA, joint.bodyB});
    std::map<std::string_view, IdSet> bySequence;
    for (const LevelBody& body : level.bodies) {
        if (!body.parent.empty())
            ties.push_back({body.id, body.parent});
        if (body.path && !body.path->sequence.empty())
            bySequence[body.path->sequence].insert(body.id);
    }
    for (const LevelSequence& sequence : level.sequences)
        for (const LevelTrack& track : sequence.tracks)
            if (!track.body.empty())
                bySequence[sequence.id].insert(track.body);
    for (auto& [sequence, bodies] : bySequence)
        ties.push_back(std::move(bodies));
    return ties;
}

IdSet bodiesToReset(const Blueprint& blueprint) {
    std::vector<std::string_view> unfollowed;
    for (const LevelBody& body : blueprint.level().bodies)
        if (body.resetsOnRespawn)
            unfollowed.emplace_back(body.id);
    if (unfollowed.empty())
        return {};
    const std::vector<IdSet> ties = tiesIn(blueprint);
    std::multimap<std::string_view, const IdSet*> tiesByBody;
    for (const IdSet& tie : ties)
        for (const std::string_view id : tie)
            tiesByBody.emplace(id, &tie);
    IdSet ids;
    while (!unfollowed.empty()) {
        const std::string_view id = unfollowed.back();
        unfollowed.pop_back();
        if (ids.insert(id).second)
            for (auto [tie, end] = tiesByBody.equal_range(id); tie != end; ++tie)
                unfollowed.insert(unfollowed.end(), tie->second->begin(), tie->second->end());
    }
    return ids;
}

/// What an action has spawned was not there at the start, so it goes.
void resetMarkedBodies(RuntimeState& runtime, const LevelCopy& ofPlayer) {
    std::vector<LevelCopy*> unwanted;
    for (const auto& entry : runtime.copies) {
        LevelCopy& copy = *entry.second;
        const IdSet ids = bodiesToReset(*copy.blueprint);
        if (ids.empty())
            continue;
        if (runtime.triggers.hasAdopted(copy) && &copy != &ofPlayer) {
            unwanted.push_back(&copy);
            continue;
        }
        runtime.triggers.cancelIf([&](const Deed& deed) {
            return deed.copy == &copy && (ids.contains(deed.owner->id) || ids.contains(deed.action->target));
        });
        restartBodies(copy, ids);
    }
    for (LevelCopy* copy : unwanted)
        runtime.unload(*copy);
}

} // namespace

BodyRecord& steeredPartOf(BodyRecord& body) {
    BodyRecord* root = &body;
    for (const engine::Body joined : assemblyOf(body.body))
        if (BodyRecord* part = body.runtime.recordOf(joined); part && part->steering)
            root = part;
    return *root;
}

void respawn(BodyRecord& body) {
    RuntimeState& runtime = body.runtime;
    if (body.definition->type != BodyType::Dynamic)
        return;
    BodyRecord& root = steeredPartOf(body);
    if (std::ranges::any_of(runtime.events, [&](const Event& event) {
            return event.type == EventType::Respawn && event.bodyHandle == root.identity;
        }))
        return;
    const bool isPlayer = takesButtons(*root.definition);
    if (isPlayer)
        resetMarkedBodies(runtime, root.levelCopy);
    const Vec2 start = root.start().position;
    root.levelCopy.teleport(root, isPlayer ? runtime.checkpoint.value_or(start) : start);
    runtime.events.push_back({.type = EventType::Respawn,
                              .step = runtime.stepCount,
                              .body = root.definition->id,
                              .bodyHandle = root.identity});
}

} // namespace boxwright

#include "core/runtime/joints/joint_set.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

bool takesPart(engine::Joint joint) {
    return joint && std::ranges::all_of(engine::bodiesOf(joint), engine::isEnabled);
}

} // namespace

JointSet::JointSet(LevelCopy& copy) : m_copy(copy) {
    const std::vector<LevelJoint>& shared = copy.blueprint->level().joints;
    if (copy.placement != Placement()) {
        m_placed = shared;
        place(m_placed, copy.placement);
    }
    for (const LevelJoint& joint : m_placed.empty() ? shared : m_placed) {
        m_indexById.emplace(joint.id, m_entries.size());
        if (joint.kind == JointKind::Gear)
            m_gears.push_back(m_entries.size());
        if (joint.breakForce || joint.breakTorque)
            m_breakable.push_back(m_entries.size());
        m_entries.push_back({&joint});
    }
}

engine::Joint JointSet::find(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? engine::Joint() : m_entries[found->second].joint;
}

void JointSet::buildWhatIsMissing() {
    for (Entry& entry : m_entries) {
        const LevelJoint& joint = *entry.definition;
        if (entry.joint || entry.isBroken || joint.kind == JointKind::Gear)
            continue;
        const BodyRecord* a = m_copy.find(joint.bodyA);
        if (const BodyRecord* b = m_copy.find(joint.bodyB); b && (a || joint.bodyA.empty()))
            entry.joint = engine::createJoint(*m_copy.runtime.world, joint,
                                              a ? a->body : m_copy.runtime.groundBody(), b->body);
    }
    updateGears();
}

/// Box2D would solve a gear with stale data of a disabled body, so a gear exists only while all four of its
/// bodies take part.
void JointSet::updateGears() {
    const auto isLive = [](engine::Joint joint) {
        return takesPart(joint) && engine::typeOf(engine::bodiesOf(joint)[1]) == BodyType::Dynamic;
    };
    for (const std::size_t index : m_gears) {
        Entry& gear = m_entries[index];
        const engine::Joint first = find(gear.definition->jointA);
        const engine::Joint second = find(gear.definition->jointB);
        if (gear.isBroken || !isLive(first) || !isLive(second))
            destroy(gear);
        else if (!gear.joint)
            gear.joint = engine::createGear(*m_copy.runtime.world, *gear.definition, first, second);
    }
}

void JointSet::destroy(Entry& entry) {
    if (!entry.joint)
        return;
    for (const std::size_t index : m_gears)
        if (Entry& gear = m_entries[index];
            &gear != &entry && (gear.definition->jointA == entry.definition->id ||
                                gear.definition->jointB == entry.definition->id))
            destroy(gear);
    engine::destroyJoint(*m_copy.runtime.world, std::exchange(entry.joint, {}));
}

void JointSet::destroyThoseOf(engine::Body body) {
    bool hasJoints = false;
    engine::forEachLink(body, [&](const engine::Link&) { hasJoints = true; });
    for (Entry& entry : hasJoints ? entries() : std::span<Entry>())
        if (entry.joint && std::ranges::count(engine::bodiesOf(entry.joint), body) > 0)
            destroy(entry);
}

void JointSet::destroyAll() {
    for (Entry& entry : m_entries)
        destroy(entry);
}

void JointSet::breakOverloaded(std::int64_t step, std::vector<Event>& events) {
    for (const std::size_t index : m_breakable) {
        Entry& entry = m_entries[index];
        const LevelJoint& joint = *entry.definition;
        if (!takesPart(entry.joint) || std::ranges::none_of(engine::bodiesOf(entry.joint), engine::isAwake))
            continue;
        const engine::JointLoad load = engine::loadOn(*m_copy.runtime.world, entry.joint);
        entry.isBroken = (joint.breakForce && load.force > *joint.breakForce) ||
                         (joint.breakTorque && load.torque > *joint.breakTorque);
        if (!entry.isBroken)
            continue;
        // A gear names no bodies, but moves two.
        const auto handleOf = [&](engine::Body body) {
            const BodyRecord* record = m_copy.runtime.recordOf(body);
            return record ? record->identity : BodyHandle();
        };
        const auto [a, b] = engine::bodiesOf(entry.joint);
        destroy(entry);
        events.push_back({.type = EventType::Break,
                          .step = step,
                          .body = joint.bodyB,
                          .other = joint.bodyA,
                          .name = joint.id,
                          .bodyHandle = handleOf(b),
                          .otherHandle = handleOf(a)});
    }
}

} // namespace boxwright

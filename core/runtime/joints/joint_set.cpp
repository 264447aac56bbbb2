#include "core/runtime/joints/joint_set.h"

#include "core/runtime/joints/joint_builder.h"

namespace boxwright {

JointSet::JointSet(const std::vector<LevelJoint>& joints,
                   const std::function<b2Body&(const std::string&)>& bodyOf) {
    for (const LevelJoint& joint : joints) {
        const bool isGear = joint.kind == JointKind::Gear;
        m_indexById.emplace(joint.id, m_entries.size());
        if (isGear)
            m_gears.push_back(m_entries.size());
        if (joint.breakForce || joint.breakTorque)
            m_breakable.push_back(m_entries.size());
        m_entries.push_back(
            {&joint, isGear ? nullptr : createJoint(joint, bodyOf(joint.bodyA), bodyOf(joint.bodyB))});
    }
    beforeStep();
}

b2Joint* JointSet::find(std::string_view id) const {
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? nullptr : m_entries[found->second].joint;
}

/// Box2D would solve a gear with stale data of a disabled body, so a gear exists only while all four of its
/// bodies take part.
void JointSet::beforeStep() {
    const auto isLive = [](b2Joint* joint) {
        return joint && joint->IsEnabled() && joint->GetBodyB()->GetType() == b2_dynamicBody;
    };
    for (const std::size_t index : m_gears) {
        Entry& gear = m_entries[index];
        b2Joint* first = find(gear.definition->jointA);
        b2Joint* second = find(gear.definition->jointB);
        if (gear.isBroken || !isLive(first) || !isLive(second))
            destroy(gear);
        else if (!gear.joint)
            gear.joint = createGear(*gear.definition, *first, *second);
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
    entry.joint->GetBodyB()->GetWorld()->DestroyJoint(entry.joint);
    entry.joint = nullptr;
}

void JointSet::destroyThoseOf(const b2Body& body) {
    for (Entry& entry : m_entries)
        if (entry.joint && (entry.joint->GetBodyA() == &body || entry.joint->GetBodyB() == &body))
            destroy(entry);
}

void JointSet::afterStep(float stepRate, std::int64_t step, std::vector<Event>& events) {
    for (const std::size_t index : m_breakable) {
        Entry& entry = m_entries[index];
        const LevelJoint& joint = *entry.definition;
        if (!entry.joint || !entry.joint->IsEnabled() ||
            !(entry.joint->GetBodyA()->IsAwake() || entry.joint->GetBodyB()->IsAwake()))
            continue;
        entry.isBroken =
            (joint.breakForce && entry.joint->GetReactionForce(stepRate).Length() > *joint.breakForce) ||
            (joint.breakTorque && std::abs(entry.joint->GetReactionTorque(stepRate)) > *joint.breakTorque);
        if (!entry.isBroken)
            continue;
        destroy(entry);
        events.push_back({.type = EventType::Break,
                          .step = step,
                          .body = joint.bodyB,
                          .other = joint.bodyA,
                          .name = joint.id});
    }
}

} // namespace boxwright

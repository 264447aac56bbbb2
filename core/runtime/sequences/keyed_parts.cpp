#include "core/runtime/sequences/keyed_parts.h"

#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

KeyedParts::Binding KeyedParts::bind(const TrackTarget& target) {
    const Level& level = m_copy.blueprint->level();
    if (!target.joint.empty()) {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(level.joints, target.joint, &LevelJoint::id) - level.joints.begin());
        JointSettings& joint =
            m_joints.try_emplace(index, *m_copy.joints.entries()[index].definition).first->second;
        return {*KeyedField::find(fieldsOf(Tag<JointSettings>{}), &joint, target.key), index, nullptr,
                nullptr, &joint};
    }
    const std::size_t index = *m_copy.blueprint->indexOf(target.body);
    const auto [entry, isNew] = m_bodies.try_emplace(index, KeyedBody{level.bodies[index]});
    KeyedBody& body = entry->second;
    if (isNew)
        place(body.settings, m_copy.placement);
    if (target.shape.empty())
        return {*KeyedField::find(fieldsOf(Tag<BodySettings>{}), &body.settings, target.key), index, &body};
    KeyedShape& shape =
        body.shapes.try_emplace(target.shape, *keyedShapeOf(level.bodies[index], target.shape)).first->second;
    return {*KeyedField::find(fieldsOf(Tag<KeyedShape>{}), &shape, target.key), index, &body, &shape};
}

void KeyedParts::attach(BodyRecord& body) {
    const auto found =
        m_bodies.find(static_cast<std::size_t>(body.definition - m_copy.blueprint->level().bodies.data()));
    if (found == m_bodies.end())
        return;
    body.keyed = &found->second;
    body.ensureSwapper();
}

void KeyedParts::write(const Binding& binding, const KeyedValue& value) {
    BodyRecord* body = binding.body ? m_copy.records[binding.index].get() : nullptr;
    if (binding.joint)
        writeJoint(binding, value);
    else if (!body)
        binding.field.write(value);
    else if (binding.shape)
        writeShape(binding, value, *body);
    else
        writeBody(binding, value, *body);
}

void KeyedParts::writeBody(const Binding& binding, const KeyedValue& value, BodyRecord& body) {
    BodySettings& settings = binding.body->settings;
    settings.enabled = body.isEnabled();
    settings.mirrored = body.isMirrored();
    binding.field.write(value);
    body.animator().setMirrored(settings.mirrored);
    if (settings.enabled != body.isEnabled())
        body.setEnabled(settings.enabled);
}

void KeyedParts::writeShape(const Binding& binding, const KeyedValue& value, BodyRecord& body) {
    KeyedShape& shape = *binding.shape;
    const bool wasEnabled = shape.enabled = std::ranges::count(body.animator().shapesOff(), shape.id) == 0;
    binding.field.write(value);
    if (shape.enabled != wasEnabled)
        body.animator().setShapeEnabled(shape.id, shape.enabled);
    if (binding.field.field().key != "surfaceSpeed")
        return;
    const std::optional<std::uint32_t> number = body.numberOfShape(shape.id);
    for (PieceSlot& slot : body.fixtureSlots)
        if (slot.origin.shapeNumber == number)
            slot.origin.keyedSurfaceSpeed = shape.surfaceSpeed;
    body.runtime.rules.hasSurfaceSpeeds = true;
    engine::refreshSurfaces(*body.runtime.world, body.body);
    engine::wakeTouching(body.body);
}

void KeyedParts::writeJoint(const Binding& binding, const KeyedValue& value) {
    JointSettings& settings = *binding.joint;
    const engine::Joint joint = m_copy.joints.entries()[binding.index].joint;
    const std::optional<JointMotor> running = joint ? engine::motorOf(joint) : std::nullopt;
    if (const bool slides = settings.kind == JointKind::Prismatic; running)
        std::tie(settings.motor, slides ? settings.motorSpeed : settings.motorSpin,
                 slides ? settings.maxForce : settings.maxTorque) =
            std::tie(running->isOn, running->speed, running->strength);
    binding.field.write(value);
    if (running && engine::motorAtStart(settings) != *running)
        engine::setMotor(joint, engine::motorAtStart(settings));
    if (joint && (settings.kind == JointKind::Motor || settings.kind == JointKind::Friction))
        engine::setStrength(joint, settings.maxForce.value_or(0), settings.maxTorque.value_or(0));
}

} // namespace boxwright

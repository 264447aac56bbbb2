// Changes a running simulation's numbers without rebuilding it.
#include "core/runtime/joints/joint_builder.h"
#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/box2d_types.h"

#include <boxwright/level_file.h>
#include <boxwright/simulation.h>

namespace boxwright {

namespace {

template <class Element, class Copy>
void copyEach(std::vector<Element>& into, const std::vector<Element>& from, Copy copy) {
    for (std::size_t i = 0; i < std::min(into.size(), from.size()); ++i)
        copy(into[i], from[i]);
}

auto surfaceOf(auto& fixture) {
    return std::tie(fixture.friction, fixture.restitution, fixture.surfaceSpeed, fixture.traction,
                    fixture.bouncesCharacter);
}

auto motorOf(auto& joint) {
    return std::tie(joint.motor, joint.motorSpin, joint.motorSpeed, joint.maxForce, joint.maxTorque);
}

void copySurface(Fixture& fixture, const Fixture& next) {
    surfaceOf(fixture) = surfaceOf(next);
}

bool differOnlyInTunables(const SharedList<LevelAnimation>& animations,
                          const SharedList<LevelAnimation>& next) {
    if (animations == next)
        return false;
    std::vector<LevelAnimation> tuned = animations;
    copyEach<LevelAnimation>(tuned, next, [](LevelAnimation& animation, const LevelAnimation& nextAnimation) {
        copyEach(animation.frames, nextAnimation.frames, [](LevelFrame& frame, const LevelFrame& nextFrame) {
            static_cast<MassSettings&>(frame) = nextFrame;
            copyEach(frame.fixtures, nextFrame.fixtures, copySurface);
        });
    });
    return next == tuned;
}

/// Assigns in place, since the runtime and the particles point into the level.
void copyTunables(LevelContent& into, const LevelContent& from) {
    copyEach(into.bodies, from.bodies, [&](LevelBody& body, const LevelBody& next) {
        if (body.controller && next.controller && body.controller->kind == next.controller->kind)
            body.controller = next.controller;
        static_cast<MassSettings&>(body) = next;
        copyEach(body.fixtures, next.fixtures, copySurface);
        if (differOnlyInTunables(body.animations, next.animations))
            body.animations = next.animations;
    });
    copyEach(into.joints, from.joints,
             [](LevelJoint& joint, const LevelJoint& next) { motorOf(joint) = motorOf(next); });
}

void copyTunables(Level& into, const Level& from) {
    copyTunables(static_cast<LevelContent&>(into), from);
    into.world.gravity = from.world.gravity;
    into.materialPairs = from.materialPairs;
    into.prefabs = from.prefabs;
    into.version = from.version;
    copyEach(into.materials, from.materials,
             [](LevelMaterial& material, const LevelMaterial& next) { material = next; });
    copyEach(into.effects, from.effects, [](LevelEffect& effect, const LevelEffect& next) { effect = next; });
}

void retune(b2Joint& joint, const LevelJoint& now, const LevelJoint& before) {
    withMotor(joint, [&](auto& motorized) {
        // A trigger may have switched it since.
        if (now.motor != before.motor)
            motorized.EnableMotor(now.motor);
        motorized.SetMotorSpeed(toFloat(now.kind == JointKind::Prismatic ? now.motorSpeed : now.motorSpin));
        if constexpr (requires { motorized.SetMaxMotorForce(0); })
            motorized.SetMaxMotorForce(toFloat(now.maxForce.value_or(0)));
        else
            motorized.SetMaxMotorTorque(toFloat(now.maxTorque.value_or(0)));
    });
    const auto setStrength = [&](auto& limited) {
        limited.SetMaxForce(toFloat(now.maxForce.value_or(0)));
        limited.SetMaxTorque(toFloat(now.maxTorque.value_or(0)));
    };
    if (now.kind == JointKind::Motor)
        setStrength(static_cast<b2MotorJoint&>(joint));
    if (now.kind == JointKind::Friction)
        setStrength(static_cast<b2FrictionJoint&>(joint));
}

} // namespace

bool Simulation::tune(const Level& next) {
    Level trial = *m_level;
    copyTunables(trial, next);
    if (trial != next || hasErrors(validate(next)))
        return false;
    const Level before = *m_level;
    copyTunables(*m_level, next);
    m_runtime->rereadMaterials();
    m_world->SetGravity(toBox2d(next.world.gravity));
    for (std::size_t i = 0; i < next.bodies.size(); ++i) {
        if (!m_loaded->bodies()[i])
            continue;
        b2Body& body = *m_loaded->bodies()[i];
        body.SetAwake(true);
        if (MassSettings mass = next.bodies[i]; mass != before.bodies[i]) {
            mass.center.x = std::copysign(mass.center.x, body.GetLocalCenter().x);
            applyMass(body, mass);
        }
        for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
            if (const Fixture* definition = m_runtime->definitionOf(fixture)) {
                fixture->SetFriction(toFloat(definition->friction));
                fixture->SetRestitution(toFloat(definition->restitution));
            }
    }
    for (b2Contact* contact = m_world->GetContactList(); contact; contact = contact->GetNext()) {
        contact->ResetFriction();
        contact->ResetRestitution();
        contact->SetTangentSpeed(0);
    }
    for (std::size_t i = 0; i < next.joints.size(); ++i)
        if (b2Joint* joint =
                next.joints[i] != before.joints[i] ? m_loaded->joint(next.joints[i].id) : nullptr)
            retune(*joint, next.joints[i], before.joints[i]);
    return true;
}

} // namespace boxwright

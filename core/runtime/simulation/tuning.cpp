// Changes a running simulation's numbers without rebuilding it.
#include "core/runtime/world/runtime_state.h"

#include <boxwright/level_file.h>
#include <boxwright/simulation.h>

namespace boxwright {

namespace {

template <class Element, class Copy>
void copyEach(std::vector<Element>& into, const std::vector<Element>& from, Copy copy) {
    for (std::size_t i = 0; i < std::min(into.size(), from.size()); ++i)
        copy(into[i], from[i]);
}

auto surfaceSettingsOf(auto& fixture) {
    return std::tie(fixture.friction, fixture.restitution, fixture.surfaceSpeed, fixture.traction,
                    fixture.bouncesCharacter, fixture.speedFactor, fixture.rollingResistance);
}

auto motorSettingsOf(auto& joint) {
    return std::tie(joint.motor, joint.motorSpin, joint.motorSpeed, joint.maxForce, joint.maxTorque);
}

void copySurface(Fixture& fixture, const Fixture& next) {
    surfaceSettingsOf(fixture) = surfaceSettingsOf(next);
}

void copyAttack(LevelShape& shape, const LevelShape& next) {
    std::tie(shape.damage, shape.knockback, shape.hitStop) =
        std::tie(next.damage, next.knockback, next.hitStop);
}

bool differOnlyInTunables(const SharedList<LevelAnimation>& animations,
                          const SharedList<LevelAnimation>& next) {
    if (animations == next)
        return false;
    std::vector<LevelAnimation> tuned = animations;
    copyEach<LevelAnimation>(tuned, next, [](LevelAnimation& animation, const LevelAnimation& nextAnimation) {
        copyEach(animation.frames, nextAnimation.frames, [](LevelFrame& frame, const LevelFrame& nextFrame) {
            static_cast<MassSettings&>(frame) = nextFrame;
            const auto copySurfaces = [](auto& form, const auto& nextForm) {
                copyEach(form.fixtures, nextForm.fixtures, copySurface);
            };
            copySurfaces(frame, nextFrame);
            copyEach(frame.inBetweens, nextFrame.inBetweens, copySurfaces);
            copyEach(frame.inBetweensBack, nextFrame.inBetweensBack, copySurfaces);
            copyEach(frame.shapes, nextFrame.shapes, copyAttack);
            frame.links = nextFrame.links;
            frame.soundFile = nextFrame.soundFile;
            if (frame.move != Vec2())
                frame.move = nextFrame.move;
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
        copyEach(body.shapes, next.shapes, [](LevelShape& shape, const LevelShape& nextShape) {
            copyAttack(shape, nextShape);
            for (const auto list : {&Trigger::onEnter, &Trigger::onExit, &Trigger::onHit})
                copyEach(shape.*list, nextShape.*list, [](Action& action, const Action& nextAction) {
                    std::tie(action.height, action.delay) = std::tie(nextAction.height, nextAction.delay);
                });
            if (shape.zone && nextShape.zone)
                shape.zone = nextShape.zone;
        });
        body.meshes = next.meshes;
        body.images = next.images;
        body.tiles = next.tiles;
        if (differOnlyInTunables(body.animations, next.animations))
            body.animations = next.animations;
    });
    copyEach(into.joints, from.joints, [](LevelJoint& joint, const LevelJoint& next) {
        motorSettingsOf(joint) = motorSettingsOf(next);
    });
}

void copyTunables(Level& into, const Level& from) {
    copyTunables(static_cast<LevelContent&>(into), from);
    into.world.gravity = from.world.gravity;
    into.world.background = from.world.background;
    into.world.killY = from.world.killY;
    into.world.camera = from.world.camera;
    into.layers = from.layers;
    into.textures = from.textures;
    into.materialPairs = from.materialPairs;
    into.prefabs = from.prefabs;
    into.version = from.version;
    copyEach(into.materials, from.materials,
             [](LevelMaterial& material, const LevelMaterial& next) { material = next; });
    copyEach(into.effects, from.effects, [](LevelEffect& effect, const LevelEffect& next) { effect = next; });
}

void retune(engine::Joint joint, const LevelJoint& now, const LevelJoint& before) {
    if (const std::optional<JointMotor> running = engine::motorOf(joint)) {
        JointMotor motor = engine::motorAtStart(now);
        // A trigger may have switched it since.
        if (now.motor == before.motor)
            motor.isOn = running->isOn;
        engine::setMotor(joint, motor);
    }
    if (now.kind == JointKind::Motor || now.kind == JointKind::Friction)
        engine::setStrength(joint, now.maxForce.value_or(0), now.maxTorque.value_or(0));
}

} // namespace

bool Simulation::tune(const Level& next) {
    Level trial = *m_level;
    copyTunables(trial, next);
    if (trial != next || hasErrors(validate(next)))
        return false;
    const Level before = *m_level;
    copyTunables(*m_level, next);
    RuntimeState& state = RuntimeState::of(*m_runtime);
    const LevelCopy& copy = LevelCopy::of(*m_loaded);
    state.rereadPairs();
    state.staging.reset();
    state.settings.background = next.world.background;
    state.settings.killY = next.world.killY;
    state.settings.camera = next.world.camera;
    state.rules.hasSurfaceSpeeds = state.rules.hasRollingResistance = true;
    engine::setGravity(*state.world, state.settings.gravity = next.world.gravity);
    for (std::size_t i = 0; i < next.bodies.size(); ++i) {
        if (!copy.records[i])
            continue;
        const engine::Body body = copy.records[i]->body;
        engine::setAwake(body, true);
        if (MassSettings mass = next.bodies[i]; mass != before.bodies[i]) {
            mass.center.x = std::copysign(mass.center.x, engine::localCenterOf(body).x);
            engine::applyMass(body, mass);
        }
        engine::refreshSurfaces(*state.world, body);
    }
    for (std::size_t i = 0; i < next.joints.size(); ++i)
        if (const engine::Joint joint =
                next.joints[i] != before.joints[i] ? copy.joints.find(next.joints[i].id) : engine::Joint())
            retune(joint, next.joints[i], before.joints[i]);
    return true;
}

} // namespace boxwright

#include "core/runtime/world/box2d_types.h"

#include <boxwright/simulation.h>

#include <box2d/box2d.h>

#include <algorithm>

namespace boxwright {
namespace {

constexpr float gripFrequency = 5; ///< Hz
constexpr float gripDampingRatio = 0.7F;
constexpr float gripAcceleration = 1000; ///< m/s²

bool isNear(const b2Body& body, const b2CircleShape& probe) {
    const b2Transform identity({0, 0}, b2Rot(0));
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (int32 child = 0; child < fixture->GetShape()->GetChildCount(); ++child)
            if (b2TestOverlap(fixture->GetShape(), child, &probe, 0, body.GetTransform(), identity))
                return true;
    return false;
}

} // namespace

Simulation::Simulation(const WorldSettings& settings)
    : m_world(std::make_unique<b2World>(b2Vec2(0, 0))),
      m_runtime(std::make_unique<Runtime>(*m_world, settings)) {}

Simulation::~Simulation() = default;

Outcome<std::unique_ptr<Simulation>> Simulation::start(const std::shared_ptr<const Level>& level) {
    std::unique_ptr<Simulation> simulation(new Simulation(level->world));
    simulation->m_level = std::make_shared<Level>(*level);
    auto loaded = simulation->m_runtime->load(simulation->m_level);
    if (!loaded.value)
        return {std::nullopt, std::move(loaded.problems)};
    simulation->m_loaded = *loaded.value;
    return {std::move(simulation), std::move(loaded.problems)};
}

void Simulation::step() {
    m_runtime->step();
    if (m_makesParticles)
        m_particles.step(*m_runtime);
    else
        m_particles.clear();
}

BodyState Simulation::state(std::size_t index) const {
    if (!m_loaded->bodies()[index])
        return {};
    const b2Body& body = *m_loaded->bodies()[index];
    return {fromBox2d(body.GetPosition()), body.GetAngle(), fromBox2d(body.GetLinearVelocity())};
}

bool Simulation::grab(Vec2 point, double reach) {
    release();
    b2CircleShape probe;
    probe.m_p = toBox2d(point);
    probe.m_radius = toFloat(reach);
    if (!probe.m_p.IsValid())
        return false;
    std::optional<std::size_t> front;
    for (std::size_t i = 0; i < level().bodies.size(); ++i) {
        if (!m_loaded->bodies()[i])
            continue;
        const b2Body& body = *m_loaded->bodies()[i];
        const bool isBehind = front && level().bodies[i].order < level().bodies[*front].order;
        if (body.GetType() == b2_dynamicBody && body.IsEnabled() && !isBehind && isNear(body, probe))
            front = i;
    }
    if (!front)
        return false;
    const b2BodyDef anchor;
    b2MouseJointDef joint;
    joint.bodyA = m_world->CreateBody(&anchor);
    joint.bodyB = m_loaded->bodies()[*front];
    joint.target = probe.m_p;
    joint.maxForce = gripAcceleration * joint.bodyB->GetMass();
    b2LinearStiffness(joint.stiffness, joint.damping, gripFrequency, gripDampingRatio, joint.bodyA,
                      joint.bodyB);
    m_grip = static_cast<b2MouseJoint*>(m_world->CreateJoint(&joint));
    joint.bodyB->SetAwake(true);
    return true;
}

void Simulation::dragTo(Vec2 point) {
    if (m_grip && toBox2d(point).IsValid())
        m_grip->SetTarget(toBox2d(point));
}

void Simulation::release() {
    if (m_grip)
        m_world->DestroyBody(m_grip->GetBodyA());
    m_grip = nullptr;
}

std::optional<Vec2> Simulation::grip() const {
    return m_grip ? std::optional(fromBox2d(m_grip->GetAnchorB())) : std::nullopt;
}

} // namespace boxwright

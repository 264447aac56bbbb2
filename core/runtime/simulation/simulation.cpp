#include "core/runtime/world/runtime_state.h"

#include <boxwright/simulation.h>

namespace boxwright {

struct Simulation::Grip {
    BodyHandle held;
    engine::Joint joint; ///< Box2D destroys it with the held body.
    engine::Body anchor;
    Vec2 point; ///< In the held body's coordinates.
};

Simulation::Simulation() = default;

Simulation::~Simulation() = default;

Outcome<std::unique_ptr<Simulation>> Simulation::start(const std::shared_ptr<const Level>& level) {
    Outcome<std::unique_ptr<Runtime>> runtime = Runtime::create(level->world);
    if (!runtime.value)
        return {std::nullopt, std::move(runtime.problems)};
    std::unique_ptr<Simulation> simulation(new Simulation);
    simulation->m_level = std::make_shared<Level>(*level);
    simulation->m_runtime = std::move(*runtime.value);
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
    const LoadedBody* body = m_loaded->at(index);
    return body ? body->state() : BodyState();
}

bool Simulation::grab(Vec2 point, double reach) {
    constexpr double frequency = 5; // Hz
    constexpr double dampingRatio = 0.7;
    constexpr float acceleration = 1000; // m/s²
    release();
    const BodyRecord* front = nullptr;
    for (const CastHit& hit : m_runtime->overlapping(CirclePiece{std::max(reach, 0.0), point}, {},
                                                     {.sensors = true, .hits = true, .hurts = true}))
        if (const BodyRecord* body = RuntimeState::of(*m_runtime).handles.find(hit.body);
            body && engine::typeOf(body->body) == BodyType::Dynamic &&
            !(front && body->definition->order < front->definition->order))
            front = body;
    if (!front)
        return false;
    const engine::Joint joint = engine::createGrip(*front->runtime.world, front->body, point, frequency,
                                                   dampingRatio, acceleration * toFloat(front->mass()));
    m_grip = std::make_unique<Grip>(Grip{front->identity, joint, engine::bodiesOf(joint)[0],
                                         engine::transformOf(front->body).toLocal(point)});
    engine::setAwake(front->body, true);
    return true;
}

void Simulation::dragTo(Vec2 point) {
    if (grip() && std::isfinite(toFloat(length(point))))
        engine::moveGrip(m_grip->joint, point);
}

void Simulation::release() {
    if (m_grip)
        engine::destroyBody(*RuntimeState::of(*m_runtime).world, m_grip->anchor);
    m_grip.reset();
}

std::optional<Vec2> Simulation::grip() const {
    const LoadedBody* held = m_grip ? m_runtime->find(m_grip->held) : nullptr;
    return held ? std::optional(engine::transformOf(held->native()).toWorld(m_grip->point)) : std::nullopt;
}

} // namespace boxwright

#include "core/runtime/engine/engine.h"

#include <boxwright/particles.h>

namespace boxwright {

namespace {

/// Returns false if nothing is in the way.
bool bounce(Particle& particle, Vec2 target, const NativeWorld& world) {
    constexpr double bounciness = 0.35;
    constexpr double grip = 0.3;
    constexpr double clearance = 0.01; // m
    const auto hit = engine::castRay(world, particle.position, target,
                                     [](const engine::Hit& any) { return !any.isSensor; });
    if (!hit)
        return false;
    const Vec2 surface = engine::velocityAt(hit->body, hit->point);
    const Vec2 relative = particle.velocity - surface;
    const Vec2 across = hit->normal * dot(relative, hit->normal);
    particle.velocity = surface + (relative - across) * (1 - grip) - across * bounciness;
    particle.position = hit->point + hit->normal * clearance;
    return true;
}

} // namespace

ParticleSystem::ParticleSystem(std::size_t budget, std::uint32_t seed) : m_budget(budget), m_random(seed) {}

/// The standard's distributions differ between libraries; its generators do not.
double ParticleSystem::random(double least, double greatest) {
    return std::lerp(least, greatest, static_cast<double>(m_random()) / std::minstd_rand::modulus);
}

void ParticleSystem::step(const Runtime& runtime) {
    const NativeWorld& world = runtime.world();
    advance(runtime.stepSeconds(), runtime.gravity(), &world);
    for (const Event& event : runtime.events())
        if (event.type == EventType::Effect)
            spawn(event.emission, runtime.stepSeconds());
}

void ParticleSystem::spawn(const Emission& emission, double seconds) {
    const LevelEffect& effect = *emission.effect;
    const double wanted = isLasting(emission.cause)
                              ? std::min(effect.rate * emission.intensity, effect.maxRate) * seconds
                              : std::min(effect.burst * emission.intensity, effect.maxRate * burstSeconds);
    // A fraction of a particle is the chance of one.
    for (double left = std::min(wanted + random(0, 1), static_cast<double>(m_budget)); left >= 1; --left) {
        const Vec2 direction = rotated(emission.normal, random(-effect.spread, effect.spread));
        const bool isAtSecond = emission.secondPoint && std::fmod(left, 2) >= 1;
        Particle particle{&effect, isAtSecond ? *emission.secondPoint : emission.point,
                          direction * random(effect.speed.x, effect.speed.y)};
        particle.velocity = particle.velocity + emission.velocity * (effect.inherit * random(0.5, 1.5));
        particle.life = std::max(random(effect.life.x, effect.life.y), 1e-3);
        particle.scale = random(1 - effect.sizeVariation, 1 + effect.sizeVariation);
        if (effect.look == ParticleLook::Sprite)
            particle.chance = random(0, 1);
        if (m_particles.size() < m_budget)
            m_particles.push_back(particle);
        else
            m_particles[m_nextReplaced++ % m_budget] = particle;
    }
}

void ParticleSystem::advance(double seconds, Vec2 gravity, const NativeWorld* world) {
    for (Particle& particle : m_particles) {
        const LevelEffect& effect = *particle.effect;
        particle.age += seconds;
        particle.velocity = (particle.velocity + gravity * (effect.gravityScale * seconds)) /
                            (1 + std::max(effect.drag, 0.0) * seconds);
        const Vec2 target = particle.position + particle.velocity * seconds;
        if (!effect.bounces || !world || !bounce(particle, target, *world))
            particle.position = target;
    }
    if (std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; }) >
        0)
        m_nextReplaced = 0;
}

} // namespace boxwright

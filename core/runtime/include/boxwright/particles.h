// Turns effect events into particles for a game to draw. It only reads the world.
#pragma once

#include <boxwright/particle.h>
#include <boxwright/runtime.h>

#include <random>

namespace boxwright {

class ParticleSystem {
public:
    /// The same seed and events give the same particles. At the budget, a new one replaces an old one.
    explicit ParticleSystem(std::size_t budget = 4000, std::uint32_t seed = 1);

    /// Call after each Runtime::step().
    void step(const Runtime& runtime);
    /// The two halves of step(), for effects of the game's own. `seconds` is how long a slide lasted; `world`
    /// may be null.
    void spawn(const Emission& emission, double seconds);
    void advance(double seconds, Vec2 gravity, const NativeWorld* world);

    std::span<const Particle> particles() const { return m_particles; }

    void clear() { m_particles.clear(); }

private:
    double random(double least, double greatest);

    std::size_t m_budget;
    std::size_t m_nextReplaced = 0;
    std::minstd_rand m_random;
    std::vector<Particle> m_particles;
};

} // namespace boxwright

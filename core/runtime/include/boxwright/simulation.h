// A level in a world of its own, as the editor's preview and `boxwright simulate` run it.
#pragma once
#include <boxwright/particles.h>
#include <boxwright/runtime.h>

namespace boxwright {

class Simulation {
public:
    /// Every start is a fresh world, which is what makes two runs agree bit for bit.
    static Outcome<std::unique_ptr<Simulation>> start(const std::shared_ptr<const Level>& level);
    ~Simulation();

    void step();

    /// None are made until this is turned on.
    void setMakesParticles(bool isOn) { m_makesParticles = isOn; }

    std::span<const Particle> particles() const { return m_particles.particles(); }

    Runtime& runtime() const { return *m_runtime; }

    LoadedLevel& loaded() const { return *m_loaded; }

    const Level& level() const { return m_loaded->level(); }

    /// Of the body at `index` in Level::bodies.
    BodyState state(std::size_t index) const;

    /// Takes over the controllers, zones, materials, pairs, effects, masses, motors and gravity of `next`
    /// while it runs. False, with nothing changed, if `next` differs in more.
    bool tune(const Level& next);

    /// Takes hold of the frontmost dynamic body within `reach` meters of the point, if there is one.
    bool grab(Vec2 point, double reach);
    void dragTo(Vec2 point);
    void release();
    /// Where the held body is held, in the world.
    std::optional<Vec2> grip() const;

private:
    struct Grip;
    Simulation();
    std::shared_ptr<Level> m_level; ///< A copy of its own, which tuning changes in place.
    std::unique_ptr<Runtime> m_runtime;
    LoadedLevel* m_loaded = nullptr;
    std::unique_ptr<Grip> m_grip;
    ParticleSystem m_particles;
    bool m_makesParticles = false;
};

} // namespace boxwright

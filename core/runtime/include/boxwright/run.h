// A simulation that records its inputs, so that it can go back to any moment and be played again.
#pragma once

#include <boxwright/input.h>
#include <boxwright/simulation.h>

namespace boxwright {

class Run {
public:
    /// `script` is in the order of its steps.
    static Outcome<std::unique_ptr<Run>> start(std::shared_ptr<const Level> level,
                                               std::vector<Input> script = {});

    Simulation& simulation() const { return *m_simulation; }

    std::int64_t stepCount() const { return m_simulation->runtime().stepCount(); }

    const std::vector<Input>& inputs() const { return m_inputs; }

    /// Whether recorded inputs lie ahead.
    bool isReplaying() const { return m_next < m_inputs.size(); }

    Buttons buttons() const { return m_buttons; }

    void step();
    /// Acts now and is recorded. It replaces the inputs that lay ahead; a tuning replaces only the tunings.
    /// False if it had no effect.
    bool give(const decltype(Input::what)& what);
    /// Going back builds a fresh world and plays the inputs again, which is the only way to the same bits.
    void seek(std::int64_t step);

private:
    Run() = default;
    bool apply(const Input& input);

    std::shared_ptr<const Level> m_level;
    std::unique_ptr<Simulation> m_simulation;
    std::vector<Input> m_inputs;
    std::size_t m_next = 0;
    Buttons m_buttons;
};

/// The way of the character's origin through a jump to the right at full speed, as offsets, until it is
/// `depth` meters below its start.
std::vector<Vec2> jumpArc(const WorldSettings& world, const LevelBody& character, bool holdsJump,
                          double depth);

} // namespace boxwright

// What the character, the patrol and the vehicle have in common, beyond what a game sees of them.
#pragma once
#include <boxwright/controller.h>
#include <boxwright/level.h>

namespace boxwright {

struct CharacterMemory;
struct ZonesAround;

class BuiltInController : public Controller {
public:
    explicit BuiltInController(const LevelBody& definition) : m_definition(definition) {}

    using Controller::buttons;

    ControllerSettings settings() const override { return current(); }

    bool setSettings(const ControllerSettings& settings) override;

    /// Those that the game has set, if it has.
    const OutOfLine<ControllerSettings>& changedSettings() const { return m_changed; }

    /// What it carries from one step to the next, or null if it has nothing.
    virtual CharacterMemory* memory() { return nullptr; }

    /// As in the level.
    virtual void restart() { m_changed.reset(); }

    /// They hold for the next drive(). False if the body is to float and be blown like any other.
    virtual bool takeZones(const ZonesAround&) { return false; }

    /// The velocity that throws it so high, for which it is then ready. Nothing if it flies as any body does.
    virtual std::optional<Vec2> launch(double) { return std::nullopt; }

    /// The runtime calls it in place of drive() during a hit-stop.
    virtual void wait() {}

    /// The runtime calls it after the world's step, also while it is switched off.
    virtual void afterSolving(std::int64_t, std::vector<Event>&) {}

protected:
    const ControllerSettings& current() const { return m_changed ? *m_changed : *m_definition.controller; }

    const LevelBody& definition() const { return m_definition; }

private:
    const LevelBody& m_definition;
    OutOfLine<ControllerSettings> m_changed;
};

/// From -1 at the left to 1.
double steeringOf(const Buttons& buttons);

} // namespace boxwright

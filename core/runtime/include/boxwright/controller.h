// Steers one body from buttons. LoadedLevel::controller() gives it.
#pragma once

#include <boxwright/event.h>
#include <boxwright/gameplay.h>
#include <boxwright/native.h>

namespace boxwright {

class Controller {
public:
    virtual ~Controller() = default;

    /// They stay held until the next call.
    void setButtons(Buttons buttons) { m_buttons = buttons; }

    /// Off leaves the body to Box2D and the game.
    void setEnabled(bool isEnabled) {
        if (m_isEnabled && !isEnabled)
            letGo();
        m_isEnabled = isEnabled;
    }

    bool isEnabled() const { return m_isEnabled; }

    /// As of the start of the last step. For a vehicle, whether a wheel touches something.
    virtual bool isGrounded() const = 0;

    /// As of the last step. A vehicle always gives Move::Stand.
    virtual Move move() const { return Move::Stand; }

    /// The level's, until setSettings() is called.
    virtual ControllerSettings settings() const { return {}; }

    /// For this body alone, such as after a power-up. A snapshot keeps them. False, with nothing changed, for
    /// another kind or for a number that no level could hold.
    virtual bool setSettings(const ControllerSettings&) { return false; }

    /// The runtime calls it before the world's step.
    virtual void drive(std::int64_t step, std::vector<Event>& events) = 0;

    /// The runtime calls it after a teleport.
    virtual void letGo() {}

#if BOXWRIGHT_BOX2D == 2
    /// For a game that derives a controller of its own, and calls this from its listener.
    virtual void preSolve(b2Contact&) {}
#endif

protected:
    const Buttons& buttons() const { return m_buttons; }

private:
    Buttons m_buttons;
    bool m_isEnabled = true;
};

} // namespace boxwright

// Steers one body from buttons. LoadedLevel::controller() gives it.
#pragma once

#include <boxwright/event.h>
#include <boxwright/gameplay.h>

class b2Contact;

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

    /// The runtime calls these: before the world's step, for each of the body's contacts, and after a
    /// teleport.
    virtual void drive(std::int64_t step, std::vector<Event>& events) = 0;

    virtual void preSolve(b2Contact&) {}

    virtual void letGo() {}

protected:
    const Buttons& buttons() const { return m_buttons; }

private:
    Buttons m_buttons;
    bool m_isEnabled = true;
};

} // namespace boxwright

// Reads the gamepads that are plugged in, through SDL.
#pragma once
#include <boxwright/gameplay.h>

namespace boxwright {

/// SDL is started at the first reading, and only its gamepad part.
class Gamepads {
public:
    Gamepads() = default;
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// What is held on any of them now. It notices those that have come or gone.
    Buttons read();

private:
    std::optional<bool> m_isStarted;
};

} // namespace boxwright

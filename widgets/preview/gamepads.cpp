#include "widgets/preview/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>

namespace boxwright {
namespace {

void addHeld(SDL_GameController* pad, Buttons& held) {
    constexpr double deadZone = 0.2; // A worn stick rests this far off its middle.
    constexpr double fullTilt = 0.9;
    constexpr double notches = 16; // A trembling thumb would otherwise be recorded at every step.
    constexpr double upOrDown = 0.6;
    const auto isDown = [pad](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const auto tiltOf = [pad](SDL_GameControllerAxis axis) {
        return SDL_GameControllerGetAxis(pad, axis) / double{SDL_JOYSTICK_AXIS_MAX};
    };
    const double x = tiltOf(SDL_CONTROLLER_AXIS_LEFTX);
    const double y = tiltOf(SDL_CONTROLLER_AXIS_LEFTY);
    if (const double share = std::clamp((std::abs(x) - deadZone) / (fullTilt - deadZone), 0.0, 1.0);
        share > 0)
        held.axis = std::copysign(std::ceil(share * notches) / notches, x);
    held.left = held.left || isDown(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    held.right = held.right || isDown(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    held.up = held.up || isDown(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -upOrDown;
    held.down = held.down || isDown(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > upOrDown;
    held.jump = held.jump || isDown(SDL_CONTROLLER_BUTTON_A);
    held.action = held.action || isDown(SDL_CONTROLLER_BUTTON_X);
    held.dash = held.dash || isDown(SDL_CONTROLLER_BUTTON_B) || isDown(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
}

} // namespace

Gamepads::~Gamepads() {
    if (m_isStarted.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Buttons Gamepads::read() {
    if (!m_isStarted) {
        // The window and the signals are Qt's.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_isStarted = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    Buttons held;
    if (!*m_isStarted)
        return held;
    SDL_GameControllerUpdate();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (!pad && SDL_IsGameController(i))
            pad = SDL_GameControllerOpen(i);
        if (pad)
            addHeld(pad, held);
    }
    return held;
}

} // namespace boxwright

// Ready-made ways for a character to move.
#pragma once
#include <boxwright/gameplay.h>

#include <span>
#include <string_view>

namespace boxwright {

struct Feel {
    std::string_view name;
    std::string_view help;
    ControllerSettings settings;
};

std::span<const Feel> feels();
/// The feel's numbers and flags, with the animations, their settings and the steepest slope of `settings`.
ControllerSettings withFeel(const ControllerSettings& settings, const Feel& feel);

} // namespace boxwright

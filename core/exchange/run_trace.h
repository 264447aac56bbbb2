// The lines that `boxwright simulate` prints.
#pragma once
#include "core/runtime/playback/playback.h"

namespace boxwright {

/// Fails, naming the body, if the simulation has blown up.
Outcome<std::string> traceLine(const Playback& run, std::span<const Event> events);

} // namespace boxwright

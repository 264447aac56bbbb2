// The lines that `boxwright simulate` prints.
#pragma once
#include <boxwright/simulation.h>

namespace boxwright {

/// Fails, naming the body, if the simulation has blown up.
Outcome<std::string> traceLine(const Simulation& simulation, std::span<const Event> events);

} // namespace boxwright

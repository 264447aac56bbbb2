// Plays a route from the start in a fresh world, as the editor and a game would.
#pragma once
#include "core/explore/crew.h"

namespace boxwright {

/// A route with where it leads. A search can follow it from any of its points.
struct Trace {
    Route route;
    std::vector<Vec2> positions; ///< The player's at the start, and after each step.
    std::vector<bool> supported; ///< The same steps.
    std::vector<int> progress;   ///< The same steps: how many levers are pulled.
    std::set<std::size_t> entered;
    std::vector<Moment> moments;  ///< One for each `momentStride` steps, if they were asked for.
    Ending ending = Ending::None; ///< The route is cut off there.
    int respawns = 0;

    static constexpr std::size_t momentStride = 30;

    bool wins() const { return ending == Ending::Won; }
};

Trace replayed(Probe& probe, const Route& route, const Goal& goal, bool keepsMoments = false);
Trace replayed(Crew& crew, const Route& route, const Goal& goal, bool keepsMoments = false);

} // namespace boxwright

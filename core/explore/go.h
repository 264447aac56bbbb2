// One go of a search: it starts from a known state, makes moves, and notes what is new.
#pragma once
#include "core/explore/archive.h"
#include "core/explore/pilot.h"

namespace boxwright {

/// What all goes of one search have in common.
struct Plan {
    Goal goal;
    std::vector<std::shared_ptr<const Trace>> guides;
    /// With these it races: it keeps to spots that lead to the goal, and to what can still beat `costToBeat`.
    std::unordered_map<SpotKey, Atlas::Bearing> bearings;
    int costToBeat = INT_MAX;
    double greed = 2;     ///< In a race, what a step that is still to go weighs against one that is gone.
    bool isExact = false; ///< Every go plays its way from the start, so all that it finds is true.
    bool surveys = false; ///< It also looks for every sensor, and for ways out of dead ends.
    std::uint64_t seed = 0;

    bool races() const { return !bearings.empty(); }
};

struct GoResult {
    Journal journal;
    std::vector<Find> finds;
    int cost = 0;
};

struct GoStart {
    std::optional<Foothold> foothold; ///< Without one, the level's start.
    const Route* script = nullptr;    ///< It is played first.
    std::optional<Vec2> lure;         ///< In place of the plan's.
    std::uint64_t seed = 0;
};

/// It only reads the archive and the atlas. `isLate` ends it early.
GoResult playGo(Probe& probe, const GoStart& start, const Plan& plan, const Archive& archive,
                const Atlas& atlas, const std::function<bool()>& isLate);

} // namespace boxwright

// What a playtester saves from a published page, and how it compares with a replay here.
#pragma once
#include "core/document/runs/runs.h"

namespace boxwright {

/// One go at one level.
struct Attempt {
    std::string level; ///< The project's name.
    std::string player;
    int stepRate = 60;
    int steps = 0;
    bool finished = false;
    std::vector<CounterValue> counters; ///< At the start.
    std::vector<HeldButtons> input;
    std::vector<std::array<double, 3>>
        poses; ///< The player's x, y and angle after each step, until it is removed.

    bool operator==(const Attempt&) const = default;
};

/// There is at least one.
Outcome<std::vector<Attempt>> readPlaytest(std::string_view json);
/// It lets go of all buttons at the end.
std::vector<Input> scriptOf(const Attempt& attempt);

struct Parting {
    std::int64_t step = 0;
    Vec2 recorded; ///< Where the playtester was then.
};

/// Plays `run`, which has the attempt's script, until the player is 1 cm or 0.01 rad from its recorded pose.
std::optional<Parting> findParting(Playback& run, const Attempt& attempt);

} // namespace boxwright

// Makes a winning route short and calm, and rates its jumps.
#pragma once
#include "core/explore/search.h"

namespace boxwright {

// Both take and give a true, winning trace.
/// Races from the start along the quickest ways that the atlas knows.
Trace shortened(Crew& crew, Atlas& atlas, Trace best, std::uint64_t seed, const Limit& limit);
/// Takes out the presses and pauses that make no difference.
Trace smoothed(Crew& crew, Trace best, const Limit& limit);

/// A press of jump, and how many steps earlier or later it lands just as well.
struct JumpWindow {
    static constexpr int widest = 12; ///< It looks no further to either side.

    int step = 0;
    int landing = 0;
    int early = 0;
    int late = 0;

    int width() const { return early + 1 + late; }

    bool operator==(const JumpWindow&) const = default;
};

/// Jumps that the limit leaves no time for are left out.
std::vector<JumpWindow> rateJumps(Crew& crew, const Route& route, const Limit& limit);

} // namespace boxwright

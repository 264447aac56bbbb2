// What a designer would want to know of a search, as problems with a place and a route to watch.
#pragma once
#include "core/explore/search.h"

namespace boxwright {

enum class FindingKind { Goal, Pickup, Trap, WayOut, Skipped };

struct Finding {
    FindingKind kind;
    Problem problem;
    Route route; ///< A true one. It is empty if none was confirmed in time.
};

/// Whether some place has no known way out, and has not yet been tried often enough to call it a trap.
bool hasOpenDeadEnds(const Atlas& atlas);

/// `effort` is such as "10 s". `isWon` says that a true route to the goal is known.
std::vector<Finding> findingsIn(Crew& crew, Atlas& atlas, bool isWon, const std::string& effort,
                                const Limit& limit);
/// Searches for wins that pass by a switch or a checkpoint.
std::vector<Finding> findSkips(Crew& crew, Atlas& atlas, const Trace& win, std::uint64_t seed,
                               const Limit& limit);

} // namespace boxwright

// The worlds that play at the same time, and the budget that they share.
#pragma once
#include "core/explore/probe.h"

#include <chrono>

namespace boxwright {

struct Budget {
    double seconds = 10;
    std::int64_t steps = 0; ///< Unless it is 0, it counts in place of the seconds.
};

/// A point in the budget: whichever of the two comes first.
struct Limit {
    double share = 1;
    std::int64_t steps = std::numeric_limits<std::int64_t>::max();
};

/// A world remembers its past in its last bits. So the number of worlds goes by the level and not by the
/// cores, and each task has its world: the result is then the same on any machine.
class Crew {
public:
    Crew(const Course& course, Budget budget, bool usesOneCore = false);

    const Course& course() const { return m_course; }

    std::size_t size() const { return m_probes.size(); }

    /// Calls `task` with each index below `count`, on all cores.
    void forEach(std::size_t count, const std::function<void(Probe&, std::size_t)>& task);

    /// These do not change during forEach(), but for the seconds.
    std::int64_t steps() const { return m_steps; }

    double seconds() const;
    double shareUsed() const;

    bool isPast(const Limit& limit) const { return shareUsed() >= limit.share || m_steps >= limit.steps; }

    /// So much more, but not beyond the share `atMost`.
    Limit after(double share, std::int64_t steps, double atMost = 1) const {
        return {std::min(shareUsed() + share, atMost), m_steps + steps};
    }

private:
    const Course& m_course;
    Budget m_budget;
    bool m_usesOneCore;
    std::vector<Probe> m_probes;
    std::int64_t m_steps = 0;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace boxwright

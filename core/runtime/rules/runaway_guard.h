// Stops rules that set themselves off without end. A body that an action has changed passes the length of the
// chain of causes on to the rules that it then sets off. Play keeps such chains short, and a loop does not.
#pragma once
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace boxwright {

/// The actions of one shape, in all copies of its level or prefab.
struct RuleName {
    std::string prefab;
    std::string body;
    std::string shape;
    auto operator<=>(const RuleName&) const = default;
};

class RunawayGuard {
public:
    /// What an action leaves on a body.
    struct Mark {
        int depth = 0; ///< How many rules, one after the other, have led to it.
        std::int64_t step = 0;

        /// A change shows in the overlaps of the next step, and one of fixtures a step later.
        int depthAt(std::int64_t now) const { return now >= step && now - step <= 2 ? depth : 0; }
    };

    /// Shorter chains are not looked at.
    static constexpr int leastDepth = 3;

    /// Counts that the rule was set off at the end of a long chain. True if that was once too often.
    bool isTooOften(const RuleName& rule, std::int64_t step, int stepRate);

    void stop(const RuleName& rule) { m_rules[rule].isStopped = true; }

    bool knowsAny() const { return !m_rules.empty(); }

    bool isStopped(const RuleName& rule) const;
    std::vector<RuleName> stopped() const;

private:
    struct Tally {
        int count = 0;
        std::int64_t lastStep = 0;
        bool isStopped = false;
    };

    std::map<RuleName, Tally> m_rules;
};

} // namespace boxwright

#include "core/runtime/rules/runaway_guard.h"

#include <utility>

namespace boxwright {

bool RunawayGuard::isTooOften(const RuleName& rule, std::int64_t step, int stepRate) {
    constexpr int mostInRow = 100;
    Tally& tally = m_rules[rule];
    // A loop that rests for over a second is a clock, which the designer may want.
    if (step - std::exchange(tally.lastStep, step) > stepRate)
        tally.count = 0;
    return ++tally.count > mostInRow;
}

bool RunawayGuard::isStopped(const RuleName& rule) const {
    const auto found = m_rules.find(rule);
    return found != m_rules.end() && found->second.isStopped;
}

std::vector<RuleName> RunawayGuard::stopped() const {
    std::vector<RuleName> names;
    for (const auto& [name, tally] : m_rules)
        if (tally.isStopped)
            names.push_back(name);
    return names;
}

} // namespace boxwright

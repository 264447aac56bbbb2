// What the player has come to: the counters, and whether the level is finished.
#pragma once
#include <boxwright/level.h>

#include <algorithm>

namespace boxwright {

struct Score {
    double counter(std::string_view name) const {
        const auto found = counters.find(name);
        return found == counters.end() ? 0 : found->second;
    }

    /// Returns the value as it is kept.
    double set(std::string_view name, double value) {
        const auto found = counters.find(name);
        return (found == counters.end() ? counters[std::string(name)] : found->second) =
                   std::clamp(value, -greatestCount, greatestCount);
    }

    bool meetsConditionOf(const Action& action) const {
        const double value = counter(action.ifCounter);
        return action.ifCounter.empty() || (action.ifIs == Comparison::AtLeast ? value >= action.ifValue
                                            : action.ifIs == Comparison::Below ? value < action.ifValue
                                                                               : value == action.ifValue);
    }

    /// Those that it can raise then stand at 0, so that a game can show them from the start.
    void addCountersOf(const LevelBody& body) {
        for (const LevelShape& shape : body.shapes)
            for (const std::vector<Action>* actions : shape.actionLists())
                for (const Action& action : *actions)
                    if (action.isOnCounter() && action.amount > 0 && !action.name.empty())
                        counters.try_emplace(action.name);
    }

    void beginLevel(std::int64_t step) {
        firstStep = step;
        isFinished = false;
    }

    Counters counters;
    std::int64_t firstStep = 0; ///< Of the level.
    bool isFinished = false;
    double seconds = 0; ///< These two are set by the finish.
    std::string nextLevel;

    bool operator==(const Score&) const = default;
};

} // namespace boxwright

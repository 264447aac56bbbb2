// Playtests a level by search: whether it can be won, what is out of reach, and where a player gets stuck.
#pragma once
#include "core/explore/findings.h"
#include "core/explore/polish.h"

namespace boxwright {

struct ExploreSettings {
    enum class Depth {
        Win,    ///< It stops at the first true route to the goal.
        Route,  ///< It also shortens and smooths that.
        Survey, ///< It also rates the jumps, and looks for problems.
    };

    GoalChoice goal;
    Budget budget;
    std::uint64_t seed = 1;
    Depth depth = Depth::Survey;
    std::shared_ptr<const Trace> knownWin; ///< These two are from before an edit, and are tried first.
    std::vector<Route> knownRoutes;
    bool usesOneCore = false;
};

struct Exploration {
    /// A stretch that the player's feet have been on.
    struct Ground : Arrival {
        Vec2 leftmost;
        Vec2 rightmost;
        bool isFirm = true; ///< Otherwise it is on something that moves, on a ladder or a wall, or in water.
    };

    struct Sensor {
        std::string id;
        Rect bounds;
        bool isReached = false;
        bool isWanted = true; ///< It is no hazard and no zone.
        Arrival arrival;      ///< Of reaching it, or else of the nearest try.
    };

    std::string player;
    Vec2 middle; ///< Of the player, from its position.
    Goal goal;
    std::vector<CounterValue> counters;
    std::shared_ptr<const Trace> win; ///< A true one. Null if none was found.
    std::vector<JumpWindow> jumps;
    std::vector<Ground> ground;
    std::vector<Sensor> sensors;
    std::vector<Finding> findings;
    std::int64_t steps = 0; ///< All that were simulated.
    std::int64_t stepsToWin = 0;
    double seconds = 0;
    double secondsToWin = 0;
    bool isSettled = false; ///< The search had stopped finding anything new.
    std::size_t stateBytes = 0;
};

/// Gets what is known so far, some times a second, with the share of the budget that is used.
using ExploreProgress = std::function<void(const Exploration&, double)>;

/// It fails if the level has no player or lacks the chosen goal. It calls checkIn().
Outcome<Exploration> explore(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                             const ExploreSettings& settings, const ExploreProgress& progress = {});

/// A true route that ends where the arrival does, if one is found within two seconds.
std::optional<Route> trueRouteTo(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                                 const Arrival& arrival, Stance stance);

/// Makes the settings begin with the routes that an earlier search has found.
void startFrom(ExploreSettings& settings, const Exploration& earlier);
/// Puts the winning route among the project's runs, in place of one with that id. It gets a little more time
/// than it takes.
void saveRoute(Document& document, const Exploration& exploration, const std::string& id);
/// One or two sentences on how far the result can be trusted.
std::string summaryOf(const Exploration& exploration, const Level& level);

} // namespace boxwright

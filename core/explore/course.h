// What a search needs to know about a level before it plays it.
#pragma once
#include "core/document/document.h"
#include "core/runtime/playback/playback.h"

#include <unordered_map>

namespace boxwright {

/// How the player must be at a point.
enum class Stance { Standing, Passing, Leaving };

/// All that is set must come about.
struct Goal {
    std::string id;                    ///< Of the body that stands for it. Empty if there is no goal.
    std::optional<std::size_t> sensor; ///< The player enters one of this body's.
    bool finishes = false;
    std::string counter; ///< It comes to `value`.
    double value = 0;
    std::optional<Vec2> point;
    Stance stance = Stance::Standing;
    std::optional<std::size_t> avoided; ///< A run ends when it sets off this body's sensor.

    bool exists() const { return sensor || finishes || point || !counter.empty(); }
};

/// What a body means to a player. Its index is that in Level::bodies.
struct Landmark {
    Rect extent;           ///< Of its fixtures, from its position.
    Rect reach;            ///< All that it can come to cover, in the world.
    bool isPlayer = false; ///< Also for what is joined to the player.
    bool isSolid = false;
    bool hasSensor = false;
    bool isScenery = false; ///< Its sensor is a zone, or belongs to something that moves by itself.
    bool isHazard = false;
    bool isCheckpoint = false;
    bool isSwitch = false;
    bool isFinish = false;
    bool moves = false;   ///< By a path, a parent or a controller.
    bool isLoose = false; ///< The player may push it about.
    bool isRuled = false; ///< An action or a track changes it.
    bool isTimed = false; ///< It is a lever whose work is undone again.
    double period = 0;    ///< Seconds of the sequence that keys it.
    /// Its actions that may open a way, by their shapes. A body with any is a lever.
    std::vector<std::pair<const LevelShape*, const Action*>> levers;

    /// Whether a player would want to reach its sensor.
    bool isWanted() const { return !isHazard && !isScenery; }
};

struct Course {
    std::shared_ptr<const Level> level;
    const PlaybackEngine* engine = nullptr;
    std::vector<CounterValue> counters; ///< At the start.
    Goal goal;
    std::size_t player = 0;
    std::vector<Landmark> landmarks;
    std::unordered_map<std::string_view, std::size_t> indices;
    std::vector<std::size_t> sensors; ///< These five list bodies.
    std::vector<std::size_t> goals;
    std::vector<std::size_t> levers;
    std::vector<std::size_t> hazards;
    std::vector<std::size_t> gadgets; ///< Their state matters to a player who is near.
    Rect bounds;                      ///< Of all that is solid. Beyond them the player has left the level.
    bool isEndless = false;
    bool hasLadders = false;
    bool hasOneWayShapes = false;
    bool canStrike = false;
    std::size_t fixtureCount = 0;

    const ControllerSettings& controller() const { return *level->bodies[player].controller; }

    int stepsIn(double seconds) const {
        return static_cast<int>(std::lround(seconds * level->world.stepRate));
    }

    std::optional<std::size_t> indexOf(std::string_view id) const;
};

struct GoalChoice {
    std::string id;                 ///< A body or an instance. Without one, the level's own goal is found.
    std::optional<SavedRun> repair; ///< Its expectation is the goal.
    std::vector<SavedRun> runs;     ///< The project's. They may name the goal.
};

/// It fails if the level has no player, or lacks the chosen goal.
Outcome<Course> courseOf(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                         const GoalChoice& choice);

} // namespace boxwright

// One world in which a search plays the level, and what it notices there.
#pragma once
#include "core/explore/course.h"
#include "core/explore/route.h"

namespace boxwright {

enum class Ending {
    None,
    Won,
    Finished, ///< Without the rest of the goal.
    Left,     ///< The player is beyond the level's bounds.
    Lost,     ///< It is removed or overturned, has set off what it must avoid, or the simulation has failed.
};

/// Falls out of a level that end within so many meters count as one way out.
constexpr double sameWayOut = 12;

/// The player after a step, with what it has done so far.
struct Standing {
    Vec2 position;
    Vec2 velocity;
    double angle = 0;
    double spin = 0;
    Move move = Move::Stand;
    bool isSupported = false;  ///< On the ground, a ladder or a wall, or in water.
    bool hasRespawned = false; ///< In this step.
    bool hasEnteredGoal = false;
    Ending ending = Ending::None;
    Held held = 0;
    int step = 0;
    int changes = 0;                   ///< Of the buttons.
    int timedSince = -1;               ///< The step in which a timed lever was last set off.
    std::vector<std::uint32_t> pulled; ///< The levers that it has set off, in rising order.
};

/// A state to go on from. It holds no contacts, so what follows is close to a true run, and not the same.
struct Moment {
    Standing standing;
    KeptState world;
};

class Probe {
public:
    explicit Probe(const Course& course) : m_course(course) {}

    /// At the level's start, in a fresh world. From here on it is a true run.
    void begin(const Goal& goal);
    void resume(const Moment& moment, const Goal& goal);

    Moment moment() const { return {m_now, m_run->keep()}; }

    void step(Held held);

    const Course& course() const { return m_course; }

    const Standing& now() const { return m_now; }

    const Playback& world() const { return *m_run; }

    /// The bodies whose sensors were set off in the last step.
    const std::vector<std::size_t>& entered() const { return m_entered; }

    Vec2 feet() const;
    /// The body that it stands on, if it does.
    std::optional<std::size_t> footing() const;

    std::optional<Sighting> look(Vec2 from, Vec2 to) const { return m_run->look(from, to, m_course.player); }

    /// Where it is now. Empty if it is removed or switched off.
    Rect boundsOf(std::size_t body) const;
    bool hasPulled(std::size_t lever) const;
    /// Whether one of its actions would have an effect now.
    bool canPull(std::size_t lever) const;

    std::int64_t stepsTaken() const { return m_stepsTaken; }

private:
    void takeEvent(const Event& event);
    void pull(std::size_t body, std::string_view shape);
    bool hasLeft() const;
    bool hasWon() const;
    Ending ending() const;

    static constexpr double endlessReach = 60; ///< m of endless hills that are explored.

    const Course& m_course;
    const Goal* m_goal = nullptr;
    std::unique_ptr<Playback> m_run;
    Standing m_now;
    Score m_scoreBefore; ///< Conditions were tested against this.
    std::vector<std::size_t> m_entered;
    std::int64_t m_stepsTaken = 0;
};

} // namespace boxwright

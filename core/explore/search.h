// Goes back to states that it has seen, and plays on from them. The idea is that of Go-Explore.
#pragma once
#include "core/explore/go.h"

namespace boxwright {

class Search {
public:
    /// All that it sees goes into the atlas. It begins by playing the scripts.
    Search(Crew& crew, Atlas& atlas, Plan plan, std::vector<Route> scripts = {});
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// One go in each of the crew's worlds. Gives the cheapest route that has won, which may not be a true
    /// one.
    std::optional<Route> playRound(const Limit& limit);

    Plan& plan() { return m_plan; }

    /// Crew::steps() when it last found a new place, sensor or way out.
    std::int64_t lastNews() const { return m_lastNews; }

    /// From now on it spends nothing on getting to the goal.
    void stopSeekingGoal() { m_seeksGoal = false; }

    std::size_t stateBytes() const { return m_archive.stateBytes(); }

private:
    std::vector<Archive::Ranking> rankings();
    std::optional<Vec2> nearestUnreached(Vec2 point) const;
    GoStart chooseStart(std::size_t turn);

    Crew& m_crew;
    Atlas& m_atlas;
    Plan m_plan;
    std::vector<Route> m_scripts;
    Archive m_archive;
    Dice m_dice;
    std::size_t m_turn = 0;
    std::int64_t m_lastNews = 0;
    bool m_seeksGoal = true;
};

/// Replays a route that a search has found. If that goes otherwise, it searches on from the part that holds.
/// The trace wins unless the limit came first.
Trace madeTrue(Crew& crew, Atlas& atlas, const Route& route, const Goal& goal, const Limit& limit);

} // namespace boxwright

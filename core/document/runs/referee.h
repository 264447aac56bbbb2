// Says whether a saved run still comes out as expected, and where it goes wrong.
#pragma once
#include "core/document/runs/runs.h"

namespace boxwright {

struct Verdict {
    std::int64_t step = 0;
    std::optional<Problem> loss; ///< Nothing if it has won.
};

class Referee {
public:
    Referee(SavedRun saved, const Level& level);

    /// Call after each step, from the first on. Nothing while the run is undecided.
    std::optional<Verdict> judge(const Playback& run);

    /// Whether the level has all that the run names.
    bool canBeWon() const { return m_canBeWon; }

    /// As SavedRun::trail, of the steps judged.
    const std::vector<Vec2>& trail() const { return m_trail; }

private:
    struct Mishap {
        std::string text;
        Vec2 point;
    };

    void followPlayer(const Playback& run);
    /// What it has not yet done. Empty once it has won.
    std::string lack(const Playback& run) const;
    Problem lossFor(std::string cause) const;

    SavedRun m_saved;
    std::optional<std::size_t> m_player; ///< In Level::bodies.
    bool m_canBeWon;
    bool m_hasEntered = false;
    Vec2 m_position;
    std::vector<Vec2> m_trail;
    std::optional<Mishap> m_mishap; ///< The first.
};

/// Names the rule that an EventType::Runaway is about.
Problem runawayProblem(const Event& event, const Level& level);
/// Plays `run`, which has the saved one's script, until it has won or its time is up. Gives why it lost, if
/// it did.
std::optional<Problem> playExpecting(Playback& run, const SavedRun& saved,
                                     const std::function<void()>& afterStep = {});

} // namespace boxwright

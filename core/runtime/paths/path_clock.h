// Advances a PathPlayer by steps, and tells what the last step covered.
#pragma once
#include <boxwright/path_player.h>

namespace boxwright {

struct PathSnapshot;

class PathClock {
public:
    /// In the player's seconds.
    struct Tick {
        double before = 0;
        double after = 0;
        bool wasMoved = false;       ///< It was sought to `before`.
        bool includesBefore = false; ///< It has set off from there for the first time.
        bool isFirst = false;        ///< It had neither played nor been sought until now.
    };

    PathClock(LevelPath path, int stepRate, double speed = 1);

    PathPlayer& player() { return m_player; }

    const PathPlayer& player() const { return m_player; }

    const Tick& tick() const { return m_tick; }

    bool awaitsRider() const { return m_player.m_awaitsRider; }

    bool hasBegun() const { return m_player.m_hasBegun; }

    /// Unlike PathPlayer::seconds(), it goes on past the end of what plays once.
    double unboundedSeconds() const { return m_player.unboundedSeconds(); }

    void advance();
    /// Whether the last step came to that time among the keys.
    bool hasReached(double time) const;

    PathSnapshot snapshot() const;
    void restore(const PathSnapshot& saved);
    /// As in the level.
    void reset();

private:
    PathPlayer m_player;
    double m_startSpeed;
    Tick m_tick;
};

} // namespace boxwright

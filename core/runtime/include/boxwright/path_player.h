// Lets a game steer a body's path. LoadedLevel::path() gives one.
#pragma once
#include <boxwright/path.h>

#include <cstdint>

namespace boxwright {

/// Changes take effect in the next step, so these may be called from inside a Box2D callback.
class PathPlayer {
public:
    PathPlayer(LevelPath path, int stepRate);

    const PathCurve& curve() const { return m_curve; }

    bool isPlaying() const { return m_isPlaying; }

    /// Both end a wait for a rider.
    void play();
    void pause();

    void reverse() { setSpeed(-m_speed); }

    /// 1 is as keyed, and negative is backward. A speed or time that is not finite is ignored.
    void setSpeed(double speed);

    double speed() const { return m_speed; }

    /// Puts the body there without flinging its riders.
    void seek(double seconds);
    /// How long it has played. A path that plays once stops counting at its ends.
    double seconds() const;

private:
    friend class PathDriver;
    void rebase(double seconds);

    PathCurve m_curve;
    int m_stepRate;
    // Whole steps since the last change: a sum of step lengths would drift by meters in half an hour.
    double m_baseSeconds = 0;
    std::int64_t m_steps = 0;
    double m_speed = 1;
    bool m_isPlaying;
    bool m_awaitsRider;
    bool m_wasMoved = false;
};

} // namespace boxwright

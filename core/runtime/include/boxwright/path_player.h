// Lets a game steer a body's path or a sequence. LoadedLevel::path() and sequence() give one.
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

    /// From 0 to the period.
    double time() const { return m_curve.keyTimeAt(seconds()); }

    /// Whether it plays once, and has got to the end that it runs toward.
    bool isFinished() const;
    /// Plays forward from the start.
    void restart();
    /// Plays to that time among the keys, and pauses there. A loop goes forward, and the others either way.
    void sendTo(double time);

private:
    friend class PathClock;
    void rebase(double seconds);
    double unboundedSeconds() const;

    PathCurve m_curve;
    int m_stepRate;
    // Whole steps since the last change: a sum of step lengths would drift by meters in half an hour.
    double m_baseSeconds = 0;
    std::int64_t m_steps = 0;
    double m_speed = 1;
    bool m_isPlaying;
    bool m_awaitsRider;
    bool m_wasMoved = false;
    bool m_hasBegun = false;      ///< It has played or been sought.
    bool m_isFresh = true;        ///< A cue at the present time is still to come.
    std::optional<double> m_goal; ///< The seconds at which it pauses.
};

} // namespace boxwright

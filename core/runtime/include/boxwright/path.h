// Keyframed paths as plain data, and the pose that one gives at any time.
#pragma once
#include <boxwright/vec2.h>

#include <optional>
#include <string>
#include <vector>

namespace boxwright {

/// Seconds. A key meant for a whole step is written rounded, and must not be reached a step late.
constexpr double keyTimeSlack = 1e-6;

enum class Repeat { Loop, PingPong, Once };

enum class Ease {
    Sine, ///< (1 - cos πu) / 2
    Linear,
    Hold, ///< Stays, then jumps.
    SineIn,
    SineOut,
    QuadIn,
    QuadOut,
    QuadInOut,
    CubicIn,
    CubicOut,
    CubicInOut,
    BackIn,
    BackOut,
    Bezier,
    BounceIn,
    BounceOut, ///< Arrives, and bounces back three times.
    ElasticIn,
    ElasticOut, ///< Shoots past, and swings to rest.
};

/// How the way from a key to the next is spread over the time between them.
struct Easing {
    Ease ease = Ease::Sine;
    Vec2 control1{0.4, 0}; ///< For Bezier: of a curve from (0, 0) to (1, 1), with time as x, from 0 to 1.
    Vec2 control2{0.6, 1};
    /// The share of the way at a share `u` of the time. It may overshoot 0 and 1.
    double at(double u) const;
    bool operator==(const Easing&) const = default;
};

/// What a drawn key hands to the level.
struct KeySettings : Easing {
    double time = 0;
    Vec2 offset;                   ///< From the body's position, on the world's axes.
    double angle = 0;              ///< Added to the body's. It may be many turns.
    std::optional<Easing> turning; ///< Eases the angle. Without it, the angle goes with the position.
    std::string cue;               ///< If not empty, an event of this name comes when the key is passed.
    std::string soundFile;         ///< Of that cue.
    bool operator==(const KeySettings&) const = default;
};

struct LevelKey : KeySettings {
    std::vector<Vec2>
        via; ///< The offsets passed on the way to the next key. Easing applies to distance along them.
    std::vector<double>
        viaAngles; ///< None, or one for each: added to the angle there, to face along the path.
    bool operator==(const LevelKey&) const = default;
};

/// A platform that gives under a rider, along gravity, and does not turn.
struct Softness {
    double frequency = 2; ///< Hz. A rider of the platform's own mass sags it by g / (2π f)².
    double dampingRatio = 0.7;
    double travel = 1; ///< m either way.
    bool operator==(const Softness&) const = default;
};

enum class PathStart { Auto, Rider, Manual };

struct PathSettings {
    Repeat mode = Repeat::Loop;
    double phase = 0; ///< Seconds by which the motion lags. A repeating path is under way before that.
    PathStart start = PathStart::Auto;
    bool mirrors = false; ///< The body is mirrored while it travels to the left, and not while to the right.
    /// If set, the path's seconds are the time within that sequence, which then starts and stops it.
    std::string sequence;
    bool operator==(const PathSettings&) const = default;
};

struct LevelPath : PathSettings {
    std::optional<Softness> soft;
    std::vector<LevelKey> keys; ///< Times rise from 0, and the last is the period.
    bool operator==(const LevelPath&) const = default;
};

struct PathPose {
    Vec2 offset;
    double angle = 0;
};

/// A path prepared for evaluation. The runtime and the editor's timeline both use it.
class PathCurve {
public:
    /// The path needs a key, rising times, and as many `viaAngles` as `via` or none: validate() checks that.
    explicit PathCurve(LevelPath path);

    const LevelPath& path() const { return m_path; }

    double period() const { return m_path.keys.back().time; }

    struct Moment {
        double time = 0; ///< From 0 to the period.
        double leg = 0;  ///< How often it has started over or turned back.
        bool isReturning = false;
    };

    /// Where among the keys it is, `seconds` after it started.
    Moment locate(double seconds) const;

    double keyTimeAt(double seconds) const { return locate(seconds).time; }

    PathPose poseAt(double seconds) const { return poseAtKeyTime(keyTimeAt(seconds)); }

    PathPose poseAtKeyTime(double time) const;
    /// The part of the change between two moments that is not motion: held keys, and the gap of an open loop.
    /// The angle is within half a turn.
    PathPose jumpBetween(double fromSeconds, double toSeconds) const;

    /// Whether it gets to `keyTime` after `fromSeconds` and no later than `toSeconds`, in either direction.
    bool reaches(double keyTime, double fromSeconds, double toSeconds, bool includesFrom = false) const;

    /// Whether it last traveled to the left, or else will do so first. Nothing if it never goes sideways.
    std::optional<bool> isHeadingLeft(double seconds) const;

    /// Of the way from a key to the next, in meters.
    double lengthAfter(std::size_t key) const { return m_distances[key].back(); }

private:
    std::size_t keyBefore(double time) const;

    LevelPath m_path;
    std::vector<std::vector<double>> m_distances; ///< For each key: to each `via`, then to the next key.
    std::vector<PathPose> m_jumpsBefore;          ///< For each key: all that has been jumped on reaching it.
};

} // namespace boxwright

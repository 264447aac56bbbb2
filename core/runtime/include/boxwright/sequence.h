// Sequences as plain data: tracks that change fields over time, and cues.
#pragma once
#include <boxwright/path.h>

namespace boxwright {

/// Any JSON value, as its text.
struct RawJson {
    std::string text = "null";

    bool operator==(const RawJson&) const = default;
};

/// Numbers, vectors and colors follow the ease to the next key. Other values hold.
struct TrackKey : Easing {
    TrackKey(double seconds = 0, RawJson json = {}, Ease easing = Ease::Hold)
        : Easing{easing}, time(seconds), value(std::move(json)) {}

    double time;
    RawJson value; ///< As the field itself is written.
    bool operator==(const TrackKey&) const = default;
};

/// One field of a body, of one of its shapes, or of a joint.
struct TrackTarget {
    std::string body; ///< One of these two is set.
    std::string joint;
    std::string shape;
    std::string key; ///< Such as "enabled", "zone/acceleration" or "properties/NAME".
    auto operator<=>(const TrackTarget&) const = default;
};

struct LevelTrack : TrackTarget {
    std::vector<TrackKey> keys; ///< Times rise. Until the first, the field has the level's value.
    bool operator==(const LevelTrack&) const = default;
};

struct Cue {
    double time = 0;
    std::string name;
    std::string soundFile;
    bool operator==(const Cue&) const = default;
};

/// All times in a sequence are its own, which are the level's at a speed of 1.
struct SequenceSettings {
    std::string name;
    double duration = 2;
    Repeat mode = Repeat::Loop;
    PathStart start = PathStart::Auto; ///< It changes nothing until it has started.
    double speed = 1;
    double phase = 0;
    std::vector<Cue> cues;
    bool operator==(const SequenceSettings&) const = default;
};

struct LevelSequence : SequenceSettings {
    std::string id;
    std::vector<LevelTrack> tracks;
    bool operator==(const LevelSequence&) const = default;
};

} // namespace boxwright

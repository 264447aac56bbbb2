// A sequence as the designer keys it.
#pragma once
#include "core/document/id.h"
#include "core/runtime/format/tables/sequence_fields.h"

namespace boxwright {

struct Track : LevelTrack {
    bool muted = false; ///< It is left out of the level.
    bool locked = false;
    bool operator==(const Track&) const = default;
};

struct Sequence : SequenceSettings {
    SequenceId id;
    std::vector<Track> tracks;
    UnknownKeys unknownKeys;
    bool operator==(const Sequence&) const = default;
};

const FieldTable& fieldsOf(Tag<Track>);
const FieldTable& fieldsOf(Tag<Sequence>);

/// Between a sequence's own times and the timeline's, which are the level's.
struct Timebase {
    double phase = 0;
    double speed = 1;

    /// Without a sequence, the two are the same.
    static Timebase of(const Sequence* sequence);

    double toTimeline(double time) const { return (time + phase) / speed; }

    double toOwn(double seconds) const { return seconds * speed - phase; }
};

/// Gives the time within the sequence for the timeline's seconds times its speed.
PathCurve clockOf(const Sequence& sequence);
/// Within the sequence, at the timeline's `seconds`.
double timeIn(const Sequence& sequence, double seconds);

inline const std::string& nameOf(const Sequence& sequence) {
    return sequence.name.empty() ? sequence.id.text : sequence.name;
}

} // namespace boxwright

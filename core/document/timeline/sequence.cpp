#include "core/document/timeline/sequence.h"

#include "core/runtime/level/track_curve.h"

namespace boxwright {

const FieldTable& fieldsOf(Tag<Track>) {
    return declareFields<Track>("track", [](FieldTableBuilder<Track>& t) {
        t.include<TrackTarget>();
        t.add(&Track::muted, "muted", "", "It is left out of Play and of the level.");
        t.add(&Track::locked, "locked", "", "The editor does not change its keys.");
        t.borrow(fieldsOf(Tag<LevelTrack>{}), "keys", &Track::keys);
    });
}

const FieldTable& fieldsOf(Tag<Sequence>) {
    return declareFields<Sequence>("sequence", [](FieldTableBuilder<Sequence>& t) {
        t.writeOneKeyPerLine();
        t.addId(&Sequence::id);
        t.include<SequenceSettings>();
        t.add(&Sequence::tracks, "tracks", "", "Each keys one field.");
    });
}

Timebase Timebase::of(const Sequence* sequence) {
    if (!sequence)
        return {};
    return {sequence->phase, std::clamp(sequence->speed, leastSequenceSpeed, greatestSequenceSpeed)};
}

PathCurve clockOf(const Sequence& sequence) {
    LevelPath path = clockPathOf(sequence);
    path.keys.back().time = std::max(sequence.duration, leastSequenceDuration);
    return PathCurve(std::move(path));
}

double timeIn(const Sequence& sequence, double seconds) {
    return clockOf(sequence).keyTimeAt(seconds * Timebase::of(&sequence).speed);
}

} // namespace boxwright

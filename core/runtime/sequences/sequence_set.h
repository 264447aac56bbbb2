// Plays the sequences of one copy: their clocks, tracks and cues.
#pragma once
#include "core/runtime/level/track_curve.h"
#include "core/runtime/paths/path_clock.h"
#include "core/runtime/sequences/keyed_parts.h"

#include <boxwright/event.h>
#include <boxwright/problem.h>

#include <set>

namespace boxwright {

struct SequenceSnapshot;

class SequenceSet {
public:
    /// The copy has its joints' definitions, and no bodies yet.
    explicit SequenceSet(LevelCopy& copy);

    bool empty() const { return m_sequences.empty(); }

    /// Null if there is none.
    PathClock* clockOf(std::string_view id);

    void attach(BodyRecord& body) { m_parts.attach(body); }

    /// Gives the fields their values at the start, once the bodies and joints are built.
    void begin();
    /// Call before the paths are driven.
    void advance();
    /// Call after the world's step. A track writes only while its value changes and when it passes a key, so
    /// what a trigger or the game does in between holds.
    void apply(std::int64_t step, std::vector<Event>& events);

    /// Those that key or move one of the bodies are then as at the start.
    void restartThoseOf(const std::set<std::string_view>& bodies);

    std::vector<SequenceSnapshot> snapshot() const;
    /// Call before the bodies and joints get their saved states, which then hold.
    void restore(const std::vector<SequenceSnapshot>& saved, Problems& problems);

private:
    struct PlayedTrack {
        const LevelTrack* definition;
        KeyedParts::Binding binding;
        TrackCurve curve;
        KeyedValue atRest;
    };

    struct Played {
        const LevelSequence* definition;
        PathClock clock;
        std::vector<PlayedTrack> tracks;
    };

    void rewind(Played& sequence);
    void writeTracks(const Played& sequence, bool writesAll);
    void showClip(const Played& sequence, const PlayedTrack& track, std::size_t stretch, bool isNew);

    LevelCopy& m_copy;
    KeyedParts m_parts;
    std::vector<Played> m_sequences;
};

} // namespace boxwright

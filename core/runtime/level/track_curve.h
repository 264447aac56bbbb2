// A track prepared for evaluation. The runtime and the editor's timeline both use it.
#pragma once
#include "core/runtime/level/keyed_field.h"

namespace boxwright {

class TrackCurve {
public:
    /// What the field has now holds until the first key. Keys that do not suit it are left out.
    TrackCurve(const std::vector<TrackKey>& keys, const KeyedField& field);

    /// A number for the stretch from one key to the next that `time` is in.
    std::size_t stretchAt(double time) const;

    double startOf(std::size_t stretch) const { return m_keys[stretch].time; }

    /// Whether the value changes within it.
    bool movesIn(std::size_t stretch) const { return m_keys[stretch].easing.ease != Ease::Hold; }

    /// An ease that overshoots stays within the field's range.
    KeyedValue valueAt(double time) const;

private:
    struct Parsed {
        double time;
        KeyedValue value;
        Easing easing;
    };

    std::vector<Parsed> m_keys;
    double m_least;
    double m_greatest;
};

/// A path that goes nowhere, with the sequence's period, phase, repeat and start.
LevelPath clockPathOf(const SequenceSettings& sequence);
/// How many whole steps a keyed animation has run, `seconds` into its sequence, if it began at `keyTime`.
/// It goes on after a sequence that plays once has ended.
std::int64_t clipStepsAt(const PathCurve& clock, double seconds, double keyTime, int stepRate);

} // namespace boxwright

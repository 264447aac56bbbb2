// Where a time that is dragged in the timeline comes to rest.
#pragma once
#include "widgets/timeline/track_layout.h"
#include "widgets/tools/tool.h"

namespace boxwright {

/// Gives a whole step. Unless Ctrl is down, keys, the playhead and the ruler's ticks attract.
class TimeSnap {
public:
    /// While keys are moved, the playhead attracts in place of them.
    TimeSnap(const Editor& editor, const TrackLayout& layout, bool movesKeys);

    double operator()(double seconds, const Pointer& pointer) const;

private:
    const TrackLayout& m_layout;
    double m_step;
    std::vector<double> m_targets;
};

} // namespace boxwright

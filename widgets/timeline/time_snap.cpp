#include "widgets/timeline/time_snap.h"

namespace boxwright {

TimeSnap::TimeSnap(const Editor& editor, const TrackLayout& layout, bool movesKeys)
    : m_layout(layout), m_step(editor.playhead.stepSeconds()) {
    const EditState& state = editor.session.state();
    for (const RowKey& key : layout.keysIn(state.document, {-1e6, 0, 2e6, layout.height}))
        if (!movesKeys || !key.isIn(state.selection))
            m_targets.push_back(key.seconds);
    if (movesKeys)
        m_targets.push_back(editor.playhead.seconds());
}

double TimeSnap::operator()(double seconds, const Pointer& pointer) const {
    const auto away = [&](double target) { return std::abs(target - seconds) * m_layout.pixelsPerSecond; };
    if (!pointer.control()) {
        const auto nearest = std::ranges::min_element(m_targets, {}, away);
        if (nearest != m_targets.end() && away(*nearest) <= TrackLayout::keyReach)
            return *nearest;
        if (const double tick = std::round(seconds / m_layout.tickSeconds()) * m_layout.tickSeconds();
            away(tick) <= dragDistance)
            seconds = tick;
    }
    return std::round(seconds / m_step) * m_step;
}

} // namespace boxwright

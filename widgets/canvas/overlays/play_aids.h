// What helps to build for play: the links of triggers, the signs of zones, the kill line, the last run's
// trail, what Explore has found and the character's jump arcs.
#pragma once

#include "widgets/canvas/overlays/jump_arcs.h"

namespace boxwright {

class PlayAids {
public:
    PlayAids(const Editor& editor, std::function<void()> repaint)
        : m_editor(editor), m_arcs(editor, std::move(repaint)) {}

    const JumpArcs& arcs() const { return m_arcs; }

    void paint(Overlay& overlay, std::optional<Vec2> cursor);

private:
    void paintKillLine(Overlay& overlay) const;
    void paintLinks(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const;
    void paintZone(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const;

    const Editor& m_editor;
    JumpArcs m_arcs;
};

} // namespace boxwright

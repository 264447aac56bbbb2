// What helps to build for play: the links of triggers, the last run's trail and the character's jump arcs.
#pragma once

#include "widgets/canvas/overlay.h"
#include "widgets/editor/editor.h"

#include <array>

namespace boxwright {

class PlayAids {
public:
    explicit PlayAids(const Editor& editor) : m_editor(editor) {}

    void paint(Overlay& overlay, std::optional<Vec2> cursor);

private:
    void paintLinks(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const;
    void paintArcs(Overlay& overlay, Vec2 cursor);

    const Editor& m_editor;
    std::optional<std::pair<WorldSettings, LevelBody>> m_jumper; ///< What the arcs were simulated for.
    std::array<Ring, 2> m_arcs;                                  ///< With the button held, and tapped.
};

} // namespace boxwright

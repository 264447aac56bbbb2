// Shows where the character's jumps from the cursor would take it in this level.
#pragma once
#include "core/runtime/playback/jump_trials.h"
#include "widgets/canvas/overlays/overlay.h"
#include "widgets/editor/editor.h"

namespace boxwright {

class JumpArcs {
public:
    /// `repaint` is called when new arcs are ready.
    JumpArcs(const Editor& editor, std::function<void()> repaint)
        : m_editor(editor), m_repaint(std::move(repaint)) {}

    /// Paints the latest arcs, and has them tried anew if the cursor or the level has changed.
    void paint(Overlay& overlay, Vec2 cursor);

    const std::vector<JumpTrial>& trials() const { return m_trials; }

private:
    const LevelBody* character() const;
    void start(const LevelBody& character, Vec2 feet);

    const Editor& m_editor;
    std::function<void()> m_repaint;
    std::tuple<std::shared_ptr<const Level>, const LevelBody*, Vec2> m_tried;
    std::vector<JumpTrial> m_trials;
    Job m_job;
};

} // namespace boxwright

// The arrows of the selected body on the canvas: each hit shape's knockback, and the frame's move.
#pragma once

#include "widgets/tools/tool.h"

namespace boxwright {

/// A snapshot of the selection: make a new one for each event.
class AttackArrows {
    Q_DECLARE_TR_FUNCTIONS(AttackArrows)
public:
    static constexpr double knockbackSeconds = 0.15; ///< An arrow shows the way that it gives in this time.

    struct Arrow {
        ShapeId shape; ///< Empty for the move.
        Vec2 foot;
        Vec2 tip; ///< That of a knockback of 0 stands beside the foot, to be pulled out.
        Vec2 value;
    };

    explicit AttackArrows(Editor& editor);

    const std::vector<Arrow>& all() const { return m_arrows; }

    /// Null unless a tip is under the pointer.
    std::unique_ptr<Gesture> press(const Pointer& pointer) const;
    void paint(Overlay& overlay) const;

private:
    Editor& m_editor;
    const SceneItem* m_entry = nullptr;
    std::vector<Arrow> m_arrows;
};

} // namespace boxwright

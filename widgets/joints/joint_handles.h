// The anchors, axes and limits of the selected joints, as handles on the canvas.
#pragma once

#include "widgets/joints/joint_painter.h"
#include "widgets/tools/tool.h"

namespace boxwright {

/// A snapshot of the selection: make a new one for each event.
class JointHandles {
    Q_DECLARE_TR_FUNCTIONS(JointHandles)
public:
    enum class Part { AnchorB, AnchorA, GroundA, GroundB, Lower, Upper, Axis };

    struct Handle {
        JointId joint;
        Part part;
        Vec2 position;
    };

    explicit JointHandles(Editor& editor) : JointHandles(editor, editor.session.selection().joints) {}

    JointHandles(Editor& editor, const std::set<JointId>& joints);

    const std::vector<Handle>& all() const { return m_handles; }

    /// Null unless a handle is under the pointer.
    /// A click selects the joint there, or else calls `otherClick`.
    std::unique_ptr<Gesture> press(const Pointer& pointer,
                                   const std::function<void()>& otherClick = {}) const;
    void paint(Overlay& overlay) const;

private:
    Editor& m_editor;
    std::vector<Handle> m_handles;
};

/// The joint whose sign is at the point. Of several, the one after the selected one.
std::optional<JointId> jointAt(const Editor& editor, Vec2 point);

/// A joint that has an anchor at the point.
std::optional<JointId> anchorAt(const Editor& editor, Vec2 point);

} // namespace boxwright

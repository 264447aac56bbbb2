// The box around the selection, with handles to scale and turn it.
#pragma once
#include "core/document/joints/posing.h"
#include "widgets/tools/drag.h"

namespace boxwright {

class TransformBox {
    Q_DECLARE_TR_FUNCTIONS(TransformBox)
public:
    struct Handle {
        enum class Kind { Scale, Turn, Pivot } kind;
        Vec2 side; ///< For Scale: -1, 0 or 1 on each of the box's axes.
    };

    /// Nothing if the selection has no box: it is empty, one point, or a shape whose points are showing.
    static std::optional<TransformBox> of(Editor& editor);

    std::optional<Handle> handleAt(Vec2 point) const;
    std::unique_ptr<Gesture> drag(const Handle& handle, const Pointer& start) const;
    Qt::CursorShape cursorFor(const Handle& handle) const;
    void paint(Overlay& overlay) const;

private:
    explicit TransformBox(Editor& editor);
    std::vector<Handle> handles() const;
    Vec2 positionOf(const Handle& handle) const;
    Vec2 localSide(Vec2 side, const Rect& rect) const;
    Drag::Step scaled(Vec2 side, Vec2 grabbed, const Pointer& pointer) const;
    Drag::Step turned(Vec2 grabbed, const Pointer& pointer) const;

    Editor* m_editor;
    OrientedRect m_box;
    Vec2 m_pivot;
    std::optional<Limb> m_limb; ///< Set if turning the one selected body poses a rig.
    bool m_keepsAspect = false;
    bool m_canScale = true;
};

/// Moves the selection with the pointer. `anchor` is the point of it that snaps.
std::unique_ptr<Gesture> dragSelection(Editor& editor, const Pointer& start, Vec2 anchor,
                                       std::function<void()> click);

} // namespace boxwright

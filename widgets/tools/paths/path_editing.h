// The keys, curve handles and segments of the selected bodies' paths, on the canvas.
#pragma once
#include "widgets/tools/drag.h"

namespace boxwright {

/// A snapshot of the selection: make a new one for each event.
class PathEditing {
    Q_DECLARE_TR_FUNCTIONS(PathEditing)
public:
    struct Hit {
        enum class Part { Key, InHandle, OutHandle, Segment } part;
        KeyAddress key; ///< For a segment, the key that it leaves.
        Vec2 position;
        double t = 0;
    };

    explicit PathEditing(Editor& editor);

    std::optional<Hit> hitAt(Vec2 point) const;
    std::set<KeyAddress> keysIn(const Rect& area) const;
    /// Whether a drag of this body would move the selected keys: it stands on one of them.
    bool standsOnSelectedKey(const ItemId& id) const;
    /// What a drag would do, to show beside the cursor.
    QString describe(const Hit& hit) const;
    QString describeDragOf(const ItemId& id) const;

    std::unique_ptr<Gesture> press(const Hit& hit, const Pointer& pointer) const;
    /// Adds a key on a segment, or turns a key from corner to curve and back.
    void doubleClick(const Hit& hit) const;
    void paintHandles(Overlay& overlay) const;

private:
    template <class Visit>
    void forEachHandle(Visit visit) const;
    /// An unselected key under the body's middle must not take the drag that is meant for the body.
    bool yieldsToBody(const Hit& hit) const;
    std::unique_ptr<Gesture> dragCurve(const Hit& hit, const Pointer& start) const;

    Editor& m_editor;
    std::vector<const Body*> m_bodies;
};

} // namespace boxwright

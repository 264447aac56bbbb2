// Selects bodies, shapes and points, and hands a drag to whatever lies under the cursor.
#pragma once
#include "widgets/tools/paths/path_editing.h"
#include "widgets/tools/selecting/point_editing.h"

namespace boxwright {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    using Tool::Tool;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::unique_ptr<Gesture> doubleClick(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;
    bool takesKey(int key) const override;
    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;
    void paintSteady(Overlay& overlay) const override;
    void paint(Overlay& overlay) const override;

    Qt::CursorShape cursor() const override { return m_cursor; }

    QString hint() const override;

private:
    /// What a click would select: a part of a body whose parts are being edited, or else a body.
    std::vector<Pick> candidatesAt(Vec2 point) const;
    /// On a point, key, curve handle, edge or transform handle. Null if there is none.
    Selection withGroup(const Selection& picked, const Pointer& pointer) const;
    std::unique_ptr<Gesture> pressHandle(const Pointer& pointer);
    std::unique_ptr<Gesture> boxSelect(const Pointer& pointer, Selection onClick);
    Vec2 anchorNear(const Selection& item, Vec2 point) const;

    Qt::CursorShape m_cursor = Qt::ArrowCursor;
    std::optional<PointEditing::Hit> m_hoveredPoint;
    std::optional<ItemId> m_hoveredBody;
    std::optional<std::pair<Vec2, QString>>
        m_caption; ///< Says whether a drag would move a key or a whole path.
};

} // namespace boxwright

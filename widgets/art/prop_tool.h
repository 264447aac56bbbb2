// Places the chosen prefabs or pictures: one with a click, and a row, an arc or a scatter with a drag.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class PropTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PropTool)
public:
    enum class Lays { Prefabs, Pictures };

    PropTool(Editor& editor, Lays lays) : DrawingTool(editor), m_lays(lays) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    bool takesKey(int key) const override { return key == Qt::Key_X || key == Qt::Key_Z; }

    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;

    void hover(const std::optional<Pointer>& pointer) override;

    void reset() override { m_placement = {}; }

    bool addsToCurrentLayer() const override { return true; }

    void paint(Overlay& overlay) const override;
    QString hint() const override;

private:
    const PropSettings& settings() const;
    std::vector<Prop> chosenProps() const;
    /// Where a click puts a prefab's origin: so that it stands on the ground below, if it is one that does.
    Vec2 spotFor(const Pointer& pointer, Vec2 aimed) const;

    Lays m_lays;
    Placement m_placement; ///< Its position is where a click would put one.
};

/// One picture, as a body of its own on the current layer.
void dropPicture(Editor& editor, const std::string& file, Vec2 position);

} // namespace boxwright

// Draws the kinds of shape that one drag gives: box, circle, capsule and hills.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class DraggedShapeTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(DraggedShapeTool)
public:
    static std::unique_ptr<Tool> forBoxes(Editor& editor);
    static std::unique_ptr<Tool> forCircles(Editor& editor);
    static std::unique_ptr<Tool> forCapsules(Editor& editor);
    static std::unique_ptr<Tool> forHills(Editor& editor);

    /// Nothing while the drag is too small to give a shape.
    using Make = std::function<std::optional<Geometry>(Vec2 from, const Pointer& to)>;
    DraggedShapeTool(Editor& editor, QString name, QString hint, Make make);

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    QString hint() const override { return m_hint; }

private:
    QString m_name;
    QString m_hint;
    Make m_make;
};

} // namespace boxwright

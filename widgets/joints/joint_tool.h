// Joins two bodies, or a body and the world, with a click or a drag.
#pragma once

#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class JointTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(JointTool)
public:
    using DrawingTool::DrawingTool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;
    QString hint() const override;

private:
    /// Those with shapes, from front to back.
    std::vector<ItemId> bodiesAt(Vec2 point) const;
    Edit joining(Vec2 from, std::optional<Vec2> to, Vec2 fromAnchor, Vec2 toAnchor) const;
};

} // namespace boxwright

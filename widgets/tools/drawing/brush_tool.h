// Draws freehand, and turns the stroke into a few curves.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class BrushTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)
public:
    using DrawingTool::DrawingTool;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hint() const override;

protected:
    Snapped aim(const Pointer& pointer) const override { return {pointer.position}; }

private:
    class Stroke;
};

} // namespace boxwright

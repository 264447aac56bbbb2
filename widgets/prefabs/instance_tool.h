// Places instances of the chosen prefab.
#pragma once

#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class InstanceTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(InstanceTool)
public:
    using DrawingTool::DrawingTool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    bool takesKey(int key) const override { return key == Qt::Key_X || key == Qt::Key_Z; }

    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;

    void reset() override { m_placement = {}; }

    void paint(Overlay& overlay) const override;

    QString hint() const override {
        return tr("Click to place an instance · X mirrors it, Z turns it · Esc ends");
    }

private:
    Placement m_placement;
};

} // namespace boxwright

// Takes the material of a clicked shape, for the selection and for what is drawn next.
#pragma once

#include "widgets/tools/tool.h"

namespace boxwright {

class EyedropperTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EyedropperTool)
public:
    /// `done` is called after a click on a shape.
    EyedropperTool(Editor& editor, std::function<void()> done) : Tool(editor), m_done(std::move(done)) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    QString hint() const override {
        return tr("Click a shape to take its material, for the selection and for new shapes · Esc cancels");
    }

private:
    std::function<void()> m_done;
};

} // namespace boxwright

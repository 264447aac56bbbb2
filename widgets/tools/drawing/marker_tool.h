// Places a marker or a note with a click, or draws a marker's area with a drag.
#pragma once

#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class MarkerTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(MarkerTool)
public:
    MarkerTool(Editor& editor, BodyKind kind) : DrawingTool(editor), m_kind(kind) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hint() const override;

private:
    BodyKind m_kind;
};

} // namespace boxwright

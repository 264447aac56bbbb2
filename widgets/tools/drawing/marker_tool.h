// Places a marker or a note with a click, or draws a marker's area with a drag.
#pragma once

#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class MarkerTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(MarkerTool)
public:
    MarkerTool(Editor& editor, ProjectItem blank) : DrawingTool(editor), m_blank(std::move(blank)) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    QString hint() const override;

private:
    bool limitsCamera() const { return m_blank.is<Marker>() && m_blank.as<Marker>()->limitsCamera; }

    ProjectItem m_blank; ///< A marker or a note.
};

} // namespace boxwright

#include "app/window/tool_box.h"

namespace boxwright {

ToolBox::ToolBox(Editor& editor, Canvas& canvas, Preview& preview)
    : m_canvas(canvas), m_preview(preview), m_playTool(editor, preview) {
    connect(&preview, &Preview::stateChanged, this, &ToolBox::apply);
}

void ToolBox::choose(const QString& id) {
    m_current = id;
    apply();
    emit chosen();
}

void ToolBox::apply() {
    Tool* tool = m_preview.isRunning() && m_current != pickId ? &m_playTool : m_tools.at(m_current).get();
    if (m_canvas.tool() != tool)
        m_canvas.setTool(tool);
    m_canvas.setFocus();
    m_canvas.update();
}

} // namespace boxwright

#include "moc_tool_box.cpp"

// Owns the tools, and gives the canvas the chosen one, or the play tool while the preview runs.
#pragma once
#include "widgets/canvas/canvas.h"
#include "widgets/preview/play_tool.h"

#include <map>

namespace boxwright {

class ToolBox : public QObject {
    Q_OBJECT
public:
    static inline const QString selectId = "tool.select";

    static inline const QString pickId = "pick"; ///< The one tool that also works while the preview runs.

    ToolBox(Editor& editor, Canvas& canvas, Preview& preview);

    void add(const QString& id, std::unique_ptr<Tool> tool) { m_tools[id] = std::move(tool); }

    /// The Draw menu and the toolbar list these.
    const QStringList& drawingIds() const { return m_drawingIds; }

    void listAsDrawing(const QString& id) { m_drawingIds << id; }

    void choose(const QString& id);

    const QString& current() const { return m_current; }

signals:
    void chosen();

private:
    void apply();

    Canvas& m_canvas;
    Preview& m_preview;
    PlayTool m_playTool;
    std::map<QString, std::unique_ptr<Tool>> m_tools;
    QString m_current;
    QStringList m_drawingIds;
};

} // namespace boxwright

// Draws a path on the canvas: each click adds a key to the selected body.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class PathTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)
public:
    /// `done` is called when the path is finished.
    PathTool(Editor& editor, std::function<void()> done) : DrawingTool(editor), m_done(std::move(done)) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::unique_ptr<Gesture> doubleClick(const Pointer& pointer) override;

    bool takesKey(int key) const override { return key == Qt::Key_Return || key == Qt::Key_Enter; }

    void pressKey(int, Qt::KeyboardModifiers) override { m_done(); }

    void paint(Overlay& overlay) const override;
    QString hint() const override;

protected:
    Snapped aim(const Pointer& pointer) const override;

private:
    /// The one selected body, or null.
    const Body* subject() const;

    std::function<void()> m_done;
};

} // namespace boxwright

// Draws polygons and lines point by point, with a curve wherever a point is dragged.
#pragma once
#include "widgets/tools/drawing/drawing_tool.h"

namespace boxwright {

class PenTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PenTool)
public:
    enum class Draws { Polygons, Lines };

    PenTool(Editor& editor, Draws draws) : DrawingTool(editor), m_drawsLines(draws == Draws::Lines) {}

    /// Hands each finished line to `use`, and adds no shape.
    PenTool(Editor& editor, std::function<void(const Ring&)> use)
        : DrawingTool(editor), m_drawsLines(true), m_use(std::move(use)) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    std::unique_ptr<Gesture> doubleClick(const Pointer& pointer) override;
    bool takesKey(int key) const override;
    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;
    bool prepareMenu(const Pointer& pointer) override;

    void reset() override { m_nodes.clear(); }

    void paint(Overlay& overlay) const override;
    QString hint() const override;

protected:
    Snapped aim(const Pointer& pointer) const override;

private:
    class PullHandles;
    bool canClose() const;
    void finish(bool closed);

    bool m_drawsLines;
    std::function<void(const Ring&)> m_use;
    std::vector<Node> m_nodes;
};

} // namespace boxwright

#include "widgets/tools/drawing/pen_tool.h"

#include <utility>

namespace boxwright {

/// Dragging out of the point just placed gives it handles.
class PenTool::PullHandles : public Gesture {
public:
    PullHandles(PenTool& tool, Vec2 start) : m_tool(tool), m_start(start) {}

    void move(const Pointer& pointer) override {
        Node& node = m_tool.m_nodes.back();
        const bool isDrag = distance(pointer.position, m_start) >= m_tool.reach();
        node.out = isDrag
                       ? (pointer.shift() ? snapDirection(node.point, pointer.position) : pointer.position) -
                             node.point
                       : Vec2{};
        node.in = pointer.alt() ? Vec2{} : -node.out;
    }

    void finish(const Pointer& pointer) override { move(pointer); }

    void cancel() override { m_tool.reset(); }

    QString hint() const override {
        return tr("Drag to shape the curve · Alt keeps the corner · Shift locks to 15°");
    }

private:
    PenTool& m_tool;
    Vec2 m_start;
};

bool PenTool::canClose() const {
    return m_nodes.size() >= (std::ranges::any_of(m_nodes, &Node::isCurved) ? 2U : 3U);
}

Snapped PenTool::aim(const Pointer& pointer) const {
    if (canClose() && distance(pointer.position, m_nodes.front().point) <= reach())
        return {m_nodes.front().point, SnapKind::Point};
    const Snapped snapped = snap(editor(), pointer);
    return pointer.shift() && !m_nodes.empty() ? Snapped{snapDirection(m_nodes.back().point, snapped.point)}
                                               : snapped;
}

std::unique_ptr<Gesture> PenTool::press(const Pointer& pointer) {
    const Vec2 point = aim(pointer).point;
    if (canClose() && point == m_nodes.front().point) {
        finish(true);
        return nullptr;
    }
    if (m_nodes.empty() || point != m_nodes.back().point)
        m_nodes.push_back({point, {}, {}});
    hideTarget();
    return std::make_unique<PullHandles>(*this, pointer.position);
}

std::unique_ptr<Gesture> PenTool::doubleClick(const Pointer& pointer) {
    if (m_nodes.empty())
        return nullptr;
    if (distance(aim(pointer).point, m_nodes.back().point) > reach())
        return press(pointer);
    finish(!m_drawsLines);
    return nullptr;
}

bool PenTool::takesKey(int key) const {
    return !m_nodes.empty() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace ||
                                key == Qt::Key_Delete || key == Qt::Key_Escape);
}

void PenTool::pressKey(int key, Qt::KeyboardModifiers) {
    if (key == Qt::Key_Escape)
        reset();
    else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        m_nodes.pop_back();
    else
        finish(!m_drawsLines);
}

bool PenTool::prepareMenu(const Pointer& pointer) {
    if (m_nodes.empty())
        return Tool::prepareMenu(pointer);
    finish(!m_drawsLines);
    return false;
}

void PenTool::finish(bool closed) {
    if (closed ? !canClose() : m_nodes.size() < 2)
        return emit session().notice(m_drawsLines ? tr("A line needs two points.")
                                                  : tr("A polygon needs three points."));
    Contour contour{std::exchange(m_nodes, {}), closed};
    if (!closed)
        contour.nodes.front().in = contour.nodes.back().out = {};
    if (m_use) {
        Ring line = flatten(contour, curveTolerance);
        if (closed)
            line.push_back(line.front());
        m_use(line);
    } else if (m_drawsLines)
        session().edit(tr("Draw Line"), placing(lineFrom(contour, SolidSide::Both), tr("Line")));
    else
        session().edit(tr("Draw Polygon"), placing(polygonFrom({contour}), tr("Polygon")));
}

void PenTool::paint(Overlay& overlay) const {
    const QColor accent = theme().accent;
    if (!m_nodes.empty()) {
        Contour contour{m_nodes, false};
        if (target())
            contour.nodes.push_back(target()->point == m_nodes.front().point ? m_nodes.front()
                                                                             : Node{target()->point, {}, {}});
        overlay.contour(contour, accent, withAlpha(accent, m_drawsLines ? 0 : 30));
        for (const Vec2 handle : {m_nodes.back().in, m_nodes.back().out}) {
            overlay.line(m_nodes.back().point, m_nodes.back().point + handle, theme().quietText);
            overlay.mark(m_nodes.back().point + handle, Mark::Circle, theme().quietText, false, 3);
        }
        for (const Node& node : m_nodes)
            overlay.mark(node.point, Mark::Square, accent, &node == m_nodes.data());
    }
    DrawingTool::paint(overlay);
}

QString PenTool::hint() const {
    if (m_nodes.empty())
        return tr("Click to place the first point · Drag for a curve · Ctrl inverts snapping");
    return tr("Click to add a point, drag for a curve · Click the first to close · Enter ends · Backspace "
              "drops a point · Shift locks to 15° · Esc cancels");
}

} // namespace boxwright

#include "widgets/tools/drawing/brush_tool.h"

#include "core/geometry/curve_fit.h"

namespace boxwright {
namespace {
constexpr double wobble = 3;        ///< Screen pixels that the curves may stray from the stroke.
constexpr double closingReach = 20; ///< Screen pixels from the start within which the stroke closes.
} // namespace

class BrushTool::Stroke : public Gesture {
public:
    Stroke(BrushTool& tool, Vec2 start) : m_tool(tool), m_points{start} {}

    void move(const Pointer& pointer) override {
        // Quick strokes come as few events. Filling in keeps the points evenly spaced for the fit.
        const Vec2 from = m_points.back();
        const int steps =
            static_cast<int>(std::min(distance(from, pointer.position) / pixels(wobble), 1000.0));
        for (int step = 1; step <= steps; ++step)
            m_points.push_back(lerp(from, pointer.position, static_cast<double>(step) / steps));
        const bool hasLeftStart = length(Rect::around(m_points).size()) > pixels(2 * closingReach);
        m_closes = pointer.shift() || m_tool.editor().options().drawAs == DrawAs::Dynamic ||
                   (hasLeftStart && distance(m_points.front(), pointer.position) < pixels(closingReach));
    }

    void finish(const Pointer& pointer) override {
        move(pointer);
        if (m_points.size() < 3)
            return;
        if (m_closes)
            move({m_points.front(), Qt::ShiftModifier});
        const Contour contour = fitStroke(m_points, m_closes, pixels(wobble));
        if (m_closes && std::abs(signedArea(flatten(contour, pixels(1)))) < pixels(wobble) * pixels(wobble))
            return;
        m_tool.session().edit(tr("Draw Freehand"),
                              m_closes ? m_tool.placing(polygonFrom({contour}), tr("Polygon"))
                                       : m_tool.placing(lineFrom(contour, SolidSide::Both), tr("Line")));
    }

    void paint(Overlay& overlay) const override {
        overlay.contour(Contour::through(m_points, m_closes), theme().accent,
                        withAlpha(theme().accent, m_closes ? 30 : 0));
        overlay.mark(m_points.front(), Mark::Circle, theme().accent, m_closes, 5);
    }

private:
    double pixels(double count) const { return m_tool.editor().camera.meters(count); }

    BrushTool& m_tool;
    std::vector<Vec2> m_points;
    bool m_closes = false;
};

std::unique_ptr<Gesture> BrushTool::press(const Pointer& pointer) {
    return std::make_unique<Stroke>(*this, pointer.position);
}

QString BrushTool::hint() const {
    return tr("Drag to draw a line · End where you began, or hold Shift, for a solid shape · Zoom in for "
              "finer detail");
}

} // namespace boxwright

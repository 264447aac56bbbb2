#include "widgets/timeline/track_graph.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/graph_curves.h"
#include "widgets/timeline/time_snap.h"

namespace boxwright {
namespace {

using Handle = Vec2 Easing::*;

/// One curve in the view's pixels.
struct Plot {
    const GraphCurve& curve;
    const TrackLayout& layout;

    double bottom() const { return layout.height - 14; }

    double pixelsPerUnit() const {
        return std::max(bottom() - TrackLayout::rulerHeight - 22, 1.0) / (curve.range.y - curve.range.x);
    }

    double yOf(double value) const { return bottom() - (value - curve.range.x) * pixelsPerUnit(); }

    QPointF pointOf(std::size_t key) const {
        return {layout.xOf(curve.points[key].key.seconds), yOf(curve.points[key].value)};
    }

    bool hasHandles(std::size_t key, const Selection& selection) const {
        return curve.eases && key + 1 < curve.points.size() && curve.points[key].easing.ease != Ease::Hold &&
               curve.points[key].value != curve.points[key + 1].value &&
               (curve.points[key].key.isIn(selection) || curve.points[key + 1].key.isIn(selection));
    }

    QPointF handleOf(std::size_t key, Handle which) const {
        const Vec2 share = withHandles(curve.points[key].easing).*which;
        const QPointF way = pointOf(key + 1) - pointOf(key);
        return pointOf(key) + QPointF(way.x() * share.x, way.y() * share.y);
    }

    QString textOf(double value) const {
        if (!curve.eases)
            return value > 0.5 ? tr("On") : tr("Off");
        return curve.unit.format(std::round(value * curve.unit.factor * 100) / 100 / curve.unit.factor);
    }
};

void paintPlot(QPainter& painter, const QRectF& area, const Plot& plot, const Selection& selection,
               bool labelsAll) {
    const GraphCurve& curve = plot.curve;
    QPolygonF line;
    for (int x = static_cast<int>(std::max(area.left(), plot.layout.xOf(0))); x <= area.right(); x += 2)
        line << QPointF(x, plot.yOf(curve.valueAt(plot.layout.secondsAt(x))));
    painter.setPen(QPen(curve.color, 1.5));
    painter.drawPolyline(line);
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        painter.setPen(theme().quietText);
        painter.setBrush(theme().canvas);
        if (plot.hasHandles(i, selection))
            for (const auto& [end, which] :
                 {std::pair(i, &Easing::control1), std::pair(i + 1, &Easing::control2)}) {
                painter.drawLine(plot.pointOf(end), plot.handleOf(i, which));
                painter.drawEllipse(plot.handleOf(i, which), 3.5, 3.5);
            }
    }
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        const bool repeats = i > 0 && curve.points[i].value == curve.points[i - 1].value;
        const bool isSelected = curve.points[i].key.isIn(selection);
        painter.setPen(QPen(isSelected ? theme().text : curve.color, 1.5));
        painter.setBrush(isSelected ? curve.color : theme().canvas);
        painter.drawPolygon(QPolygonF({{-5, 0}, {0, 5}, {5, 0}, {0, -5}}).translated(plot.pointOf(i)));
        painter.setPen(curve.color);
        if ((labelsAll && !repeats) || isSelected)
            painter.drawText(plot.pointOf(i) + QPointF(8, -6), plot.textOf(curve.points[i].value));
    }
}

/// Drags a key in time and value, or a handle of the ease that follows it.
class GraphDrag : public TrackGesture {
public:
    GraphDrag(Editor& editor, const TrackLayout& layout, const Pointer& start, std::vector<GraphCurve> curves,
              std::size_t curve, std::size_t key, Handle handle)
        : m_session(editor.session), m_snap(editor, layout, true), m_start(start.position),
          m_curves(std::move(curves)), m_plot{m_curves[curve], layout}, m_key(key), m_handle(handle) {}

    void move(const Pointer& pointer) override {
        const Vec2 moved = pointer.position - m_start;
        m_movesTime = m_movesTime || std::abs(moved.x) >= dragDistance;
        m_movesValue = m_movesValue || std::abs(moved.y) >= dragDistance;
        if (m_movesTime || m_movesValue)
            m_session.preview([&](EditState& state) {
                const Selection shown = std::exchange(state.selection, {});
                point().key.addTo(state.selection, state.document);
                if (m_handle)
                    moveHandle(state, toQt(pointer.position));
                else
                    moveKey(state, pointer);
                // The other curves stay in view.
                state.selection.items = shown.items;
            });
    }

    void finish(const Pointer& pointer) override {
        move(pointer);
        m_session.commit(m_handle ? tr("Change Ease") : tr("Move Keys"));
    }

    void cancel() override { m_session.cancel(); }

    std::map<QString, Vec2> heldRanges() const override {
        std::map<QString, Vec2> ranges;
        for (const GraphCurve& curve : m_curves)
            ranges[curve.name] = curve.range;
        return ranges;
    }

private:
    const GraphCurve::Point& point() const { return m_plot.curve.points[m_key]; }

    void moveHandle(EditState& state, QPointF to) const {
        const auto rounded = [](double share, double least, double greatest) {
            return std::round(std::clamp(share, least, greatest) * 100) / 100;
        };
        const QPointF way = m_plot.pointOf(m_key + 1) - m_plot.pointOf(m_key);
        const QPointF gone = to - m_plot.pointOf(m_key);
        Easing shaped = withHandles(point().easing);
        shaped.ease = Ease::Bezier;
        shaped.*m_handle = {rounded(gone.x() / way.x(), 0, 1), rounded(gone.y() / way.y(), -1, 2)};
        m_plot.curve.editSelected(state, [&](double&, Easing& easing) { easing = shaped; });
    }

    void moveKey(EditState& state, const Pointer& pointer) const {
        const Vec2 moved = pointer.position - m_start;
        // To the roundest number that a pixel can tell apart.
        const double factor = m_plot.curve.unit.factor;
        const double grain = std::pow(10, std::ceil(std::log10(factor / m_plot.pixelsPerUnit()))) / factor;
        const double wanted = point().value - moved.y / m_plot.pixelsPerUnit();
        if (m_movesValue)
            m_plot.curve.editSelected(state, [&](double& value, Easing&) {
                value = std::round(std::round(wanted / grain) * grain * 1e12) / 1e12;
            });
        if (m_movesTime)
            retimeKeys(state, [&](double time) {
                return std::max(m_snap(time + moved.x / m_plot.layout.pixelsPerSecond, pointer), 0.0);
            });
    }

    Session& m_session;
    TimeSnap m_snap;
    Vec2 m_start;
    std::vector<GraphCurve> m_curves;
    Plot m_plot;
    std::size_t m_key;
    Handle m_handle;
    bool m_movesTime = false;
    bool m_movesValue = false;
};

} // namespace

void paintGraph(QPainter& painter, const QRectF& area, const TrackLayout& layout, const Editor& editor,
                const std::map<QString, Vec2>& heldRanges) {
    std::vector<GraphCurve> curves = graphCurvesOf(editor, layout);
    painter.setPen(theme().quietText);
    if (curves.empty())
        painter.drawText(area, Qt::AlignCenter, tr("Click a track's name to see its curves."));
    QRectF legend = area.adjusted(0, 4, -10, 0);
    for (GraphCurve& curve : curves) {
        if (heldRanges.contains(curve.name))
            curve.range = heldRanges.at(curve.name);
        paintPlot(painter, area, {curve, layout}, editor.session.selection(), curves.size() <= 2);
    }
    for (const GraphCurve& curve : curves) {
        const Plot plot{curve, layout};
        const double now = curve.valueAt(editor.playhead.seconds());
        painter.setPen(curve.color);
        painter.setBrush(curve.color);
        painter.drawEllipse(QPointF(layout.xOf(editor.playhead.seconds()), plot.yOf(now)), 2.5, 2.5);
        const QString text = curve.name + "  " + plot.textOf(now);
        painter.fillRect(painter.boundingRect(legend, Qt::AlignRight, text), withAlpha(theme().canvas, 220));
        painter.drawText(legend, Qt::AlignRight, text);
        legend.setTop(legend.top() + painter.fontMetrics().height());
    }
}

std::optional<QPointF> graphPointOf(const Editor& editor, const TrackLayout& layout, const QString& name,
                                    std::size_t key) {
    for (const GraphCurve& curve : graphCurvesOf(editor, layout))
        if (curve.name == name && key < curve.points.size())
            return Plot{curve, layout}.pointOf(key);
    return std::nullopt;
}

std::vector<RowKey> graphKeysIn(const Editor& editor, const TrackLayout& layout, const QRectF& area) {
    std::vector<RowKey> keys;
    for (const GraphCurve& curve : graphCurvesOf(editor, layout))
        for (std::size_t i = 0; i < curve.points.size() && !curve.isLocked; ++i)
            if (area.contains(Plot{curve, layout}.pointOf(i)))
                keys.push_back(curve.points[i].key);
    return keys;
}

std::unique_ptr<TrackGesture> pressGraph(Editor& editor, const TrackLayout& layout, const Pointer& pointer) {
    std::vector<GraphCurve> curves = graphCurvesOf(editor, layout);
    double nearest = TrackLayout::keyReach;
    std::optional<std::tuple<std::size_t, std::size_t, Handle>> hit;
    for (std::size_t c = 0; c < curves.size(); ++c)
        for (std::size_t i = 0; i < curves[c].points.size() && !curves[c].isLocked; ++i)
            for (const Handle handle : {Handle(), &Easing::control1, &Easing::control2}) {
                const Plot plot{curves[c], layout};
                if (handle && !plot.hasHandles(i, editor.session.selection()))
                    continue;
                if (const double away = distance(fromQt(handle ? plot.handleOf(i, handle) : plot.pointOf(i)),
                                                 pointer.position);
                    away < nearest)
                    std::tie(nearest, hit) = std::pair(away, std::tuple(c, i, handle));
            }
    if (!hit)
        return nullptr;
    const auto [curve, key, handle] = *hit;
    Selection selection{.items = editor.session.selection().items,
                        .joints = editor.session.selection().joints};
    curves[curve].points[key].key.addTo(selection, editor.session.document());
    editor.session.select(std::move(selection));
    return std::make_unique<GraphDrag>(editor, layout, pointer, std::move(curves), curve, key, handle);
}

} // namespace boxwright

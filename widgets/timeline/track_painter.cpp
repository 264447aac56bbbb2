#include "widgets/timeline/track_painter.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/row_painter.h"
#include "widgets/timeline/track_graph.h"

namespace boxwright {
namespace {

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor)
        : m_painter(painter), m_view(view), m_layout(layout), m_editor(editor) {}

    void paint(const std::map<QString, Vec2>& heldRanges) {
        const QRectF times = m_view.adjusted(TrackLayout::namesWidth, 0, 0, 0);
        m_painter.fillRect(m_view, theme().panel);
        m_painter.fillRect(times, theme().canvas);
        m_painter.setClipRect(times);
        paintRuler();
        m_painter.setRenderHint(QPainter::Antialiasing);
        const QRectF lanes = times.adjusted(0, TrackLayout::rulerHeight, 0, 0);
        for (std::size_t i = 0; i < m_layout.rows.size(); ++i) {
            const QRectF strip(0, m_layout.yOf(i) - TrackLayout::rowHeight / 2, m_view.width(),
                               TrackLayout::rowHeight);
            if (!strip.intersects(m_view))
                continue;
            const TrackRow& row = m_layout.rows[i];
            m_painter.setClipRect(
                m_view.adjusted(0, TrackLayout::rulerHeight, m_layout.showsGraph ? -times.width() : 0, 0));
            paintName(row, strip);
            m_painter.setClipRect(lanes);
            const double opacity = m_painter.opacity();
            m_painter.setOpacity(
                opacity * (switchOf(m_editor.session.document(), row, RowSwitch::Muted) == true ? 0.35 : 1));
            if (!m_layout.showsGraph)
                paintRow(m_painter, strip.adjusted(TrackLayout::namesWidth, 0, 0, 0), m_layout, m_editor,
                         row);
            m_painter.setOpacity(opacity);
        }
        m_painter.setPen(theme().quietText);
        if (m_layout.showsGraph)
            paintGraph(m_painter, lanes, m_layout, m_editor, heldRanges);
        else if (m_layout.rows.empty())
            m_painter.drawText(lanes.adjusted(28, 4, 0, 0), Qt::TextWordWrap,
                               tr("Select a body to give it a path, or click a diamond in the inspector to "
                                  "key that field."));
        m_painter.setClipRect(times);
        paintLoop();
        paintStretchBox();
        paintPlayhead();
    }

private:
    void paintRuler() {
        const double tick = m_layout.tickSeconds();
        m_painter.setPen(theme().quietText);
        for (auto count = std::llround(std::floor(m_layout.firstSecond / tick / 5)) * 5;; ++count) {
            const double seconds = static_cast<double>(count) * tick;
            const double x = std::floor(m_layout.xOf(seconds));
            if (x > m_view.right())
                return;
            const bool hasLabel = count % 5 == 0;
            m_painter.fillRect(QRectF(x, TrackLayout::rulerHeight - 4, 1, hasLabel ? m_view.height() : 4),
                               withAlpha(theme().quietText, hasLabel ? 45 : 70));
            if (hasLabel)
                m_painter.drawText(QRectF(x - 40, 0, 80, TrackLayout::rulerHeight - 4), Qt::AlignCenter,
                                   QString::number(seconds, 'g', 8) + " s");
        }
    }

    bool isSelected(const TrackRow& row) const {
        const EditState& state = m_editor.session.state();
        return row.kind == TrackRow::Kind::Sequence
                   ? state.selection.sequence == row.track.sequence
                   : state.selection.items.contains({ownerOf(row.body.text + row.joint.text)}) ||
                         state.selection.joints.contains(row.joint);
    }

    void paintName(const TrackRow& row, const QRectF& strip) {
        const EditState& state = m_editor.session.state();
        const double y = strip.center().y();
        const double left = TrackLayout::nameLeftOf(row);
        if (isSelected(row))
            m_painter.fillRect(strip, withAlpha(theme().accent, 20));
        if (row.canFold())
            icon(row.isFolded ? "closed" : "open", &Theme::quietText)
                .paint(&m_painter, QRectF(left - 16, y - 7, 14, 14).toRect());
        for (const RowSwitch which : {RowSwitch::Muted, RowSwitch::Locked})
            if (const std::optional<bool> isOn = switchOf(state.document, row, which))
                icon(which == RowSwitch::Muted ? (*isOn ? "eye-off" : "eye") : (*isOn ? "lock" : "lock-off"),
                     *isOn ? &Theme::accent : &Theme::quietText)
                    .paint(&m_painter, TrackLayout::switchBox(which, y).adjusted(2, 2, -2, -2).toRect());
        const bool isCurrent =
            row.kind == TrackRow::Kind::Sequence && row.track.sequence == state.currentSequence;
        m_painter.setPen(isCurrent                          ? theme().asText(theme().accent)
                         : row.kind >= TrackRow::Kind::Clip ? theme().quietText
                                                            : theme().text);
        const double width = TrackLayout::switchBox(RowSwitch::Muted, y).left() - left;
        m_painter.drawText(
            QRectF(left, strip.top(), width, strip.height()), Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(row.name, Qt::ElideMiddle, static_cast<int>(width)));
    }

    void paintLoop() {
        if (const std::optional<Vec2>& loop = m_editor.playhead.loop()) {
            const QRectF range(QPointF(m_layout.xOf(loop->x), 0),
                               QPointF(m_layout.xOf(loop->y), m_view.bottom()));
            m_painter.fillRect(range, withAlpha(theme().text, 10));
            m_painter.fillRect(QRectF(range.left(), 0, range.width(), 3), theme().accent);
        }
    }

    void paintStretchBox() {
        const QRectF box = m_layout.stretchBox(m_editor.session.state());
        if (box.isNull())
            return;
        m_painter.setPen(withAlpha(theme().text, 60));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box, 3, 3);
        for (const double x : {box.left(), box.right()})
            m_painter.fillRect(QRectF(x - 1.5, box.top() + 3, 3, box.height() - 6), theme().text);
    }

    void paintPlayhead() {
        const QColor color = m_editor.playhead.isAutoKeying() ? theme().error : theme().accent;
        const double x = std::floor(m_layout.xOf(m_editor.playhead.seconds())) + 0.5;
        m_painter.setPen(color);
        m_painter.setBrush(color);
        m_painter.drawLine(QLineF(x, TrackLayout::rulerHeight, x, m_view.bottom()));
        m_painter.drawPolygon(QPolygonF({{-5, -6}, {5, -6}, {0, 1}}).translated(x, TrackLayout::rulerHeight));
    }

    QPainter& m_painter;
    const QRectF& m_view;
    const TrackLayout& m_layout;
    const Editor& m_editor;
};

} // namespace

void paintTracks(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor,
                 const std::map<QString, Vec2>& heldRanges) {
    painter.save();
    TrackPainter(painter, view, layout, editor).paint(heldRanges);
    painter.restore();
}

} // namespace boxwright

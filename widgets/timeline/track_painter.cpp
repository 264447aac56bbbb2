#include "widgets/timeline/track_painter.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

namespace boxwright {
namespace {

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor)
        : m_painter(painter), m_view(view), m_layout(layout), m_editor(editor) {}

    void paint() {
        const QRectF times = m_view.adjusted(TrackLayout::namesWidth, 0, 0, 0);
        m_painter.fillRect(m_view, theme().panel);
        m_painter.fillRect(times, theme().canvas);
        m_painter.setClipRect(times);
        paintRuler();
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t row = 0; row < m_layout.tracks.size(); ++row) {
            const double y = m_layout.yOf(row);
            const Body* body = findBody(m_editor.session.document(), m_layout.tracks[row]);
            if (!body || y < 0 || y > m_view.bottom() + TrackLayout::rowHeight)
                continue;
            m_painter.setClipRect(m_view.adjusted(0, TrackLayout::rulerHeight, 0, 0));
            paintName(*body, y);
            m_painter.setClipRect(times.adjusted(0, TrackLayout::rulerHeight, 0, 0));
            if (body->path)
                paintPath(*body, y);
            else
                paintNote(
                    y,
                    tr("No path yet. Move the playhead, press K and drag the body, or draw its way with T."));
        }
        m_painter.setClipRect(times);
        if (m_layout.tracks.empty())
            paintNote(m_layout.yOf(0), tr("Select a static or kinematic body to give it a path."));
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

    void paintName(const Body& body, double y) {
        const QRectF row(0, y - TrackLayout::rowHeight / 2, m_view.width(), TrackLayout::rowHeight);
        if (m_editor.session.selection().items.contains(body.id))
            m_painter.fillRect(row, withAlpha(theme().accent, 20));
        m_painter.setPen(body.path ? theme().text : theme().quietText);
        m_painter.drawText(
            row.adjusted(12, 0, 0, 0), Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(toQt(nameOf(body)), Qt::ElideRight,
                                               static_cast<int>(TrackLayout::namesWidth) - 18));
    }

    void paintNote(double y, const QString& text) {
        m_painter.setPen(theme().quietText);
        m_painter.drawText(QRectF(TrackLayout::timeLeft + 10, y - 12, m_view.width(), 24), Qt::AlignVCenter,
                           text);
    }

    /// Each segment is a bar whose height follows its speed, so the ease can be read from it.
    void paintSegment(const Key& key, double left, double right, double y) {
        constexpr int samples = 24;
        QPolygonF outline;
        for (int i = 0; i <= samples; ++i) {
            const double u = (i + 0.5) / (samples + 1);
            const double half =
                0.75 + 2.25 * std::min(std::abs(key.at(u + 0.01) - key.at(u - 0.01)) / 0.02, 3.0);
            outline.prepend({std::lerp(left, right, u), y - half});
            outline.append({std::lerp(left, right, u), y + half});
        }
        m_painter.drawPolygon(outline);
    }

    void paintPath(const Body& body, double y) {
        const Path& path = *body.path;
        const auto xOfKey = [&](std::size_t i) { return m_layout.xOf(path.phase + path.keys[i].time); };
        if (path.mode != Repeat::Once && path.keys.size() > 1)
            paintRepeats(path, y);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(theme().accent, 110));
        for (std::size_t i = 0; i + 1 < path.keys.size(); ++i)
            paintSegment(path.keys[i], xOfKey(i), xOfKey(i + 1), y);
        for (std::size_t i = 0; i < path.keys.size(); ++i) {
            const bool isSelected = m_editor.session.selection().keys.contains({body.id, i});
            m_painter.setPen(QPen(isSelected ? theme().text : theme().accent, 1.5));
            m_painter.setBrush(isSelected ? theme().accent : theme().canvas);
            m_painter.drawPolygon(QPolygonF({{-6, 0}, {0, 6}, {6, 0}, {0, -6}}).translated(xOfKey(i), y));
        }
    }

    /// A faint bar, with a notch wherever the path starts over or turns back.
    void paintRepeats(const Path& path, double y) {
        m_painter.fillRect(QRectF(0, y - 1.5, m_view.width(), 3), withAlpha(theme().accent, 30));
        const double spacing = path.keys.back().time * m_layout.pixelsPerSecond;
        if (!(spacing > 8))
            return;
        const double first = std::fmod(m_layout.xOf(path.phase), spacing);
        for (int count = 0; first + count * spacing < m_view.right(); ++count)
            m_painter.fillRect(QRectF(first + count * spacing - 1, y - 4, 2, 8),
                               withAlpha(theme().accent, 70));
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

void paintTracks(QPainter& painter, const QRectF& view, const TrackLayout& layout, const Editor& editor) {
    painter.save();
    TrackPainter(painter, view, layout, editor).paint();
    painter.restore();
}

} // namespace boxwright

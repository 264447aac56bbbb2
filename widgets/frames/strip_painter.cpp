#include "widgets/frames/strip_painter.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "widgets/canvas/scene_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

namespace boxwright {

namespace {

class StripPainter {
public:
    StripPainter(QPainter& painter, const QRectF& view, const StripLayout& layout, const Editor& editor,
                 const Animation& animation)
        : m_painter(painter), m_view(view), m_layout(layout), m_editor(editor), m_animation(animation) {}

    void paint() {
        const QRectF cells = m_view.adjusted(StripLayout::namesWidth, 0, 0, 0);
        m_painter.fillRect(cells, theme().canvas);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintSummary();
        const Rect extent = extentOfFrames();
        const std::set<std::size_t> chosen = chosenFrames(m_state);
        const std::set<std::size_t> reached = reachedFrames(m_state);
        for (std::size_t i = m_layout.frameAt(cells.left());
             i < m_layout.frameCount && m_layout.xOf(i) < cells.right(); ++i) {
            m_painter.setClipRect(cells);
            if (reached.contains(i))
                m_painter.fillRect(QRectF(m_layout.xOf(i), 0, StripLayout::cellWidth, m_view.height()),
                                   withAlpha(theme().accent, 22));
            paintCell(i, extent, chosen.contains(i));
        }
        for (std::size_t row = 0; row < m_layout.rows.size(); ++row) {
            m_painter.setClipRect(m_view.adjusted(0, StripLayout::headerHeight, 0, 0));
            paintName(row);
            m_painter.setClipRect(cells.adjusted(0, StripLayout::headerHeight, 0, 0));
            paintBars(row);
        }
        m_painter.setClipping(false);
        m_painter.setPen(theme().quietText);
        if (m_layout.rows.empty())
            m_painter.drawText(
                cells.adjusted(8, StripLayout::headerHeight + 6, 0, 0),
                tr("Choose Solid, Sensor, Hit or Hurt above, then draw on the canvas. Or use Trace."));
    }

private:
    /// One scale for all thumbnails, so that the motion shows.
    Rect extentOfFrames() const {
        Rect extent;
        for (const Frame& frame : m_animation.frames) {
            for (const Image& image : frame.images)
                extent.include(Rect::around(m_editor.scene.cornersOf(image)));
            if (frame.images.empty())
                for (const Shape& shape : frame.shapes)
                    extent.include(boundsOf(shape.geometry, {}));
        }
        return extent;
    }

    void paintSummary() {
        double seconds = 0;
        for (const Frame& frame : m_animation.frames)
            seconds += frame.duration;
        const QRectF box(12, 8, StripLayout::namesWidth - 18, 20);
        m_painter.setPen(theme().text);
        m_painter.drawText(box, elided(nameOf(*focusedBody(m_state)), box.width()));
        m_painter.setPen(theme().quietText);
        m_painter.drawText(box.translated(0, 20), tr("%1 s in all").arg(seconds, 0, 'g', 4));
    }

    void paintCell(std::size_t index, const Rect& extent, bool isChosen) {
        const Frame& frame = m_animation.frames[index];
        const QRectF cell(m_layout.xOf(index) + 2.5, 3.5, StripLayout::cellWidth - 5,
                          StripLayout::headerHeight - 21);
        const bool isCurrent = index == m_state.focus.frame;
        m_painter.setPen(QPen(isChosen ? theme().accent : theme().border, isCurrent ? 2 : 1));
        m_painter.setBrush(theme().panel);
        m_painter.drawRoundedRect(cell, 4, 4);
        const double zoom = (cell.height() - 4) / std::max({extent.size().x, extent.size().y, 1e-3});
        const Affine toCell = Affine::shift(fromQt(cell.center())) * Affine::scale({zoom, -zoom}, {}) *
                              Affine::shift(-extent.center());
        for (const Image& image : frame.images)
            paintImage(m_painter, m_editor.scene, image, toCell);
        for (const Shape& shape : frame.images.empty() ? std::span(frame.shapes) : std::span<const Shape>()) {
            QPainterPath outline;
            appendTo(outline, transformed(contoursOf(shape.geometry).front(), toCell));
            m_painter.strokePath(outline, theme().colorOf(shape.role));
        }
        m_painter.setPen(isCurrent ? theme().text : theme().quietText);
        m_painter.drawText(QRectF(cell.left() - 4, cell.bottom(), cell.width() + 8, 17), Qt::AlignCenter,
                           tr("%1 ms").arg(std::round(frame.duration * 1000)));
        m_painter.drawText(cell.adjusted(4, 1, 0, 0), QString::number(index + 1));
        const QRect badge(cell.topRight().toPoint() + QPoint(-16, 2), QSize(14, 14));
        if (frame.unmatched)
            icon("warning", &Theme::sensor).paint(&m_painter, badge);
        if (!frame.events.empty())
            icon("flag", &Theme::accent).paint(&m_painter, badge.translated(0, 28));
    }

    void paintName(std::size_t row) {
        const ShapeId& id = m_layout.rows[row].id;
        const QRectF line(0, m_layout.yOf(row) - StripLayout::rowHeight / 2, m_view.width(),
                          StripLayout::rowHeight);
        if (m_editor.session.selection().shapes.contains({{m_state.focus.body}, id}))
            m_painter.fillRect(line, withAlpha(theme().accent, 30));
        m_painter.setPen(theme().text);
        m_painter.drawText(line.adjusted(12, 0, 0, 0), Qt::AlignVCenter,
                           elided(id.text, StripLayout::namesWidth - 18));
    }

    /// A dot marks each frame in which the shape differs from the one before.
    void paintBars(std::size_t row) {
        const StripLayout::Row& entry = m_layout.rows[row];
        const QColor color = theme().colorOf(entry.role);
        if (entry.isOwn) {
            const QRectF bar = m_layout.barOf(row, {0, std::max<std::size_t>(m_layout.frameCount, 1) - 1});
            m_painter.fillRect(bar.adjusted(0, 5, 0, -5), withAlpha(color, 90));
            m_painter.setPen(theme().quietText);
            m_painter.drawText(QRectF(bar.right() + 8, bar.top() - 3, 300, 20), Qt::AlignVCenter,
                               tr("the body's own"));
            return;
        }
        for (const StripLayout::Span span : spansOf(m_animation, entry.id)) {
            const QRectF bar = m_layout.barOf(row, span);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(color, 70));
            m_painter.drawRoundedRect(bar, 3, 3);
            m_painter.setBrush(color);
            for (const double x : {bar.left(), bar.right() - 4})
                m_painter.drawRoundedRect(QRectF(x, bar.top(), 4, bar.height()), 2, 2);
            for (std::size_t i = span.first; i <= span.last; ++i)
                if (i == span.first || *shapeIn(m_animation.frames[i], entry.id) !=
                                           *shapeIn(m_animation.frames[i - 1], entry.id))
                    m_painter.drawEllipse(
                        QPointF(m_layout.xOf(i) + StripLayout::cellWidth / 2, bar.center().y()), 3, 3);
        }
    }

    QString elided(const std::string& text, double width) const {
        return m_painter.fontMetrics().elidedText(toQt(text), Qt::ElideRight, static_cast<int>(width));
    }

    QPainter& m_painter;
    const QRectF& m_view;
    const StripLayout& m_layout;
    const Editor& m_editor;
    const Animation& m_animation;
    const EditState& m_state = m_editor.session.state();
};

} // namespace

void paintStrip(QPainter& painter, const QRectF& view, const StripLayout& layout, const Editor& editor) {
    painter.save();
    painter.fillRect(view, theme().panel);
    painter.setPen(theme().quietText);
    if (const Animation* animation = focusedAnimation(editor.session.state()))
        StripPainter(painter, view, layout, editor, *animation).paint();
    else if (const std::set<ItemId>& ids = editor.session.selection().items;
             ids.size() == 1 && findInstance(editor.session.document(), *ids.begin()))
        painter.drawText(
            view.adjusted(12, 8, -12, 0), Qt::TextWordWrap,
            tr("An instance has its prefab's frames. Double-click it on the canvas to edit those."));
    else
        painter.drawText(view.adjusted(12, 8, -12, 0), Qt::TextWordWrap,
                         tr("Load Art makes an animated body from a sprite sheet or a series of pictures. To "
                            "animate a body's shapes without art, select it and add an animation."));
    painter.restore();
}

} // namespace boxwright

#include "widgets/frames/strip_painter.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_data.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/frames/tweens.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/frames/frame_data_table.h"
#include "widgets/scene/scene_painter.h"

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
                m_painter.fillRect(QRectF(m_layout.xOf(i), 0, m_layout.widthOf(i), m_view.height()),
                                   withAlpha(theme().accent, 22));
            paintCell(i, extent, chosen.contains(i));
        }
        paintPhases();
        for (std::size_t row = 0; row < m_layout.rows.size(); ++row) {
            m_painter.setClipRect(m_view.adjusted(0, StripLayout::headerHeight, 0, 0));
            paintName(row);
            m_painter.setClipRect(cells.adjusted(0, StripLayout::headerHeight, 0, 0));
            paintBars(row);
        }
        m_painter.setClipping(false);
        m_painter.setPen(theme().quietText);
        if (m_layout.rows.size() == 1)
            m_painter.drawText(
                cells.adjusted(8, StripLayout::headerHeight + StripLayout::rowHeight + 6, 0, 0),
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
        const auto time = [this](int steps) { return frameTimeText(m_editor, steps); };
        const QRectF box(12, 3, StripLayout::namesWidth - 14, 17);
        m_painter.setPen(theme().quietText);
        m_painter.drawText(box, m_editor.options().framesInSteps
                                    ? tr("%1 steps in all").arg(m_data.total)
                                    : tr("%1 ms in all").arg(time(m_data.total)));
        if (m_data.hits == 0)
            return;
        const std::array<std::tuple<QString, int, QColor>, 3> phases{
            {{tr("Startup"), m_data.startup, theme().sensor},
             {tr("Active"), m_data.active, theme().error},
             {tr("Recovery"), m_data.recovery, theme().kinematicBody}}};
        for (int line = 1; const auto& [name, steps, color] : phases) {
            const QRectF place = box.translated(0, 16.5 * line++);
            m_painter.fillRect(QRectF(place.left(), place.center().y() - 1.5, 10, 3), color);
            m_painter.setPen(theme().text);
            m_painter.drawText(place.adjusted(16, 0, 0, 0), name + ' ' + time(steps));
        }
    }

    void paintPhases() {
        std::int64_t start = 0;
        for (std::size_t i = 0; m_data.hits > 0 && i < m_layout.frameCount; start += m_layout.steps[i++])
            m_painter.fillRect(
                QRectF(m_layout.xOf(i) + 1, StripLayout::headerHeight - 4, m_layout.widthOf(i) - 2, 3),
                start < m_data.startup                   ? theme().sensor
                : start < m_data.startup + m_data.active ? theme().error
                                                         : theme().kinematicBody);
    }

    void paintCell(std::size_t index, const Rect& extent, bool isChosen) {
        const Frame& frame = m_animation.frames[index];
        const QRectF cell(m_layout.xOf(index) + 2.5, 3.5, m_layout.widthOf(index) - 5,
                          StripLayout::headerHeight - StripLayout::captionHeight - 4);
        const bool isCurrent = index == m_state.focus.frame;
        m_painter.setPen(QPen(isChosen ? theme().accent : theme().border, isCurrent ? 2 : 1));
        m_painter.setBrush(frame.images.empty() ? theme().panel : thumbnailGround);
        m_painter.drawRoundedRect(cell, 4, 4);
        const double zoom = (cell.height() - 4) / std::max({extent.size().x, extent.size().y, 1e-3});
        const Affine toCell = Affine::shift(fromQt(cell.center())) * Affine::scale({zoom, -zoom}, {}) *
                              Affine::shift(-extent.center());
        m_painter.save();
        m_painter.setClipRect(cell, Qt::IntersectClip);
        for (const Image& image : frame.images)
            paintImage(m_painter, m_editor.scene, image, toCell);
        for (const Shape& shape : frame.images.empty() ? std::span(frame.shapes) : std::span<const Shape>()) {
            QPainterPath outline;
            appendTo(outline, transformed(contoursOf(shape.geometry).front(), toCell));
            m_painter.strokePath(outline, theme().colorOf(shape.role));
        }
        m_painter.restore();
        m_painter.setPen(isCurrent ? theme().text : theme().quietText);
        const bool isInSteps = m_editor.options().framesInSteps;
        const QString amount =
            QString::number(isInSteps ? m_layout.steps[index] : std::round(frame.duration * 1000));
        m_painter.drawText(QRectF(cell.left() - 4, cell.bottom(), cell.width() + 8, 17), Qt::AlignCenter,
                           isInSteps || cell.width() < 44 ? amount : tr("%1 ms").arg(amount));
        m_painter.setPen(frame.images.empty() ? m_painter.pen().color() : Qt::white);
        m_painter.drawText(cell.adjusted(4, 1, 0, 0), QString::number(index + 1));
        const QRect badge(cell.topRight().toPoint() + QPoint(-16, 2), QSize(14, 14));
        if (frame.unmatched)
            icon("warning", &Theme::sensor).paint(&m_painter, badge);
        if (!frame.events.empty())
            icon("flag", &Theme::accent).paint(&m_painter, badge.translated(0, 28));
    }

    void paintName(std::size_t row) {
        const StripLayout::Row& entry = m_layout.rows[row];
        const QRectF line(0, m_layout.yOf(row) - StripLayout::rowHeight / 2, m_view.width(),
                          StripLayout::rowHeight);
        if (m_editor.session.selection().shapes.contains({{m_state.focus.body}, entry.id}))
            m_painter.fillRect(line, withAlpha(theme().accent, 30));
        const QString name =
            entry.kind == StripLayout::RowKind::Move ? tr("Move")
            : entry.kind == StripLayout::RowKind::Link
                ? translated(optionsOf(Tag<Button>{})[static_cast<std::size_t>(entry.link.button)].label) +
                      " → " + toQt(entry.link.animation)
                : toQt(entry.id.text);
        m_painter.setPen(entry.id.empty() ? theme().quietText : theme().text);
        m_painter.drawText(line.adjusted(12, 0, 0, 0), Qt::AlignVCenter,
                           elided(name, StripLayout::namesWidth - 18));
    }

    void paintMoves(std::size_t row) {
        const DisplayUnit unit = m_editor.unit(Unit::Meters);
        const auto text = [&](double meters) { return QString::number(meters * unit.factor, 'g', 3); };
        for (std::size_t i = 0; i < m_layout.frameCount; ++i) {
            const Vec2 move = m_animation.frames[i].move;
            const QRectF bar = m_layout.barOf(row, {i, i}).adjusted(-2, 0, 2, 0);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(theme().dynamicBody, move == Vec2() ? 32 : 90));
            m_painter.drawRoundedRect(bar, 3, 3);
            m_painter.setPen(theme().text);
            if (move != Vec2())
                m_painter.drawText(bar.adjusted(-3, -3, 3, 3), Qt::AlignCenter,
                                   text(move.x) + (move.y == 0 ? "" : ", " + text(move.y)));
        }
    }

    /// A dot marks each frame in which the shape differs from the one before, and a line leads on where it
    /// tweens.
    void paintChanges(const ShapeId& id, StripLayout::Span span, double y, const QColor& color) {
        const auto middleOf = [&](std::size_t i) {
            return QPointF(m_layout.xOf(i) + m_layout.widthOf(i) / 2, y);
        };
        for (std::size_t i = span.first; i <= span.last; ++i) {
            const Shape& shape = *shapeIn(m_animation.frames[i], id);
            if (i == span.first || shape != *shapeIn(m_animation.frames[i - 1], id))
                m_painter.drawEllipse(middleOf(i), 3, 3);
            if (shape.tween)
                m_painter.fillRect(
                    QRectF(middleOf(i) - QPointF(0, 1),
                           (i < span.last ? middleOf(i + 1) : QPointF(m_layout.xOf(i + 1) - 3, y)) +
                               QPointF(0, 1)),
                    color);
        }
    }

    void paintBars(std::size_t row) {
        const StripLayout::Row& entry = m_layout.rows[row];
        const QColor color =
            entry.kind == StripLayout::RowKind::Link ? theme().marker : theme().colorOf(entry.role);
        if (entry.kind == StripLayout::RowKind::Move)
            return paintMoves(row);
        if (entry.kind == StripLayout::RowKind::OwnShape) {
            const QRectF bar = m_layout.barOf(row, {0, std::max<std::size_t>(m_layout.frameCount, 1) - 1});
            QRectF caption;
            m_painter.setPen(theme().quietText);
            m_painter.drawText(QRectF(std::max(bar.left(), StripLayout::namesWidth), bar.top() - 3, 300, 20),
                               Qt::AlignVCenter, tr("the body's own"), &caption);
            const double left = caption.right() + 8;
            m_painter.fillRect(QRectF(left, bar.center().y() - 2, std::max(bar.right() - left, 0.0), 4),
                               withAlpha(color, 90));
            return;
        }
        for (const StripLayout::Span span : spansOf(m_animation, entry)) {
            const QRectF bar = m_layout.barOf(row, span);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(color, 70));
            m_painter.drawRoundedRect(bar, 3, 3);
            m_painter.setBrush(color);
            for (const double x : {bar.left(), bar.right() - 4})
                m_painter.drawRoundedRect(QRectF(x, bar.top(), 4, bar.height()), 2, 2);
            if (entry.kind == StripLayout::RowKind::Shape)
                paintChanges(entry.id, span, bar.center().y(), color);
        }
    }

    QString elided(const QString& text, double width) const {
        return m_painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(width));
    }

    QPainter& m_painter;
    const QRectF& m_view;
    const StripLayout& m_layout;
    const Editor& m_editor;
    const Animation& m_animation;
    const EditState& m_state = m_editor.session.state();
    const FrameData m_data = frameDataOf(m_animation, std::max(m_state.document.world.stepRate, 1));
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

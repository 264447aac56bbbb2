#include "widgets/frames/frame_strip.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "widgets/common/theme.h"
#include "widgets/frames/strip_painter.h"

#include <QKeyCombination>
#include <QScrollBar>

#include <utility>

namespace boxwright {

FrameStrip::FrameStrip(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Frames"));
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    connect(&editor.session, &Session::updated, this, &FrameStrip::refresh);
    connect(&editor.session, &Session::interrupting, this, &FrameStrip::cancelDrag);
    connect(&editor.pictures, &PictureCache::changed, this, &FrameStrip::refresh);
}

void FrameStrip::refresh() {
    m_layout.follow(m_editor.session.state());
    const QSizeF content(
        StripLayout::namesWidth + static_cast<double>(m_layout.frameCount) * StripLayout::cellWidth,
        StripLayout::headerHeight + static_cast<double>(m_layout.rows.size()) * StripLayout::rowHeight);
    const QSize hidden = (content - viewport()->size()).toSize().expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, hidden.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setRange(0, hidden.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(7);
    if (const std::size_t frame = m_editor.session.focus().frame;
        std::exchange(m_followedFrame, frame) != frame) {
        const double x = m_layout.xOf(frame);
        const double inView =
            std::max(std::min(x, viewport()->width() - StripLayout::cellWidth), StripLayout::namesWidth);
        horizontalScrollBar()->setValue(qRound(m_layout.scroll.x() + x - inView));
    }
    viewport()->update();
}

void FrameStrip::resizeEvent(QResizeEvent*) {
    refresh();
}

void FrameStrip::scrollContentsBy(int, int) {
    m_layout.scroll = QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value());
    viewport()->update();
}

void FrameStrip::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    paintStrip(painter, viewport()->rect(), m_layout, m_editor);
    if (m_dropGap)
        painter.fillRect(QRectF(m_layout.xOf(*m_dropGap) - 1.5, 0, 3, viewport()->height()), theme().text);
}

std::optional<FrameStrip::BarEnd> FrameStrip::barEndAt(QPointF point) const {
    constexpr double reach = 9;
    const auto row = m_layout.rowAt(point.y());
    if (!row || point.x() < StripLayout::namesWidth)
        return std::nullopt;
    const ShapeId& id = m_layout.rows[*row].id;
    for (const StripLayout::Span span : spansOf(*focusedAnimation(m_editor.session.state()), id)) {
        const QRectF bar = m_layout.barOf(*row, span);
        if (std::min(std::abs(point.x() - bar.left()), std::abs(point.x() - bar.right())) <= reach)
            return BarEnd{id, span, point.x() < bar.center().x()};
    }
    return std::nullopt;
}

void FrameStrip::chooseFrame(std::size_t frame, Qt::KeyboardModifiers modifiers) {
    Focus focus = m_editor.session.focus();
    focus.selected = chosenFrames(m_editor.session.state());
    if (modifiers & Qt::ShiftModifier) {
        for (std::size_t i = std::min(frame, focus.frame); i <= std::max(frame, focus.frame); ++i)
            focus.selected.insert(i);
    } else if (modifiers & Qt::ControlModifier) {
        if (!focus.selected.insert(frame).second && focus.selected.size() > 1) {
            focus.selected.erase(frame);
            frame = *focus.selected.begin();
        }
    } else if (!focus.selected.contains(frame)) {
        focus.selected = {frame};
    }
    focus.frame = frame;
    m_editor.session.setFocus(std::move(focus));
}

void FrameStrip::chooseShape(QPointF point) {
    const EditState& state = m_editor.session.state();
    const auto row = m_layout.rowAt(point.y());
    const ShapeAddress shape{{state.focus.body}, row ? m_layout.rows[*row].id : ShapeId()};
    if (point.x() >= StripLayout::namesWidth)
        chooseFrame(m_layout.frameAt(point.x()), {});
    else if (const auto spans = spansOf(*focusedAnimation(state), shape.id);
             !spans.empty() && !findShape(state, shape))
        m_editor.frames.goTo(spans.front().first);
    m_editor.session.select(Selection::of(shape));
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    m_editor.frames.setPlaying(false);
    const QPointF point = event->position();
    if (m_layout.frameCount == 0 || event->button() == Qt::MiddleButton)
        return;
    const bool isLeft = event->button() == Qt::LeftButton;
    m_worksOnFrames = !m_layout.rowAt(point.y());
    if (const auto end = barEndAt(point); end && isLeft)
        m_draggedEnd = end;
    else if (!m_worksOnFrames)
        chooseShape(point);
    else if (point.x() >= StripLayout::namesWidth) {
        chooseFrame(m_layout.frameAt(point.x()), event->modifiers());
        if (isLeft && !event->modifiers())
            m_framePressX = point.x();
    }
    if (!isLeft)
        emit menuRequested(event->globalPosition().toPoint());
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 12;
    const double x = event->position().x();
    if (m_draggedEnd) {
        const BarEnd end = *m_draggedEnd;
        const std::size_t gap = m_layout.gapAt(x);
        const std::size_t from = end.isFirst ? std::min(gap, end.span.last) : end.span.first;
        const std::size_t to = end.isFirst ? end.span.last : std::max(gap, end.span.first + 1) - 1;
        m_editor.session.preview([&](EditState& state) {
            setShapeSpan(state, end.shape, end.span.first, end.span.last, from, to);
        });
    } else if (m_framePressX && (m_dropGap || std::abs(x - *m_framePressX) >= leastDrag)) {
        m_dropGap = m_layout.gapAt(x);
        viewport()->update();
    } else {
        viewport()->setCursor(barEndAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void FrameStrip::mouseReleaseEvent(QMouseEvent*) {
    const auto pressX = std::exchange(m_framePressX, std::nullopt);
    if (std::exchange(m_draggedEnd, std::nullopt))
        m_editor.session.commit(tr("Extend Shape"));
    else if (const auto gap = std::exchange(m_dropGap, std::nullopt))
        m_editor.session.edit(tr("Move Frames"), [&](EditState& state) { moveFrames(state, *gap); });
    else if (pressX && m_layout.frameCount > 0)
        m_editor.frames.goTo(m_editor.session.focus().frame);
}

void FrameStrip::cancelDrag() {
    m_framePressX.reset();
    m_dropGap.reset();
    if (std::exchange(m_draggedEnd, std::nullopt))
        m_editor.session.cancel();
    viewport()->update();
}

std::function<void()> FrameStrip::commandFor(const QKeyEvent& key) {
    Session& session = m_editor.session;
    const bool deletes = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (key.key() == Qt::Key_Escape && (m_draggedEnd || m_dropGap))
        return [this] { cancelDrag(); };
    if (m_layout.frameCount == 0)
        return {};
    if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right)
        return [this, by = key.key() == Qt::Key_Left ? -1 : 1] { m_editor.frames.stepBy(by); };
    if (key.matches(QKeySequence::SelectAll))
        return [this] {
            m_editor.frames.goTo(m_layout.frameCount - 1);
            chooseFrame(0, Qt::ShiftModifier);
        };
    // A miss on a bar must not cost the whole body.
    if (!m_worksOnFrames)
        return deletes && !session.selection().hasParts() ? [] {} : std::function<void()>();
    if (deletes)
        return [&session] { session.edit(tr("Delete Frames"), deleteFrames); };
    if (key.keyCombination() == QKeyCombination(Qt::ControlModifier, Qt::Key_D))
        return [&session] { session.edit(tr("Duplicate Frames"), duplicateFrames); };
    return {};
}

bool FrameStrip::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress)
        if (const auto command = commandFor(*static_cast<QKeyEvent*>(event))) {
            if (event->type() == QEvent::KeyPress)
                command();
            event->accept();
            return true;
        }
    if (event->type() == QEvent::Enter)
        emit hintChanged(tr("Click a frame; Shift or Ctrl selects several · Drag frames to reorder them · "
                            "Drag a bar's end to extend its shape · Comma and period step, Enter plays"));
    if (event->type() == QEvent::Leave)
        emit hintChanged({});
    return QAbstractScrollArea::event(event);
}

} // namespace boxwright

#include "moc_frame_strip.cpp"

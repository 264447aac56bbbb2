#include "widgets/frames/frame_strip.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/frames/tweens.h"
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
    connect(&editor, &Editor::optionsChanged, this, &FrameStrip::refresh);
    connect(&editor.pictures, &PictureCache::changed, this, &FrameStrip::refresh);
}

void FrameStrip::refresh() {
    m_layout.follow(m_editor.session.state());
    const QSizeF content(m_layout.xOf(m_layout.frameCount) + m_layout.scroll.x() + 8,
                         StripLayout::headerHeight +
                             static_cast<double>(m_layout.rows.size()) * StripLayout::rowHeight);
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
            std::max(std::min(x, viewport()->width() - m_layout.widthOf(frame)), StripLayout::namesWidth);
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

void FrameStrip::chooseRow(std::size_t index, double x) {
    const EditState& state = m_editor.session.state();
    const StripLayout::Row row = m_layout.rows[index];
    if (x >= StripLayout::namesWidth)
        chooseFrame(m_layout.frameAt(x), {});
    else if (const auto spans = spansOf(*focusedAnimation(state), row);
             !spans.empty() && !row.isIn(focusedAnimation(state)->frames[state.focus.frame]))
        m_editor.frames.goTo(spans.front().first);
    m_editor.session.select(Selection::of(ShapeAddress{{state.focus.body}, row.id}));
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    m_editor.frames.setPlaying(false);
    const QPointF point = event->position();
    if (m_layout.frameCount == 0 || event->button() == Qt::MiddleButton)
        return;
    const bool isLeft = event->button() == Qt::LeftButton;
    const std::optional<std::size_t> row = m_layout.rowAt(point.y());
    std::optional<StripDrag> drag =
        isLeft ? stripDragAt(m_layout, m_editor.session.state(), point) : std::nullopt;
    m_worksOnFrames = !row;
    if (row && (!drag || m_layout.rows[*row].kind == StripLayout::RowKind::Move)) {
        chooseRow(*row, point.x());
    } else if (!drag && point.x() >= StripLayout::namesWidth) {
        chooseFrame(m_layout.frameAt(point.x()), event->modifiers());
        if (isLeft && !event->modifiers())
            m_framePressX = point.x();
    }
    m_drag = std::move(drag);
    m_layout.keepsScale = m_drag.has_value();
    if (!isLeft)
        emit menuRequested(event->globalPosition().toPoint());
}

void FrameStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<std::size_t> index = m_layout.rowAt(event->position().y());
    const std::size_t frame = m_layout.frameAt(event->position().x());
    const Animation* animation = focusedAnimation(m_editor.session.state());
    if (!index || event->position().x() < StripLayout::namesWidth || m_layout.frameCount == 0 ||
        !shapeIn(animation->frames[frame], m_layout.rows[*index].id))
        return mousePressEvent(event);
    cancelDrag();
    m_editor.frames.goTo(frame);
    m_editor.session.edit(tr("Tween"), [id = m_layout.rows[*index].id](EditState& state) {
        editShape(state, {{state.focus.body}, id},
                  [](boxwright::Shape& shape) { shape.tween = !shape.tween; });
    });
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 12;
    const double x = event->position().x();
    if (m_drag) {
        m_editor.session.preview(m_drag->editAt(m_layout, event->position(), event->modifiers()));
    } else if (m_framePressX && (m_dropGap || std::abs(x - *m_framePressX) >= leastDrag)) {
        m_dropGap = m_layout.gapAt(x);
        viewport()->update();
    } else {
        viewport()->setCursor(stripDragAt(m_layout, m_editor.session.state(), event->position())
                                  ? Qt::SizeHorCursor
                                  : Qt::ArrowCursor);
    }
}

void FrameStrip::mouseReleaseEvent(QMouseEvent*) {
    const auto pressX = std::exchange(m_framePressX, std::nullopt);
    m_layout.keepsScale = false;
    if (const auto drag = std::exchange(m_drag, std::nullopt))
        m_editor.session.commit(drag->label);
    else if (const auto gap = std::exchange(m_dropGap, std::nullopt))
        m_editor.session.edit(tr("Move Frames"), [&](EditState& state) { moveFrames(state, *gap); });
    else if (pressX && m_layout.frameCount > 0)
        m_editor.frames.goTo(m_editor.session.focus().frame);
}

void FrameStrip::cancelDrag() {
    m_framePressX.reset();
    m_dropGap.reset();
    m_layout.keepsScale = false;
    if (std::exchange(m_drag, std::nullopt))
        m_editor.session.cancel();
    viewport()->update();
}

std::function<void()> FrameStrip::commandFor(const QKeyEvent& key) {
    Session& session = m_editor.session;
    const bool deletes = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (key.key() == Qt::Key_Escape && (m_drag || m_dropGap))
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
        emit hintChanged(
            tr("Shift or Ctrl selects several frames · Drag frames, the edges between their times, bars' "
               "ends and moves (Shift: upward) · Double-click a bar to tween · Enter plays"));
    if (event->type() == QEvent::Leave)
        emit hintChanged({});
    return QAbstractScrollArea::event(event);
}

} // namespace boxwright

#include "moc_frame_strip.cpp"

#include "widgets/timeline/track_view.h"

#include "widgets/common/qt_types.h"
#include "widgets/timeline/track_painter.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <utility>

namespace boxwright {
namespace {

constexpr double leastZoom = 0.5; ///< Pixels a second.
constexpr double greatestZoom = 2000;
constexpr double scrollUnitsPerSecond = 1000;

Pointer pointerOf(const QMouseEvent& event) {
    return {fromQt(event.position()), event.modifiers()};
}

} // namespace

TrackView::TrackView(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&editor.session, &Session::updated, this, &TrackView::listTracks);
    connect(&editor, &Editor::optionsChanged, this, &TrackView::listTracks);
    connect(&editor.session, &Session::interrupting, this, &TrackView::cancelGesture);
    connect(&editor.playhead, &Playhead::changed, this, &TrackView::followPlayhead);
}

void TrackView::listTracks() {
    const Selection& selection = m_editor.session.selection();
    const std::vector<TrackRow> before = std::exchange(m_layout.rows, listRows(m_editor, m_folded));
    updateScrollRanges();

    const std::string lone = selection.items.size() == 1    ? selection.items.begin()->text
                             : selection.joints.size() == 1 ? selection.joints.begin()->text
                                                            : selection.sequence.text;
    const auto row = std::ranges::find_if(m_layout.rows, [&](const TrackRow& one) {
        return (one.kind == TrackRow::Kind::Sequence ? one.track.sequence.text
                                                     : one.body.text + one.joint.text) == lone;
    });
    // A key that was clicked is in view already.
    if (row != m_layout.rows.end() && selection.trackKeys.empty() &&
        (lone != m_followedOwner || before.size() != m_layout.rows.size())) {
        const double y = m_layout.yOf(row - m_layout.rows.begin());
        const double inView = std::max(std::min(y, viewport()->height() - TrackLayout::rowHeight / 2),
                                       TrackLayout::rulerHeight + TrackLayout::rowHeight / 2);
        verticalScrollBar()->setValue(qRound(m_layout.scrollY + y - inView));
    }
    if (std::exchange(m_followedOwner, lone) != lone)
        m_layout.clickedRow.reset();
    viewport()->update();
}

double TrackView::lastKeySecond() const {
    double last = 0;
    const Document& document = m_editor.session.document();
    for (const Sequence& sequence : document.sequences)
        last = std::max(last, endOf(sequence));
    for (const TrackRow& row : m_layout.rows)
        if (const PathCurve* curve =
                row.track.sequence.empty() ? m_editor.playhead.curveOf(row.body) : nullptr)
            last = std::max(last, curve->path().phase + curve->period());
    return std::min(last, greatestPathTime);
}

void TrackView::updateScrollRanges() {
    const double shown =
        std::max(viewport()->width() - TrackLayout::timeLeft, 1.0) / m_layout.pixelsPerSecond;
    const double end = std::max(
        {lastKeySecond() + shown / 2, m_editor.playhead.seconds() + shown / 2, m_layout.firstSecond + shown});
    QScrollBar& time = *horizontalScrollBar();
    time.setRange(0, qRound((end - shown) * scrollUnitsPerSecond));
    time.setPageStep(qRound(shown * scrollUnitsPerSecond));
    time.setSingleStep(time.pageStep() / 20);
    const double rowsHeight = viewport()->height() - TrackLayout::rulerHeight;
    verticalScrollBar()->setRange(
        0, qRound(std::max(0.0,
                           static_cast<double>(m_layout.rows.size()) * TrackLayout::rowHeight - rowsHeight)));
    verticalScrollBar()->setPageStep(qRound(rowsHeight));
    verticalScrollBar()->setSingleStep(10);
}

void TrackView::scrollToSecond(double seconds) {
    const QSignalBlocker quiet(horizontalScrollBar());
    m_layout.firstSecond = std::clamp(seconds, 0.0, greatestPathTime);
    updateScrollRanges();
    horizontalScrollBar()->setValue(qRound(m_layout.firstSecond * scrollUnitsPerSecond));
    viewport()->update();
}

void TrackView::scrollContentsBy(int dx, int) {
    if (dx != 0)
        m_layout.firstSecond = horizontalScrollBar()->value() / scrollUnitsPerSecond;
    m_layout.scrollY = verticalScrollBar()->value();
    viewport()->update();
}

void TrackView::followPlayhead() {
    const double seconds = m_editor.playhead.seconds();
    const bool isOutOfView = seconds < m_layout.firstSecond || m_layout.xOf(seconds) > viewport()->width();
    if (std::exchange(m_followedSecond, seconds) != seconds && isOutOfView && !m_gesture)
        scrollToSecond(seconds - 40 / m_layout.pixelsPerSecond);
    viewport()->update();
}

void TrackView::fitKeys() {
    constexpr double leastSeconds = 5;
    m_layout.pixelsPerSecond = std::clamp((viewport()->width() - TrackLayout::timeLeft - 40) /
                                              std::max(lastKeySecond(), leastSeconds),
                                          leastZoom, greatestZoom);
    scrollToSecond(0);
}

void TrackView::showGraph(bool isOn) {
    cancelGesture();
    m_layout.showsGraph = isOn;
}

bool TrackView::foldAt(QPointF point) {
    const TrackRow* row = m_layout.rowAt(point.y());
    if (!row || !row->canFold() || point.x() >= TrackLayout::nameLeftOf(*row))
        return false;
    if (!m_folded.insert(row->foldId()).second)
        m_folded.erase(row->foldId());
    m_layout.rows = listRows(m_editor, m_folded);
    updateScrollRanges();
    viewport()->update();
    return true;
}

void TrackView::cancelGesture() {
    if (const auto gesture = std::move(m_gesture))
        gesture->cancel();
    viewport()->update();
}

bool TrackView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && m_gesture && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress)
            cancelGesture();
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Enter)
        emit hintChanged(tr("Drag the ruler to scrub, with Shift to loop · Drag keys, or a box around them · "
                            "Double-click adds a key or cue · Ctrl: no snapping · Ctrl+wheel zooms"));
    if (event->type() == QEvent::Leave)
        emit hintChanged({});
    return QAbstractScrollArea::event(event);
}

void TrackView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    paintTracks(painter, viewport()->rect(), m_layout, m_editor,
                m_gesture ? m_gesture->heldRanges() : std::map<QString, Vec2>());
    if (const QString label = m_gesture ? m_gesture->label() : QString(); !label.isEmpty()) {
        const QRectF box = QRectF(fontMetrics().boundingRect(label))
                               .adjusted(-5, -2, 5, 2)
                               .translated(m_lastPoint + QPointF(16, -8));
        painter.fillRect(box, theme().raised);
        painter.setPen(theme().text);
        painter.drawText(box, Qt::AlignCenter, label);
    }
    if (!m_gesture || m_gesture->band().isEmpty())
        return;
    painter.setPen(theme().accent);
    painter.setBrush(withAlpha(theme().accent, 24));
    painter.drawRect(m_gesture->band());
}

void TrackView::resizeEvent(QResizeEvent*) {
    m_layout.height = viewport()->height();
    updateScrollRanges();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    m_lastPoint = event->position();
    if (event->button() == Qt::MiddleButton)
        return;
    cancelGesture();
    if (event->button() == Qt::LeftButton && !foldAt(event->position()))
        m_gesture = pressTracks(m_editor, m_layout, pointerOf(*event));
    if (const TrackRow* row = m_layout.rowAt(event->position().y());
        row && event->position().x() < TrackLayout::namesWidth)
        m_layout.clickedRow = *row;
    if (event->button() != Qt::RightButton)
        return;
    const Document& document = m_editor.session.document();
    const Selection& selection = m_editor.session.selection();
    const std::vector<RowKey> keys = m_layout.keysAt(document, event->position());
    const TrackRow* row = m_layout.rowAt(event->position().y());
    Selection clicked = keys.empty() && row ? selectionOf(document, *row) : Selection();
    for (const RowKey& key : keys)
        key.addTo(clicked, document);
    if (!m_layout.showsGraph &&
        (keys.empty() ? row && !selection.items.contains(row->body) : !keys.front().isIn(selection)))
        m_editor.session.select(std::move(clicked));
    emit menuRequested(event->globalPosition().toPoint());
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || event->position().y() < TrackLayout::rulerHeight ||
        event->position().x() < TrackLayout::namesWidth)
        return mousePressEvent(event);
    doubleClickTracks(m_editor, m_layout, pointerOf(*event));
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPoint, event->position());
    if (event->buttons() & Qt::MiddleButton) {
        scrollToSecond(m_layout.firstSecond - moved.x() / m_layout.pixelsPerSecond);
        verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(moved.y()));
    }
    if (m_gesture)
        m_gesture->move(pointerOf(*event));
    else
        viewport()->setCursor(isOnStretchHandle(m_editor, m_layout, event->position()) ? Qt::SizeHorCursor
                                                                                       : Qt::ArrowCursor);
    viewport()->update();
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto gesture = std::move(m_gesture))
        gesture->finish(pointerOf(*event));
    viewport()->update();
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || (event->modifiers() & Qt::ShiftModifier))
        return scrollToSecond(m_layout.firstSecond - (turn.x() + turn.y()) / 2.0 / m_layout.pixelsPerSecond);
    const bool zooms = (event->modifiers() & Qt::ControlModifier) ||
                       event->position().y() < TrackLayout::rulerHeight ||
                       verticalScrollBar()->maximum() == 0;
    if (!zooms)
        return QAbstractScrollArea::wheelEvent(event);
    const double anchor = m_layout.secondsAt(event->position().x());
    m_layout.pixelsPerSecond =
        std::clamp(m_layout.pixelsPerSecond * std::pow(1.25, turn.y() / 120.0), leastZoom, greatestZoom);
    scrollToSecond(m_layout.firstSecond + anchor - m_layout.secondsAt(event->position().x()));
}

} // namespace boxwright

#include "moc_track_view.cpp"

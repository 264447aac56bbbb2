// The timeline's tracks: it scrolls and zooms, and hands the mouse to the gestures.
#pragma once
#include "widgets/timeline/track_gestures.h"

#include <QAbstractScrollArea>

namespace boxwright {

class TrackView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TrackView(Editor& editor);

    const TrackLayout& trackLayout() const { return m_layout; }

    /// So that every key is in view.
    void fitKeys();

signals:
    void menuRequested(QPoint globalPosition);
    /// What the mouse does here, or nothing when it has left.
    void hintChanged(const QString& hint);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void listTracks();
    void updateScrollRanges();
    void scrollToSecond(double seconds);
    void followPlayhead();
    void cancelGesture();
    double lastKeySecond() const;

    Editor& m_editor;
    TrackLayout m_layout;
    std::unique_ptr<TrackGesture> m_gesture;
    QPointF m_lastPoint;
    double m_followedSecond = 0;
    std::optional<ItemId> m_followedTrack;
};

} // namespace boxwright

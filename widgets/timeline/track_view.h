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
    void showGraph(bool isOn);
    /// Of the keys and sequences that are listed.
    double lastKeySecond() const;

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
    /// False unless the point is on a row's arrow.
    bool foldAt(QPointF point);

    Editor& m_editor;
    TrackLayout m_layout;
    std::unique_ptr<TrackGesture> m_gesture;
    QPointF m_lastPoint;
    double m_followedSecond = 0;
    std::string m_followedOwner;
    std::set<std::string> m_folded;
};

} // namespace boxwright

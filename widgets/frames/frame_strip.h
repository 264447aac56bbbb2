// The frames of the animation in focus: it scrolls, and turns the mouse and keys into edits.
#pragma once

#include "widgets/editor/editor.h"
#include "widgets/frames/strip_drags.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>

namespace boxwright {

class FrameStrip : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit FrameStrip(Editor& editor);

    const StripLayout& stripLayout() const { return m_layout; }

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

private:
    void refresh();
    void chooseFrame(std::size_t frame, Qt::KeyboardModifiers modifiers);
    void chooseRow(std::size_t row, double x);
    /// What the key does here, or nothing if it stays a shortcut.
    std::function<void()> commandFor(const QKeyEvent& key);
    void cancelDrag();

    Editor& m_editor;
    StripLayout m_layout;
    std::optional<StripDrag> m_drag;
    std::optional<double> m_framePressX;
    std::optional<std::size_t> m_dropGap;
    bool m_worksOnFrames = true; ///< The last press was on a frame, so Del means frames and not shapes.
    std::size_t m_followedFrame = 0;
};

} // namespace boxwright

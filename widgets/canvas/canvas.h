// The view of the level: it pans and zooms, and hands the mouse and keys to the current tool.
#pragma once
#include "widgets/canvas/overlays/play_aids.h"
#include "widgets/canvas/still_stack.h"
#include "widgets/tools/tool.h"

#include <boxwright/draw_list.h>

#include <QDragEnterEvent>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QWheelEvent>
#include <QWidget>

namespace boxwright {

/// What can take the canvas's place for a while, and leaves it the mouse and the keys.
class CanvasCover {
public:
    virtual ~CanvasCover() = default;
    /// For a canvas of that size. Nothing while the canvas is to show.
    virtual std::optional<CameraView> viewOn(Vec2 size) const = 0;
    virtual void paint(QPainter& painter, QSize size, double pixelRatio) = 0;
};

class Canvas : public QWidget {
    Q_OBJECT
public:
    static inline const QString materialMimeType = "application/x-boxwright-material";

    static inline const QString pictureMimeType = "application/x-boxwright-picture";

    explicit Canvas(Editor& editor);

    /// Cancels whatever the last one was doing.
    void setTool(Tool* tool);

    Tool* tool() const { return m_tool; }

    /// It must outlive the canvas's last event.
    void setCover(CanvasCover* cover) { m_cover = cover; }

    QString hint() const;

    /// Where the cursor is, if it is over the canvas.
    std::optional<Vec2> cursorPosition() const {
        return m_isHovered ? std::optional(m_pointer.position) : std::nullopt;
    }

    /// The cursor, the place of the context menu, or else the middle of the view.
    Vec2 aimedPosition() const {
        return m_isHovered || m_hasMenuOpen ? m_pointer.position : m_editor.camera.center - m_pointerShift;
    }

    void fit(const Rect& bounds);
    void zoomBy(double factor);

    const PlayAids& playAids() const { return m_playAids; }

signals:
    /// The hint, the cursor's position or the zoom.
    void statusChanged();
    void menuRequested(QPoint globalPosition);
    void materialDropped(const QString& id, boxwright::Vec2 position);
    void pictureDropped(const QString& file, boxwright::Vec2 position);
    void tabPressed();
    void filesDropped(const QStringList& files, boxwright::Vec2 position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void pointAt(QPointF pixel, Qt::KeyboardModifiers modifiers);
    /// Tells the scene where the camera is, and which layer the tool works on.
    void updateViewpoint();
    std::optional<CameraView> coverView() const;
    /// Shows the coordinates that have this shift where they are seen.
    Camera cameraFor(Vec2 shift) const;
    void followPointer();
    void followModifiers(const QKeyEvent& event);
    bool takesKey(int key) const;
    void cancelGesture();
    void panBy(QPointF pixels);
    void refresh();
    void paintSteady(QPainter& painter);

    Editor& m_editor;
    PlayAids m_playAids{m_editor, [this] { update(); }};
    Tool* m_tool = nullptr;
    std::unique_ptr<Gesture> m_gesture;
    CanvasCover* m_cover = nullptr;
    Pointer m_pointer;
    Vec2 m_pointerShift; ///< Of the layer whose coordinates it has. A gesture keeps that of its start.
    QPointF m_pixel;
    bool m_isHovered = false;
    bool m_isSpaceDown = false;
    int m_keyOfRun = 0; ///< The last one that was pressed, if that was during a run.
    bool m_isPanning = false;
    bool m_hasMenuOpen = false;

    StillStack m_still{m_editor};

    /// All that paintSteady() depends on. The number rises with each change to the scene, the session or the
    /// bake.
    using SteadyKey = std::tuple<int, Camera, const Tool*, qreal>;
    int m_changeCount = 0;
    SteadyKey m_lastKey;
    QImage m_steady; ///< Made when a second repaint in a row has the same key, as when the mouse only hovers.
};

QStringList localFilesIn(const QMimeData& data);

} // namespace boxwright

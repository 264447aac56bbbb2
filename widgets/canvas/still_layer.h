// The grid and the bodies as an image, of which only what has changed or come into view is drawn again.
#pragma once

#include "widgets/editor/editor.h"

#include <QImage>

namespace boxwright {

class StillLayer {
public:
    explicit StillLayer(const Editor& editor) : m_editor(editor) {}

    /// `area` is in the world.
    void damage(const Rect& area) { m_damage.include(area); }

    void damageAll() { m_camera.reset(); }

    /// As the editor's camera sees it.
    const QImage& image(QSize size, double pixelRatio);

private:
    /// False unless the camera has only moved, by whole pixels.
    bool scroll();
    void repaint(const QRectF& area);
    void placeImage(qsizetype start, QSize size, double pixelRatio);

    const Editor& m_editor;
    /// Scrolling slides the image along this buffer, and copies it only when it gets to an end.
    std::vector<QRgb> m_pixels;
    qsizetype m_start = 0;
    QImage m_image;
    std::optional<Camera> m_camera; ///< What it was drawn for.
    Rect m_damage;
};

} // namespace boxwright

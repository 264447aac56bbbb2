// One band of layers as an image, of which only what has changed or come into view is drawn again.
#pragma once

#include "widgets/editor/editor.h"

#include <QImage>

namespace boxwright {

class StillLayer {
public:
    /// The hindmost is opaque. One that is the whole picture may keep the grid in its image.
    StillLayer(const Editor& editor, const LayerBand& band, bool isHindmost, bool hasGrid)
        : m_editor(editor), m_band(band), m_isHindmost(isHindmost), m_hasGrid(hasGrid) {}

    const LayerBand& band() const { return m_band; }

    /// `area` is in the band's coordinates.
    void damage(const Rect& area) { m_damage.include(area); }

    void damageAll() { m_camera.reset(); }

    /// As the editor's camera sees it.
    const QImage& image(QSize size, double pixelRatio);

private:
    /// False unless the camera has only moved, by whole pixels.
    bool scroll(const Camera& camera);
    void repaint(const Camera& camera, const QRectF& area);
    void placeImage(qsizetype start, QSize size, double pixelRatio);

    const Editor& m_editor;
    LayerBand m_band;
    bool m_isHindmost;
    bool m_hasGrid;
    int m_changeCount = 0; ///< Of the band, when it was drawn.
    /// Scrolling slides the image along this buffer, and copies it only when it gets to an end.
    std::vector<QRgb> m_pixels;
    qsizetype m_start = 0;
    QImage m_image;
    std::optional<Camera> m_camera; ///< What it was drawn for.
    Rect m_damage;
};

} // namespace boxwright

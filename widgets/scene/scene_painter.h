// Draws the level. The canvas and `boxwright render` both use this.
#pragma once
#include "widgets/common/theme.h"
#include "widgets/scene/image_painter.h"

#include <QPainter>

namespace boxwright {

/// The camera that shows the band's own coordinates where they are seen. It is off by up to half a pixel, so
/// that panning moves each band by whole ones.
Camera cameraOf(const LayerBand& band, const Scene& scene, Camera camera, double pixelRatio);
/// Draws the bodies that reach into `area`. It and the camera are the band's. The painter must paint on a
/// 32-bit QImage.
void paintBand(QPainter& painter, const Scene& scene, const LayerBand& band, const Camera& camera,
               const Rect& area);
/// The world's, so that a sky does not end at its picture's edge. Without one, it is the canvas's.
QColor backgroundOf(const Scene& scene);
/// All that the camera sees.
QImage pictureOf(const Scene& scene, const Camera& camera, double pixelRatio = 1,
                 const std::optional<QColor>& ground = {});

} // namespace boxwright

// Draws the level. The canvas and `boxwright render` both use this.
#pragma once
#include "widgets/canvas/image_painter.h"

#include <QPainter>

namespace boxwright {

/// Draws the bodies that reach into `area`, which is in the world. The painter must paint on a 32-bit QImage.
void paintScene(QPainter& painter, const Scene& scene, const Camera& camera, const Rect& area);
/// All that the camera sees, on the canvas's color.
QImage pictureOf(const Scene& scene, const Camera& camera, double pixelRatio = 1);

} // namespace boxwright

// Draws a body's pictures, from copies that are no larger than the screen needs.
#pragma once
#include "widgets/scene/camera.h"
#include "widgets/scene/scene.h"

#include <QPainter>

namespace boxwright {

/// The share of the screen's resolution at which all pictures in view fit the memory budget together. It is
/// mostly 1. Past the budget, they would be loaded anew for every repaint.
double affordableDetail(const Scene& scene, const Camera& camera, double pixelRatio);
void paintImage(QPainter& painter, const Scene& scene, const Image& image, const Affine& bodyToScreen,
                double detail = 1, Color tint = untinted);

} // namespace boxwright

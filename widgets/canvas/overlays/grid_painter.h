// Draws the grid over the finished picture of a level.
#pragma once
#include "widgets/scene/camera.h"

#include <QImage>

namespace boxwright {

/// A line darkens bright pixels and lightens dark ones, so it reads on any art. The image must be opaque.
/// `area` is in its pixels, and `step` in meters.
void paintGrid(QImage& image, const QRect& area, const Camera& camera, double step);

} // namespace boxwright

// Draws the editor's own icons, which use only a little of SVG: paths, circles and rectangles, in one color
// each.
#pragma once
#include <QPainter>

namespace boxwright {

/// It fills a square of `side` pixels from the painter's origin. `color` stands for "currentColor".
void paintLineIcon(QPainter& painter, std::string_view svg, double side, const QColor& color);

} // namespace boxwright

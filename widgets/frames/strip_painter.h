// Draws the frame strip: thumbnails, and under them a bar for each shape.
#pragma once

#include "widgets/editor/editor.h"
#include "widgets/frames/strip_layout.h"

#include <QPainter>

namespace boxwright {

void paintStrip(QPainter& painter, const QRectF& view, const StripLayout& layout, const Editor& editor);

} // namespace boxwright

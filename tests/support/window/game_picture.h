// What a game shows of a project.
#pragma once
#include "tests/support/looks.h"
#include "widgets/scene/list_painter.h"

namespace boxwright {

/// `area` is in the pixels of the art, y down, and the picture has one pixel for each of them.
inline QImage gamePictureOf(const Document& document, const QRect& area, int steps = 0) {
    const Baked result = dressed(document);
    if (!result.isPlayable())
        throw std::runtime_error(described(result.problems).toStdString());
    const auto game = std::move(*Simulation::start(result.level).value);
    run(*game, steps);
    const double scale = document.world.pixelsPerMeter;
    const QPointF center = QRectF(area).center() / scale;
    DrawList list;
    game->runtime().draw(
        {{center.x(), -center.y()}, area.height() / scale, {1.0 * area.width(), 1.0 * area.height()}}, list);
    QImage picture(area.size(), QImage::Format_ARGB32_Premultiplied);
    PictureCache pictures;
    paintDrawList(list, pictures, picture, picture.rect(), 0);
    return picture;
}

} // namespace boxwright

#include "widgets/scene/tile_painter.h"

#include "core/runtime/look/costume.h"
#include "core/runtime/look/dressing.h"
#include "core/runtime/look/tiles.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

Bounds boundsOfTileImage(const LevelImage& image, PictureCache& pictures, double pixelsPerMeter) {
    return boundsOf(image, {.size = image.size ? Vec2() : pictures.pixelsOf(image.file)}, pixelsPerMeter);
}

Bounds reachOf(const TileGrid& grid, PictureCache& pictures, double pixelsPerMeter) {
    return reachOfTiles(
        grid, [&](const LevelImage& image) { return boundsOfTileImage(image, pictures, pixelsPerMeter); });
}

Color meanColorOf(const LevelImage& image, PictureCache& pictures) {
    const QImage picture = pictures.picture(image);
    if (picture.isNull())
        return placeholderColor;
    const QColor mean = pictures.variantOf(picture, untinted, {1, 1}).pixelColor(0, 0);
    return withOpacity(fromQt(mean), image.opacity);
}

/// One pixel of a small picture stands for each cell, or from further away for several.
void paintTileColors(QPainter& painter, PictureCache& pictures, const TileGrid& grid, const Bounds& reach,
                     const Bounds& area, const Affine& toScreen, Color tint) {
    const Affine cellsToBody{grid.across, grid.down,
                             grid.corner + reach.center() - (grid.across + grid.down) / 2};
    const double cellPixels =
        std::max(length(toScreen.linear(grid.across)), length(toScreen.linear(grid.down)));
    const double stride = std::ceil(1 / cellPixels);
    const Affine toCells = Affine::scale(Vec2{1, 1} / stride, {}) * cellsToBody.inverse();
    const Bounds all = boundsOf(grid, reach);
    const Rect shown = Rect{{std::max(area.low.x, all.low.x), std::max(area.low.y, all.low.y)},
                            {std::min(area.high.x, all.high.x), std::min(area.high.y, all.high.y)}};
    const Rect cells = Rect::around(transformed(shown.corners(), toCells)).grown(1);
    constexpr double longestSide = 8192;
    if (!area.overlaps(all) || !(std::max(cells.size().x, cells.size().y) < longestSide))
        return;
    const QRect frame = QRectF(toQt(cells.low), toQt(cells.high)).toAlignedRect();
    QImage overview(frame.size(), QImage::Format_ARGB32);
    overview.fill(0);
    auto* pixels = reinterpret_cast<QRgb*>(overview.bits());
    std::vector<std::optional<QRgb>> colors(grid.palette.size());
    const Vec2 margin = Vec2{1, 1} * (2 * stride * length(grid.across + grid.down));
    forEachTileIn(grid, reach, {area.low - margin, area.high + margin}, [&](Vec2 corner, std::size_t index) {
        const std::vector<LevelImage>& images = grid.palette[index].images;
        if (!colors[index])
            colors[index] =
                images.empty() ? 0 : toQt(tinted(meanColorOf(images.front(), pictures), tint)).rgba();
        const Vec2 at = toCells(corner + reach.center()) - fromQt(QPointF(frame.topLeft()));
        if (at.x >= 0 && at.y >= 0 && at.x < frame.width() && at.y < frame.height()) {
            QRgb& pixel = pixels[static_cast<qsizetype>(at.y) * frame.width() + static_cast<qsizetype>(at.x)];
            pixel = qAlpha(*colors[index]) >= qAlpha(pixel) ? *colors[index] : pixel;
        }
    });
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform(toQt(toScreen * toCells.inverse()));
    painter.drawImage(frame.topLeft(), overview);
    painter.restore();
}

} // namespace

Rect boundsOfTiles(const TileGrid& grid, PictureCache& pictures, double pixelsPerMeter) {
    const Bounds bounds = boundsOf(grid, reachOf(grid, pictures, pixelsPerMeter));
    return bounds.isEmpty() ? Rect{{}, {}} : Rect{bounds.low, bounds.high};
}

void paintTiles(QPainter& painter, PictureCache& pictures, const TileGrid& grid, double pixelsPerMeter,
                const Affine& toScreen, Color tint) {
    constexpr double smallestDetailedTile = 4; // Pixels
    const Bounds reach = reachOf(grid, pictures, pixelsPerMeter);
    if (reach.isEmpty() || cross(grid.across, grid.down) == 0)
        return;
    paintSketch(painter, pictures, toScreen,
                [&](Sketcher& sketcher, PictureTable& table, const Mapping& toPixels, const Bounds& screen) {
                    const Bounds area = toPixels.inverse()(screen);
                    if (std::max(reach.size().x, reach.size().y) * length(toPixels.xAxis) <
                        smallestDetailedTile)
                        return paintTileColors(painter, pictures, grid, reach, area, toScreen, tint);
                    std::vector<const KnownPicture*> known(grid.palette.size());
                    forEachTileIn(grid, reach, area, [&](Vec2 corner, std::size_t index) {
                        const std::vector<LevelImage>& images = grid.palette[index].images;
                        if (images.empty())
                            return;
                        if (!known[index]) {
                            table[images.front().file].size = pictures.pixelsOf(images.front().file);
                            known[index] = &table[images.front().file];
                        }
                        sketcher.addImage(images.front(), *known[index], pixelsPerMeter,
                                          {toPixels.xAxis, toPixels.yAxis, toPixels(corner)}, tint);
                    });
                });
}

bool hasTileAt(const TileGrid& grid, PictureCache& pictures, double pixelsPerMeter, Vec2 point) {
    bool isFound = false;
    forEachTileIn(grid, reachOf(grid, pictures, pixelsPerMeter), {point, point},
                  [&](Vec2 corner, std::size_t index) {
                      for (const LevelImage& image : grid.palette[index].images)
                          isFound = isFound || boundsOfTileImage(image, pictures, pixelsPerMeter)
                                                   .overlaps({point - corner, point - corner});
                  });
    return isFound;
}

} // namespace boxwright

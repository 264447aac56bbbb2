// Draws a tile layer on the canvas: close up as a game does, and from afar with one color for each tile.
#pragma once
#include "widgets/scene/list_painter.h"

namespace boxwright {

/// In the item's coordinates.
Rect boundsOfTiles(const TileGrid& grid, PictureCache& pictures, double pixelsPerMeter);
/// The painter is as for paintSketch().
void paintTiles(QPainter& painter, PictureCache& pictures, const TileGrid& grid, double pixelsPerMeter,
                const Affine& toScreen, Color tint);
/// Whether a tile's rectangle covers the point, which is in the item's coordinates.
bool hasTileAt(const TileGrid& grid, PictureCache& pictures, double pixelsPerMeter, Vec2 point);

} // namespace boxwright

// Draws a draw list, or loose meshes, into an image.
#pragma once
#include "core/geometry/planar.h"
#include "core/runtime/look/costume.h"
#include "widgets/editor/picture_cache.h"

#include <boxwright/draw_list.h>

#include <QPainter>

namespace boxwright {

/// `target` has 32 bits a pixel, and shares them with no other image. `area` is in its pixels. With
/// `backdrop`, which is premultiplied, the area is first filled with that.
void paintDrawList(const DrawList& list, PictureCache& pictures, const QImage& target, const QRect& area,
                   std::optional<QRgb> backdrop = {});
/// It gets the mapping to the image's pixels, and those that are to be painted. It sets the pictures' sizes.
using Sketch = std::function<void(Sketcher&, PictureTable&, const Mapping& toPixels, const Bounds& screen)>;
/// For these two, the painter must paint on such an image, without a transform. Only its clip rectangle
/// applies.
void paintSketch(QPainter& painter, PictureCache& pictures, const Affine& toScreen, const Sketch& sketch);
void paintMeshes(QPainter& painter, PictureCache& pictures, std::span<const LevelMesh> meshes,
                 const Affine& toScreen, Color tint = untinted);

} // namespace boxwright

// Draws one item as the canvas shows it.
#pragma once
#include "widgets/scene/image_painter.h"

namespace boxwright {

struct PaintJob {
    QPainter& painter; ///< On a 32-bit QImage.
    const Scene& scene;
    const Camera& camera;
    double pictureDetail = affordableDetail(scene, camera, painter.device()->devicePixelRatioF());
};

void paintItem(const PaintJob& job, const Sight& sight);
/// As far as the view reaches.
void paintEndlessHills(const PaintJob& job, const SceneItem& entry);
/// The meshes are in the world.
void paintTerrainStrips(const PaintJob& job, const Sight& host, std::span<const LevelMesh> meshes);

} // namespace boxwright

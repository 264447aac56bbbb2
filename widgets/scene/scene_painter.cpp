#include "widgets/scene/scene_painter.h"

#include "widgets/common/theme.h"
#include "widgets/scene/body_painter.h"

namespace boxwright {
namespace {

/// What reaches beyond its body's bounds, and so is put into the order apart from it.
struct FarReaching {
    Sight owner;
    const std::vector<LevelMesh>* strips = nullptr; ///< Without them, it is endless hills.
};

/// From front to back.
std::vector<FarReaching> farReachingOf(const Scene& scene, const LayerBand& band,
                                       const std::vector<Sight>& sights) {
    std::vector<FarReaching> found;
    if (scene.alone())
        return found;
    for (const ItemId& id : scene.withEndlessHills())
        if (const SceneItem& entry = *scene.find(id); isShown(entry) && entry.body() && band.holds(entry))
            found.push_back({{&entry}});
    std::set<std::tuple<const TerrainCluster*, double, double>> seen;
    for (const auto& [entry, repetition] :
         scene.stripReach() > 0 ? std::span(sights) : std::span<const Sight>())
        if (const TerrainCluster* cluster = scene.clusterOf(*entry);
            cluster && seen.emplace(cluster, repetition.x, repetition.y).second)
            for (const auto& [host, meshes] : cluster->stripsByHost)
                found.push_back({{scene.find(host), repetition}, &meshes});
    std::ranges::sort(found, std::greater(),
                      [](const FarReaching& one) { return drawingRankOf(*one.owner.entry); });
    return found;
}

} // namespace

Camera cameraOf(const LayerBand& band, const Scene& scene, Camera camera, double pixelRatio) {
    if (band.parallax == Vec2{1, 1})
        return camera;
    const Vec2 pixels = (camera.center - scene.shiftFor(band.parallax)) * camera.zoom * pixelRatio;
    camera.center = Vec2{std::round(pixels.x), std::round(pixels.y)} / (camera.zoom * pixelRatio);
    return camera;
}

void paintBand(QPainter& painter, const Scene& scene, const LayerBand& band, const Camera& camera,
               const Rect& area) {
    painter.save();
    const PaintJob job{painter, scene, camera};
    const std::vector<Sight> sights = scene.sightsIn(band, area.grown(scene.stripReach()));
    std::vector<FarReaching> waiting = farReachingOf(scene, band, sights);
    const auto paintWaitingBehind = [&](const SceneItem* entry) {
        for (; !waiting.empty() &&
               (!entry || drawingRankOf(*waiting.back().owner.entry) < drawingRankOf(*entry));
             waiting.pop_back())
            if (const auto& [owner, strips] = waiting.back(); strips)
                paintTerrainStrips(job, owner, *strips);
            else
                paintEndlessHills(job, *owner.entry);
    };
    for (const Sight& sight : sights) {
        paintWaitingBehind(sight.entry);
        paintItem(job, sight);
    }
    paintWaitingBehind(nullptr);
    painter.restore();
}

QColor backgroundOf(const Scene& scene) {
    const Color color = scene.document().world.background;
    return color.alpha == 0xff && !scene.alone() ? QColor(color.red, color.green, color.blue)
                                                 : theme().canvas;
}

QImage pictureOf(const Scene& scene, const Camera& camera, double pixelRatio,
                 const std::optional<QColor>& ground) {
    QImage image(qRound(camera.viewport.x * pixelRatio), qRound(camera.viewport.y * pixelRatio),
                 QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.setDevicePixelRatio(pixelRatio);
    image.fill(ground.value_or(backgroundOf(scene)));
    QPainter painter(&image);
    for (const LayerBand& band : scene.bands()) {
        const Camera own = cameraOf(band, scene, camera, pixelRatio);
        paintBand(painter, scene, band, own, own.visible());
    }
    painter.end();
    return image;
}

} // namespace boxwright

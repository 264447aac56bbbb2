#include "core/document/edits/art_scale.h"

#include <utility>

namespace boxwright {

void keepArtSize(ProjectItem& item, double from, double to) {
    const auto rescale = [factor = to / std::max(from, 0.01)](auto& images) {
        for (LevelImage& image : images)
            image.scale = image.scale * factor;
    };
    if (from == to)
        return;
    if (Figure* figure = item.figure())
        rescale(figure->images);
    if (Tiles* layer = item.as<Tiles>())
        for (LevelTile& tile : layer->tiles.palette)
            rescale(tile.images);
    if (Body* body = item.as<Body>())
        for (Animation& animation : body->animations)
            for (Frame& frame : animation.frames)
                rescale(frame.images);
}

void keepArtSize(Prefab& prefab, double from, double to) {
    if (from == to)
        return;
    for (const Table<ProjectItem> items = prefab.items; const ProjectItem& item : items)
        prefab.items.update(item.id(), [&](ProjectItem& changed) { keepArtSize(changed, from, to); });
}

void keepArtSize(Material& material, double from, double to) {
    if (from != to && !material.pixelsPerMeter && !(material.texture.empty() && material.edges.empty()))
        material.pixelsPerMeter = from;
}

void keepArtSize(Library& library, double to) {
    const double from = std::exchange(library.pixelsPerMeter, to);
    for (const Table<Prefab> prefabs = library.prefabs; const Prefab& prefab : prefabs)
        library.prefabs.update(prefab.id, [&](Prefab& changed) { keepArtSize(changed, from, to); });
    for (Material& material : library.materials)
        keepArtSize(material, from, to);
}

} // namespace boxwright

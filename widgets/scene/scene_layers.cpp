// Where a scene's layers are seen, with their parallax and repeats.
#include "core/runtime/look/stage.h"
#include "widgets/scene/scene.h"

namespace boxwright {

void Scene::setViewpoint(std::optional<Vec2> center, const std::string& working) {
    m_viewpoint = center;
    m_workingShift = shiftFor(layerCalled(document(), working).parallax);
}

Vec2 Scene::shiftFor(Vec2 parallax) const {
    return m_viewpoint && !m_alone ? LayerLook{parallax}.shiftFor(*m_viewpoint) : Vec2();
}

std::vector<LayerBand> Scene::bands() const {
    const std::vector<Layer>& layers = document().layers;
    std::vector<LayerBand> found;
    for (std::size_t rank = 0; m_viewpoint && !m_alone && rank < layers.size(); ++rank) {
        if (!found.empty() && found.back().parallax == layers[rank].parallax &&
            found.back().repeat == layers[rank].repeat)
            continue;
        if (!found.empty())
            found.back().end = rank;
        found.push_back({.first = rank, .parallax = layers[rank].parallax, .repeat = layers[rank].repeat});
    }
    return found.empty() ? std::vector<LayerBand>(1) : found;
}

std::vector<Sight> Scene::sightsIn(const LayerBand& band, const Rect& area) const {
    Rect content;
    for (std::size_t rank = band.first; rank < std::min(band.end, document().layers.size()); ++rank)
        content.include(m_content->layerState(rank).bounds);
    std::vector<Sight> sights;
    forEachRepetition(
        {.repeat = band.repeat}, {content.low, content.high}, {area.low, area.high}, [&](Vec2 repetition) {
            for (const SceneItem* entry : within({area.low - repetition, area.high - repetition}))
                if (band.holds(*entry))
                    sights.push_back({entry, repetition});
        });
    if (band.repeat != Vec2())
        std::ranges::stable_sort(sights, {}, [](const Sight& sight) { return drawingRankOf(*sight.entry); });
    return sights;
}

int Scene::changeCountOf(const LayerBand& band) const {
    int count = 0;
    for (std::size_t rank = band.first; rank < std::min(band.end, document().layers.size()); ++rank)
        count += m_content->layerState(rank).changeCount;
    return count;
}

} // namespace boxwright

// Finds the scene's bodies within an area, in the order in which they are drawn.
#include "widgets/canvas/scene.h"

namespace boxwright {
namespace {

bool isShown(const SceneBody& entry) {
    return !entry.isHidden && entry.isEnabled != false;
}

Spot spotOf(const SceneBody& entry) {
    const Body& body = *entry.body;
    return {isShown(entry) && entry.parts.empty() ? entry.bounds : Rect(), &entry, body.type,
            body.kind == BodyKind::Body && body.images.empty()};
}

/// The keys are copied out first, since following each pointer in every comparison takes most of the time.
std::vector<Spot> inDrawingOrder(const std::vector<const SceneBody*>& entries) {
    struct Ranked {
        std::size_t layer;
        double order;
        const SceneBody* entry;
    };

    std::vector<Ranked> ranked;
    ranked.reserve(entries.size());
    for (const SceneBody* entry : entries)
        ranked.push_back({entry->layerRank, entry->body->order, entry});
    std::ranges::sort(ranked, [](const Ranked& a, const Ranked& b) {
        return a.layer != b.layer   ? a.layer < b.layer
               : a.order != b.order ? a.order < b.order
                                    : a.entry->body->id < b.entry->body->id;
    });
    std::vector<Spot> spots;
    spots.reserve(ranked.size());
    for (const Ranked& next : ranked)
        spots.push_back(spotOf(*next.entry));
    return spots;
}

} // namespace

void Scene::sortSpots() const {
    std::vector<const SceneBody*> all;
    for (const auto& [id, entry] : m_bodies)
        all.push_back(&entry);
    m_spots = inDrawingOrder(all);
    for (std::size_t i = 0; i < m_spots.size(); ++i)
        m_spots[i].entry->spot = i;
}

void Scene::updateSpot(const SceneBody& entry) {
    if (!m_spots.empty())
        m_spots[entry.spot] = spotOf(entry);
}

std::vector<Spot> Scene::spotsWithin(const Rect& area) const {
    constexpr double shareToScan =
        0.05; // Above this share of the level, the index is slower than looking at all.
    std::vector<Spot> spots;
    if (m_alone) {
        if (find(*m_alone)->bounds.overlaps(area))
            spots.emplace_back(spotOf(*find(*m_alone)));
        return spots;
    }
    const auto shareOn = [&](double Vec2::* axis) {
        return std::max(std::min(area.high.*axis, m_extent.high.*axis) -
                            std::max(area.low.*axis, m_extent.low.*axis),
                        0.0) /
               (m_extent.size().*axis + 1e-3);
    };
    if (const double share = shareOn(&Vec2::x) * shareOn(&Vec2::y); share > shareToScan) {
        if (m_spots.empty())
            sortSpots();
        spots.reserve(m_spots.size());
        std::ranges::copy_if(m_spots, std::back_inserter(spots),
                             [&](const Spot& spot) { return spot.bounds.overlaps(area); });
        return spots;
    }
    std::vector<const SceneBody*> found;
    const auto consider = [&](const SceneBody* entry) {
        if (entry->bounds.overlaps(area) && isShown(*entry) && entry->parts.empty())
            found.push_back(entry);
    };
    m_index.query(area, [&](std::size_t address) {
        if (const auto* entry = reinterpret_cast<const SceneBody*>(address); !entry->isPosed)
            consider(entry);
    });
    std::ranges::for_each(m_posed, consider);
    return inDrawingOrder(found);
}

std::vector<const SceneBody*> Scene::within(const Rect& area) const {
    std::vector<const SceneBody*> found;
    std::ranges::transform(spotsWithin(area), std::back_inserter(found), &Spot::entry);
    return found;
}

std::vector<const SceneBody*> Scene::annotatedWithin(const Rect& area) const {
    std::vector<const SceneBody*> found;
    for (const auto& [id, entry] : m_annotated)
        if (entry->bounds.overlaps(area) && isShown(*entry) && (!m_alone || m_alone == id))
            found.push_back(entry);
    return found;
}

} // namespace boxwright

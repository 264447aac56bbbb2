// Finds the scene's bodies within an area, in the order in which they are drawn.
#include "widgets/canvas/scene_content.h"

namespace boxwright {
namespace {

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

bool isShown(const SceneBody& entry) {
    return !entry.isHidden && entry.isEnabled != false;
}

Spot spotOf(const SceneBody& entry) {
    const Body& body = *entry.body;
    return {isShown(entry) && entry.parts.empty() ? entry.bounds : Rect(), &entry, body.type,
            body.kind == BodyKind::Body && body.images.empty()};
}

void SceneContent::sortSpots() const {
    std::vector<const SceneBody*> all;
    for (const auto& [id, entry] : m_bodies)
        all.push_back(&entry);
    m_spots = inDrawingOrder(all);
    for (std::size_t i = 0; i < m_spots.size(); ++i)
        m_spots[i].entry->spot = static_cast<std::uint32_t>(i);
}

void SceneContent::updateSpot(const SceneBody& entry) {
    if (!m_spots.empty())
        m_spots[entry.spot] = spotOf(entry);
}

std::vector<Spot> SceneContent::spotsWithin(const Rect& area) const {
    constexpr double shareToScan =
        0.05; // Above this share of the level, the index is slower than looking at all.
    std::vector<Spot> spots;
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

} // namespace boxwright

// Finds the scene's bodies within an area, in the order in which they are drawn.
#include "widgets/canvas/scene_content.h"

namespace boxwright {
namespace {

/// The keys are copied out first, since following each pointer in every comparison takes most of the time.
std::vector<DrawEntry> inDrawingOrder(const std::vector<const SceneItem*>& entries) {
    struct Ranked {
        std::size_t layer;
        double order;
        const SceneItem* entry;
    };

    std::vector<Ranked> ranked;
    ranked.reserve(entries.size());
    for (const SceneItem* entry : entries)
        ranked.push_back({entry->layerRank, entry->item->order(), entry});
    std::ranges::sort(ranked, [](const Ranked& a, const Ranked& b) {
        return a.layer != b.layer   ? a.layer < b.layer
               : a.order != b.order ? a.order < b.order
                                    : a.entry->item->id() < b.entry->item->id();
    });
    std::vector<DrawEntry> drawEntries;
    drawEntries.reserve(ranked.size());
    for (const Ranked& next : ranked)
        drawEntries.push_back(drawEntryOf(*next.entry));
    return drawEntries;
}

} // namespace

bool isShown(const SceneItem& entry) {
    return !entry.isHidden && entry.isEnabled != false;
}

DrawEntry drawEntryOf(const SceneItem& entry) {
    const Body* body = entry.body();
    return {isShown(entry) && entry.parts.empty() ? entry.bounds : Rect(), &entry,
            body ? body->type : BodyType::Static, body && body->images.empty()};
}

void SceneContent::sortDrawEntries() const {
    std::vector<const SceneItem*> all;
    for (const auto& [id, entry] : m_bodies)
        all.push_back(&entry);
    m_drawEntries = inDrawingOrder(all);
    for (std::size_t i = 0; i < m_drawEntries.size(); ++i)
        m_drawEntries[i].entry->drawIndex = static_cast<std::uint32_t>(i);
}

void SceneContent::updateDrawEntry(const SceneItem& entry) {
    if (!m_drawEntries.empty())
        m_drawEntries[entry.drawIndex] = drawEntryOf(entry);
}

std::vector<DrawEntry> SceneContent::drawEntriesWithin(const Rect& area) const {
    constexpr double shareToScan =
        0.05; // Above this share of the level, the index is slower than looking at all.
    std::vector<DrawEntry> drawEntries;
    const auto shareOn = [&](double Vec2::* axis) {
        return std::max(std::min(area.high.*axis, m_extent.high.*axis) -
                            std::max(area.low.*axis, m_extent.low.*axis),
                        0.0) /
               (m_extent.size().*axis + 1e-3);
    };
    if (const double share = shareOn(&Vec2::x) * shareOn(&Vec2::y); share > shareToScan) {
        if (m_drawEntries.empty())
            sortDrawEntries();
        drawEntries.reserve(m_drawEntries.size());
        std::ranges::copy_if(m_drawEntries, std::back_inserter(drawEntries),
                             [&](const DrawEntry& drawn) { return drawn.bounds.overlaps(area); });
        return drawEntries;
    }
    std::vector<const SceneItem*> found;
    const auto consider = [&](const SceneItem* entry) {
        if (entry->bounds.overlaps(area) && isShown(*entry) && entry->parts.empty())
            found.push_back(entry);
    };
    m_index.query(area, [&](std::size_t address) {
        if (const auto* entry = reinterpret_cast<const SceneItem*>(address); !entry->isPosed)
            consider(entry);
    });
    std::ranges::for_each(m_posed, consider);
    return inDrawingOrder(found);
}

} // namespace boxwright

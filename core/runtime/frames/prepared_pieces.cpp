#include "core/runtime/frames/prepared_pieces.h"

#include "core/runtime/level/placement.h"

#include <algorithm>

namespace boxwright {
namespace {

PreparedPieces::Variant variantOf(Fixture fixture) {
    std::shared_ptr<const engine::Outline> outline = engine::outlineOf(fixture.piece);
    return {std::move(fixture), std::move(outline)};
}

} // namespace

PreparedPieces::PreparedPieces(const std::vector<Fixture>& fixtures) {
    SlotsByPiece known;
    m_plans = {{prepare(fixtures, known)}};
}

PreparedPieces::PreparedPieces(const SharedList<LevelAnimation>& animations) : m_animations(animations) {
    SlotsByPiece known;
    for (const LevelAnimation& animation : animations) {
        m_plans.emplace_back();
        for (const LevelFrame& frame : animation.frames)
            m_plans.back().push_back(prepare(frame.fixtures, known));
    }
}

PreparedPieces::FramePlan PreparedPieces::prepare(const std::vector<Fixture>& fixtures, SlotsByPiece& known) {
    FramePlan plan;
    std::map<std::string_view, int> pieceCounts;
    for (const Fixture& fixture : fixtures) {
        const auto [entry, isNew] =
            known.try_emplace({fixture.shape, pieceCounts[fixture.shape]++}, m_slots.size());
        if (isNew)
            m_slots.push_back({{}, known.at({fixture.shape, 0})});
        std::vector<const Facings*>& variants = m_slots[entry->second].variants;
        auto same = std::ranges::find_if(
            variants, [&](const Facings* facings) { return facings->front().fixture == fixture; });
        if (same == variants.end())
            same = variants.insert(
                same, &m_variants.emplace_back(Facings{variantOf(fixture), variantOf(mirrored(fixture))}));
        plan.resize(m_slots.size());
        plan[entry->second] = *same;
    }
    return plan;
}

} // namespace boxwright

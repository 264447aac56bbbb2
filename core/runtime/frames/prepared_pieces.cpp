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
    m_plans.emplace_back().push_back({prepare(fixtures, known)});
}

PreparedPieces::PreparedPieces(const SharedList<LevelAnimation>& animations) : m_animations(animations) {
    SlotsByPiece known;
    for (const LevelAnimation& animation : animations) {
        m_plans.emplace_back();
        for (const LevelFrame& frame : animation.frames) {
            FramePlans& plans = m_plans.back().emplace_back(FramePlans{prepare(frame.fixtures, known)});
            for (const InBetween& inBetween : frame.inBetweens)
                plans.onward.push_back(prepare(inBetween.fixtures, known, &plans.own));
            for (const InBetween& inBetween : frame.inBetweensBack)
                plans.back.push_back(prepare(inBetween.fixtures, known, &plans.own));
        }
    }
}

PreparedPieces::Plan PreparedPieces::prepare(const std::vector<Fixture>& fixtures, SlotsByPiece& known,
                                             const Plan* ofFrame) {
    Plan plan;
    std::map<std::string_view, int> pieceCounts;
    for (const Fixture& fixture : fixtures) {
        const auto [entry, isNew] =
            known.try_emplace({fixture.shape, pieceCounts[fixture.shape]++}, m_slots.size());
        if (isNew)
            m_slots.push_back({{}, known.at({fixture.shape, 0})});
        const std::size_t slot = entry->second;
        std::vector<const Facings*>& variants = m_slots[slot].variants;
        const std::span<const Facings* const> candidates =
            !ofFrame                 ? std::span<const Facings* const>(variants)
            : slot < ofFrame->size() ? std::span(*ofFrame).subspan(slot, 1)
                                     : std::span<const Facings* const>();
        const auto same = std::ranges::find_if(candidates, [&](const Facings* facings) {
            return facings && facings->front().fixture == fixture;
        });
        plan.resize(m_slots.size());
        if (same != candidates.end()) {
            plan[slot] = *same;
            continue;
        }
        plan[slot] = &m_variants.emplace_back(Facings{variantOf(fixture), variantOf(mirrored(fixture))});
        if (!ofFrame || variants.empty())
            variants.push_back(plan[slot]);
    }
    return plan;
}

} // namespace boxwright

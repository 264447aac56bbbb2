#include "core/runtime/world/endless_hills.h"

#include "core/runtime/level/hill_chains.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

void EndlessHillSet::follow(const BodyTraits& ground, const EndlessHills& settings, engine::Body followed,
                            const FixtureOrigin& like) {
    auto range = std::ranges::find_if(m_ranges, [&](const Range& known) {
        return known.ground == ground.body && &known.settings == &settings;
    });
    if (range == m_ranges.end())
        range = m_ranges.insert(range, {ground.body, settings, {}, like, HillSequence(settings)});
    range->followed = followed;
    update(*range);
}

void EndlessHillSet::update() {
    for (Range& range : m_ranges)
        if (range.followed)
            update(range);
}

void EndlessHillSet::forget(engine::Body body) {
    m_ranges.remove_if([&](const Range& range) { return range.ground == body; });
    for (Range& range : m_ranges)
        if (range.followed == body)
            range.followed = {};
}

void EndlessHillSet::update(Range& range) const {
    constexpr double farthest = 1e5;
    constexpr double reach = 100; // m to either side of the followed body.
    const double x =
        engine::transformOf(range.ground).toLocal(engine::transformOf(range.followed).position()).x -
        range.settings.start.x;
    if (!(std::abs(x) < farthest))
        return;
    std::vector<Hill>& hills = range.hills;
    while (hills.empty() || hills.back().start < x + reach)
        hills.push_back(range.sequence.next());
    const auto countBefore = [&](double at) {
        return static_cast<std::size_t>(std::ranges::lower_bound(hills, at, {}, &Hill::start) -
                                        hills.begin());
    };
    const std::size_t first =
        std::max(countBefore(x - reach), static_cast<std::size_t>(range.settings.ready) + 1) - 1;
    const std::size_t end = countBefore(x + reach);
    // One more stays on each side, so that rocking on a border builds nothing.
    std::erase_if(range.built, [&](const auto& piece) {
        if (piece.first + 1 >= first && piece.first <= end)
            return false;
        engine::destroyFixture(*m_runtime.world, piece.second);
        return true;
    });
    for (std::size_t i = first; i < end; ++i)
        if (!range.built.contains(i))
            range.built[i] =
                engine::createFixture(*m_runtime.world, range.ground,
                                      chainOfHills(hills, i, i + 1, range.settings.start), range.like);
}

} // namespace boxwright

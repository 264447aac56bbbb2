#include "core/runtime/world/endless_hills.h"

#include "core/runtime/world/body_builder.h"
#include "core/runtime/world/box2d_types.h"

namespace boxwright {

namespace {

constexpr double tolerance = 0.002; ///< m
constexpr double leastSlice = 0.1;  ///< m. Float32 still tells such points apart at the farthest.
constexpr double farthest = 1e5;
constexpr double reach = 100; ///< m to either side of the followed body.

/// From its start, without its end.
std::vector<Vec2> pointsOf(const Hill& hill, Vec2 start) {
    const double wanted = std::ceil(std::numbers::pi / 4 * std::sqrt(hill.height / tolerance));
    const int slices =
        2 * static_cast<int>(std::max(std::min(wanted, hill.wavelength / leastSlice / 2), 1.0));
    std::vector<Vec2> points;
    for (int i = 0; i < slices; ++i) {
        const double x = hill.start + hill.wavelength * i / slices;
        points.push_back(start + Vec2{x, hill.heightAt(x)});
    }
    return points;
}

} // namespace

ChainPiece chainOfHills(std::span<const Hill> hills, std::size_t first, std::size_t end, Vec2 start) {
    ChainPiece chain;
    for (const Hill& hill : hills.subspan(first, end - first))
        std::ranges::copy(pointsOf(hill, start), std::back_inserter(chain.points));
    const std::vector<Vec2> after = pointsOf(hills[end], start);
    chain.points.push_back(after[0]);
    std::ranges::reverse(chain.points);
    chain.previous = after[1];
    chain.next = first > 0 ? pointsOf(hills[first - 1], start).back() : start - Vec2{0, 1};
    return chain;
}

void HillBuilder::update() {
    const double x = m_ground.GetLocalPoint(m_followed.GetPosition()).x - m_settings.start.x;
    if (!(std::abs(x) < farthest))
        return;
    while (m_hills.empty() || m_hills.back().start < x + reach)
        m_hills.push_back(m_sequence.next());
    const auto countBefore = [&](double at) {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_hills, at, {}, &Hill::start) -
                                        m_hills.begin());
    };
    const std::size_t first =
        std::max(countBefore(x - reach), static_cast<std::size_t>(m_settings.ready) + 1) - 1;
    const std::size_t end = countBefore(x + reach);
    // One more stays on each side, so that rocking on a border builds nothing.
    std::erase_if(m_built, [&](const auto& piece) {
        if (piece.first + 1 >= first && piece.first <= end)
            return false;
        m_ground.DestroyFixture(piece.second);
        m_index.remove(piece.second);
        return true;
    });
    for (std::size_t i = first; i < end; ++i) {
        if (m_built.contains(i))
            continue;
        Fixture fixture = *m_like.fixture;
        fixture.piece = chainOfHills(m_hills, i, i + 1, m_settings.start);
        m_index.add(m_built[i] = createFixture(m_ground, fixture), m_like);
    }
}

} // namespace boxwright

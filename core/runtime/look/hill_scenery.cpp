#include "core/runtime/look/hill_scenery.h"

#include "core/runtime/look/dressing.h"

namespace boxwright {

HillScenery::HillScenery(const Level& level, const EndlessHills& hills, PictureTable& pictures)
    : m_level(level), m_settings(hills), m_pictures(pictures), m_sequence(hills) {}

std::pair<std::size_t, std::size_t> HillScenery::rangeOf(double from, double to) {
    constexpr double farthest = 1e5; // m, as for their fixtures.
    constexpr std::size_t maxAtOnce = 500;
    from -= m_settings.start.x;
    to = std::min(to - m_settings.start.x, farthest);
    while (m_hills.empty() || m_hills.back().start < to)
        m_hills.push_back(m_sequence.next());
    const auto countBefore = [this](double x) {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_hills, x, {}, &Hill::start) -
                                        m_hills.begin());
    };
    const std::size_t first = std::max(countBefore(from), static_cast<std::size_t>(m_settings.ready) + 1) - 1;
    return {first, std::clamp(countBefore(to), first, first + maxAtOnce)};
}

void HillScenery::dress(std::size_t number) {
    const HillLook& look = *m_settings.look;
    const auto sizeOf = [this](const std::string& file) { return m_pictures[file].size; };
    Outfit& outfit = m_dressed[number];
    addHill({materialOrDefault(m_level, look.material), sizeOf, m_level.world.pixelsPerMeter, look.tint,
             m_settings.shape, look.colorShowsThrough},
            look, m_hills[number], number, m_settings.start, outfit.madeMeshes);
    outfit.addMeshes(outfit.madeMeshes, m_pictures);
}

void HillScenery::prepare(double from, double to) {
    constexpr std::size_t keptBeside = 64;
    const auto [first, end] = rangeOf(from, to);
    for (std::size_t number = first; number < end; ++number)
        if (!m_dressed.contains(number))
            dress(number);
    m_dressed.erase(m_dressed.begin(), m_dressed.lower_bound(first - std::min(first, keptBeside)));
    m_dressed.erase(m_dressed.lower_bound(end + keptBeside), m_dressed.end());
}

void HillScenery::forEachBetween(double from, double to, FunctionRef<void(const Outfit&)> visit) {
    prepare(from, to);
    for (auto [number, end] = rangeOf(from, to); number < end; ++number)
        visit(m_dressed[number]);
}

} // namespace boxwright

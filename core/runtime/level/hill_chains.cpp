#include "core/runtime/level/hill_chains.h"

namespace boxwright {

std::vector<Vec2> pointsOf(const Hill& hill, Vec2 start) {
    constexpr double tolerance = 0.002; // m
    constexpr double leastSlice = 0.1;  // m. Float32 still tells such points apart at 100 km.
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

} // namespace boxwright

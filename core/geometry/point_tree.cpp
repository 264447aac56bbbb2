#include "core/geometry/point_tree.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr std::size_t mostPointsInLeaf = 8;

double squaredDistanceTo(const Rect& rect, Vec2 point) {
    const Vec2 away{std::max({rect.low.x - point.x, point.x - rect.high.x, 0.0}),
                    std::max({rect.low.y - point.y, point.y - rect.high.y, 0.0})};
    return dot(away, away);
}

} // namespace

PointTree::PointTree(std::vector<Vec2> points) : m_points(std::move(points)) {
    std::erase_if(m_points, [](Vec2 point) { return !std::isfinite(dot(point, point)); });
    build(1, 0, m_points.size());
}

std::optional<double> PointTree::distanceToNearest(Vec2 point, double reach) const {
    const double reachSquared = reach * reach;
    double leastSquared = reachSquared;
    search(1, 0, m_points.size(), point, leastSquared);
    return leastSquared < reachSquared ? std::optional(std::sqrt(leastSquared)) : std::nullopt;
}

void PointTree::build(std::size_t node, std::size_t first, std::size_t end) {
    const std::span<Vec2> points = std::span(m_points).subspan(first, end - first);
    m_bounds.resize(std::max(m_bounds.size(), node + 1));
    m_bounds[node] = Rect::around(points);
    if (points.size() <= mostPointsInLeaf)
        return;
    const Vec2 size = m_bounds[node].size();
    const std::size_t half = points.size() / 2;
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(half), {},
                             size.x >= size.y ? &Vec2::x : &Vec2::y);
    build(2 * node, first, first + half);
    build(2 * node + 1, first + half, end);
}

void PointTree::search(std::size_t node, std::size_t first, std::size_t end, Vec2 point,
                       double& leastSquared) const {
    if (squaredDistanceTo(m_bounds[node], point) >= leastSquared)
        return;
    if (end - first <= mostPointsInLeaf) {
        for (std::size_t i = first; i < end; ++i)
            leastSquared = std::min(leastSquared, dot(m_points[i] - point, m_points[i] - point));
        return;
    }
    const std::size_t middle = first + (end - first) / 2;
    const bool isLowNearer =
        squaredDistanceTo(m_bounds[2 * node], point) <= squaredDistanceTo(m_bounds[2 * node + 1], point);
    for (const bool isLow : {isLowNearer, !isLowNearer})
        search(isLow ? 2 * node : 2 * node + 1, isLow ? first : middle, isLow ? middle : end, point,
               leastSquared);
}

} // namespace boxwright

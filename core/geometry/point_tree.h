// Finds the nearest of a fixed set of points, however many lie within reach.
#pragma once
#include "core/geometry/planar.h"

#include <optional>

namespace boxwright {

class PointTree {
public:
    explicit PointTree(std::vector<Vec2> points);

    /// Meters to the nearest point, if one is less than `reach` meters away.
    std::optional<double> distanceToNearest(Vec2 point, double reach) const;

private:
    void build(std::size_t node, std::size_t first, std::size_t end);
    void search(std::size_t node, std::size_t first, std::size_t end, Vec2 point, double& leastSquared) const;

    std::vector<Vec2> m_points;
    /// Node 1 holds all points, and nodes 2n and 2n + 1 hold the halves of node n's.
    std::vector<Rect> m_bounds;
};

} // namespace boxwright

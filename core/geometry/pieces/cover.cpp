#include "core/geometry/pieces/cover.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>

namespace boxwright {
namespace {

constexpr double margin = 1e-5; ///< m beyond the rule's limits.
constexpr double inLine = 2e-5; ///< m. A point this near its neighbors' line can go without leaving a gap.
constexpr double maxOverhang = 0.0255; ///< m. With the 5 mm of simplifying, this keeps the promised 3.1 cm.

std::optional<Ring> ifSafe(Ring ring) {
    for (Vec2& point : ring)
        point = tidy(point);
    return polygonFault(ring, margin) == PolygonFault::None ? std::optional(std::move(ring)) : std::nullopt;
}

/// What a new length needs beyond the rule's limit, given how coarse float32 is around the ring.
double slack(const Ring& ring) {
    return 1e-4 + length(ring.front()) * 2.5e-7 + length(Rect::around(ring).size()) * 2.5e-7;
}

/// How far the hull strays from the ring at most: the depth of the deepest dent under any hull edge.
double dentDepth(const Ring& ring, const Ring& hull) {
    const auto isOnHull = [&](std::size_t i) {
        return std::ranges::find(hull, ring[i % ring.size()]) != hull.end();
    };
    const auto start = static_cast<std::size_t>(std::ranges::find(ring, hull.front()) - ring.begin());
    double depth = 0;
    for (std::size_t from = start, to = start + 1; to <= start + ring.size(); ++to) {
        if (!isOnHull(to))
            continue;
        for (std::size_t i = from + 1; i < to; ++i)
            depth = std::max(depth, distanceToSegment(ring[i % ring.size()], ring[from % ring.size()],
                                                      ring[to % ring.size()]));
        from = to;
    }
    return depth;
}

double overhang(const Ring& cover, const Ring& hull) {
    double farthest = 0;
    for (const Vec2 point : cover)
        farthest = std::max(farthest, distanceToPolyline(point, hull, true));
    return farthest;
}

/// A rectangle along `along`. Where it must be wider than the ring, `bias` is the share added on the left.
Ring plank(const Ring& ring, Vec2 along, double bias) {
    const Affine axes{along, leftOf(along), ring.front()};
    Rect box = Rect::around(transformed(ring, axes.inverse()));
    const double least = minPolygonSpacing + slack(ring);
    const Vec2 lacking{std::max(0.0, least - box.size().x), std::max(0.0, least - box.size().y)};
    box.low = box.low - Vec2{lacking.x / 2, lacking.y * (1 - bias)};
    box.high = box.high + Vec2{lacking.x / 2, lacking.y * bias};
    return transformed(box.corners(), axes);
}

/// Drops the edge from hull[edge] by extending the edges on both sides until they meet.
std::optional<Ring> withoutEdge(Ring hull, std::size_t edge) {
    const std::size_t count = hull.size();
    const std::size_t next = (edge + 1) % count;
    const Vec2 arriving = hull[edge] - hull[(edge + count - 1) % count];
    const Vec2 leaving = hull[(edge + 2) % count] - hull[next];
    const double turn = cross(arriving, leaving);
    if (count < 4 || turn <= 1e-12)
        return std::nullopt;
    hull[edge] = hull[edge] + arriving * (cross(hull[next] - hull[edge], leaving) / turn);
    hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(next));
    return hull;
}

/// Pushes each flat corner out until it counts as a corner.
Ring withRaisedCorners(Ring hull) {
    const double least = minCornerHeight + slack(hull);
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 before = hull[(i + hull.size() - 1) % hull.size()];
        const Vec2 outward = -leftOf(normalized(hull[(i + 1) % hull.size()] - before));
        hull[i] = hull[i] + outward * std::max(0.0, least - dot(hull[i] - before, outward));
    }
    return hull;
}

bool containsAll(const Ring& convex, const Ring& points) {
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Vec2 along = normalized(convex[(i + 1) % convex.size()] - convex[i]);
        if (std::ranges::any_of(points,
                                [&](Vec2 point) { return cross(along, point - convex[i]) < -inLine; }))
            return false;
    }
    return true;
}

} // namespace

std::optional<Ring> exactCover(const Ring& ring) {
    const std::size_t count = ring.size();
    Ring corners;
    corners.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = ring[(i + count - 1) % count];
        const Vec2 after = ring[(i + 1) % count];
        const double height = cross(ring[i] - before, after - ring[i]);
        const double noise = inLine * distance(before, after);
        if (height < -noise)
            return std::nullopt;
        if (height > noise || dot(ring[i] - before, after - ring[i]) <= 0)
            corners.push_back(ring[i]);
    }
    const bool droppedAny = corners.size() < count;
    auto piece = ifSafe(std::move(corners));
    return piece && droppedAny && !containsAll(*piece, ring) ? std::nullopt : piece;
}

std::vector<Ring> looseCovers(const Ring& ring) {
    std::vector<Ring> covers;
    const Ring hull = convexHull(ring);
    if (hull.size() < 3)
        return covers;
    const double allowed = maxOverhang - dentDepth(ring, hull);
    const auto offer = [&](Ring candidate) {
        auto piece = ifSafe(std::move(candidate));
        if (piece && overhang(*piece, hull) <= allowed && containsAll(*piece, hull))
            covers.push_back(std::move(*piece));
    };
    if (allowed < 0)
        return covers;
    offer(hull);
    if (!covers.empty())
        return covers;
    offer(withRaisedCorners(hull));
    for (std::size_t edge = 0; edge < hull.size(); ++edge) {
        if (auto fewer = withoutEdge(hull, edge))
            offer(std::move(*fewer));
        const Vec2 along = normalized(hull[(edge + 1) % hull.size()] - hull[edge]);
        for (const double bias : {0.0, 0.5, 1.0})
            offer(plank(hull, along, bias));
    }
    return covers;
}

Ring enclosingPlank(const Ring& ring) {
    Vec2 longest{1e-12, 0};
    for (const Vec2 a : ring)
        for (const Vec2 b : ring)
            if (distance(a, b) > length(longest))
                longest = b - a;
    Ring rectangle = plank(ring, normalized(longest), 0.5);
    for (Vec2& point : rectangle)
        point = tidy(point);
    return rectangle;
}

} // namespace boxwright

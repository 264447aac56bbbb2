#include "core/geometry/planar.h"

#include "core/geometry/spatial_index.h"

#include <algorithm>
#include <numbers>

namespace boxwright {

Rect Rect::around(std::span<const Vec2> points) {
    Rect rect;
    for (const Vec2 point : points)
        rect.include(point);
    return rect;
}

Rect Rect::between(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

void Rect::include(Vec2 point) {
    include(Rect{point, point});
}

void Rect::include(const Rect& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
}

Affine Affine::pose(Vec2 position, double angle) {
    const Vec2 xAxis = angle == 0 ? Vec2{1, 0} : Vec2{std::cos(angle), std::sin(angle)};
    return {xAxis, leftOf(xAxis), position};
}

Affine Affine::turn(double angle, Vec2 pivot) {
    return pose(pivot, angle) * shift(-pivot);
}

Affine Affine::scale(Vec2 factors, Vec2 pivot) {
    return Affine{{factors.x, 0}, {0, factors.y}, pivot} * shift(-pivot);
}

Affine Affine::inverse() const {
    Affine result{Vec2{yAxis.y, -xAxis.y} / determinant(), Vec2{-yAxis.x, xAxis.x} / determinant(), {}};
    result.origin = -result.linear(origin);
    return result;
}

bool Affine::isShift() const {
    constexpr double noise = 1e-7;
    return distance(xAxis, {1, 0}) < noise && distance(yAxis, {0, 1}) < noise;
}

Ring transformed(Ring ring, const Affine& transform) {
    for (Vec2& point : ring)
        point = transform(point);
    return ring;
}

Region transformed(Region region, const Affine& transform) {
    region.outer = transformed(std::move(region.outer), transform);
    for (Ring& hole : region.holes)
        hole = transformed(std::move(hole), transform);
    return region;
}

double tidyAngle(double radians) {
    return tidy(radians / std::numbers::pi * 180) / 180 * std::numbers::pi;
}

double signedArea(std::span<const Vec2> ring) {
    double doubled = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        doubled += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return doubled / 2;
}

double shareAlong(Vec2 point, Vec2 from, Vec2 to) {
    const double squared = dot(to - from, to - from);
    return squared > 0 ? std::clamp(dot(point - from, to - from) / squared, 0.0, 1.0) : 0;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    return distance(point, lerp(from, to, shareAlong(point, from, to)));
}

double distanceToPolyline(Vec2 point, std::span<const Vec2> points, bool closed) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 before = i > 0 ? points[i - 1] : closed ? points.back() : points.front();
        nearest = std::min(nearest, distanceToSegment(point, before, points[i]));
    }
    return nearest;
}

int windingAround(std::span<const Vec2> ring, Vec2 point) {
    int winding = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        const double side = cross(to - from, point - from);
        if (from.y <= point.y && to.y > point.y && side > 0)
            ++winding;
        else if (from.y > point.y && to.y <= point.y && side < 0)
            --winding;
    }
    return winding;
}

bool encloses(std::span<const Vec2> ring, Vec2 point) {
    return windingAround(ring, point) != 0;
}

bool encloses(const Region& region, Vec2 point) {
    return encloses(region.outer, point) &&
           std::ranges::none_of(region.holes, [&](const Ring& hole) { return encloses(hole, point); });
}

bool crosses(const Rect& rect, Vec2 from, Vec2 to) {
    if (!rect.overlaps(Rect::between(from, to)))
        return false;
    const Vec2 along = to - from;
    return 2 * std::abs(cross(along, rect.center() - from)) <=
           std::abs(along.x) * rect.size().y + std::abs(along.y) * rect.size().x;
}

Ring convexHull(Ring points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Ring hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Ring clipped(Ring subject, std::span<const Vec2> convex) {
    Ring kept;
    for (std::size_t edge = 0; edge < convex.size(); ++edge) {
        const Vec2 along = convex[(edge + 1) % convex.size()] - convex[edge];
        kept.clear();
        for (std::size_t i = 0; i < subject.size(); ++i) {
            const Vec2 next = subject[(i + 1) % subject.size()];
            const double depth = cross(along, subject[i] - convex[edge]);
            const double nextDepth = cross(along, next - convex[edge]);
            if (depth >= 0)
                kept.push_back(subject[i]);
            if ((depth >= 0) != (nextDepth >= 0))
                kept.push_back(lerp(subject[i], next, depth / (depth - nextDepth)));
        }
        std::swap(subject, kept);
    }
    return subject;
}

Ring withoutFlatPoints(const Ring& ring, double tolerance) {
    const auto first = static_cast<std::size_t>(
        std::ranges::min_element(ring, {}, [](Vec2 point) { return std::pair(point.x, point.y); }) -
        ring.begin());
    Ring kept;
    for (std::size_t i = first; i < first + ring.size(); ++i)
        if (kept.empty() ||
            distanceToSegment(ring[i % ring.size()], kept.back(), ring[(i + 1) % ring.size()]) > tolerance)
            kept.push_back(ring[i % ring.size()]);
    return kept;
}

bool areSurelyApart(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto liesToOneSide = [](Vec2 line, Vec2 toFirst, Vec2 toSecond) {
        const double noise = 1e-12 * (dot(line, line) + dot(toFirst, toFirst) + dot(toSecond, toSecond));
        const double first = cross(line, toFirst);
        const double second = cross(line, toSecond);
        return (first > noise && second > noise) || (first < -noise && second < -noise);
    };
    return !Rect::between(a, b).overlaps(Rect::between(c, d)) || liesToOneSide(b - a, c - a, d - a) ||
           liesToOneSide(d - c, a - c, b - c);
}

bool isSurelySimple(std::span<const Vec2> ring) {
    const std::size_t count = ring.size();
    // An edge that folds back or has no length makes the edges around it touch, if there are four or more.
    if (count < 4 || !std::ranges::all_of(ring, [](Vec2 point) { return std::isfinite(dot(point, point)); }))
        return false;
    for (std::size_t i = 2; i < count; ++i) {
        const bool isLast = i + 1 == count;
        for (std::size_t j = isLast ? 1 : 0; j + 1 < i; ++j)
            if (!areSurelyApart(ring[i], ring[isLast ? 0 : i + 1], ring[j], ring[j + 1]))
                return false;
    }
    return true;
}

bool crossMoreThan(const Region& rings, std::size_t limit) {
    std::size_t edgeCount = rings.outer.size();
    for (const Ring& hole : rings.holes)
        edgeCount += hole.size();
    if (edgeCount * edgeCount / 2 <= limit)
        return false;
    std::vector<std::pair<Vec2, Vec2>> edges;
    const auto addRing = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            edges.emplace_back(ring[i], ring[(i + 1) % ring.size()]);
    };
    addRing(rings.outer);
    std::ranges::for_each(rings.holes, addRing);
    SpatialIndex index;
    std::size_t count = 0;
    for (std::size_t i = 0; i < edges.size() && count <= limit; ++i) {
        const Vec2 a = edges[i].first;
        const Vec2 b = edges[i].second;
        index.query(Rect::between(a, b), [&](std::size_t other) {
            count += segmentsCross(a, b, edges[other].first, edges[other].second) ? 1 : 0;
        });
        index.insert(Rect::between(a, b), i);
    }
    return count > limit;
}

} // namespace boxwright

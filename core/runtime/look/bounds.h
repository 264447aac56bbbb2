// An upright rectangle, for finding what is in view.
#pragma once
#include <boxwright/level.h>

#include <algorithm>
#include <limits>
#include <span>

namespace boxwright {

/// Empty until it includes a point.
struct Bounds {
    Vec2 low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 high = -low;

    static Bounds around(std::span<const Vec2> points) {
        Bounds bounds;
        for (const Vec2 point : points)
            bounds.include(point);
        return bounds;
    }

    static Bounds around(Vec2 center, Vec2 reach) { return {center - reach, center + reach}; }

    void include(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    bool isEmpty() const { return !(low.x <= high.x); }

    Vec2 center() const { return (low + high) / 2; }

    Vec2 size() const { return high - low; }

    std::array<Vec2, 4> corners() const { return {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}; }

    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }

    bool operator==(const Bounds&) const = default;
};

/// Takes (x, y) to origin + x * xAxis + y * yAxis.
struct Mapping {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static Mapping of(const Placement& placement) {
        const Vec2 axis{std::cos(placement.angle), std::sin(placement.angle)};
        return {placement.mirrored ? -axis : axis, leftOf(axis), placement.position};
    }

    Vec2 linear(Vec2 vector) const { return xAxis * vector.x + yAxis * vector.y; }

    Vec2 operator()(Vec2 point) const { return origin + linear(point); }

    Bounds operator()(const Bounds& bounds) const {
        const Vec2 half = bounds.size() / 2;
        return Bounds::around((*this)(bounds.center()),
                              {std::abs(xAxis.x) * half.x + std::abs(yAxis.x) * half.y,
                               std::abs(xAxis.y) * half.x + std::abs(yAxis.y) * half.y});
    }

    /// `inner` first.
    Mapping operator*(const Mapping& inner) const {
        return {linear(inner.xAxis), linear(inner.yAxis), (*this)(inner.origin)};
    }

    Mapping inverse() const {
        const double area = cross(xAxis, yAxis);
        Mapping undo{Vec2{yAxis.y, -xAxis.y} / area, Vec2{-yAxis.x, xAxis.x} / area, {}};
        undo.origin = -undo.linear(origin);
        return undo;
    }
};

} // namespace boxwright

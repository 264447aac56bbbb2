// Points, rings, rectangles and transforms in the plane.
#pragma once
#include <boxwright/vec2.h>

#include <limits>
#include <span>
#include <vector>

namespace boxwright {

/// The last point joins the first and does not repeat it.
using Ring = std::vector<Vec2>;

/// Those that regions.h returns are valid, with a counter-clockwise outer ring and clockwise holes.
struct Region {
    Ring outer;
    std::vector<Ring> holes;
    bool operator==(const Region&) const = default;
};

using Regions = std::vector<Region>;

/// Empty until it includes a point.
struct Rect {
    Vec2 low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 high{-low.x, -low.y};

    static Rect around(std::span<const Vec2> points);
    static Rect between(Vec2 a, Vec2 b);

    bool isEmpty() const { return !(low.x <= high.x); }

    Vec2 center() const { return (low + high) / 2; }

    Vec2 size() const { return high - low; }

    /// Counter-clockwise from `low`.
    Ring corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

    void include(Vec2 point);
    void include(const Rect& other);

    Rect grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }

    bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }

    bool contains(const Rect& other) const { return contains(other.low) && contains(other.high); }

    bool overlaps(const Rect& o) const {
        return low.x <= o.high.x && o.low.x <= high.x && low.y <= o.high.y && o.low.y <= high.y;
    }

    bool operator==(const Rect&) const = default;
};

/// Takes (x, y) to origin + x * xAxis + y * yAxis.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static Affine shift(Vec2 offset) { return {{1, 0}, {0, 1}, offset}; }

    static Affine pose(Vec2 position, double angle);
    static Affine turn(double angle, Vec2 pivot);
    static Affine scale(Vec2 factors, Vec2 pivot);

    Vec2 operator()(Vec2 point) const { return origin + linear(point); }

    Vec2 linear(Vec2 vector) const { return xAxis * vector.x + yAxis * vector.y; }

    double determinant() const { return cross(xAxis, yAxis); }

    Affine inverse() const;

    /// The turn nearest to this transform; meaningless if it mirrors.
    double angle() const { return std::atan2(xAxis.y - yAxis.x, xAxis.x + yAxis.y); }

    bool isShift() const;
};

/// `inner` first.
inline Affine operator*(const Affine& outer, const Affine& inner) {
    return {outer.linear(inner.xAxis), outer.linear(inner.yAxis), outer(inner.origin)};
}

Ring transformed(Ring ring, const Affine& transform);
Region transformed(Region region, const Affine& transform);

/// Rounds to a micrometer, so that files hold 0.3 rather than 0.30000000000000004.
inline double tidy(double meters) {
    return std::round(meters * 1e6) / 1e6 + 0.0;
}

inline Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

/// Rounds to a millionth of a degree, so that turning there and back gives exactly the start.
double tidyAngle(double radians);

/// m². A cross product of differences between a level's points may be off by this much from rounding.
constexpr double crossNoise = 1e-9;

/// Whether each of the segments from `a` to `b` and from `c` to `d` has an end on either side of the other.
inline bool segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

/// Positive if counter-clockwise.
double signedArea(std::span<const Vec2> ring);
/// How far along the segment, from 0 to 1, its nearest point to `point` lies.
double shareAlong(Vec2 point, Vec2 from, Vec2 to);
double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);
double distanceToPolyline(Vec2 point, std::span<const Vec2> points, bool closed);
/// How often the ring goes around the point, counter-clockwise.
int windingAround(std::span<const Vec2> ring, Vec2 point);
/// By the non-zero winding rule.
bool encloses(std::span<const Vec2> ring, Vec2 point);
bool encloses(const Region& region, Vec2 point);
bool crosses(const Rect& rect, Vec2 from, Vec2 to);
/// Without the points in the middle of straight stretches, and starting at the lowest of its leftmost.
Ring withoutFlatPoints(const Ring& ring, double tolerance);
/// Whether the rings' edges cross each other more than `limit` times.
bool crossMoreThan(const Region& rings, std::size_t limit);
/// Whether the segments surely have no point in common, whatever the rounding.
bool areSurelyApart(Vec2 a, Vec2 b, Vec2 c, Vec2 d);
/// Whether the ring surely neither crosses nor touches itself, and repeats no point. Takes quadratic time.
bool isSurelySimple(std::span<const Vec2> ring);
/// Counter-clockwise, with no three points in line.
Ring convexHull(Ring points);
/// The part of `subject` inside the counter-clockwise ring `convex`.
Ring clipped(Ring subject, std::span<const Vec2> convex);

} // namespace boxwright

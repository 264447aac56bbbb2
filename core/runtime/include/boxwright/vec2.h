// A point or vector in meters, y up.
#pragma once
#include <cmath>

namespace boxwright {

struct Vec2 {
    double x = 0;
    double y = 0;
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}

constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}

constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

/// A quarter turn counter-clockwise.
constexpr Vec2 leftOf(Vec2 a) {
    return {-a.y, a.x};
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

inline double angleOf(Vec2 a) {
    return std::atan2(a.y, a.x);
}

/// Zero stays zero.
inline Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

inline Vec2 rotated(Vec2 a, double radians) {
    return a * std::cos(radians) + leftOf(a) * std::sin(radians);
}

} // namespace boxwright

// Cuts a textured triangle along the seams of its repeating texture. It allocates nothing.
#pragma once
#include "core/runtime/look/bounds.h"

namespace boxwright {

struct MappedPoint {
    Vec2 at;
    Vec2 uv;
};

/// A convex part of a triangle. Each of up to eight cuts adds at most one corner.
struct Cutting {
    std::array<MappedPoint, 12> corners;
    std::size_t count = 0;

    void add(const MappedPoint& corner) {
        if (count < corners.size())
            corners[count++] = corner;
    }

    Bounds boundsOf(Vec2 MappedPoint::* space) const {
        Bounds bounds;
        for (std::size_t i = 0; i < count; ++i)
            bounds.include(corners[i].*space);
        return bounds;
    }

    /// The part where that coordinate is from `least` to `greatest`.
    Cutting between(Vec2 MappedPoint::* space, double Vec2::* axis, double least, double greatest) const {
        return beyond(space, axis, least, 1).beyond(space, axis, greatest, -1);
    }

private:
    Cutting beyond(Vec2 MappedPoint::* space, double Vec2::* axis, double border, double side) const {
        Cutting kept;
        for (std::size_t i = 0; i < count; ++i) {
            const MappedPoint& a = corners[i];
            const MappedPoint& b = corners[i + 1 < count ? i + 1 : 0];
            const double depthA = (a.*space.*axis - border) * side;
            const double depthB = (b.*space.*axis - border) * side;
            if (depthA >= 0)
                kept.add(a);
            if (const double share = depthA / (depthA - depthB); depthA * depthB < 0)
                kept.add({lerp(a.at, b.at, share), lerp(a.uv, b.uv, share)});
        }
        return kept;
    }
};

/// Gives `visit` each part that lies in one repetition of the texture, with uvs from 0 to 1.
template <class Visit>
void forEachTile(const Cutting& whole, Visit visit) {
    const Bounds all = whole.boundsOf(&MappedPoint::uv);
    for (double u = std::floor(all.low.x); u < all.high.x; ++u) {
        const Cutting column = whole.between(&MappedPoint::uv, &Vec2::x, u, u + 1);
        const Bounds rows = column.boundsOf(&MappedPoint::uv);
        for (double v = std::floor(rows.low.y); v < rows.high.y; ++v) {
            Cutting tile = column.between(&MappedPoint::uv, &Vec2::y, v, v + 1);
            for (MappedPoint& corner : std::span(tile.corners).first(tile.count))
                corner.uv = {std::clamp(corner.uv.x - u, 0.0, 1.0), std::clamp(corner.uv.y - v, 0.0, 1.0)};
            if (tile.count > 2)
                visit(tile);
        }
    }
}

} // namespace boxwright

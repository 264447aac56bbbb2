// Which part of the world a view shows.
#pragma once
#include "core/geometry/planar.h"

#include <algorithm>

namespace boxwright {

struct Camera {
    static constexpr double leastZoom = 0.005;
    static constexpr double greatestZoom = 20000;

    Vec2 center{0, 3};
    double zoom = 48; ///< Screen pixels a meter.
    Vec2 viewport{800, 600};

    Affine toScreen() const {
        return {{zoom, 0}, {0, -zoom}, viewport / 2 - Vec2{center.x, -center.y} * zoom};
    }

    Vec2 toWorld(Vec2 pixel) const { return toScreen().inverse()(pixel); }

    double meters(double pixels) const { return pixels / zoom; }

    Rect visible() const { return Rect::between(toWorld({}), toWorld(viewport)); }

    /// The world under `pixel` stays there.
    void zoomBy(double factor, Vec2 pixel) {
        const Vec2 anchor = toWorld(pixel);
        zoom = std::clamp(zoom * factor, leastZoom, greatestZoom);
        center = center + anchor - toWorld(pixel);
    }

    void fit(const Rect& bounds) {
        constexpr double filledShare = 0.86;
        constexpr double leastSpan = 1.5; // m
        if (bounds.isEmpty() || !(length(bounds.center()) < 1e9))
            return;
        center = bounds.center();
        zoom = std::clamp(filledShare * std::min(viewport.x / std::max(bounds.size().x, leastSpan),
                                                 viewport.y / std::max(bounds.size().y, leastSpan)),
                          leastZoom, greatestZoom);
    }

    bool operator==(const Camera&) const = default;
};

} // namespace boxwright

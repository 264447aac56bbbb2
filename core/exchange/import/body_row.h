// Lays out bodies that a file gives no places, from left to right on the x axis.
#pragma once

#include "core/exchange/import/intake.h"

namespace boxwright {

class BodyRow {
public:
    explicit BodyRow(Intake& intake) : m_intake(intake) {}

    /// `art` is the rectangle of its picture in its frame, or empty.
    void add(Body body, Rect art) {
        for (const Shape& shape : body.shapes)
            art.include(Rect::around(pointsOf(shape.geometry)));
        art.include(Vec2());
        body.position = tidy({m_right ? *m_right + gap - art.low.x : 0, 0});
        m_right = body.position.x + art.high.x;
        m_intake.add(std::move(body));
    }

private:
    static constexpr double gap = 0.5; ///< m

    static Ring pointsOf(const Geometry& geometry) {
        const auto* polygon = std::get_if<Polygon>(&geometry);
        return polygon ? polygon->points : boundsOf(geometry, {}).corners();
    }

    Intake& m_intake;
    std::optional<double> m_right;
};

} // namespace boxwright

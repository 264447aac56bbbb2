// The kinds that are given by their size: box, circle and capsule.
#include "core/document/shapes/geometry.h"

#include <boxwright/safe_polygon.h>

#include <numbers>

namespace boxwright {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;
constexpr double leastSize = 0.002; ///< m

template <class Kind>
const FieldTable& sizedFields(std::string_view kind) {
    return declareFields<Kind>(kind, [](FieldTableBuilder<Kind>& t) {
        t.add(&Kind::size, "size", "Size", "Width and height.")
            .measured(Unit::Meters)
            .within(leastSize, maxPieceCoordinate)
            .required();
        t.add(&Kind::center, "center", "Center", "From the body's origin.")
            .measured(Unit::Meters)
            .within(maxPieceCoordinate)
            .under("Placement");
        t.add(&Kind::angle, "angle", "Angle", "Added to the body's.")
            .measured(Unit::Radians)
            .within(greatestAngle)
            .under("Placement");
    });
}

/// Stretches the shape along its own two axes.
template <class Kind>
Kind stretched(const Kind& shape, const Affine& transform) {
    const Affine placed = transform * Affine::pose(shape.center, shape.angle);
    const double turned = std::remainder(angleOf(placed.xAxis), std::numbers::pi);
    return {tidy(Vec2{shape.size.x * length(placed.xAxis), shape.size.y * length(placed.yAxis)}),
            tidy(placed.origin), transform.isShift() ? shape.angle : tidyAngle(turned)};
}

} // namespace

const FieldTable& fieldsOf(Tag<Box>) {
    return sizedFields<Box>("box");
}

Contours contoursOf(const Box& box) {
    return {Contour::through(
        transformed(Rect{box.size / -2, box.size / 2}.corners(), Affine::pose(box.center, box.angle)), true)};
}

Geometry transformed(const Box& box, const Affine& transform) {
    const Affine placed = transform * Affine::pose(box.center, box.angle);
    const bool isSkewed = std::abs(dot(normalized(placed.xAxis), normalized(placed.yAxis))) > 1e-6;
    return isSkewed ? transformed(polygonFrom(contoursOf(box)), transform) : stretched(box, transform);
}

const FieldTable& fieldsOf(Tag<Circle>) {
    return declareFields<Circle>("circle", [](FieldTableBuilder<Circle>& t) {
        t.add(&Circle::radius, "radius", "Radius", "Half of its width.")
            .measured(Unit::Meters)
            .within(leastSize / 2, maxPieceCoordinate)
            .required();
        t.add(&Circle::center, "center", "Center", "From the body's origin.")
            .measured(Unit::Meters)
            .within(maxPieceCoordinate)
            .under("Placement");
    });
}

Contours contoursOf(const Circle& circle) {
    Contour contour;
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const Vec2 handle = leftOf(direction) * (circle.radius * arcHandle(quarterTurn));
        contour.nodes.push_back({circle.center + direction * circle.radius, -handle, handle});
    }
    return {contour};
}

/// A wheel must stay round, so it keeps the area that the stretched circle would have.
Geometry transformed(const Circle& circle, const Affine& transform) {
    return Circle{tidy(circle.radius * std::sqrt(std::abs(transform.determinant()))),
                  tidy(transform(circle.center))};
}

const FieldTable& fieldsOf(Tag<Capsule>) {
    return sizedFields<Capsule>("capsule");
}

Contours contoursOf(const Capsule& capsule) {
    const Contour box = contoursOf(Box{capsule.size, capsule.center, capsule.angle}).front();
    return {withRoundCorners(box, std::min(capsule.size.x, capsule.size.y) / 2, std::vector<bool>(4, true))};
}

Geometry transformed(const Capsule& capsule, const Affine& transform) {
    return stretched(capsule, transform);
}

} // namespace boxwright

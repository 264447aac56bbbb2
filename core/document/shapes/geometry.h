// The kinds of shape that a designer draws, all in their body's coordinates.
#pragma once
#include "core/geometry/curves.h"
#include "core/runtime/format/tables/level_fields.h"

namespace boxwright {

struct Box {
    Vec2 size{1, 1};
    Vec2 center;
    double angle = 0;
    bool operator==(const Box&) const = default;
};

struct Circle {
    double radius = 0.5;
    Vec2 center;
    bool operator==(const Circle&) const = default;
};

/// Fills a box of `size`, with half circles on its two shorter sides.
struct Capsule {
    Vec2 size{1, 2};
    Vec2 center;
    double angle = 0;
    bool operator==(const Capsule&) const = default;
};

/// The Bézier handles of one point, as offsets from it. Points without an entry have none.
struct Handles {
    std::optional<int> hole; ///< Unset for a point of `points`.
    int point = 0;
    Vec2 in;
    Vec2 out;
    UnknownKeys unknownKeys;
    bool operator==(const Handles&) const = default;
};

/// An edge that is made of something else than its shape.
struct EdgeMaterial {
    std::optional<int> hole; ///< Unset for an edge of `points`.
    int edge = 0;            ///< The index of its first point.
    std::string material;
    bool operator==(const EdgeMaterial&) const = default;
};

struct Polygon {
    std::vector<Vec2> points;
    std::vector<std::vector<Vec2>> holes;
    std::vector<Handles> handles;
    std::vector<EdgeMaterial> edgeMaterials;
    bool operator==(const Polygon&) const = default;
};

/// The side, seen in the direction of travel, from which a line stops bodies.
enum class SolidSide { Both, Left, Right };

struct Line {
    std::vector<Vec2> points;
    bool closed = false;
    SolidSide solid = SolidSide::Both;
    std::vector<Handles> handles;
    std::vector<EdgeMaterial> edgeMaterials;
    bool operator==(const Line&) const = default;
};

struct Hills : HillSettings {
    double length = 100;
    double depth = 4; ///< Of the ground under the valleys.
    Vec2 start;       ///< The left end of the surface.
    bool endless = false;
    std::string
        follows; ///< The body that endless hills are built ahead of; empty for the first with a controller.
    bool operator==(const Hills&) const = default;
};

using Geometry = std::variant<Box, Circle, Capsule, Polygon, Line, Hills>;

/// A rectangle at an angle.
struct OrientedRect {
    Affine transform; ///< Rigid.
    Rect rect;
};

// Each kind has these three. contoursOf() gives the outer contour first, then any holes, with the edges'
// materials as labels. transformed() gives a polygon where the kind cannot take the transform, such as a
// skewed box.
const FieldTable& fieldsOf(Tag<Box>);
Contours contoursOf(const Box& box);
Geometry transformed(const Box& box, const Affine& transform);

const FieldTable& fieldsOf(Tag<Circle>);
Contours contoursOf(const Circle& circle);
Geometry transformed(const Circle& circle, const Affine& transform);

const FieldTable& fieldsOf(Tag<Capsule>);
Contours contoursOf(const Capsule& capsule);
Geometry transformed(const Capsule& capsule, const Affine& transform);

const FieldTable& fieldsOf(Tag<Polygon>);
Contours contoursOf(const Polygon& polygon);
Geometry transformed(const Polygon& polygon, const Affine& transform);

const FieldTable& fieldsOf(Tag<Line>);
Contours contoursOf(const Line& line);
Geometry transformed(const Line& line, const Affine& transform);

const FieldTable& fieldsOf(Tag<Hills>);
Contours contoursOf(const Hills& hills);
Geometry transformed(const Hills& hills, const Affine& transform);

const FieldTable& fieldsOf(Tag<Handles>);
const FieldTable& fieldsOf(Tag<EdgeMaterial>);
std::span<const Option> optionsOf(Tag<SolidSide>);

Polygon polygonFrom(const Contours& contours);
Line lineFrom(const Contour& contour, SolidSide solid);
/// The true cosine surface, where contoursOf() gives Bézier curves near it.
Ring outlineOf(const Hills& hills);

/// The value of the key "kind".
std::string_view kindOf(const Geometry& geometry);
Contours contoursOf(const Geometry& geometry);
Geometry transformed(const Geometry& geometry, const Affine& transform);
/// Flattened as physics takes it. A line's points are in `outer`.
Region outlineOf(const Geometry& geometry);
Rect boundsOf(const Geometry& geometry, const Affine& transform);
/// The rectangle that resize handles sit on.
OrientedRect extentOf(const Geometry& geometry);

inline bool hasArea(const Geometry& geometry) {
    return !std::holds_alternative<Line>(geometry);
}

/// Whether its points can be edited one by one.
inline bool hasPoints(const Geometry& geometry) {
    return std::holds_alternative<Polygon>(geometry) || !hasArea(geometry);
}

/// A line stays a line, and anything else becomes a polygon.
void setContours(Geometry& geometry, const Contours& contours);

} // namespace boxwright

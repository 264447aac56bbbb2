// The kinds that are given by their points: polygon and line.
#include "core/document/shapes/geometry.h"

#include <boxwright/safe_polygon.h>

#include <array>

namespace boxwright {
namespace {

/// Handles that name no point are skipped here, and reported by baking.
void applyHandles(Contours& contours, const std::vector<Handles>& handles) {
    for (const Handles& entry : handles) {
        const std::size_t contour = entry.hole ? static_cast<std::size_t>(*entry.hole) + 1 : 0;
        if (contour >= contours.size() ||
            static_cast<std::size_t>(entry.point) >= contours[contour].nodes.size())
            continue;
        contours[contour].nodes[entry.point].in = entry.in;
        contours[contour].nodes[entry.point].out = entry.out;
    }
}

std::vector<Vec2> takeApart(const Contour& contour, std::optional<int> hole, std::vector<Handles>& handles) {
    std::vector<Vec2> points;
    for (const Node& node : contour.nodes) {
        if (node.isCurved())
            handles.push_back({hole, static_cast<int>(points.size()), tidy(node.in), tidy(node.out), {}});
        points.push_back(tidy(node.point));
    }
    return points;
}

void transformPoints(std::vector<Vec2>& points, const Affine& transform) {
    for (Vec2& point : points)
        point = tidy(transform(point));
}

void transformHandles(std::vector<Handles>& handles, const Affine& transform) {
    for (Handles& entry : handles) {
        entry.in = tidy(transform.linear(entry.in));
        entry.out = tidy(transform.linear(entry.out));
    }
}

} // namespace

const FieldTable& fieldsOf(Tag<Handles>) {
    return declareFields<Handles>("handle", [](FieldTableBuilder<Handles>& t) {
        t.add(&Handles::hole, "hole", "", "The hole that the point is in, from 0.").within(0, 1e9);
        t.add(&Handles::point, "point", "", "The point's position in its list, from 0.")
            .within(0, 1e9)
            .required();
        t.add(&Handles::in, "in", "", "Shapes the edge that arrives.").within(maxPieceCoordinate);
        t.add(&Handles::out, "out", "", "Shapes the edge that leaves.").within(maxPieceCoordinate);
    });
}

const FieldTable& fieldsOf(Tag<Polygon>) {
    return declareFields<Polygon>("polygon", [](FieldTableBuilder<Polygon>& t) {
        t.add(&Polygon::points, "points", "", "Any winding, convex or not.")
            .within(maxPieceCoordinate)
            .required();
        t.add(&Polygon::holes, "holes", "", "Lists of points.").within(maxPieceCoordinate);
        t.add(&Polygon::handles, "handles", "", "For the points beside curved edges.");
    });
}

Contours contoursOf(const Polygon& polygon) {
    Contours contours{Contour::through(polygon.points, true)};
    for (const Ring& hole : polygon.holes)
        contours.push_back(Contour::through(hole, true));
    applyHandles(contours, polygon.handles);
    return contours;
}

Geometry transformed(const Polygon& polygon, const Affine& transform) {
    Polygon result = polygon;
    transformPoints(result.points, transform);
    for (Ring& hole : result.holes)
        transformPoints(hole, transform);
    transformHandles(result.handles, transform);
    return result;
}

Polygon polygonFrom(const Contours& contours) {
    Polygon polygon;
    polygon.points = takeApart(contours.front(), std::nullopt, polygon.handles);
    for (std::size_t i = 1; i < contours.size(); ++i)
        polygon.holes.push_back(takeApart(contours[i], static_cast<int>(i - 1), polygon.handles));
    return polygon;
}

std::span<const Option> optionsOf(Tag<SolidSide>) {
    static constexpr std::array<Option, 3> options{{{"both", "Both"}, {"left", "Left"}, {"right", "Right"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Line>) {
    return declareFields<Line>("line", [](FieldTableBuilder<Line>& t) {
        t.add(&Line::points, "points", "", "In the direction of travel.")
            .within(maxPieceCoordinate)
            .required();
        t.add(&Line::closed, "closed", "Closed", "Joins the last point to the first.");
        t.add(&Line::solid, "solid", "Solid side",
              "The side from which it stops bodies. Ticks on the canvas point to it.");
        t.add(&Line::handles, "handles", "", "For the points beside curved edges.");
    });
}

Contours contoursOf(const Line& line) {
    Contours contours{Contour::through(line.points, line.closed)};
    applyHandles(contours, line.handles);
    return contours;
}

Geometry transformed(const Line& line, const Affine& transform) {
    Line result = line;
    transformPoints(result.points, transform);
    transformHandles(result.handles, transform);
    if (transform.determinant() < 0 && line.solid != SolidSide::Both)
        result.solid = line.solid == SolidSide::Left ? SolidSide::Right : SolidSide::Left;
    return result;
}

Line lineFrom(const Contour& contour, SolidSide solid) {
    Line line{{}, contour.closed, solid, {}};
    line.points = takeApart(contour, std::nullopt, line.handles);
    return line;
}

} // namespace boxwright

// The kinds that are given by their points: polygon and line.
#include "core/document/shapes/geometry.h"

#include <boxwright/safe_polygon.h>

#include <array>

namespace boxwright {
namespace {

/// Null if there is none such. Baking reports that.
Node* nodeAt(Contours& contours, std::optional<int> hole, int point) {
    const std::size_t contour = hole ? static_cast<std::size_t>(*hole) + 1 : 0;
    return contour < contours.size() && static_cast<std::size_t>(point) < contours[contour].nodes.size()
               ? &contours[contour].nodes[point]
               : nullptr;
}

template <class Outline>
void applyDetails(Contours& contours, const Outline& outline) {
    for (const Handles& entry : outline.handles)
        if (Node* node = nodeAt(contours, entry.hole, entry.point))
            std::tie(node->in, node->out) = std::tie(entry.in, entry.out);
    for (const EdgeMaterial& entry : outline.edgeMaterials)
        if (Node* node = nodeAt(contours, entry.hole, entry.edge))
            node->label = entry.material;
}

/// Returns the points, and adds the rest to `outline`.
template <class Outline>
std::vector<Vec2> takeApart(const Contour& contour, std::optional<int> hole, Outline& outline) {
    std::vector<Vec2> points;
    for (const Node& node : contour.nodes) {
        const auto index = static_cast<int>(points.size());
        if (node.isCurved())
            outline.handles.push_back({hole, index, tidy(node.in), tidy(node.out), {}});
        if (!node.label.empty() && points.size() < contour.edgeCount())
            outline.edgeMaterials.push_back({hole, index, node.label});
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

const FieldTable& fieldsOf(Tag<EdgeMaterial>) {
    return declareFields<EdgeMaterial>("edge material", [](FieldTableBuilder<EdgeMaterial>& t) {
        t.add(&EdgeMaterial::hole, "hole", "", "The hole that the edge is in, from 0.").within(0, 1e9);
        t.add(&EdgeMaterial::edge, "edge", "", "The position of its first point, from 0.")
            .within(0, 1e9)
            .required();
        t.add(&EdgeMaterial::material, "material", "", "An id in `materials`.")
            .names(Reference::Material)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<Polygon>) {
    return declareFields<Polygon>("polygon", [](FieldTableBuilder<Polygon>& t) {
        t.add(&Polygon::points, "points", "", "Any winding, convex or not.")
            .within(maxPieceCoordinate)
            .required();
        t.add(&Polygon::holes, "holes", "", "Lists of points.").within(maxPieceCoordinate);
        t.add(&Polygon::handles, "handles", "", "For the points beside curved edges.");
        t.add(&Polygon::edgeMaterials, "edgeMaterials", "", "For edges of another material.").addedIn(2);
    });
}

Contours contoursOf(const Polygon& polygon) {
    Contours contours{Contour::through(polygon.points, true)};
    for (const Ring& hole : polygon.holes)
        contours.push_back(Contour::through(hole, true));
    applyDetails(contours, polygon);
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
    polygon.points = takeApart(contours.front(), std::nullopt, polygon);
    for (std::size_t i = 1; i < contours.size(); ++i)
        polygon.holes.push_back(takeApart(contours[i], static_cast<int>(i - 1), polygon));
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
        t.add(&Line::edgeMaterials, "edgeMaterials", "", "For edges of another material.").addedIn(2);
    });
}

Contours contoursOf(const Line& line) {
    Contours contours{Contour::through(line.points, line.closed)};
    applyDetails(contours, line);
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
    line.points = takeApart(contour, std::nullopt, line);
    return line;
}

} // namespace boxwright

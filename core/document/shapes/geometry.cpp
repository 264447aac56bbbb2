#include "core/document/shapes/geometry.h"

#include "core/geometry/curved_regions.h"

namespace boxwright {

std::string_view kindOf(const Geometry& geometry) {
    return typeOf<Geometry>().alternatives[geometry.index()]->noun;
}

// Passing the kind's own type to these casts makes a missing overload a compile error, not a recursion.
Contours contoursOf(const Geometry& geometry) {
    return std::visit(
        []<class Kind>(const Kind& kind) { return static_cast<Contours (*)(const Kind&)>(contoursOf)(kind); },
        geometry);
}

Geometry transformed(const Geometry& geometry, const Affine& transform) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
            return static_cast<Geometry (*)(const Kind&, const Affine&)>(transformed)(kind, transform);
        },
        geometry);
}

Region outlineOf(const Geometry& geometry) {
    if (const auto* polygon = std::get_if<Polygon>(&geometry); polygon && polygon->handles.empty())
        return {polygon->points, polygon->holes};
    if (const auto* hills = std::get_if<Hills>(&geometry))
        return {outlineOf(*hills), {}};
    return flatten(contoursOf(geometry), curveTolerance);
}

Rect boundsOf(const Geometry& geometry, const Affine& transform) {
    if (const auto* circle = std::get_if<Circle>(&geometry))
        return Rect{transform(circle->center), transform(circle->center)}.grown(std::abs(circle->radius));
    if (const auto* polygon = std::get_if<Polygon>(&geometry);
        polygon && polygon->handles.empty() && polygon->holes.empty()) {
        Rect bounds;
        for (const Vec2 point : polygon->points)
            bounds.include(transform(point));
        return bounds;
    }
    const Region outline = transformed(outlineOf(geometry), transform);
    Rect bounds = Rect::around(outline.outer);
    for (const Ring& hole : outline.holes)
        bounds.include(Rect::around(hole));
    return bounds;
}

OrientedRect extentOf(const Geometry& geometry) {
    return std::visit(
        [&](const auto& kind) -> OrientedRect {
            if constexpr (requires { kind.size; })
                return {Affine::pose(kind.center, kind.angle), Rect::between(kind.size / -2, kind.size / 2)};
            else
                return {{}, boundsOf(geometry, {})};
        },
        geometry);
}

void setContours(Geometry& geometry, const Contours& contours) {
    if (const auto* line = std::get_if<Line>(&geometry))
        geometry = lineFrom(contours.front(), line->solid);
    else
        geometry = polygonFrom(contours);
}

} // namespace boxwright

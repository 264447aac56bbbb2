// The hills kind: ground whose surface the runtime's generator gives.
#include "core/document/shapes/geometry.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>

namespace boxwright {
namespace {

/// A document may hold values out of range, and must still be drawn in bounded time.
Hills withinLimits(Hills hills) {
    const auto limit = [](Vec2 range, double least, double greatest) {
        return Vec2{std::clamp(range.x, least, greatest), std::clamp(range.y, least, greatest)};
    };
    hills.wavelength = limit(hills.wavelength, 1, 1000);
    hills.height = limit(hills.height, 0, 100);
    hills.length = std::clamp(hills.length, 0.1, maxPieceCoordinate);
    return hills;
}

/// Ends the contour, whose last edge passes x, at x.
void cutAt(Contour& contour, double x) {
    const std::size_t edge = contour.nodes.size() - 2;
    Vec2 range{0, 1};
    for (int halving = 0; halving < 40; ++halving)
        (contour.edge(edge).at((range.x + range.y) / 2).x < x ? range.x : range.y) = (range.x + range.y) / 2;
    insertNode(contour, {edge, range.y, {}});
    contour.nodes.pop_back();
    contour.nodes.back().out = {};
}

} // namespace

const FieldTable& fieldsOf(Tag<Hills>) {
    return declareFields<Hills>("hills", [](FieldTableBuilder<Hills>& t) {
        t.add(&Hills::length, "length", "Length", "From the left end to the right.")
            .measured(Unit::Meters)
            .within(0.1, maxPieceCoordinate)
            .required();
        t.include<HillSettings>();
        t.add(&Hills::depth, "depth", "Depth", "Of the ground under the valleys.")
            .measured(Unit::Meters)
            .within(0.05, 1000);
        t.add(&Hills::endless, "endless", "Endless",
              "The runtime builds more ahead of a body, and removes those behind. They then merge with no "
              "other terrain.");
        t.add(&Hills::follows, "follows", "Built ahead of", "With none, the first character or vehicle.")
            .names(Reference::Body)
            .onlyIf<Hills>([](const Hills& hills) { return hills.endless; });
        t.add(&Hills::start, "start", "Start", "The left end of the surface, from the body's origin.")
            .measured(Unit::Meters)
            .within(maxPieceCoordinate)
            .under("Placement");
    });
}

Ring outlineOf(const Hills& given) {
    const Hills hills = withinLimits(given);
    Ring ring = hillSurface(hills, hills.length, curveTolerance);
    ring.insert(ring.end(), {{hills.length, -hills.depth}, {0, -hills.depth}});
    return transformed(std::move(ring), Affine::shift(hills.start));
}

Contours contoursOf(const Hills& given) {
    constexpr double cosineHandle = 0.3642; // Of the half period: the cubic nearest to a cosine.
    const Hills hills = withinLimits(given);
    Contour contour{{Node{}}, true};
    for (HillSequence sequence(hills); contour.nodes.back().point.x < hills.length;) {
        const Hill hill = sequence.next();
        const Vec2 handle{hill.wavelength / 2 * cosineHandle, 0};
        contour.nodes.back().out = handle;
        contour.nodes.push_back({{hill.start + hill.wavelength / 2, hill.height}, -handle, handle});
        if (contour.nodes.back().point.x < hills.length)
            contour.nodes.push_back({{hill.start + hill.wavelength, 0}, -handle, {}});
    }
    cutAt(contour, hills.length);
    contour.nodes.insert(contour.nodes.end(),
                         {{{hills.length, -hills.depth}, {}, {}}, {{0, -hills.depth}, {}, {}}});
    return {transformed(std::move(contour), Affine::shift(hills.start))};
}

Geometry transformed(const Hills& hills, const Affine& transform) {
    const Vec2 scale{transform.xAxis.x, transform.yAxis.y};
    if (std::abs(transform.xAxis.y) + std::abs(transform.yAxis.x) > 1e-7 || scale.x <= 0 || scale.y <= 0)
        return transformed(polygonFrom(contoursOf(hills)), transform);
    Hills result = hills;
    result.start = tidy(transform(hills.start));
    result.length = tidy(hills.length * scale.x);
    result.wavelength = tidy(hills.wavelength * scale.x);
    result.height = tidy(hills.height * scale.y);
    result.depth = tidy(hills.depth * scale.y);
    return result;
}

} // namespace boxwright

#include "core/exchange/import/joined_pieces.h"

#include "core/geometry/mass.h"
#include "core/geometry/regions/regions.h"
#include "core/geometry/spatial_index.h"

#include <boxwright/safe_polygon.h>

namespace boxwright {
namespace {

constexpr double floatNoise = 2e-6; ///< m

bool isPiece(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape.geometry);
    return polygon && polygon->points.size() >= 3 && polygon->points.size() <= 16 &&
           convexHull(polygon->points).size() >= 3 &&
           std::ranges::all_of(polygon->points,
                               [](Vec2 point) { return length(point) <= maxPieceCoordinate; }) &&
           std::abs(signedArea(convexHull(polygon->points)) - std::abs(signedArea(polygon->points))) < 1e-5;
}

bool isAlike(Shape a, const Shape& b) {
    a.geometry = b.geometry;
    return a == b;
}

Polygon polygonOf(const Region& region) {
    Polygon polygon{withoutFlatPoints(region.outer, floatNoise), {}, {}};
    for (const Ring& hole : region.holes)
        if (std::abs(signedArea(hole)) > 1e-5)
            polygon.holes.push_back(withoutFlatPoints(hole, floatNoise));
    return polygon;
}

void joinRun(std::span<const Shape> pieces, std::vector<Shape>& result) {
    Regions parts;
    for (const Shape& piece : pieces)
        std::ranges::move(repaired(outlineOf(piece.geometry)), std::back_inserter(parts));
    const Regions wholes = parts.size() == pieces.size() ? united(parts) : Regions();
    SpatialIndex index;
    for (std::size_t i = 0; !wholes.empty() && i < parts.size(); ++i)
        index.insert(Rect::around(parts[i].outer), i);
    std::vector<bool> isJoined(pieces.size());
    for (const Region& whole : wholes) {
        std::vector<std::size_t> inside;
        double area = 0;
        index.query(Rect::around(whole.outer), [&](std::size_t i) {
            if (const Mass part = massOf(parts[i].outer); encloses(whole, part.center)) {
                inside.push_back(i);
                area += part.mass;
            }
        });
        if (inside.size() < 2 || std::abs(massOf(Regions{whole}).mass - area) > 1e-4 * area)
            continue;
        for (const std::size_t i : inside)
            isJoined[i] = true;
        result.emplace_back(pieces.front()).geometry = transformed(polygonOf(whole), Affine());
    }
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (!isJoined[i])
            result.push_back(pieces[i]);
}

} // namespace

void joinPieces(std::vector<Shape>& shapes) {
    // The pieces of one outline follow each other in a file.
    std::vector<Shape> result;
    for (auto first = shapes.begin(); first != shapes.end();) {
        const auto last =
            !isPiece(*first) ? first + 1 : std::find_if(first + 1, shapes.end(), [&](const Shape& next) {
                return !isPiece(next) || !isAlike(*first, next);
            });
        if (last - first > 1)
            joinRun({first, last}, result);
        else
            result.push_back(*first);
        first = last;
    }
    shapes = std::move(result);
}

} // namespace boxwright

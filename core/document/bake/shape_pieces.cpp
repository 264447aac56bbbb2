#include "core/document/bake/shape_pieces.h"

#include "core/document/shapes/edge_materials.h"
#include "core/geometry/chains.h"
#include "core/geometry/regions/regions.h"
#include "core/runtime/format/limits.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {

Problem problemAt(Severity severity, std::string key, std::optional<Vec2> point, std::string cause,
                  std::string remedy) {
    return {severity, {{}, std::move(key), 0, 0, point}, std::move(cause), std::move(remedy)};
}

ShapePieces cutOutline(const Region& outline, PiecesMemo& memo) {
    std::optional<Pieces> single = asOnePiece(outline);
    Pieces cut =
        single ? std::move(*single) : Pieces(memo.get(hashOf(outline.outer), outline, cutIntoPieces));
    ShapePieces result{{}, cut.unitMass, {}};
    for (Ring& polygon : cut.polygons)
        result.pieces.emplace_back(PolygonPiece{std::move(polygon)});
    if (result.pieces.empty())
        result.problems.push_back(problemAt(Severity::Error, "points", {},
                                            "The outline could not be cut into pieces.", "Simplify it."));
    if (cut.thickenedAt)
        result.problems.push_back(
            problemAt(Severity::Warning, "", cut.thickenedAt,
                      "A part is too thin for Box2D, and is exported up to 3 cm thicker.",
                      "Make it at least 2.5 cm thick, or draw it as a line."));
    if (cut.narrowGapAt)
        result.problems.push_back(problemAt(Severity::Warning, "", cut.narrowGapAt,
                                            "A gap under 4 cm wide may close in the export.",
                                            "Widen the gap, or fill it."));
    return result;
}

ShapePieces cutCapsule(const Capsule& capsule, PiecesMemo& memo) {
    const double radius = std::min(capsule.size.x, capsule.size.y) / 2;
    const double reach = std::max(capsule.size.x, capsule.size.y) / 2 - radius;
    const double angle = capsule.angle + (capsule.size.y > capsule.size.x ? std::numbers::pi / 2 : 0);
    ShapePieces result;
    if (2 * reach > minPolygonSpacing)
        result = cutOutline(outlineOf(Box{{2 * reach, 2 * radius}, capsule.center, angle}), memo);
    result.pieces.emplace_back(CirclePiece{radius, tidy(capsule.center + rotated({reach, 0}, angle))});
    if (reach > 0)
        result.pieces.emplace_back(CirclePiece{radius, tidy(capsule.center - rotated({reach, 0}, angle))});

    const Mass ends = massOfCircle(capsule.center, radius);
    const double middle = 4 * reach * radius;
    const double halfCircleCenter = 4 * radius / (3 * std::numbers::pi);
    result.unitMass = {ends.mass + middle, capsule.center,
                       ends.inertia + ends.mass * reach * (reach + 2 * halfCircleCenter) +
                           middle * (reach * reach + radius * radius) / 3};
    return result;
}

bool namesPoints(const std::vector<Handles>& handles, const Ring& points, std::span<const Ring> holes) {
    return std::ranges::all_of(handles, [&](const Handles& entry) {
        if (entry.hole && static_cast<std::size_t>(*entry.hole) >= holes.size())
            return false;
        return static_cast<std::size_t>(entry.point) < (entry.hole ? holes[*entry.hole] : points).size();
    });
}

} // namespace

std::vector<ChainPiece> chainsOf(const Line& line) {
    std::vector<ChainPiece> chains;
    const std::optional<ChainPiece> forward = chainAlong(outlineOf(line).outer, line.closed);
    if (!forward)
        return chains;
    if (line.solid != SolidSide::Left)
        chains.push_back(*forward);
    const std::optional<ChainPiece> backward =
        chainAlong(Ring(forward->points.rbegin(), forward->points.rend()), line.closed);
    if (line.solid != SolidSide::Right && backward)
        chains.push_back(*backward);
    return chains;
}

ShapePieces piecesOf(const Geometry& geometry, PiecesMemo& memo) {
    if (const auto* circle = std::get_if<Circle>(&geometry))
        return {
            {CirclePiece{circle->radius, circle->center}}, massOfCircle(circle->center, circle->radius), {}};
    if (const auto* capsule = std::get_if<Capsule>(&geometry))
        return cutCapsule(*capsule, memo);
    if (const auto* line = std::get_if<Line>(&geometry)) {
        const std::vector<ChainPiece> chains = chainsOf(*line);
        return {{chains.begin(), chains.end()}, {}, {}};
    }
    return cutOutline(outlineOf(geometry), memo);
}

Problems checkGeometry(const Geometry& geometry) {
    const auto* polygon = std::get_if<Polygon>(&geometry);
    const auto* line = std::get_if<Line>(&geometry);
    if ((polygon && !namesPoints(polygon->handles, polygon->points, polygon->holes)) ||
        (line && !namesPoints(line->handles, line->points, {})))
        return {problemAt(Severity::Error, "handles", {},
                          "A handle names a point that the shape does not have.",
                          "Count points and holes from 0.")};
    if (const auto named = edgeMaterialsOf(geometry); !named.empty()) {
        const Contours contours = contoursOf(geometry);
        for (const EdgeMaterial& entry : named)
            if (const auto contour = static_cast<std::size_t>(entry.hole.value_or(-1) + 1);
                contour >= contours.size() ||
                static_cast<std::size_t>(entry.edge) >= contours[contour].edgeCount())
                return {
                    problemAt(Severity::Error, "edgeMaterials", {},
                              "The shape has no edge " + std::to_string(entry.edge) + '.',
                              "An edge has the number of its first point. Count points and holes from 0.")};
    }
    if (line && chainsOf(*line).empty())
        return {problemAt(Severity::Error, "points", {}, "The line has no length.",
                          "Give it two points at least 1 cm apart, or delete it.")};
    if (polygon && (polygon->points.size() > 8 || !polygon->holes.empty() || !polygon->handles.empty()) &&
        crossMoreThan(outlineOf(geometry), maxShapeCrossings))
        return {problemAt(Severity::Error, "points", {}, "The outline crosses itself more than 10,000 times.",
                          "Simplify it.")};
    // A ring without holes that has area by the shoelace sum needs no closer look.
    const bool surelyHasArea = !polygon || (polygon->holes.empty() && polygon->handles.empty() &&
                                            std::abs(signedArea(polygon->points)) > 1e-6);
    if (!surelyHasArea && repaired(outlineOf(geometry)).empty())
        return {problemAt(Severity::Error, "points", {}, "The outline encloses no area.",
                          "Move a point out of line, or delete the shape.")};
    return {};
}

} // namespace boxwright

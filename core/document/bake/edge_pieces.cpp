#include "core/document/bake/edge_pieces.h"

#include "core/geometry/chains.h"
#include "core/geometry/regions/regions.h"
#include "core/geometry/terrain.h"

namespace boxwright {
namespace {

/// m. Cutting thickens a thin part by up to 3.1 cm, and that must stay under the surface.
constexpr double coreDepth = 0.04;

std::vector<Piece> chainsAroundCore(const Region& outline, PiecesMemo& memo) {
    std::vector<Piece> pieces;
    const TerrainPart part{outline, {}};
    for (TerrainChain& surface : mergeTerrain({&part, 1}))
        pieces.emplace_back(std::move(surface.chain));
    for (const Region& core : offset(repaired(outline), -coreDepth))
        std::ranges::move(piecesOf(Polygon{core.outer, core.holes}, memo).pieces, std::back_inserter(pieces));
    return pieces;
}

/// Where the shape goes on past an end, the plate slopes down into it, so that what slides there is not
/// caught.
Ring plateOn(Vec2 from, Vec2 to, const Regions& area) {
    constexpr double height = 0.01; // m. Box2D lets shapes sink half as deep into each other.
    constexpr double depth = 0.03;
    constexpr double slopeLength = 0.4;
    const auto isInside = [&](Vec2 point) {
        return std::ranges::any_of(area, [&](const Region& region) { return encloses(region, point); });
    };
    if (isInside(lerp(from, to, 0.5) - leftOf(normalized(to - from)) * (2 * curveTolerance)))
        std::swap(from, to);
    const Vec2 along = normalized(to - from);
    const Vec2 inward = leftOf(along);
    const auto footOf = [&](Vec2 end, Vec2 onward) {
        const Vec2 below = end + inward * depth;
        for (const double length : {slopeLength, slopeLength / 2, slopeLength / 4})
            if (isInside(below + onward * length))
                return below + onward * length;
        return below;
    };
    return {tidy(from - inward * height), tidy(to - inward * height), tidy(footOf(to, along)),
            tidy(footOf(from, -along))};
}

} // namespace

std::vector<MaterialPiece> withEdgeMaterials(std::vector<Piece> plain, const Geometry& geometry,
                                             bool allowsChains, PiecesMemo& memo) {
    const std::vector<MaterialEdge> edges = materialEdgesOf(geometry);
    if (hasArea(geometry) && allowsChains && !edges.empty())
        plain = chainsAroundCore(outlineOf(geometry), memo);
    std::vector<MaterialPiece> pieces;
    for (Piece& piece : plain)
        if (const auto* chain = std::get_if<ChainPiece>(&piece))
            for (ChainStretch& stretch : splitAtEdges(*chain, edges))
                pieces.push_back({stretch.material, transformed(std::move(stretch.chain), {})});
        else
            pieces.push_back({"", std::move(piece)});
    if (!hasArea(geometry) || allowsChains)
        return pieces;
    const Regions area = repaired(outlineOf(geometry));
    for (const MaterialEdge& edge : edges)
        for (std::size_t i = 1; i < edge.points.size(); ++i)
            if (distance(edge.points[i - 1], edge.points[i]) >= chainSpacing)
                for (Piece& piece :
                     piecesOf(Polygon{plateOn(edge.points[i - 1], edge.points[i], area)}, memo).pieces)
                    pieces.push_back({edge.material, std::move(piece)});
    return pieces;
}

} // namespace boxwright

#include "core/geometry/pieces/pieces.h"

#include "core/geometry/pieces/cell_mesh.h"
#include "core/geometry/pieces/cover.h"
#include "core/geometry/pieces/ring_tiling.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>
#include <random>

namespace boxwright {
namespace {

constexpr double simplifyTolerance = 0.005;
constexpr double gapThatMayClose = 0.04;

using Cell = CellMesh::Cell;

/// Merges cells into few safe ones that tile the region exactly. Every cell is safe, or a triangle.
class Merger {
public:
    explicit Merger(CellMesh& mesh) : m_mesh(mesh), m_isSafe(mesh.cellCount()) {
        for (Cell cell = 0; cell < mesh.cellCount(); ++cell)
            m_isSafe[cell] = isSafe(mesh.corners(cell));
    }

    /// Plain merging soon gets stuck. Moving the edge between two cells at random frees it again.
    void run() {
        const std::size_t rounds =
            std::clamp<std::size_t>(60000 / std::max<std::size_t>(m_mesh.cellCount(), 1), 6, 60);
        for (const bool unsafeFirst : {true, false})
            for (Cell cell = 0; cell < m_mesh.cellCount(); ++cell)
                if (!unsafeFirst || !m_isSafe[cell])
                    improve(cell, false);
        for (std::size_t round = 0; round < rounds; ++round)
            for (Cell cell = 0; cell < m_mesh.cellCount(); ++cell)
                improve(cell, true);
    }

private:
    bool isSafe(const CellMesh::Corners& corners) const {
        return exactCover(m_mesh.ringOf(corners)).has_value();
    }

    void improve(Cell cell, bool mayMoveEdge) {
        const std::vector<Cell> neighbors = m_mesh.neighbors(cell);
        for (const Cell neighbor : neighbors)
            if (const auto joined = m_mesh.joined(cell, neighbor); isSafe(joined)) {
                m_mesh.replace(cell, joined, neighbor, {});
                m_isSafe[cell] = true;
                return;
            }
        if (mayMoveEdge && !neighbors.empty())
            moveEdge(cell, neighbors[m_random() % neighbors.size()]);
    }

    /// 0 for a safe cell, 1 for an unsafe triangle, and more than two of those for anything else.
    int cost(const CellMesh::Corners& corners) const {
        return isSafe(corners) ? 0 : corners.size() == 3 && signedArea(m_mesh.ringOf(corners)) > 0 ? 1 : 3;
    }

    void moveEdge(Cell a, Cell b) {
        const CellMesh::Corners joined = m_mesh.joined(a, b);
        const Ring ring = m_mesh.ringOf(joined);
        const std::size_t count = ring.size();
        std::vector<std::size_t> reflex;
        for (std::size_t i = 0; i < count; ++i)
            if (cross(ring[i] - ring[(i + count - 1) % count], ring[(i + 1) % count] - ring[i]) < -1e-9)
                reflex.push_back(i);
        if (count < 4 || reflex.size() > 1)
            return;
        const std::size_t from = reflex.empty() ? m_random() % count : reflex.front();
        const std::size_t firstTry = m_random();
        for (std::size_t attempt = 0; attempt < count - 3; ++attempt) {
            const std::size_t span = 2 + (firstTry + attempt) % (count - 3);
            CellMesh::Corners first;
            CellMesh::Corners second;
            for (std::size_t i = 0; i <= count; ++i) {
                if (i <= span)
                    first.push_back(joined[(from + i) % count]);
                if (i >= span)
                    second.push_back(joined[(from + i) % count]);
            }
            const int allowed = (m_isSafe[a] ? 0 : 1) + (m_isSafe[b] ? 0 : 1);
            const int firstCost = cost(first);
            const int secondCost = firstCost > allowed ? allowed : cost(second);
            if (firstCost + secondCost > allowed)
                continue;
            m_mesh.replace(a, first, b, second);
            m_isSafe[a] = firstCost == 0;
            m_isSafe[b] = secondCost == 0;
            return;
        }
    }

    CellMesh& m_mesh;
    std::vector<bool> m_isSafe;
    std::minstd_rand m_random; ///< The standard fixes its numbers, so every system cuts alike.
};

/// Gives each remaining unsafe cell the safe piece that contains it and sticks out of the region least.
class Coverer {
public:
    explicit Coverer(CellMesh& mesh) : m_mesh(mesh), m_pieces(mesh.cellCount()) {
        for (Cell cell = 0; cell < mesh.cellCount(); ++cell)
            m_pieces[cell] = exactCover(mesh.ringOf(mesh.corners(cell))).value_or(Ring{});
    }

    /// Returns whether the pieces stray from the region.
    bool appendTo(std::vector<Ring>& polygons) {
        bool strays = false;
        for (Cell cell = 0; cell < m_mesh.cellCount(); ++cell) {
            if (!m_pieces[cell].empty() || m_mesh.corners(cell).empty())
                continue;
            cover(cell);
            strays = true;
        }
        for (Ring& piece : m_pieces)
            if (!piece.empty())
                polygons.push_back(std::move(piece));
        return strays;
    }

private:
    /// An estimate from above: it knows only the cells nearby.
    double areaOutside(const Ring& piece, const std::vector<Ring>& nearby) const {
        double area = signedArea(piece);
        for (const Ring& ring : nearby)
            area -= signedArea(clipped(ring, piece));
        return area;
    }

    void cover(Cell cell) {
        constexpr double pieceWorth = 2e-4; // m² of extra overhang accepted to save one piece.
        std::vector<Ring> nearby;
        for (const Cell other : m_mesh.around(cell, 10))
            nearby.push_back(m_mesh.ringOf(m_mesh.corners(other)));

        struct Choice {
            double cost = std::numeric_limits<double>::infinity();
            Ring piece;
            Cell partner;
        } best{.partner = cell};

        const auto consider = [&](const CellMesh::Corners& corners, Cell partner, double saving) {
            for (Ring& piece : looseCovers(m_mesh.ringOf(corners)))
                if (const double cost = areaOutside(piece, nearby) - saving; cost < best.cost)
                    best = {cost, std::move(piece), partner};
        };
        consider(m_mesh.corners(cell), cell, 0);
        for (const Cell neighbor : m_mesh.neighbors(cell))
            consider(m_mesh.joined(cell, neighbor), neighbor,
                     pieceWorth + std::max(0.0, areaOutside(m_pieces[neighbor], m_pieces[neighbor].empty()
                                                                                    ? std::vector<Ring>{}
                                                                                    : nearby)));
        if (best.partner != cell)
            m_mesh.replace(best.partner, m_mesh.joined(cell, best.partner), cell, {});
        m_pieces[best.partner] =
            best.piece.empty() ? enclosingPlank(m_mesh.ringOf(m_mesh.corners(cell))) : std::move(best.piece);
    }

    CellMesh& m_mesh;
    std::vector<Ring> m_pieces;
};

/// Whether the pieces stray from the region; nothing if it cannot be triangulated.
std::optional<bool> appendPiecesOfAnyRegion(const Region& region, std::vector<Ring>& polygons) {
    const auto triangles = triangulated(region);
    if (!triangles)
        return std::nullopt;
    CellMesh mesh(*triangles);
    Merger(mesh).run();
    return Coverer(mesh).appendTo(polygons);
}

bool isSmallRing(const Region& region) {
    return region.holes.empty() && region.outer.size() <= maxTiledRingPoints;
}

/// Nothing if one of the rings cannot be tiled.
std::optional<std::vector<Ring>> piecesOfSmallRings(const Regions& regions) {
    std::vector<Ring> polygons;
    for (const Region& region : regions) {
        auto cells = tiledRing(region.outer);
        if (!cells)
            return std::nullopt;
        const std::size_t before = polygons.size();
        polygons.reserve(before + cells->size());
        Ring ring;
        for (const CellMesh::Corners& corners : *cells) {
            ring.resize(corners.size());
            std::ranges::transform(corners, ring.begin(), [&](std::uint32_t i) { return region.outer[i]; });
            if (auto piece = exactCover(ring))
                polygons.push_back(std::move(*piece));
            else if (ring.size() > 3)
                return std::nullopt; // Only for a triangle is a loose cover sure to keep the promise.
        }
        if (polygons.size() == before + cells->size())
            continue;
        polygons.resize(before);
        CellMesh mesh(region.outer, std::move(*cells));
        Coverer(mesh).appendTo(polygons);
    }
    return polygons;
}

void findWarnings(const Regions& regions, Pieces& pieces) {
    pieces.thickenedAt = findThinPart(regions, minPolygonSpacing - simplifyTolerance);
    pieces.narrowGapAt = findNarrowGap(regions, gapThatMayClose);
}

} // namespace

std::optional<Pieces> asOnePiece(const Region& outline) {
    if (!outline.holes.empty() || outline.outer.size() > maxPolygonPoints)
        return std::nullopt;
    Ring ring = outline.outer;
    if (signedArea(ring) < 0)
        std::ranges::reverse(ring);
    const Mass mass = massOf(ring);
    for (Vec2& point : ring)
        point = tidy(point);
    if (polygonFault(ring) != PolygonFault::None)
        return std::nullopt;
    return Pieces{{std::move(ring)}, mass, {}, {}};
}

Pieces cutIntoPieces(const Region& outline) {
    if (auto piece = asOnePiece(outline))
        return std::move(*piece);
    Regions regions = repaired(outline);
    Pieces pieces;
    pieces.unitMass = massOf(regions);
    for (Region& region : regions)
        region = simplified(region, simplifyTolerance);
    // A warning is given only if the general method's pieces stray, so an outline that may get one goes
    // there.
    const bool isSmall = !regions.empty() && std::ranges::all_of(regions, isSmallRing);
    if (isSmall) {
        findWarnings(regions, pieces);
        if (!pieces.thickenedAt && !pieces.narrowGapAt)
            if (auto polygons = piecesOfSmallRings(regions))
                return {std::move(*polygons), pieces.unitMass, {}, {}};
    }
    bool strays = false;
    for (const Region& region : regions) {
        const std::optional<bool> regionStrays = appendPiecesOfAnyRegion(region, pieces.polygons);
        if (!regionStrays)
            return {{}, pieces.unitMass, {}, {}};
        strays = strays || *regionStrays;
    }
    if (!strays)
        pieces.thickenedAt = pieces.narrowGapAt = std::nullopt;
    else if (!isSmall)
        findWarnings(regions, pieces);
    return pieces;
}

} // namespace boxwright

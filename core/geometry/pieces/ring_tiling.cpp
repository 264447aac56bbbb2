#include "core/geometry/pieces/ring_tiling.h"

#include "core/geometry/pieces/cover.h"

#include <boxwright/safe_polygon.h>

#include <algorithm>
#include <bit>
#include <random>

namespace boxwright {
namespace {

/// A cell, as one bit for each of the ring's points that is a corner of it. A cell meets its corners in the
/// ring's order, so the set says everything, and two neighbors join by a bitwise or.
using CornerSet = std::uint64_t;

/// The search for merges ends after so many rounds without one.
constexpr std::size_t idleRoundsPerCell = 6;
constexpr std::size_t mostIdleRounds = 30;

constexpr CornerSet onlyCorner(std::size_t index) {
    return CornerSet{1} << index;
}

/// Two cells that share two corners share the edge between them, as the ring has no holes.
bool shareAnEdge(CornerSet a, CornerSet b) {
    return (a & b & ((a & b) - 1)) != 0;
}

/// The indices in a CornerSet, counter-clockwise.
class CornerList {
public:
    explicit CornerList(CornerSet cell) {
        for (; cell != 0; cell &= cell - 1)
            m_indices[m_size++] = static_cast<std::uint32_t>(std::countr_zero(cell));
    }

    std::size_t size() const { return m_size; }

    /// Positions go around twice.
    std::uint32_t operator[](std::size_t position) const {
        return m_indices[position < m_size ? position : position - m_size];
    }

    CellMesh::Corners corners() const { return {m_indices.data(), m_indices.data() + m_size}; }

private:
    std::array<std::uint32_t, maxTiledRingPoints> m_indices;
    std::size_t m_size = 0;
};

/// Whether the ring from `first` to `last` stays out of the triangle that those two make with `apex`.
bool isTriangleClear(const Ring& ring, std::size_t first, std::size_t apex, std::size_t last) {
    const Vec2 a = ring[first];
    const Vec2 b = ring[apex];
    const Vec2 c = ring[last];
    for (std::size_t i = first; i < last; ++i) {
        const Vec2 point = ring[i];
        if (i != first && i != apex && cross(b - a, point - a) >= -crossNoise &&
            cross(c - b, point - b) >= -crossNoise && cross(a - c, point - c) >= -crossNoise)
            return false;
        if (segmentsCross(a, b, point, ring[i + 1]) || segmentsCross(b, c, point, ring[i + 1]))
            return false;
    }
    return true;
}

/// Appends the constrained Delaunay triangles of the ring's part from `first` to `last`. The one on the edge
/// that closes the part is the clear triangle with the widest angle at its apex.
bool appendDelaunayCells(const Ring& ring, std::size_t first, std::size_t last,
                         std::vector<CornerSet>& cells) {
    if (last - first < 2)
        return true;
    for (CornerSet blocked = 0;;) {
        std::size_t apex = first;
        double leastCotangent = std::numeric_limits<double>::infinity();
        for (std::size_t i = first + 1; i < last; ++i) {
            const Vec2 toFirst = ring[first] - ring[i];
            const Vec2 toLast = ring[last] - ring[i];
            const double doubledArea = cross(toLast, toFirst);
            if (doubledArea <= crossNoise || (blocked & onlyCorner(i)) != 0 ||
                dot(toFirst, toLast) >= leastCotangent * doubledArea)
                continue;
            leastCotangent = dot(toFirst, toLast) / doubledArea;
            apex = i;
        }
        if (apex == first)
            return false;
        if (isTriangleClear(ring, first, apex, last)) {
            cells.push_back(onlyCorner(first) | onlyCorner(apex) | onlyCorner(last));
            return appendDelaunayCells(ring, first, apex, cells) &&
                   appendDelaunayCells(ring, apex, last, cells);
        }
        blocked |= onlyCorner(apex);
    }
}

/// Tells whether a cell has an exact cover, and asks exactCover() only where rounding could decide.
class CellJudge {
public:
    explicit CellJudge(const Ring& ring) : m_ring(ring) {
        const Rect bounds = Rect::around(ring);
        m_doubt = 5e-5 + (length(bounds.center()) + length(bounds.size())) * 5e-7;
        const double spacing = minPolygonSpacing + m_doubt;
        for (std::size_t i = 0; i < ring.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                if (dot(ring[i] - ring[j], ring[i] - ring[j]) < spacing * spacing)
                    m_closePairs.push_back({onlyCorner(i) | onlyCorner(j),
                                            distance(ring[i], ring[j]) < minPolygonSpacing - m_doubt});
    }

    bool isSafe(CornerSet cell) const {
        const CornerList list(cell);
        CornerSet doubtful = 0;
        std::size_t sureCorners = 0;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Corner corner = judge(list[i], list[i + 1], list[i + 2]);
            if (corner == Corner::Unsafe)
                return false;
            if (corner == Corner::Doubtful)
                doubtful |= onlyCorner(list[i + 1]);
            else
                ++sureCorners;
        }
        if (sureCorners > maxPolygonPoints)
            return false;
        for (const ClosePair& pair : m_closePairs) {
            if ((cell & pair.corners) != pair.corners)
                continue;
            if (pair.isSurelyTooClose && (doubtful & pair.corners) == 0)
                return false;
            doubtful |= pair.corners;
        }
        if (doubtful == 0)
            return true;
        Ring points(list.size());
        for (std::size_t i = 0; i < list.size(); ++i)
            points[i] = m_ring[list[i]];
        return exactCover(points).has_value();
    }

    /// Each edge between cells mends two of the ring's unsafe corners at most.
    std::size_t fewestCells() const {
        const std::size_t count = m_ring.size();
        std::size_t unsafeCorners = 0;
        for (std::size_t i = 0; i < count; ++i)
            unsafeCorners += judge(i, (i + 1) % count, (i + 2) % count) == Corner::Unsafe ? 1 : 0;
        const std::size_t trianglesInACell = maxPolygonPoints - 2;
        return std::max((unsafeCorners + 1) / 2 + 1, (count - 2 + trianglesInACell - 1) / trianglesInACell);
    }

private:
    /// A doubtful corner is near the rule's limit, or so flat that a cover may leave it out.
    enum class Corner { Safe, Doubtful, Unsafe };

    struct ClosePair {
        CornerSet corners;
        bool isSurelyTooClose;
    };

    Corner judge(std::size_t before, std::size_t at, std::size_t after) const {
        const Vec2 chord = m_ring[after] - m_ring[before];
        const double doubledArea = cross(m_ring[at] - m_ring[before], chord);
        const auto isHigherThan = [&](double meters) {
            return doubledArea * std::abs(doubledArea) > meters * std::abs(meters) * dot(chord, chord);
        };
        if (isHigherThan(minCornerHeight + m_doubt))
            return Corner::Safe;
        if (!isHigherThan(-m_doubt))
            return Corner::Unsafe;
        return isHigherThan(m_doubt) && !isHigherThan(minCornerHeight - m_doubt) ? Corner::Unsafe
                                                                                 : Corner::Doubtful;
    }

    const Ring& m_ring;
    double m_doubt; ///< m. More than rounding to float32 changes any length in the ring.
    std::vector<ClosePair> m_closePairs;
};

/// Merges triangles into few safe cells, moving shared edges at random where plain merging is stuck.
class RingMerger {
public:
    RingMerger(const Ring& ring, const std::vector<CornerSet>& triangles) : m_ring(ring), m_judge(ring) {
        m_tiles.reserve(triangles.size());
        for (const CornerSet triangle : triangles)
            m_tiles.push_back({triangle, m_judge.isSafe(triangle)});
    }

    std::vector<CellMesh::Corners> run() {
        for (const bool unsafeFirst : {true, false})
            for (Tile& tile : m_tiles)
                if (!unsafeFirst || !tile.isSafe)
                    absorbNeighbors(tile);
        dropEmptyTiles();
        const std::size_t fewest = m_judge.fewestCells();
        const std::size_t patience = std::min(idleRoundsPerCell * m_tiles.size(), mostIdleRounds);
        for (std::size_t idleRounds = 0; idleRounds < patience; ++idleRounds) {
            if (m_tiles.size() <= fewest && std::ranges::all_of(m_tiles, &Tile::isSafe))
                break;
            moveEveryEdge();
            if (dropEmptyTiles())
                idleRounds = 0;
        }
        std::vector<CellMesh::Corners> cells;
        cells.reserve(m_tiles.size());
        for (const Tile& tile : m_tiles)
            cells.push_back(CornerList(tile.corners).corners());
        return cells;
    }

private:
    struct Tile {
        CornerSet corners; ///< Empty once it is merged away.
        bool isSafe;
    };

    bool dropEmptyTiles() {
        return std::erase_if(m_tiles, [](const Tile& tile) { return tile.corners == 0; }) > 0;
    }

    void absorbNeighbors(Tile& tile) {
        for (Tile& other : m_tiles)
            if (&other != &tile && shareAnEdge(tile.corners, other.corners) &&
                m_judge.isSafe(tile.corners | other.corners)) {
                tile = {tile.corners | other.corners, true};
                other.corners = 0;
            }
    }

    void moveEveryEdge() {
        for (std::size_t a = 0; a < m_tiles.size(); ++a)
            for (std::size_t b = a + 1; b < m_tiles.size(); ++b)
                if (shareAnEdge(m_tiles[a].corners, m_tiles[b].corners) && moveEdge(m_tiles[a], m_tiles[b])) {
                    absorbNeighbors(m_tiles[a]);
                    absorbNeighbors(m_tiles[b]);
                }
    }

    /// 0 for a safe cell, 1 for an unsafe triangle, and more than two of those for anything else.
    int cost(CornerSet cell, std::size_t cornerCount) const {
        if (m_judge.isSafe(cell))
            return 0;
        if (cornerCount != 3)
            return 3;
        const CornerList list(cell);
        return turnAt(list, 0) > crossNoise ? 1 : 3;
    }

    /// Positive if the cell turns left at the corner after `position`.
    double turnAt(const CornerList& list, std::size_t position) const {
        const Vec2 corner = m_ring[list[position + 1]];
        return cross(corner - m_ring[list[position]], m_ring[list[position + 2]] - corner);
    }

    /// Divides the two anew, with no more unsafe triangles than before. Returns whether they changed.
    bool moveEdge(Tile& a, Tile& b) {
        const CornerSet joined = a.corners | b.corners;
        const CornerList list(joined);
        const std::size_t count = list.size();
        std::optional<std::size_t> reflex;
        for (std::size_t i = 0; i < count; ++i)
            if (turnAt(list, i) < -crossNoise) {
                if (reflex)
                    return false;
                reflex = i + 1 < count ? i + 1 : 0;
            }
        const std::size_t from = reflex ? *reflex : randomBelow(count);
        const int allowed = (a.isSafe ? 0 : 1) + (b.isSafe ? 0 : 1);
        std::size_t span = 2 + randomBelow(count - 3);
        for (std::size_t attempt = 0; attempt < count - 3;
             ++attempt, span = span + 2 < count ? span + 1 : 2) {
            const CornerSet start = onlyCorner(list[from]);
            const CornerSet end = onlyCorner(list[from + span]);
            if ((start | end) == (a.corners & b.corners))
                return false;
            const CornerSet between = start < end ? end - start : ~(start - end);
            const CornerSet first = (joined & between) | end;
            const CornerSet second = (joined & ~between) | start;
            const int firstCost = cost(first, span + 1);
            const int secondCost = firstCost > allowed ? allowed : cost(second, count - span + 1);
            if (firstCost + secondCost > allowed)
                continue;
            a = {first, firstCost == 0};
            b = {second, secondCost == 0};
            return true;
        }
        return false;
    }

    std::size_t randomBelow(std::size_t limit) {
        return static_cast<std::uint32_t>(m_random()) % static_cast<std::uint32_t>(limit);
    }

    const Ring& m_ring;
    CellJudge m_judge;
    std::vector<Tile> m_tiles;
    std::minstd_rand m_random; ///< The standard fixes its numbers, so every system cuts alike.
};

} // namespace

std::optional<std::vector<CellMesh::Corners>> tiledRing(const Ring& ring) {
    if (ring.size() < 3 || ring.size() > maxTiledRingPoints)
        return std::nullopt;
    std::vector<CornerSet> triangles;
    triangles.reserve(ring.size() - 2);
    if (!appendDelaunayCells(ring, 0, ring.size() - 1, triangles))
        return std::nullopt;
    return RingMerger(ring, triangles).run();
}

} // namespace boxwright

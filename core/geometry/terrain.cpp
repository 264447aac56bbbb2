#include "core/geometry/terrain.h"

#include "core/geometry/chains.h"
#include "core/geometry/regions/regions.h"
#include "core/geometry/spatial_index.h"

#include <algorithm>
#include <numeric>

namespace boxwright {
namespace {

constexpr double sameSurface = 1e-4; ///< m

/// A point of the merged outline, and the part that owns the edge that leaves it.
struct OwnedPoint {
    Vec2 point;
    std::size_t part;
};

/// The parts' own edges, to find whose surface each stretch of the merged outline is.
class SourceEdges {
public:
    void add(const Ring& ring, std::size_t part) {
        m_hasOnlyFirstPart = m_hasOnlyFirstPart && part == 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Edge edge{ring[i], ring[(i + 1) % ring.size()], part};
            m_index.insert(Rect::between(edge.from, edge.to), m_edges.size());
            m_edges.push_back(edge);
        }
    }

    std::vector<OwnedPoint> attribute(const Ring& ring) const {
        std::vector<OwnedPoint> points;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            const std::vector<double> cuts = cutsAlong(from, to);
            for (std::size_t cut = 1; cut < cuts.size(); ++cut)
                points.push_back({lerp(from, to, cuts[cut - 1]),
                                  ownerAt(lerp(from, to, (cuts[cut - 1] + cuts[cut]) / 2), to - from)});
        }
        return points;
    }

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
        std::size_t part;
    };

    /// The shares of the way at which a source edge begins, so the owner may change; 0 and 1 included.
    std::vector<double> cutsAlong(Vec2 from, Vec2 to) const {
        std::vector<double> cuts{0, 1};
        const double least = chainSpacing / distance(from, to);
        m_index.query(Rect::between(from, to), [&](std::size_t i) {
            const double share = shareAlong(m_edges[i].from, from, to);
            if (share > least && share < 1 - least &&
                distanceToSegment(m_edges[i].from, from, to) < terrainGap)
                cuts.push_back(share);
        });
        std::ranges::sort(cuts);
        cuts.erase(
            std::unique(cuts.begin(), cuts.end(), [&](double a, double b) { return b - a < least && b < 1; }),
            cuts.end());
        return cuts;
    }

    std::size_t ownerAt(Vec2 point, Vec2 direction) const {
        if (m_hasOnlyFirstPart)
            return 0;
        std::size_t owner = 0;
        double nearest = std::numeric_limits<double>::infinity();
        m_index.query({point, point}, [&](std::size_t i) {
            const Edge& edge = m_edges[i];
            const bool runsAlong = dot(normalized(edge.to - edge.from), normalized(direction)) > 0.7;
            const double away = distanceToSegment(point, edge.from, edge.to) + (runsAlong ? 0 : terrainGap);
            if (away > nearest + sameSurface || (away > nearest - sameSurface && edge.part < owner))
                return;
            owner = edge.part;
            nearest = std::min(nearest, away);
        });
        return owner;
    }

    SpatialIndex m_index;
    std::vector<Edge> m_edges;
    bool m_hasOnlyFirstPart = true;
};

/// Drops the points that are too near for Box2D, and those in the middle of one owner's straight stretch.
std::vector<OwnedPoint> thinnedOut(const std::vector<OwnedPoint>& points) {
    std::vector<OwnedPoint> spaced;
    for (const OwnedPoint& point : points) {
        if (!spaced.empty() && distance(spaced.back().point, point.point) < chainSpacing)
            spaced.back().part = point.part;
        else
            spaced.push_back(point);
    }
    while (spaced.size() > 1 && distance(spaced.back().point, spaced.front().point) < chainSpacing)
        spaced.pop_back();
    std::vector<OwnedPoint> kept;
    for (std::size_t i = 0; i < spaced.size(); ++i) {
        const OwnedPoint& before = kept.empty() ? spaced.back() : kept.back();
        const Vec2 after = i + 1 < spaced.size() || kept.empty() ? spaced[(i + 1) % spaced.size()].point
                                                                 : kept.front().point;
        if (before.part != spaced[i].part || distanceToSegment(spaced[i].point, before.point, after) > 1e-5)
            kept.push_back(spaced[i]);
    }
    return kept;
}

void appendStretches(const std::vector<OwnedPoint>& ring, std::vector<TerrainChain>& chains) {
    const std::size_t count = ring.size();
    if (count < 3)
        return;
    const auto at = [&](std::size_t i) -> const OwnedPoint& { return ring[i % count]; };
    const std::size_t before = chains.size();
    for (std::size_t start = count; start < 2 * count; ++start) {
        if (at(start).part == at(start - 1).part)
            continue;
        ChainPiece chain{{at(start).point}, false, at(start - 1).point, {}};
        std::size_t end = start;
        while (at(end).part == at(start).part)
            chain.points.push_back(at(++end).point);
        chain.next = at(end + 1).point;
        chains.push_back({at(start).part, std::move(chain)});
    }
    if (chains.size() > before)
        return;
    chains.push_back({ring.front().part, {{}, true, {}, {}}});
    for (const OwnedPoint& point : ring)
        chains.back().chain.points.push_back(point.point);
}

/// Where a line ends at a point of another chain, its ghost becomes the surface that really goes on there.
void joinLineEnds(std::vector<TerrainChain>& chains, std::size_t firstLine) {
    struct Segment {
        Vec2 from;
        Vec2 to;
    };

    std::vector<Segment> segments;
    SpatialIndex index;
    for (const TerrainChain& entry : chains) {
        const std::vector<Vec2>& points = entry.chain.points;
        for (std::size_t i = 0; i + (entry.chain.loop ? 0 : 1) < points.size(); ++i) {
            index.insert(Rect::between(points[i], points[(i + 1) % points.size()]), segments.size());
            segments.push_back({points[i], points[(i + 1) % points.size()]});
        }
    }
    // Of several ways on, the surface is the one that turns farthest toward the colliding face.
    const auto continueFrom = [&](Vec2 end, Vec2 inner, bool isForward, Vec2& ghost) {
        const Vec2 heading = normalized(end - inner);
        double bestTurn = 2; // rad away from the face. Beyond that lies the other side of a two-sided line.
        index.query({end, end}, [&](std::size_t i) {
            const auto [near, far] = isForward ? segments[i] : Segment{segments[i].to, segments[i].from};
            if (distanceToSegment(end, near, far) > terrainGap || distance(end, far) <= terrainGap)
                return;
            const double turn =
                std::atan2(cross(heading, far - end), dot(heading, far - end)) * (isForward ? 1 : -1);
            if (turn >= bestTurn || turn < -3)
                return;
            bestTurn = turn;
            ghost = far;
        });
    };
    for (std::size_t i = firstLine; i < chains.size(); ++i) {
        ChainPiece& chain = chains[i].chain;
        if (chain.loop)
            continue;
        continueFrom(chain.points.back(), chain.points[chain.points.size() - 2], true, chain.next);
        continueFrom(chain.points.front(), chain.points[1], false, chain.previous);
    }
}

} // namespace

Rect TerrainPart::bounds() const {
    Rect rect = Rect::around(outline.outer);
    for (const Ring& hole : outline.holes)
        rect.include(Rect::around(hole));
    for (const ChainPiece& chain : chains)
        rect.include(Rect::around(chain.points));
    return rect;
}

std::vector<TerrainChain> mergeTerrain(std::span<const TerrainPart> parts) {
    SourceEdges sources;
    Regions areas;
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (Region& region : repaired(parts[part].outline)) {
            sources.add(region.outer, part);
            for (const Ring& hole : region.holes)
                sources.add(hole, part);
            areas.push_back(std::move(region));
        }
    std::vector<TerrainChain> chains;
    for (const Region& region : areas.size() > 1 ? welded(areas, terrainGap) : areas) {
        appendStretches(thinnedOut(sources.attribute(region.outer)), chains);
        for (const Ring& hole : region.holes)
            appendStretches(thinnedOut(sources.attribute(hole)), chains);
    }
    const std::size_t firstLine = chains.size();
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (const ChainPiece& chain : parts[part].chains)
            chains.push_back({part, chain});
    if (chains.size() > firstLine)
        joinLineEnds(chains, firstLine);
    return chains;
}

} // namespace boxwright

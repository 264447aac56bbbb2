#include "core/document/shapes/edge_materials.h"

#include "core/geometry/chains.h"
#include "core/geometry/spatial_index.h"
#include "core/geometry/terrain.h"

namespace boxwright {
namespace {

class EdgeFinder {
public:
    explicit EdgeFinder(std::span<const MaterialEdge> edges) : m_edges(edges) {
        for (std::size_t i = 0; i < edges.size(); ++i)
            m_index.insert(Rect::around(edges[i].points), i);
    }

    /// The shares of the way at which an edge begins or ends; 0 and 1 included.
    std::vector<double> cutsAlong(Vec2 from, Vec2 to) const {
        const double least = chainSpacing / distance(from, to);
        std::vector<double> cuts{0, 1};
        m_index.query(Rect::between(from, to), [&](std::size_t i) {
            for (const Vec2 end : {m_edges[i].points.front(), m_edges[i].points.back()})
                if (const double share = shareAlong(end, from, to);
                    distanceToSegment(end, from, to) < terrainGap &&
                    std::ranges::all_of(cuts, [&](double cut) { return std::abs(cut - share) > least; }))
                    cuts.push_back(share);
        });
        std::ranges::sort(cuts);
        return cuts;
    }

    /// Of the edge that the whole segment lies on.
    std::string_view materialOf(Vec2 from, Vec2 to) const {
        std::string_view material;
        m_index.query(Rect::between(from, to), [&](std::size_t i) {
            if (distanceToPolyline(lerp(from, to, 0.5), m_edges[i].points, false) <
                std::min(terrainGap, distance(from, to) / 3))
                material = m_edges[i].material;
        });
        return material;
    }

private:
    std::span<const MaterialEdge> m_edges;
    SpatialIndex m_index;
};

bool hasLabel(const Contour& contour) {
    return std::ranges::any_of(contour.nodes, [](const Node& node) { return !node.label.empty(); });
}

void addNodeNear(Contours& contours, Vec2 point, double shift) {
    const double reach = shift + 0.01;
    for (Contour& contour : contours)
        if (const auto near = nearestOn(contour, point, reach); near && distance(near->point, point) <= reach)
            if (const Cubic edge = contour.edge(near->edge);
                std::min(distance(edge.from, near->point), distance(edge.to, near->point)) > 2 * reach)
                insertNode(contour, *near);
}

std::string labelNear(const Contours& contours, Vec2 point, double reach) {
    constexpr double tie = 0.003; // m. Of two edges as near, the one with a label has it.
    std::pair<double, std::string> nearest{reach, ""};
    for (const Contour& contour : contours)
        if (const auto near = nearestOn(contour, point, reach)) {
            const std::string& label = contour.nodes[near->edge].label;
            nearest = std::min(nearest, {distance(near->point, point) - (label.empty() ? 0 : tie), label});
        }
    return nearest.second;
}

} // namespace

std::span<const EdgeMaterial> edgeMaterialsOf(const Geometry& geometry) {
    if (const auto* polygon = std::get_if<Polygon>(&geometry))
        return polygon->edgeMaterials;
    const auto* line = std::get_if<Line>(&geometry);
    return line ? line->edgeMaterials : std::span<const EdgeMaterial>();
}

std::vector<MaterialEdge> materialEdgesOf(const Geometry& geometry, const Affine& transform) {
    std::vector<MaterialEdge> edges;
    for (const Contour& contour : edgeMaterialsOf(geometry).empty() ? Contours() : contoursOf(geometry))
        for (std::size_t i = 0; i < contour.edgeCount(); ++i)
            if (const Node& node = contour.nodes[i]; !node.label.empty())
                edges.push_back(
                    {node.label,
                     transformed(flatten({{node, contour.nodes[contour.after(i)]}, false}, curveTolerance),
                                 transform)});
    return edges;
}

std::vector<ChainStretch> splitAtEdges(const ChainPiece& chain, std::span<const MaterialEdge> edges) {
    if (edges.empty())
        return {{"", chain}};
    const EdgeFinder finder(edges);
    std::vector<ChainStretch> stretches;
    const std::vector<Vec2>& points = chain.points;
    for (std::size_t i = 0; i + (chain.loop ? 0 : 1) < points.size(); ++i) {
        const Vec2 from = points[i];
        const Vec2 to = points[(i + 1) % points.size()];
        const std::vector<double> cuts = finder.cutsAlong(from, to);
        for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
            const Vec2 start = lerp(from, to, cuts[cut - 1]);
            const Vec2 end = lerp(from, to, cuts[cut]);
            const std::string_view material = finder.materialOf(start, end);
            if (stretches.empty() || stretches.back().material != material)
                stretches.push_back({std::string(material), {{start}}});
            stretches.back().chain.points.push_back(end);
        }
    }
    if (stretches.size() < 2)
        return {{stretches.empty() ? "" : stretches.front().material, chain}};
    if (chain.loop && stretches.front().material == stretches.back().material) {
        std::vector<Vec2>& first = stretches.front().chain.points;
        const std::vector<Vec2>& last = stretches.back().chain.points;
        first.insert(first.begin(), last.begin(), last.end() - 1);
        stretches.pop_back();
    }
    for (std::size_t i = 0, count = stretches.size(); i < count; ++i) {
        ChainPiece& own = stretches[i].chain;
        own.previous = i == 0 && !chain.loop ? chain.previous
                                             : stretches[(i + count - 1) % count].chain.points.end()[-2];
        own.next = i + 1 == count && !chain.loop ? chain.next : stretches[(i + 1) % count].chain.points[1];
    }
    return stretches;
}

void carryLabels(Contours& result, const Contours& sources, double shift) {
    if (std::ranges::none_of(sources, hasLabel))
        return;
    for (const Contour& source : sources)
        for (std::size_t i = 0; i < source.nodes.size(); ++i)
            if (source.nodes[i].label != source.nodes[source.before(i)].label)
                addNodeNear(result, source.nodes[i].point, shift);
    for (Contour& contour : result)
        for (std::size_t i = 0; i < contour.edgeCount(); ++i)
            contour.nodes[i].label = labelNear(sources, contour.edge(i).at(0.5), 3 * shift + 0.02);
}

} // namespace boxwright

#include "core/geometry/curves.h"

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {

constexpr double leastTurn = 0.02; ///< rad
constexpr double leastEdge = 1e-6;

Cubic reversed(const Cubic& edge) {
    return {edge.to, edge.arriving, edge.leaving, edge.from};
}

/// A handle of no length gives no direction at the very end.
Vec2 startDirection(const Cubic& edge) {
    return normalized(edge.derivative(1e-6));
}

double turnBetween(Vec2 a, Vec2 b) {
    return std::abs(std::atan2(cross(a, b), dot(a, b)));
}

/// Less the part within `meters` of its start.
Cubic shortened(const Cubic& edge, double meters) {
    if (meters == 0)
        return edge;
    if (edge.isStraight()) {
        const Vec2 from = edge.from + normalized(edge.to - edge.from) * meters;
        return {from, from, edge.to, edge.to};
    }
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 40; ++halving)
        (distance(edge.at((low + high) / 2), edge.from) < meters ? low : high) = (low + high) / 2;
    return edge.split(low).second;
}

/// How much of both its edges the corner's arc takes. Zero if it is no corner.
double cutAt(const Contour& contour, std::size_t index, double radius) {
    if (!contour.closed && (index == 0 || index + 1 == contour.nodes.size()))
        return 0;
    const Cubic back = reversed(contour.edge(contour.before(index)));
    const Cubic onward = contour.edge(index);
    const double turn = turnBetween(-startDirection(back), startDirection(onward));
    if (turn < leastTurn || turn > std::numbers::pi - leastTurn)
        return 0;
    return std::min({radius * std::tan(turn / 2), distance(back.from, back.to) / 2,
                     distance(onward.from, onward.to) / 2});
}

} // namespace

Contour withRoundCorners(const Contour& contour, double radius, const std::vector<bool>& isChosen) {
    if (contour.nodes.size() < 2)
        return contour;
    std::vector<double> cuts;
    for (std::size_t i = 0; i < contour.nodes.size(); ++i)
        cuts.push_back(isChosen[i] ? cutAt(contour, i, radius) : 0);
    std::vector<Cubic> edges;
    for (std::size_t i = 0; i < contour.edgeCount(); ++i)
        edges.push_back(
            reversed(shortened(reversed(shortened(contour.edge(i), cuts[i])), cuts[contour.after(i)])));

    Contour rounded{{{edges.front().from, {}, {}}}, contour.closed};
    const auto append = [&](const Cubic& edge) {
        // Two arcs may use up the edge between them.
        if (distance(edge.from, edge.to) < leastEdge && edge.isStraight())
            return;
        rounded.nodes.back().out = edge.leaving - edge.from;
        rounded.nodes.push_back({edge.to, edge.arriving - edge.to, {}});
    };
    for (std::size_t i = 0; i < edges.size(); ++i) {
        append(edges[i]);
        const std::size_t next = contour.after(i);
        if (cuts[next] == 0)
            continue;
        const Vec2 from = edges[i].to;
        const Vec2 to = edges[next].from;
        const Vec2 inward = -startDirection(shortened(reversed(contour.edge(i)), cuts[next]));
        const Vec2 onward = startDirection(shortened(contour.edge(next), cuts[next]));
        const double turn = std::max(turnBetween(inward, onward), leastTurn);
        const double handle = distance(from, to) / (2 * std::sin(turn / 2)) * arcHandle(turn);
        append({from, from + inward * handle, to - onward * handle, to});
    }
    if (contour.closed && rounded.nodes.size() > 1) {
        rounded.nodes.front().in = rounded.nodes.back().in;
        rounded.nodes.pop_back();
    }
    return rounded;
}

} // namespace boxwright

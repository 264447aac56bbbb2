#include "core/geometry/curves.h"

#include <algorithm>
#include <numbers>

namespace boxwright {

Vec2 Cubic::at(double t) const {
    const Vec2 between = lerp(leaving, arriving, t);
    return lerp(lerp(lerp(from, leaving, t), between, t), lerp(between, lerp(arriving, to, t), t), t);
}

Vec2 Cubic::derivative(double t) const {
    return lerp(lerp(leaving - from, arriving - leaving, t), lerp(arriving - leaving, to - arriving, t), t) *
           3;
}

std::pair<Cubic, Cubic> Cubic::split(double t) const {
    const Vec2 a = lerp(from, leaving, t);
    const Vec2 b = lerp(leaving, arriving, t);
    const Vec2 c = lerp(arriving, to, t);
    const Vec2 middle = lerp(lerp(a, b, t), lerp(b, c, t), t);
    return {{from, a, lerp(a, b, t), middle}, {middle, lerp(b, c, t), c, to}};
}

int Cubic::slicesFor(double tolerance) const {
    constexpr double maxSlices = 512;
    if (isStraight())
        return 1;
    const double bend = std::max(length(from - leaving * 2 + arriving), length(leaving - arriving * 2 + to));
    const double slices = std::ceil(std::sqrt(0.75 * bend / tolerance));
    return static_cast<int>(slices < maxSlices ? std::max(slices, 1.0) : maxSlices);
}

Contour Contour::through(std::span<const Vec2> points, bool closed) {
    Contour contour{{}, closed};
    contour.nodes.reserve(points.size());
    for (const Vec2 point : points)
        contour.nodes.push_back({point, {}, {}});
    return contour;
}

std::vector<Vec2> flatten(const Contour& contour, double tolerance, std::vector<Vec2>* smoothPoints) {
    std::vector<Vec2> points;
    points.reserve(contour.nodes.size());
    for (std::size_t i = 0; i < contour.nodes.size(); ++i) {
        points.push_back(contour.nodes[i].point);
        if (smoothPoints && isSmooth(contour.nodes[i]))
            smoothPoints->push_back(points.back());
        if (i == contour.edgeCount())
            break;
        const Cubic edge = contour.edge(i);
        for (int slice = 1, slices = edge.slicesFor(tolerance); slice < slices; ++slice) {
            points.push_back(edge.at(static_cast<double>(slice) / slices));
            if (smoothPoints)
                smoothPoints->push_back(points.back());
        }
    }
    return points;
}

Node transformed(const Node& node, const Affine& transform) {
    return {transform(node.point), transform.linear(node.in), transform.linear(node.out), node.label};
}

Contour transformed(Contour contour, const Affine& transform) {
    for (Node& node : contour.nodes)
        node = transformed(node, transform);
    return contour;
}

Contour reversed(Contour contour) {
    std::ranges::reverse(contour.nodes);
    for (Node& node : contour.nodes)
        std::swap(node.in, node.out);
    for (std::size_t i = 1; i < contour.nodes.size(); ++i)
        std::swap(contour.nodes[i - 1].label, contour.nodes[i].label);
    return contour;
}

std::optional<EdgePosition> nearestOn(const Contour& contour, Vec2 point, double reach) {
    const Rect near = Rect{point, point}.grown(reach);
    std::optional<EdgePosition> nearest;
    for (std::size_t index = 0; index < contour.edgeCount(); ++index) {
        const Cubic edge = contour.edge(index);
        Rect hull = Rect::between(edge.from, edge.to);
        hull.include(Rect::between(edge.leaving, edge.arriving));
        if (!hull.overlaps(near))
            continue;
        const int slices = edge.slicesFor(curveTolerance / 4);
        Vec2 from = edge.from;
        for (int slice = 0; slice < slices; ++slice) {
            const Vec2 to = edge.at(static_cast<double>(slice + 1) / slices);
            const double share = shareAlong(point, from, to);
            if (!nearest || distance(point, lerp(from, to, share)) < distance(point, nearest->point))
                nearest = {index, (slice + share) / slices, lerp(from, to, share)};
            from = to;
        }
    }
    return nearest;
}

void insertNode(Contour& contour, const EdgePosition& position) {
    Node node{position.point, {}, {}};
    if (const Cubic edge = contour.edge(position.edge); !edge.isStraight()) {
        const auto [first, second] = edge.split(position.t);
        contour.nodes[position.edge].out = first.leaving - first.from;
        contour.nodes[contour.after(position.edge)].in = second.arriving - second.to;
        node = {first.to, first.arriving - first.to, second.leaving - first.to};
    }
    node.label = contour.nodes[position.edge].label;
    contour.nodes.insert(contour.nodes.begin() + static_cast<std::ptrdiff_t>(position.edge) + 1, node);
}

void smoothNode(Contour& contour, std::size_t index) {
    Node& node = contour.nodes[index];
    const bool isFirst = !contour.closed && index == 0;
    const bool isLast = !contour.closed && index + 1 == contour.nodes.size();
    const Vec2 before = isFirst ? node.point : contour.nodes[contour.before(index)].point;
    const Vec2 after = isLast ? node.point : contour.nodes[contour.after(index)].point;
    const Vec2 tangent = normalized(normalized(after - node.point) + normalized(node.point - before));
    node.in = tangent * (-distance(before, node.point) / 3);
    node.out = tangent * (distance(after, node.point) / 3);
}

bool isSmooth(const Node& node) {
    return dot(normalized(node.in), normalized(node.out)) < -0.9999;
}

void bendEdge(Contour& contour, std::size_t edge, double t, Vec2 offset) {
    Node& from = contour.nodes[edge];
    Node& to = contour.nodes[contour.after(edge)];
    if (contour.edge(edge).isStraight())
        to.in = -(from.out = (to.point - from.point) / 3);
    // Moving both handles by d moves the curve at t by 3 t (1 - t) d.
    t = std::clamp(t, 0.15, 0.85);
    from.out = from.out + offset / (3 * t * (1 - t));
    to.in = to.in + offset / (3 * t * (1 - t));
}

void moveHandle(Node& node, Vec2 Node::* handle, Vec2 offset, bool keepsSmooth) {
    Vec2& opposite = handle == &Node::in ? node.out : node.in;
    if (keepsSmooth && isSmooth(node))
        opposite = normalized(offset) * -length(opposite);
    node.*handle = offset;
}

} // namespace boxwright

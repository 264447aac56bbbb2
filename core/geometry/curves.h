// Outlines whose edges are straight or cubic Bézier curves.
#pragma once
#include "core/geometry/planar.h"

#include <optional>
#include <string>

namespace boxwright {

constexpr double curveTolerance = 0.002; ///< m. How far physics may stray from a curve when flattening it.

/// A point with its handles, which are offsets from it. An edge with both handles at zero is straight.
struct Node {
    Vec2 point;
    Vec2 in;
    Vec2 out;
    std::string label; ///< Of the edge that leaves it.

    bool isCurved() const { return in != Vec2{} || out != Vec2{}; }

    bool operator==(const Node&) const = default;
};

struct Cubic {
    Vec2 from;
    Vec2 leaving;
    Vec2 arriving;
    Vec2 to;

    static Cubic between(const Node& a, const Node& b) {
        return {a.point, a.point + a.out, b.point + b.in, b.point};
    }

    bool isStraight() const { return leaving == from && arriving == to; }

    Vec2 at(double t) const;
    Vec2 derivative(double t) const;
    std::pair<Cubic, Cubic> split(double t) const;
    /// Even steps of t that keep the chords within `tolerance` of the curve.
    int slicesFor(double tolerance) const;
};

struct Contour {
    std::vector<Node> nodes;
    bool closed = true;

    static Contour through(std::span<const Vec2> points, bool closed);

    std::size_t edgeCount() const { return nodes.empty() ? 0 : nodes.size() - (closed ? 0 : 1); }

    std::size_t after(std::size_t index) const { return (index + 1) % nodes.size(); }

    std::size_t before(std::size_t index) const { return (index + nodes.size() - 1) % nodes.size(); }

    Cubic edge(std::size_t index) const { return Cubic::between(nodes[index], nodes[after(index)]); }

    bool operator==(const Contour&) const = default;
};

using Contours = std::vector<Contour>;

struct EdgePosition {
    std::size_t edge = 0;
    double t = 0;
    Vec2 point;
};

/// `smoothPoints`, if given, also receives the points that lie between nodes or on a node without a corner.
std::vector<Vec2> flatten(const Contour& contour, double tolerance,
                          std::vector<Vec2>* smoothPoints = nullptr);
Node transformed(const Node& node, const Affine& transform);
Contour transformed(Contour contour, const Affine& transform);
Contour reversed(Contour contour);
/// Edges that stay farther than `reach` from the point may be passed over.
std::optional<EdgePosition> nearestOn(const Contour& contour, Vec2 point, double reach = INFINITY);
/// Leaves the outline as it is. The new node is at `position.edge + 1`.
void insertNode(Contour& contour, const EdgePosition& position);
/// Gives the node handles in line with its neighbors.
void smoothNode(Contour& contour, std::size_t index);
/// Moves the edge's point at `t` by `offset`, making the edge a curve if it is straight.
void bendEdge(Contour& contour, std::size_t edge, double t, Vec2 offset);
/// If `keepsSmooth` and the node is smooth, its other handle turns along.
void moveHandle(Node& node, Vec2 Node::* handle, Vec2 offset, bool keepsSmooth);
/// Whether the node's handles point in opposite directions.
bool isSmooth(const Node& node);

/// The length of the handles that make a circular arc of radius 1.
inline double arcHandle(double sweep) {
    return 4.0 / 3 * std::tan(sweep / 4);
}

/// Replaces each chosen corner by an arc, smaller where the edges are short.
Contour withRoundCorners(const Contour& contour, double radius, const std::vector<bool>& isChosen);

} // namespace boxwright

#include "core/geometry/regions/clearance.h"

#include <algorithm>
#include <optional>

namespace boxwright {
namespace {

/// m beyond the offset at which an edge is tested. It is well over the 1% of the offset by which GEOS
/// simplifies its input, and well under the 2 mm by which the callers overshoot in offsetting back.
constexpr double probeMargin = 0.001;
/// m. A shorter part of an edge does not count as kept.
constexpr double leastKeptLength = 0.002;

/// Meters along an edge.
struct EdgeSpan {
    double from;
    double to;
};

/// The rectangle that an edge sweeps in the offset, lengthened to hold the miters at its ends.
struct SweptEdge {
    Vec2 start;
    Vec2 along;
    Vec2 outward; ///< The way that the offset goes.
    double length;
    EdgeSpan withMiters;
    Rect bounds; ///< Also holds the line on which the edge is tested.
};

std::vector<SweptEdge> sweptEdges(const Ring& ring, double meters) {
    const double reach = std::abs(meters) + probeMargin;
    std::vector<SweptEdge> edges;
    edges.reserve(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 step = ring[i + 1 < ring.size() ? i + 1 : 0] - ring[i];
        const double size = length(step);
        edges.push_back(
            {ring[i], step / size, leftOf(step / size) * (meters > 0 ? -1 : 1), size, {0, size}, {}});
    }
    SweptEdge* before = &edges.back();
    for (SweptEdge& edge : edges) {
        // A miter is as long as the offset times the tangent of half the turn.
        const double sine = -dot(before->outward, edge.along);
        const double miter =
            reach * std::max(sine, 0.0) / std::max(1 + dot(before->along, edge.along), 1e-12);
        before->withMiters.to += miter;
        edge.withMiters.from -= miter;
        before = &edge;
    }
    for (SweptEdge& edge : edges)
        edge.bounds = Rect::between(edge.start + edge.along * edge.withMiters.from,
                                    edge.start + edge.along * edge.withMiters.to)
                          .grown(reach);
    return edges;
}

/// Narrows the span to where `value + slope * meters along` lies from `low` to `high`.
void narrowSpan(EdgeSpan& span, double value, double slope, double low, double high) {
    if (slope == 0) {
        if (value < low || value > high)
            span.to = -std::numeric_limits<double>::infinity();
        return;
    }
    const double atLow = (low - value) / slope;
    const double atHigh = (high - value) / slope;
    span = {std::max(span.from, std::min(atLow, atHigh)), std::min(span.to, std::max(atLow, atHigh))};
}

/// Where the line just beyond the offset of `edge` runs through what `other` sweeps. It may be empty.
EdgeSpan spanSweptBy(const SweptEdge& other, const SweptEdge& edge, double width) {
    const Vec2 probe = edge.start + edge.outward * (width + probeMargin) - other.start;
    const double slack = probeMargin / 2;
    EdgeSpan span{0, edge.length};
    narrowSpan(span, dot(probe, other.outward), dot(edge.along, other.outward), -slack, width + slack);
    if (span.from <= span.to)
        narrowSpan(span, dot(probe, other.along), dot(edge.along, other.along), other.withMiters.from - slack,
                   other.withMiters.to + slack);
    return span;
}

/// Where `other` lies between `edge` and the line just beyond its offset. It may be empty.
EdgeSpan spanHiddenBy(const SweptEdge& other, const SweptEdge& edge, double width) {
    const Vec2 start = other.start - edge.start;
    EdgeSpan between{0, other.length};
    narrowSpan(between, dot(start, edge.outward), dot(other.along, edge.outward), -1e-9, width + probeMargin);
    if (between.from > between.to)
        return between;
    const double a = dot(start + other.along * between.from, edge.along);
    const double b = dot(start + other.along * between.to, edge.along);
    return {std::max(std::min(a, b), 0.0), std::min(std::max(a, b), edge.length)};
}

/// Whether `other` starts just where its offset would touch that of `edge`, as happens on a pixel grid. GEOS
/// may then lose a whole part of the offset to rounding.
bool offsetsJustTouch(const SweptEdge& other, const SweptEdge& edge, double width) {
    return std::abs(dot(other.start - edge.start, edge.outward) - 2 * width) < 1e-9;
}

/// Whether the offsets of two neighboring edges meet at a point that is no nearer to any other edge.
bool keepsACorner(const Ring& ring, const std::vector<SweptEdge>& edges, double width) {
    const SweptEdge* before = &edges.back();
    for (const SweptEdge& edge : edges) {
        const double spread = std::max(1 + dot(before->along, edge.along), 1e-12);
        const Vec2 shift = (before->outward + edge.outward) * (width / spread);
        if (length(shift) < std::min(before->length, edge.length) &&
            distanceToPolyline(edge.start + shift, ring, true) > 0.999 * width)
            return true;
        before = &edge;
    }
    return false;
}

} // namespace

bool offsetKeepsEveryStretch(const Ring& ring, double meters, double stretch) {
    const double width = std::abs(meters);
    const std::vector<SweptEdge> edges = sweptEdges(ring, meters);
    // GEOS takes the offset of a ring of few points for inside out, and drops it, if it keeps no corner.
    constexpr std::size_t fewPoints = 8;
    if (ring.size() <= fewPoints && !keepsACorner(ring, edges, width))
        return false;
    // These count meters along the ring.
    double walked = 0;
    double lastKept = 0;
    std::optional<double> firstKept;
    std::vector<EdgeSpan> lost;
    lost.reserve(edges.size());
    for (const SweptEdge& edge : edges) {
        lost.clear();
        for (const SweptEdge& other : edges) {
            if (&other == &edge || !other.bounds.overlaps(edge.bounds))
                continue;
            if (offsetsJustTouch(other, edge, width))
                return false;
            for (const EdgeSpan span : {spanSweptBy(other, edge, width), spanHiddenBy(other, edge, width)})
                if (span.from <= span.to)
                    lost.push_back(span);
        }
        std::ranges::sort(lost, {}, &EdgeSpan::from);
        lost.push_back({edge.length, edge.length});
        double clearFrom = 0;
        for (const EdgeSpan& span : lost) {
            if (span.from - clearFrom >= leastKeptLength) {
                if (walked + clearFrom - lastKept > stretch)
                    return false;
                firstKept = firstKept.value_or(walked + clearFrom);
                lastKept = walked + span.from;
            }
            clearFrom = std::max(clearFrom, span.to);
        }
        walked += edge.length;
    }
    return firstKept && *firstKept + walked - lastKept <= stretch;
}

} // namespace boxwright

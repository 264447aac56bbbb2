#include "core/runtime/contacts/convex.h"

namespace boxwright {
namespace {

/// The least and the greatest of its points along the axis.
std::pair<double, double> shadowOf(const Convex& convex, Vec2 axis) {
    std::pair shadow{HUGE_VAL, -HUGE_VAL};
    for (const Vec2 point : convex.corners())
        shadow = {std::min(shadow.first, dot(point, axis)), std::max(shadow.second, dot(point, axis))};
    return shadow;
}

struct Separation {
    double gap = -HUGE_VAL; ///< At most their distance, and 0 or less only if they overlap.
    Vec2 axis;              ///< From the first toward the second.
};

Separation separationOf(const Convex& a, const Convex& b) {
    Separation best;
    const auto tryAxis = [&](Vec2 direction) {
        if (direction == Vec2())
            return;
        const Vec2 axis = normalized(direction);
        const auto [lowA, highA] = shadowOf(a, axis);
        const auto [lowB, highB] = shadowOf(b, axis);
        if (const double gap = std::max(lowB - highA, lowA - highB) - a.radius - b.radius; gap > best.gap)
            best = {gap, lowB - highA > lowA - highB ? axis : -axis};
    };
    for (const Convex* convex : {&a, &b})
        for (int i = 0; i < convex->count; ++i)
            tryAxis(leftOf(convex->points[(i + 1) % convex->count] - convex->points[i]));
    if (std::min(a.count, b.count) < 3)
        for (const Vec2 from : a.corners())
            for (const Vec2 to : b.corners())
                tryAxis(to - from);
    return best;
}

Vec2 nearestWithin(const Convex& convex, Vec2 point) {
    Vec2 nearest = convex.points[0];
    bool isInside = convex.count > 2;
    for (int i = 0; i < convex.count; ++i) {
        const Vec2 start = convex.points[i];
        const Vec2 edge = convex.points[(i + 1) % convex.count] - start;
        isInside = isInside && cross(edge, point - start) >= 0;
        const Vec2 onEdge =
            edge == Vec2() ? start
                           : start + edge * std::clamp(dot(point - start, edge) / dot(edge, edge), 0.0, 1.0);
        if (distance(onEdge, point) < distance(nearest, point))
            nearest = onEdge;
    }
    return isInside || distance(nearest, point) <= convex.radius
               ? point
               : nearest + normalized(point - nearest) * convex.radius;
}

Vec2 middleOfCorners(const Convex& convex) {
    Vec2 sum;
    for (const Vec2 point : convex.corners())
        sum = sum + point;
    return sum / convex.count;
}

/// The farthest that any of its points goes along the axis.
double advanceOf(const ConvexMotion& motion, Vec2 axis) {
    double most = -HUGE_VAL;
    for (int i = 0; i < std::max(motion.from.count, motion.to.count); ++i)
        most = std::max(most, dot(motion.to.points[std::min(i, motion.to.count - 1)] -
                                      motion.from.points[std::min(i, motion.from.count - 1)],
                                  axis));
    return most + motion.to.radius - motion.from.radius;
}

} // namespace

void forEachConvexOf(const Piece& piece, FunctionRef<void(const Convex&)> visit) {
    if (const auto* circle = std::get_if<CirclePiece>(&piece))
        visit({{circle->center}, 1, circle->radius});
    if (const auto* polygon = std::get_if<PolygonPiece>(&piece)) {
        Convex convex{{}, static_cast<int>(polygon->points.size())};
        std::ranges::copy(polygon->points, convex.points.begin());
        visit(convex);
    }
    if (const auto* chain = std::get_if<ChainPiece>(&piece))
        for (std::size_t i = 0; i + (chain->loop ? 0 : 1) < chain->points.size(); ++i)
            visit({{chain->points[i], chain->points[(i + 1) % chain->points.size()]}, 2});
}

double halfThicknessOf(const Piece& piece) {
    if (std::holds_alternative<ChainPiece>(piece))
        return 0;
    double least = HUGE_VAL;
    forEachConvexOf(piece, [&](const Convex& convex) {
        for (int i = 0; i < convex.count; ++i) {
            const auto [low, high] = shadowOf(
                convex, normalized(leftOf(convex.points[(i + 1) % convex.count] - convex.points[i])));
            least = std::min(least, (high - low) / 2 + convex.radius);
        }
    });
    return least;
}

Convex placedAt(Convex convex, const engine::Transform& pose) {
    for (Vec2& point : std::span(convex.points).first(convex.count))
        point = pose.position() + pose.directionToWorld(point);
    return convex;
}

Convex ConvexMotion::at(double share) const {
    Convex convex{{}, std::max(from.count, to.count), std::lerp(from.radius, to.radius, share)};
    for (int i = 0; i < convex.count; ++i)
        convex.points[i] =
            lerp(from.points[std::min(i, from.count - 1)], to.points[std::min(i, to.count - 1)], share);
    return convex;
}

Vec2 meetingPoint(const Convex& a, const Convex& b) {
    constexpr int rounds = 8;
    Vec2 point = lerp(nearestWithin(a, middleOfCorners(b)), nearestWithin(b, middleOfCorners(a)), 0.5);
    for (int round = 0; round < rounds; ++round)
        point = nearestWithin(b, nearestWithin(a, point));
    return point;
}

/// Each round goes on by as much as cannot close the gap along the axis that parts them.
std::optional<Vec2> firstTouch(const ConvexMotion& a, const ConvexMotion& b) {
    constexpr double touching = 0.001; // m
    constexpr int mostRounds = 200;
    double share = 0;
    for (int round = 0; round < mostRounds && share <= 1; ++round) {
        const Convex first = a.at(share);
        const Convex second = b.at(share);
        const Separation apart = separationOf(first, second);
        if (apart.gap <= touching)
            return meetingPoint(first, second);
        const double closing = advanceOf(a, apart.axis) + advanceOf(b, -apart.axis);
        if (!(closing > 0))
            break;
        share += apart.gap / closing;
    }
    return std::nullopt;
}

} // namespace boxwright

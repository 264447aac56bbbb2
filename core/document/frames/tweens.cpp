#include "core/document/frames/tweens.h"

#include <numbers>

namespace boxwright {
namespace {

Vec2 middleOfNodes(const Contour& contour) {
    Vec2 sum;
    for (const Node& node : contour.nodes)
        sum = sum + node.point;
    return sum / std::max(static_cast<double>(contour.nodes.size()), 1.0);
}

/// The two have equally many nodes in each contour. What one has turned against the other is tweened as a
/// turn, since straight ways would shrink it halfway.
Contours contoursBetween(Contours from, const Contours& to, double share) {
    const Vec2 start = middleOfNodes(from.front());
    const Vec2 end = middleOfNodes(to.front());
    Vec2 agreement;
    for (std::size_t i = 0; i < from.front().nodes.size(); ++i) {
        const Vec2 a = from.front().nodes[i].point - start;
        const Vec2 b = to.front().nodes[i].point - end;
        agreement = agreement + Vec2{dot(a, b), cross(a, b)};
    }
    const double turn = angleOf(agreement);
    const auto blend = [&](Vec2 a, Vec2 b) {
        return rotated(lerp(a, rotated(b, -turn), share), turn * share);
    };
    for (std::size_t c = 0; c < from.size(); ++c)
        for (std::size_t i = 0; i < from[c].nodes.size(); ++i) {
            Node& node = from[c].nodes[i];
            const Node& goal = to[c].nodes[i];
            node = {tidy(lerp(start, end, share) + blend(node.point - start, goal.point - end)),
                    tidy(blend(node.in, goal.in)), tidy(blend(node.out, goal.out))};
        }
    return from;
}

/// Spreads new points over its edges, going by their lengths.
Ring withPointCount(const Ring& points, std::size_t count, bool isClosed) {
    const std::size_t edges = points.size() - (isClosed ? 0 : 1);
    const auto endOf = [&](std::size_t edge) { return points[(edge + 1) % points.size()]; };
    double whole = 0;
    for (std::size_t i = 0; i < edges; ++i)
        whole += distance(points[i], endOf(i));
    Ring more;
    double gone = 0;
    for (std::size_t i = 0; i < edges; ++i) {
        gone += distance(points[i], endOf(i));
        const double share = whole > 0 && i + 1 < edges ? gone / whole : 1;
        const std::size_t parts =
            i + 1 +
            static_cast<std::size_t>(std::lround(share * static_cast<double>(count - points.size()))) -
            more.size();
        for (std::size_t part = 0; part < parts; ++part)
            more.push_back(lerp(points[i], endOf(i), static_cast<double>(part) / static_cast<double>(parts)));
    }
    if (!isClosed)
        more.push_back(points.back());
    return more;
}

/// Makes `ring` start at the point that lets its points go the shortest ways to those of `other`.
void startAlike(Ring& ring, const Ring& other) {
    constexpr std::size_t mostTried = 64;
    const std::size_t stride = ring.size() / mostTried + 1;
    std::pair<double, std::size_t> best{HUGE_VAL, 0};
    for (std::size_t shift = 0; shift < ring.size(); shift += stride) {
        double sum = 0;
        for (std::size_t i = 0; i < ring.size(); i += stride) {
            const Vec2 way = ring[(i + shift) % ring.size()] - other[i];
            sum += dot(way, way);
        }
        best = std::min(best, {sum, shift});
    }
    std::ranges::rotate(ring, ring.begin() + static_cast<std::ptrdiff_t>(best.second));
}

/// For outlines that do not agree in their points. Holes are left out.
Contours outlinesBetween(const Geometry& from, const Geometry& to, double share) {
    const bool isClosed = contoursOf(from).front().closed;
    std::array ends{outlineOf(from).outer, outlineOf(to).outer};
    const std::size_t count = std::max(ends[0].size(), ends[1].size());
    for (Ring& ring : ends) {
        if (ring.size() < 2)
            return contoursOf(from);
        if (hasArea(from) && signedArea(ring) < 0)
            std::ranges::reverse(ring);
        ring = withPointCount(ring, count, isClosed);
    }
    if (isClosed)
        startAlike(ends[1], ends[0]);
    return contoursBetween({Contour::through(ends[0], isClosed)}, {Contour::through(ends[1], isClosed)},
                           share);
}

const FramePoint* pointIn(const Frame& frame, const std::string& id) {
    const auto found = std::ranges::find(frame.points, id, &FramePoint::id);
    return found == frame.points.end() ? nullptr : &*found;
}

} // namespace

const Shape* shapeIn(const Frame& frame, const ShapeId& id) {
    const auto found = std::ranges::find(frame.shapes, id, &Shape::id);
    return found == frame.shapes.end() ? nullptr : &*found;
}

Geometry geometryBetween(const Geometry& from, const Geometry& to, double share) {
    if (from == to || hasArea(from) != hasArea(to) || std::holds_alternative<Hills>(from) ||
        std::holds_alternative<Hills>(to))
        return from;
    Geometry between = from;
    if (from.index() == to.index() && !hasPoints(from)) {
        std::visit(
            [&]<class Kind>(Kind& kind) {
                const Kind& goal = std::get<Kind>(to);
                if constexpr (requires { kind.center; })
                    kind.center = tidy(lerp(kind.center, goal.center, share));
                if constexpr (requires { kind.radius; })
                    kind.radius = tidy(std::lerp(kind.radius, goal.radius, share));
                if constexpr (requires { kind.size; }) {
                    kind.size = tidy(lerp(kind.size, goal.size, share));
                    kind.angle = tidyAngle(
                        kind.angle + share * std::remainder(goal.angle - kind.angle, 2 * std::numbers::pi));
                }
            },
            between);
        return between;
    }
    const auto countOf = [](const Contour& contour) { return contour.nodes.size(); };
    const Contours start = contoursOf(from);
    const Contours end = contoursOf(to);
    const bool agree =
        from.index() == to.index() && std::ranges::equal(start, end, {}, countOf, countOf) &&
        (!hasArea(from) || (signedArea(outlineOf(from).outer) > 0) == (signedArea(outlineOf(to).outer) > 0));
    setContours(between, agree ? contoursBetween(start, end, share) : outlinesBetween(from, to, share));
    return between;
}

bool hasTweens(const Frame& frame) {
    return std::ranges::any_of(frame.shapes, &Shape::tween) ||
           std::ranges::any_of(frame.points, &FramePoint::tween);
}

const Frame* tweenGoalOf(const Animation& animation, std::size_t frame, Heading heading) {
    const Playing playing = Playing::of(animation);
    if (heading == Heading::Back)
        return playing.isPingPong && frame > 0 ? &animation.frames[frame - 1] : nullptr;
    if (heading == Heading::End || playing.count < 2)
        return nullptr;
    return frame + 1 < playing.count                    ? &animation.frames[frame + 1]
           : !playing.isPingPong && playing.passes != 1 ? animation.frames.data()
                                                        : nullptr;
}

int inBetweenCount(const Animation& animation, std::size_t frame, int steps, Heading heading) {
    const Frame* goal = tweenGoalOf(animation, frame, heading);
    // The way back is the way onward in reverse, so the frame before says what tweens.
    return goal && hasTweens(heading == Heading::Back ? *goal : animation.frames[frame])
               ? std::min(steps, maxTweenSteps) - 1
               : 0;
}

Frame inBetweenFrame(const Animation& animation, std::size_t frame, int steps, int number) {
    const Heading heading = number < 0 ? Heading::Back : Heading::Onward;
    const int count = inBetweenCount(animation, frame, steps, heading);
    Frame between = animation.frames[frame];
    if (number == 0 || std::abs(number) > count)
        return between;
    const Frame& goal = *tweenGoalOf(animation, frame, heading);
    const double share = std::abs(number) / (count + 1.0);
    for (Shape& shape : between.shapes) {
        const Shape* other = shapeIn(goal, shape.id);
        shape.tween = other && (number < 0 ? *other : shape).tween;
        if (shape.tween)
            shape.geometry = geometryBetween(shape.geometry, other->geometry, share);
    }
    for (FramePoint& point : between.points)
        if (const FramePoint* other = pointIn(goal, point.id); other && (number < 0 ? *other : point).tween)
            point.position = tidy(lerp(point.position, other->position, share));
    return between;
}

bool fillBetween(Animation& animation, std::size_t first, std::size_t last,
                 const std::vector<ShapeId>& only) {
    const Frame& from = animation.frames[first];
    const Frame& to = animation.frames[last];
    std::vector<double> starts{0};
    for (std::size_t i = first; i < last; ++i)
        starts.push_back(starts.back() + std::max(animation.frames[i].duration, 1e-6));
    bool hasFilled = false;
    // What a frame has already keeps its own settings.
    const auto entryLike = [&](auto& list, const auto& like) -> auto& {
        hasFilled = true;
        const auto found = std::ranges::find_if(list, [&](const auto& other) { return other.id == like.id; });
        return found != list.end() ? *found : list.emplace_back(like);
    };
    for (std::size_t i = first + 1; i < last; ++i) {
        const double share = starts[i - first] / starts.back();
        Frame& frame = animation.frames[i];
        for (const Shape& shape : from.shapes)
            if (const Shape* goal = shapeIn(to, shape.id);
                goal && (only.empty() || std::ranges::count(only, shape.id) > 0))
                entryLike(frame.shapes, shape).geometry =
                    geometryBetween(shape.geometry, goal->geometry, share);
        for (const FramePoint& point : from.points)
            if (const FramePoint* goal = only.empty() ? pointIn(to, point.id) : nullptr)
                entryLike(frame.points, point).position = tidy(lerp(point.position, goal->position, share));
    }
    return hasFilled;
}

} // namespace boxwright

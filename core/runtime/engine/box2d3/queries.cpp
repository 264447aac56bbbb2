// Asks Box2D 3 what lies where.
#include "core/runtime/engine/box2d3/world.h"

namespace boxwright::engine {
namespace {

constexpr b2QueryFilter anyShape{~std::uint64_t{0}, ~std::uint64_t{0}};
/// m. In 2.4 a polygon or an edge overlaps what comes this near, and sensors must act alike.
constexpr float skin = 0.01F;

using Form = std::variant<b2Circle, b2Polygon, b2ChainSegment>;

b2Polygon stadiumOf(b2Vec2 from, b2Vec2 to, float radius) {
    const b2Vec2 normal = b2RightPerp(b2Normalize(b2Sub(to, from)));
    return {{from, to}, {normal, b2Neg(normal)}, b2Lerp(from, to, 0.5F), radius, 2};
}

/// A capsule or a segment becomes a polygon of two points.
Form formOf(b2ShapeId shape) {
    switch (b2Shape_GetType(shape)) {
    case b2_circleShape: return b2Shape_GetCircle(shape);
    case b2_polygonShape: return b2Shape_GetPolygon(shape);
    case b2_chainSegmentShape: return b2Shape_GetChainSegment(shape);
    case b2_capsuleShape: {
        const b2Capsule capsule = b2Shape_GetCapsule(shape);
        return stadiumOf(capsule.center1, capsule.center2, capsule.radius);
    }
    default: return stadiumOf(b2Shape_GetSegment(shape).point1, b2Shape_GetSegment(shape).point2, 0);
    }
}

Form formOf(const CastShape& shape) {
    const Outline outline = std::visit([](const auto& piece) { return convexOutline(piece); }, shape);
    return std::visit([](const auto& convex) { return Form(convex); }, outline.shape);
}

b2ShapeProxy proxyOf(const Form& form, float skinOfEdges) {
    if (const auto* circle = std::get_if<b2Circle>(&form))
        return b2MakeProxy(&circle->center, 1, circle->radius);
    if (const auto* polygon = std::get_if<b2Polygon>(&form))
        return b2MakeProxy(polygon->vertices, polygon->count, std::max(polygon->radius, skinOfEdges));
    const b2Segment& segment = std::get_if<b2ChainSegment>(&form)->segment;
    const std::array ends{segment.point1, segment.point2};
    return b2MakeProxy(ends.data(), 2, skinOfEdges);
}

/// b2MakeAABB asserts, which does not link with a release build of Box2D unless this is one too.
b2AABB boundsOf(const b2ShapeProxy& proxy, b2Transform pose) {
    const b2Vec2 margin{proxy.radius + skin, proxy.radius + skin};
    b2Vec2 low = b2TransformPoint(pose, proxy.points[0]);
    b2Vec2 high = low;
    for (const b2Vec2 point : std::span(proxy.points, proxy.count)) {
        low = b2Min(low, b2TransformPoint(pose, point));
        high = b2Max(high, b2TransformPoint(pose, point));
    }
    return {b2Sub(low, margin), b2Add(high, margin)};
}

bool overlaps(const b2ShapeProxy& proxy, b2Transform pose, const Found& other) {
    const b2DistanceInput input{proxy, proxyOf(formOf(other.shape.native()), skin), pose,
                                b2Body_GetTransform(other.body.native()), false};
    b2SimplexCache cache{};
    // Box2D would leave the radii out of a distance below half a millimeter.
    return b2ShapeDistance(&input, &cache, nullptr, 0).distance <
           input.proxyA.radius + input.proxyB.radius + 1e-6F;
}

/// The normal leads from `other` to `own`, which is a circle or a polygon.
b2Manifold collide(const Form& other, b2Transform pose, const Form& own, b2Transform ownPose) {
    const auto* round = std::get_if<b2Circle>(&own);
    const auto* polygon = std::get_if<b2Polygon>(&own);
    b2SimplexCache cache{};
    if (const auto* segment = std::get_if<b2ChainSegment>(&other))
        return round ? b2CollideChainSegmentAndCircle(segment, pose, round, ownPose)
                     : b2CollideChainSegmentAndPolygon(segment, pose, polygon, ownPose, &cache);
    if (const auto* block = std::get_if<b2Polygon>(&other))
        return round ? b2CollidePolygonAndCircle(block, pose, round, ownPose)
                     : b2CollidePolygons(block, pose, polygon, ownPose);
    const auto* ball = std::get_if<b2Circle>(&other);
    if (round)
        return b2CollideCircles(ball, pose, round, ownPose);
    b2Manifold swapped = b2CollidePolygonAndCircle(polygon, ownPose, ball, pose);
    swapped.normal = b2Neg(swapped.normal);
    return swapped;
}

bool passesFilter(const World& world, const Found& own, const Found& other) {
    if (own.body == other.body)
        return false;
    const b2Filter a = b2Shape_GetFilter(own.shape.native());
    const b2Filter b = b2Shape_GetFilter(other.shape.native());
    const bool passes = a.groupIndex == b.groupIndex && a.groupIndex != 0
                            ? a.groupIndex > 0
                            : (a.maskBits & b.categoryBits) != 0 && (a.categoryBits & b.maskBits) != 0;
    return passes && (!world.game.customFilter ||
                      world.game.customFilter(own.shape.native(), other.shape.native(), world.game.context));
}

bool areKeptApart(Body body, Body other) {
    bool isApart = false;
    forEachLink(body, [&](const Link& link) {
        isApart = isApart || (link.other == other && !b2Joint_GetCollideConnected(link.joint.native()));
    });
    return isApart;
}

/// As in 2.4: two still bodies never meet, and a joint hides one from the other unless either is a mover.
bool canMeet(const World& world, Body body, Body other) {
    if (typeOf(body) == BodyType::Dynamic || typeOf(other) == BodyType::Dynamic)
        if (!areKeptApart(body, other))
            return true;
    return world.rules.isMover(body) || world.rules.isMover(other);
}

struct Caster {
    FunctionRef<bool(const Hit&)> accepts;
    std::optional<Hit> nearest;

    static float onHit(b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction, void* context) {
        Caster& caster = *static_cast<Caster*>(context);
        if (fraction <= 0)
            return -1;
        Hit hit{foundOf(shape), fromBox2d(point), fromBox2d(normal), fraction};
        if (b2Shape_GetType(shape) == b2_chainSegmentShape) {
            const b2Segment edge = b2Shape_GetChainSegment(shape).segment;
            hit.isBehindChain =
                cross(transformOf(hit.body).directionToWorld(fromBox2d(b2Sub(edge.point2, edge.point1))),
                      hit.normal) >= 0;
        }
        if (!caster.accepts(hit))
            return -1;
        caster.nearest = hit;
        return fraction;
    }
};

/// Box2D traps on a ray that is not finite.
bool isRay(Vec2 from, Vec2 way) {
    return length(from) < 1e9 && length(way) > 1e-5 && length(way) < 1e9;
}

} // namespace

void forEachShapeIn(b2WorldId world, b2AABB bounds, FunctionRef<bool(b2ShapeId)> visit) {
    const auto call = [](b2ShapeId shape, void* context) {
        return (*static_cast<decltype(visit)*>(context))(shape);
    };
    if (b2IsValidAABB(bounds))
        b2World_OverlapAABB(world, bounds, anyShape, call, &visit);
}

void forEachNearby(World& world, Body body, Vec2 offset, FunctionRef<void(const Nearby&)> visit) {
    b2Transform pose = b2Body_GetTransform(body.native());
    pose.p = b2Add(pose.p, toBox2d(offset));
    for (const b2ShapeId shape : shapesOf(world, body.native())) {
        if (b2Shape_IsSensor(shape) || b2Shape_GetType(shape) == b2_chainSegmentShape)
            continue;
        const Form own = formOf(shape);
        forEachShapeIn(world.native, boundsOf(proxyOf(own, 0), pose), [&](b2ShapeId candidate) {
            const Found other = foundOf(candidate);
            if (other.isSensor || !passesFilter(world, {shape, body}, other) ||
                areKeptApart(body, other.body))
                return true;
            const b2Manifold manifold =
                collide(formOf(candidate), b2Body_GetTransform(other.body.native()), own, pose);
            Vec2 sum;
            int count = 0;
            float gap = 0;
            for (const b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount))
                if (point.separation <= touchingGap) {
                    sum = sum + fromBox2d(point.point);
                    gap = std::min(gap, point.separation - touchingGap);
                    ++count;
                }
            if (count > 0)
                visit({other, sum / count, fromBox2d(manifold.normal), gap});
            return true;
        });
    }
}

std::optional<Hit> castRay(const b2WorldId& world, Vec2 from, Vec2 to,
                           FunctionRef<bool(const Hit&)> accepts) {
    Caster caster{accepts, {}};
    if (isRay(from, to - from))
        b2World_CastRay(world, toBox2d(from), toBox2d(to - from), anyShape, Caster::onHit, &caster);
    return caster.nearest;
}

std::optional<Hit> castShape(World& world, const CastShape& shape, Vec2 way,
                             FunctionRef<bool(const Hit&)> accepts) {
    Caster caster{accepts, {}};
    const b2ShapeProxy proxy = proxyOf(formOf(shape), 0);
    if (isRay({}, way))
        b2World_CastShape(world.native, &proxy, toBox2d(way), anyShape, Caster::onHit, &caster);
    return caster.nearest;
}

void forEachOverlapping(World& world, const CastShape& shape, FunctionRef<void(const Found&)> visit) {
    const b2ShapeProxy proxy = proxyOf(formOf(shape), skin);
    forEachShapeIn(world.native, boundsOf(proxy, b2Transform_identity), [&](b2ShapeId candidate) {
        if (const Found other = foundOf(candidate); overlaps(proxy, b2Transform_identity, other))
            visit(other);
        return true;
    });
}

bool isBlocked(World& world, Vec2 from, Vec2 point) {
    if (!isRay(from, point - from))
        return true;
    const b2RayCastInput ray{toBox2d(from), toBox2d(point - from), 1};
    bool isInTheWay = false;
    forEachShapeIn(world.native, {b2Min(ray.origin, toBox2d(point)), b2Max(ray.origin, toBox2d(point))},
                   [&](b2ShapeId shape) {
                       isInTheWay = isInTheWay || (!b2Shape_IsSensor(shape) &&
                                                   (b2Shape_GetType(shape) == b2_chainSegmentShape
                                                        ? b2Shape_RayCast(shape, &ray).hit
                                                        : b2Shape_TestPoint(shape, toBox2d(point))));
                       return !isInTheWay;
                   });
    return isInTheWay;
}

std::uint64_t categoryOf(Shape shape) {
    return b2Shape_GetFilter(shape.native()).categoryBits;
}

int countContactsToCome(World& world, Body body, int most) {
    int count = 0;
    for (const b2ShapeId own : shapesOf(world, body.native()))
        forEachShapeIn(world.native, b2Shape_GetAABB(own), [&](b2ShapeId other) {
            count += passesFilter(world, {own, body}, foundOf(other)) ? 1 : 0;
            return count <= most;
        });
    return count;
}

void forEachConvexIn(World& world, Vec2 low, Vec2 high, FunctionRef<bool(const Found&)> isWanted,
                     FunctionRef<void(const Found&, const Convex&)> visit) {
    forEachShapeIn(world.native, {toBox2d(low), toBox2d(high)}, [&](b2ShapeId shape) {
        if (const Found found = foundOf(shape); isWanted(found)) {
            const b2ShapeProxy piece = proxyOf(formOf(shape), 0);
            Convex convex{{}, piece.count, piece.radius};
            std::ranges::transform(std::span(piece.points, piece.count), convex.points.begin(), fromBox2d);
            visit(found, convex);
        }
        return true;
    });
}

bool canOverlap(World& world, const Found& sensor, const Found& other) {
    return passesFilter(world, sensor, other) && canMeet(world, sensor.body, other.body);
}

/// Box2D's own sensors would be a step late after a change of frame, and blind to shapes that do not opt in.
void findOverlapsOfDetector(World& world, Body body, const OverlapSearch& search) {
    if (!isEnabled(body))
        return;
    for (const b2ShapeId shape : shapesOf(world, body.native())) {
        const FixtureOrigin* origin = originOf(world, shape);
        if (!origin || (origin->fixture->role != Role::Sensor && origin->fixture->role != Role::Hit))
            continue;
        const Found detector{shape, body, true};
        forEachShapeIn(world.native, b2Shape_GetAABB(shape), [&](b2ShapeId candidate) {
            if (Shape(candidate) == detector.shape)
                return true;
            const Found other = foundOf(candidate);
            if (search.wanted(detector, other) && canOverlap(world, detector, other) &&
                overlaps(proxyOf(formOf(shape), skin), b2Body_GetTransform(body.native()), other))
                search.report(detector, other);
            return true;
        });
    }
}

bool findNewOverlaps(World& world, std::size_t detectorCount, const OverlapSearch& search) {
    const bool isComplete = world.changedBodies.size() < world.mostChanges;
    for (const b2BodyId body : isComplete ? std::span(world.changedBodies) : std::span<b2BodyId>())
        if (b2Body_IsValid(body))
            findOverlapsOf(world, body, search);
    world.changedBodies.clear();
    world.changedBodies.reserve(world.mostChanges = detectorCount);
    return isComplete;
}

/// The detectors have found these already.
void findOverlapsOfMover(World&, Body, const OverlapSearch&) {}

void findOverlapsOf(World& world, Body body, const OverlapSearch& search) {
    for (const b2ShapeId shape :
         isEnabled(body) ? shapesOf(world, body.native()) : std::span<const b2ShapeId>()) {
        const Found own = foundOf(shape);
        forEachShapeIn(world.native, b2Shape_GetAABB(shape), [&](b2ShapeId candidate) {
            const Found other = foundOf(candidate);
            const bool ownDetects = search.wanted(own, other);
            if ((ownDetects || search.wanted(other, own)) && canOverlap(world, own, other) &&
                overlaps(proxyOf(formOf(shape), skin), b2Body_GetTransform(body.native()), other))
                search.report(ownDetects ? own : other, ownDetects ? other : own);
            return true;
        });
    }
}

} // namespace boxwright::engine

// Asks Box2D 2.4 what lies where.
#include "core/runtime/engine/box2d2/world.h"

#include <box2d/b2_distance.h>

namespace boxwright::engine {
namespace {

const b2Transform unmoved({0, 0}, b2Rot(0));

/// The normal leads from `other` to `own`, which is a circle or a polygon.
std::optional<Nearby> collide(const b2FixtureProxy& other, const b2Shape& own, const b2Transform& ownPose) {
    const b2Shape* shape = other.fixture->GetShape();
    const b2Transform& pose = other.fixture->GetBody()->GetTransform();
    b2EdgeShape edge;
    if (shape->GetType() == b2Shape::e_chain) {
        static_cast<const b2ChainShape*>(shape)->GetChildEdge(&edge, other.childIndex);
        shape = &edge;
    }
    const auto circle = [](const b2Shape* any) { return static_cast<const b2CircleShape*>(any); };
    const auto polygon = [](const b2Shape* any) { return static_cast<const b2PolygonShape*>(any); };
    const bool isRound = own.GetType() == b2Shape::e_circle;
    const bool isSwapped = shape->GetType() == b2Shape::e_circle && !isRound;
    b2Manifold manifold{};
    if (isSwapped)
        b2CollidePolygonAndCircle(&manifold, polygon(&own), ownPose, circle(shape), pose);
    else if (shape->GetType() == b2Shape::e_circle)
        b2CollideCircles(&manifold, circle(shape), pose, circle(&own), ownPose);
    else if (shape->GetType() == b2Shape::e_edge)
        isRound ? b2CollideEdgeAndCircle(&manifold, static_cast<const b2EdgeShape*>(shape), pose,
                                         circle(&own), ownPose)
                : b2CollideEdgeAndPolygon(&manifold, static_cast<const b2EdgeShape*>(shape), pose,
                                          polygon(&own), ownPose);
    else
        isRound ? b2CollidePolygonAndCircle(&manifold, polygon(shape), pose, circle(&own), ownPose)
                : b2CollidePolygons(&manifold, polygon(shape), pose, polygon(&own), ownPose);
    if (manifold.pointCount == 0)
        return std::nullopt;
    b2WorldManifold world;
    isSwapped ? world.Initialize(&manifold, ownPose, own.m_radius, pose, shape->m_radius)
              : world.Initialize(&manifold, pose, shape->m_radius, ownPose, own.m_radius);
    const int last = manifold.pointCount - 1;
    return Nearby{foundOf(*other.fixture),
                  lerp(fromBox2d(world.points[0]), fromBox2d(world.points[last]), 0.5),
                  fromBox2d(isSwapped ? -world.normal : world.normal),
                  std::min(world.separations[0], world.separations[last])};
}

bool passesFilter(const World& world, b2Fixture& own, b2Fixture& other) {
    b2ContactFilter* filter = world.native.GetContactManager().m_contactFilter;
    return other.GetBody() != own.GetBody() && (!filter || filter->ShouldCollide(&own, &other));
}

bool areKeptApart(const b2Body& body, const b2Body& other) {
    for (const b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
        if (edge->other == &other && !edge->joint->GetCollideConnected())
            return true;
    return false;
}

/// Box2D aborts on a ray without length.
bool isRay(b2Vec2 from, b2Vec2 to) {
    const float span = b2DistanceSquared(from, to);
    return span > 1e-10F && std::isfinite(span);
}

/// `normal` leads out of the edge, on the side where it was hit.
bool isBehind(const b2FixtureProxy& proxy, b2Vec2 normal) {
    if (proxy.fixture->GetType() != b2Shape::e_chain)
        return false;
    b2EdgeShape edge;
    static_cast<const b2ChainShape*>(proxy.fixture->GetShape())->GetChildEdge(&edge, proxy.childIndex);
    return b2Cross(proxy.fixture->GetBody()->GetWorldVector(edge.m_vertex2 - edge.m_vertex1), normal) >= 0;
}

Outline outlineOfCast(const CastShape& shape) {
    return std::visit([](const auto& piece) { return convexOutline(piece); }, shape);
}

bool overlaps(const b2Shape& shape, int32 child, const b2Transform& pose, const b2Fixture& other,
              int32 otherChild) {
    return b2TestOverlap(&shape, child, other.GetShape(), otherChild, pose, other.GetBody()->GetTransform());
}

void testOverlap(const OverlapSearch& search, b2Fixture& a, int32 childA, b2Fixture& b, int32 childB) {
    const bool aDetects = search.wanted(foundOf(a), foundOf(b));
    if ((aDetects || search.wanted(foundOf(b), foundOf(a))) &&
        overlaps(*a.GetShape(), childA, a.GetBody()->GetTransform(), b, childB))
        search.report(foundOf(aDetects ? a : b), foundOf(aDetects ? b : a));
}

} // namespace

void forEachNearby(World& world, Body handle, Vec2 offset, FunctionRef<void(const Nearby&)> visit) {
    b2Body& body = *handle.native();
    b2Transform pose = body.GetTransform();
    pose.p += toBox2d(offset);
    for (b2Fixture* own = body.GetFixtureList(); own; own = own->GetNext()) {
        if (own->IsSensor() || (own->GetType() != b2Shape::e_circle && own->GetType() != b2Shape::e_polygon))
            continue;
        b2AABB bounds;
        own->GetShape()->ComputeAABB(&bounds, pose, 0);
        forEachProxy(world.native, bounds, [&](const b2FixtureProxy& other) {
            if (!other.fixture->IsSensor() && !areKeptApart(body, *other.fixture->GetBody()) &&
                passesFilter(world, *own, *other.fixture))
                if (const std::optional<Nearby> nearby = collide(other, *own->GetShape(), pose))
                    visit(*nearby);
            return true;
        });
    }
}

std::optional<Hit> castRay(const b2World& world, Vec2 from, Vec2 to, FunctionRef<bool(const Hit&)> accepts) {
    struct Caster {
        const b2BroadPhase& broadPhase;
        FunctionRef<bool(const Hit&)> isWanted;
        std::optional<Hit> nearest;

        // NOLINTNEXTLINE(readability-identifier-naming): Box2D names it.
        float RayCastCallback(const b2RayCastInput& ray, int32 id) {
            const auto& proxy = *static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(id));
            b2RayCastOutput output{};
            if (!proxy.fixture->RayCast(&output, ray, proxy.childIndex))
                return ray.maxFraction;
            const Hit hit{foundOf(*proxy.fixture),
                          fromBox2d((1 - output.fraction) * ray.p1 + output.fraction * ray.p2),
                          fromBox2d(output.normal), output.fraction, isBehind(proxy, output.normal)};
            if (!isWanted(hit))
                return -1;
            nearest = hit;
            return output.fraction;
        }
    } caster{world.GetContactManager().m_broadPhase, accepts, {}};

    if (isRay(toBox2d(from), toBox2d(to)))
        caster.broadPhase.RayCast(&caster, {toBox2d(from), toBox2d(to), 1});
    return caster.nearest;
}

std::optional<Hit> castShape(World& world, const CastShape& shape, Vec2 way,
                             FunctionRef<bool(const Hit&)> accepts) {
    const Outline outline = outlineOfCast(shape);
    b2AABB bounds;
    outline.asShape().ComputeAABB(&bounds, unmoved, 0);
    bounds.Combine({bounds.lowerBound + toBox2d(way), bounds.upperBound + toBox2d(way)});
    std::optional<Hit> nearest;
    forEachProxy(world.native, bounds, [&](const b2FixtureProxy& proxy) {
        b2ShapeCastInput input;
        input.proxyA.Set(proxy.fixture->GetShape(), proxy.childIndex);
        input.proxyB.Set(&outline.asShape(), 0);
        input.transformA = proxy.fixture->GetBody()->GetTransform();
        input.transformB = unmoved;
        input.translationB = toBox2d(way);
        b2ShapeCastOutput output{};
        if (!b2ShapeCast(&output, &input) || output.lambda <= 0 ||
            (nearest && output.lambda >= nearest->fraction))
            return true;
        const Hit hit{foundOf(*proxy.fixture), fromBox2d(output.point), fromBox2d(output.normal),
                      output.lambda, isBehind(proxy, output.normal)};
        if (accepts(hit))
            nearest = hit;
        return true;
    });
    return nearest;
}

void forEachOverlapping(World& world, const CastShape& shape, FunctionRef<void(const Found&)> visit) {
    const Outline outline = outlineOfCast(shape);
    b2AABB bounds;
    outline.asShape().ComputeAABB(&bounds, unmoved, 0);
    forEachProxy(world.native, bounds, [&](const b2FixtureProxy& proxy) {
        if (overlaps(outline.asShape(), 0, unmoved, *proxy.fixture, proxy.childIndex))
            visit(foundOf(*proxy.fixture));
        return true;
    });
}

bool isBlocked(World& world, Vec2 from, Vec2 point) {
    const b2RayCastInput ray{toBox2d(from), toBox2d(point), 1};
    if (!isRay(ray.p1, ray.p2))
        return true;
    bool isInTheWay = false;
    forEachProxy(world.native, {b2Min(ray.p1, ray.p2), b2Max(ray.p1, ray.p2)},
                 [&](const b2FixtureProxy& proxy) {
                     const b2Fixture& fixture = *proxy.fixture;
                     b2RayCastOutput hit{};
                     isInTheWay = !fixture.IsSensor() && (fixture.GetType() == b2Shape::e_chain
                                                              ? fixture.RayCast(&hit, ray, proxy.childIndex)
                                                              : fixture.TestPoint(ray.p2));
                     return !isInTheWay;
                 });
    return isInTheWay;
}

std::uint64_t categoryOf(Shape shape) {
    return shape.native()->GetFilterData().categoryBits;
}

int countContactsToCome(World& world, Body body, int most) {
    int count = 0;
    for (b2Fixture* own = body.native()->GetFixtureList(); own; own = own->GetNext())
        forEachProxy(world.native, own->GetAABB(0), [&](const b2FixtureProxy& other) {
            count += passesFilter(world, *own, *other.fixture) ? 1 : 0;
            return count <= most;
        });
    return count;
}

void forEachConvexIn(World& world, Vec2 low, Vec2 high, FunctionRef<bool(const Found&)> isWanted,
                     FunctionRef<void(const Found&, const Convex&)> visit) {
    forEachProxy(world.native, {toBox2d(low), toBox2d(high)}, [&](const b2FixtureProxy& proxy) {
        if (!isWanted(foundOf(*proxy.fixture)))
            return true;
        b2DistanceProxy piece;
        piece.Set(proxy.fixture->GetShape(), proxy.childIndex);
        Convex convex{{}, piece.m_count, piece.m_count == 1 ? piece.m_radius : 0};
        std::transform(piece.m_vertices, piece.m_vertices + piece.m_count, convex.points.begin(),
                       [](b2Vec2 point) { return fromBox2d(point); });
        visit(foundOf(*proxy.fixture), convex);
        return true;
    });
}

bool canOverlap(World& world, const Found& sensor, const Found& other) {
    return passesFilter(world, *sensor.shape.native(), *other.shape.native()) &&
           (!areKeptApart(*sensor.body.native(), *other.body.native()) || world.rules.isMover(sensor.body) ||
            world.rules.isMover(other.body));
}

/// A contact's own "touching" is from before the bodies moved, so each is tested again.
void findOverlapsOfDetector(World&, Body body, const OverlapSearch& search) {
    for (b2ContactEdge* edge = body.native()->GetContactList(); edge; edge = edge->next)
        testOverlap(search, *edge->contact->GetFixtureA(), edge->contact->GetChildIndexA(),
                    *edge->contact->GetFixtureB(), edge->contact->GetChildIndexB());
}

bool findNewOverlaps(World& world, std::size_t detectorCount, const OverlapSearch& search) {
    if (static_cast<std::size_t>(world.native.GetContactCount()) >= detectorCount)
        return false;
    for (b2Contact* contact = world.native.GetContactList(); contact; contact = contact->GetNext())
        if (contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor())
            testOverlap(search, *contact->GetFixtureA(), contact->GetChildIndexA(), *contact->GetFixtureB(),
                        contact->GetChildIndexB());
    return true;
}

/// Box2D makes no contact between bodies that are not dynamic, and has none yet for a frame's new fixtures.
void findOverlapsOfMover(World& world, Body handle, const OverlapSearch& search) {
    b2Body& body = *handle.native();
    for (b2Fixture* own = body.IsEnabled() ? body.GetFixtureList() : nullptr; own; own = own->GetNext())
        for (int32 child = 0; child < own->GetShape()->GetChildCount(); ++child)
            forEachProxy(world.native, own->GetAABB(child), [&](const b2FixtureProxy& other) {
                if ((own->IsSensor() || other.fixture->IsSensor()) &&
                    passesFilter(world, *own, *other.fixture))
                    testOverlap(search, *own, child, *other.fixture, other.childIndex);
                return true;
            });
}

void findOverlapsOf(World& world, Body body, const OverlapSearch& search) {
    findOverlapsOfMover(world, body, search);
}

} // namespace boxwright::engine

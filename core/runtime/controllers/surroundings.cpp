#include "core/runtime/world/box2d_types.h"
#include "core/runtime/world/one_way.h"

#include <boxwright/surroundings.h>

#include <box2d/box2d.h>

#include <tuple>

namespace boxwright {

namespace {

/// The broad phase, unlike b2World::QueryAABB, says which edge of a chain it found.
struct Neighbors {
    bool QueryCallback(int32 proxyId) { // NOLINT(readability-identifier-naming): Box2D names it.
        found.push_back(static_cast<const b2FixtureProxy*>(phase.GetUserData(proxyId)));
        return true;
    }

    const b2BroadPhase& phase;
    std::vector<const b2FixtureProxy*>& found;
};

/// The normal leads from `other` to `own`, which is a circle or a polygon.
std::optional<Touch> collide(const b2FixtureProxy& other, const b2Shape& own, const b2Transform& ownPose) {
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
    return Touch{other.fixture->GetBody(), nullptr, fromBox2d(isSwapped ? -world.normal : world.normal),
                 lerp(fromBox2d(world.points[0]), fromBox2d(world.points[last]), 0.5),
                 std::min(world.separations[0], world.separations[last])};
}

bool mayCollide(b2Fixture& own, b2Fixture& other) {
    b2ContactFilter* filter = own.GetBody()->GetWorld()->GetContactManager().m_contactFilter;
    for (const b2JointEdge* edge = own.GetBody()->GetJointList(); edge; edge = edge->next)
        if (edge->other == other.GetBody() && !edge->joint->GetCollideConnected())
            return false;
    return other.GetBody() != own.GetBody() && !other.IsSensor() &&
           (!filter || filter->ShouldCollide(&own, &other));
}

} // namespace

Vec2 Surroundings::upFor(const b2Body& body) {
    const Vec2 gravity = fromBox2d(body.GetWorld()->GetGravity());
    return length(gravity) > 1e-6 ? -normalized(gravity) : Vec2{0, 1};
}

std::span<const Touch> Surroundings::touches(b2Body& body, Vec2 offset) const {
    constexpr double leastUpward = 0.6;
    constexpr double deepestLanding = 0.03; // m
    m_touches.clear();
    b2Transform pose = body.GetTransform();
    pose.p += toBox2d(offset);
    for (b2Fixture* own = body.GetFixtureList(); own; own = own->GetNext()) {
        if (own->IsSensor() || (own->GetType() != b2Shape::e_circle && own->GetType() != b2Shape::e_polygon))
            continue;
        b2AABB bounds;
        own->GetShape()->ComputeAABB(&bounds, pose, 0);
        m_neighbors.clear();
        Neighbors neighbors{body.GetWorld()->GetContactManager().m_broadPhase, m_neighbors};
        neighbors.phase.Query(&neighbors, bounds);
        for (const b2FixtureProxy* other : neighbors.found) {
            std::optional<Touch> touch =
                mayCollide(*own, *other->fixture) ? collide(*other, *own->GetShape(), pose) : std::nullopt;
            if (!touch)
                continue;
            touch->gap -= dot(offset, touch->normal);
            touch->velocity = fromBox2d(touch->body->GetLinearVelocityFromWorldPoint(toBox2d(touch->point)));
            if (const FixtureOrigin* origin = m_index.find(other->fixture)) {
                const bool isOnTop =
                    dot(touch->normal, fromBox2d(touch->body->GetWorldVector({0, 1}))) > leastUpward;
                if (origin->fixture->oneWay &&
                    !(isOnTop && m_oneWay.decision(*origin, body).value_or(touch->gap > -deepestLanding)))
                    continue;
                touch->fixture = origin->fixture;
                touch->velocity = touch->velocity - leftOf(touch->normal) * origin->fixture->surfaceSpeed;
            }
            m_touches.push_back(*touch);
        }
    }
    return m_touches;
}

std::optional<Touch> Surroundings::ground(b2Body& body, double maxSlope, double reach, Vec2 heading) const {
    constexpr double stride = 0.03; // m. A deep probe would find the sides of things.
    constexpr double asNear = 0.015;
    const Vec2 up = upFor(body);
    for (int probe = 1; (probe - 1) * stride < std::min(reach, 3.0); ++probe) {
        touches(body, up * -std::min(probe * stride, reach));
        std::vector<Touch>& found = m_touches;
        std::erase_if(found,
                      [&](const Touch& touch) { return dot(touch.normal, up) < std::cos(maxSlope) - 1e-4; });
        if (found.empty())
            continue;
        const double nearest = std::ranges::min_element(found, {}, &Touch::gap)->gap;
        return *std::ranges::min_element(found, {}, [&](const Touch& touch) {
            return std::tuple(touch.gap > nearest + asNear, dot(touch.normal, heading), touch.gap);
        });
    }
    return std::nullopt;
}

void Surroundings::dropThrough(const b2Body& body) const {
    m_oneWay.letThrough(body);
}

} // namespace boxwright

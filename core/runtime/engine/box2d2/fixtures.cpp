// Fixtures in Box2D 2.4.
#include "core/runtime/engine/box2d2/world.h"

namespace boxwright::engine {
namespace {

b2Fixture* attach(b2Body& body, b2FixtureDef definition, const b2Shape& shape) {
    definition.shape = &shape;
    return body.CreateFixture(&definition);
}

template <class Convex>
b2Fixture* createPiece(b2Body& body, const b2FixtureDef& definition, const Convex& piece) {
    return attach(body, definition, convexOutline(piece).asShape());
}

b2Fixture* createPiece(b2Body& body, const b2FixtureDef& definition, const ChainPiece& chain) {
    std::vector<b2Vec2> points(chain.points.size());
    std::ranges::transform(chain.points, points.begin(), toBox2d);
    const auto count = static_cast<int32>(points.size());
    b2ChainShape shape;
    if (chain.loop)
        shape.CreateLoop(points.data(), count);
    else
        shape.CreateChain(points.data(), count, toBox2d(chain.previous), toBox2d(chain.next));
    return attach(body, definition, shape);
}

} // namespace

Outline convexOutline(const PolygonPiece& polygon) {
    std::array<b2Vec2, b2_maxPolygonVertices> points;
    std::ranges::transform(polygon.points, points.begin(), toBox2d);
    b2PolygonShape shape;
    shape.Set(points.data(), static_cast<int32>(polygon.points.size()));
    return {shape};
}

Outline convexOutline(const CirclePiece& circle) {
    b2CircleShape shape;
    shape.m_radius = toFloat(circle.radius);
    shape.m_p = toBox2d(circle.center);
    return {shape};
}

std::shared_ptr<const Outline> outlineOf(const Piece& piece) {
    if (const auto* polygon = std::get_if<PolygonPiece>(&piece))
        return std::make_shared<const Outline>(convexOutline(*polygon));
    const auto* circle = std::get_if<CirclePiece>(&piece);
    return circle ? std::make_shared<const Outline>(convexOutline(*circle)) : nullptr;
}

/// With a density, Box2D's own mass computation would abort on small pieces far from the origin.
Shape createFixture(World& world, Body body, const Piece& piece, const FixtureOrigin& origin) {
    const Fixture& fixture = *origin.fixture;
    b2FixtureDef definition;
    definition.friction = toFloat(fixture.friction);
    definition.restitution = toFloat(fixture.restitution);
    definition.restitutionThreshold = toFloat(fixture.restitutionThreshold);
    definition.isSensor = fixture.role != Role::Solid;
    definition.filter.categoryBits = static_cast<uint16>(fixture.category);
    definition.filter.maskBits = static_cast<uint16>(fixture.mask);
    definition.filter.groupIndex = static_cast<int16>(fixture.group);
    b2Fixture* created =
        std::visit([&](const auto& kind) { return createPiece(*body.native(), definition, kind); }, piece);
    world.origins[created] = &origin;
    return created;
}

void destroyFixture(World& world, Shape shape) {
    shape.native()->GetBody()->DestroyFixture(shape.native());
    world.origins.erase(shape.native());
}

/// Its contacts live on, so nothing hears of a parting and a new touch.
Shape reshapeFixture(World&, Shape shape, const Outline& outline) {
    std::visit([&]<class Kind>(const Kind& next) { *static_cast<Kind*>(shape.native()->GetShape()) = next; },
               outline.shape);
    return shape;
}

void refreshBounds(Body body) {
    body.native()->SetTransform(body.native()->GetPosition(), body.native()->GetAngle());
}

void refreshSurfaces(World& world, Body body, Shape only) {
    forEachShape(body, [&](Shape shape) {
        if (const FixtureOrigin* origin = !only || shape == only ? originOf(world, shape) : nullptr) {
            shape.native()->SetFriction(toFloat(origin->fixture->friction));
            shape.native()->SetRestitution(toFloat(origin->fixture->restitution));
        }
    });
    for (b2ContactEdge* edge = body.native()->GetContactList(); edge; edge = edge->next) {
        edge->contact->ResetFriction();
        edge->contact->ResetRestitution();
        edge->contact->SetTangentSpeed(0);
    }
}

const FixtureOrigin* originOf(const World& world, Shape shape) {
    const auto found = world.origins.find(shape.native());
    return found == world.origins.end() ? nullptr : found->second;
}

Piece pieceOf(Shape handle) {
    const b2Shape* shape = handle.native()->GetShape();
    const auto pointsOf = [](const auto* kind) {
        std::vector<Vec2> points;
        for (const b2Vec2 point : std::span<const b2Vec2>(&kind->m_vertices[0], kind->m_count))
            points.push_back(fromBox2d(point));
        return points;
    };
    if (shape->GetType() == b2Shape::e_circle)
        return CirclePiece{shape->m_radius, fromBox2d(static_cast<const b2CircleShape*>(shape)->m_p)};
    if (shape->GetType() == b2Shape::e_polygon)
        return PolygonPiece{pointsOf(static_cast<const b2PolygonShape*>(shape))};
    // A loop ends with its first point again.
    const auto* chain = static_cast<const b2ChainShape*>(shape);
    return ChainPiece{pointsOf(chain), false, fromBox2d(chain->m_prevVertex), fromBox2d(chain->m_nextVertex)};
}

void forEachShape(Body body, FunctionRef<void(Shape)> visit) {
    for (b2Fixture* fixture = body.native()->GetFixtureList(); fixture; fixture = fixture->GetNext())
        visit(fixture);
}

} // namespace boxwright::engine

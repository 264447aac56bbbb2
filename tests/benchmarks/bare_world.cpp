#include "tests/benchmarks/bare_world.h"

namespace boxwright {
namespace {

b2Vec2 bare(Vec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

b2BodyType bare(BodyType type) {
    return type == BodyType::Dynamic     ? b2_dynamicBody
           : type == BodyType::Kinematic ? b2_kinematicBody
                                         : b2_staticBody;
}

} // namespace

const BareWorld::Polygon& BareWorld::polygonOf(const Fixture& fixture) {
    const auto [entry, isNew] = m_polygons.try_emplace(&fixture);
    if (isNew) {
        std::vector<b2Vec2> points;
        for (const Vec2 point : std::get<PolygonPiece>(fixture.piece).points)
            points.push_back(bare(point));
#if BOXWRIGHT_BOX2D == 3
        const b2Hull hull = b2ComputeHull(points.data(), static_cast<int>(points.size()));
        entry->second = b2MakePolygon(&hull, 0);
#else
        entry->second.Set(points.data(), static_cast<int>(points.size()));
#endif
    }
    return entry->second;
}

#if BOXWRIGHT_BOX2D == 3
BareWorld::BareWorld(const Level& level) {
    b2World_SetGravity(m_world.native, bare(level.world.gravity));
    for (const LevelBody& body : level.bodies) {
        b2BodyDef definition = b2DefaultBodyDef();
        definition.type = bare(body.type);
        definition.position = bare(body.position);
        definition.fixedRotation = body.fixedRotation;
        m_bodies.push_back(b2CreateBody(m_world.native, &definition));
        replaceFixtures(m_bodies.size() - 1, body.fixtures);
    }
}

void BareWorld::setVelocity(std::size_t body, Vec2 velocity) {
    b2Body_SetLinearVelocity(m_bodies[body], bare(velocity));
}

void BareWorld::replaceFixtures(std::size_t body, const std::vector<Fixture>& fixtures) {
    for (b2ShapeId old; b2Body_GetShapes(m_bodies[body], &old, 1) > 0;)
        b2DestroyShape(old, true);
    for (const Fixture& fixture : fixtures) {
        b2ShapeDef definition = b2DefaultShapeDef();
        definition.material.friction = static_cast<float>(fixture.friction);
        definition.material.restitution = static_cast<float>(fixture.restitution);
        definition.isSensor = fixture.role != Role::Solid;
        b2CreatePolygonShape(m_bodies[body], &definition, &polygonOf(fixture));
    }
}

void BareWorld::wake(std::size_t body) {
    b2Body_SetAwake(m_bodies[body], true);
}

void BareWorld::step() {
    b2World_Step(m_world.native, 1.0F / 60, 4);
}
#else
BareWorld::BareWorld(const Level& level) {
    m_world.native.SetGravity(bare(level.world.gravity));
    for (const LevelBody& body : level.bodies) {
        b2BodyDef definition;
        definition.type = bare(body.type);
        definition.position = bare(body.position);
        definition.fixedRotation = body.fixedRotation;
        m_bodies.push_back(m_world.native.CreateBody(&definition));
        replaceFixtures(m_bodies.size() - 1, body.fixtures);
    }
}

void BareWorld::setVelocity(std::size_t body, Vec2 velocity) {
    m_bodies[body]->SetLinearVelocity(bare(velocity));
}

void BareWorld::replaceFixtures(std::size_t body, const std::vector<Fixture>& fixtures) {
    while (b2Fixture* old = m_bodies[body]->GetFixtureList())
        m_bodies[body]->DestroyFixture(old);
    for (const Fixture& fixture : fixtures) {
        b2FixtureDef definition;
        definition.shape = &polygonOf(fixture);
        definition.density = 1;
        definition.friction = static_cast<float>(fixture.friction);
        definition.restitution = static_cast<float>(fixture.restitution);
        definition.isSensor = fixture.role != Role::Solid;
        m_bodies[body]->CreateFixture(&definition);
    }
}

void BareWorld::wake(std::size_t body) {
    m_bodies[body]->SetAwake(true);
}

void BareWorld::step() {
    m_world.native.Step(1.0F / 60, 8, 3);
}
#endif

} // namespace boxwright

// A Box2D world as a game has it, for tests that run on both versions of Box2D.
#pragma once
#include <boxwright/native.h>

#include <box2d/box2d.h>

namespace boxwright {

class GameWorld {
public:
    GameWorld(const GameWorld&) = delete;
    GameWorld& operator=(const GameWorld&) = delete;

#if BOXWRIGHT_BOX2D == 3
    GameWorld() {
        const b2WorldDef definition = b2DefaultWorldDef();
        native = b2CreateWorld(&definition);
    }

    ~GameWorld() { b2DestroyWorld(native); }

    /// A dynamic ball of 1 m across.
    b2BodyId addBall(Vec2 at) const {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = b2_dynamicBody;
        body.position = {static_cast<float>(at.x), static_cast<float>(at.y)};
        const b2BodyId made = b2CreateBody(native, &body);
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.enablePreSolveEvents = true;
        const b2Circle circle{{0, 0}, 0.5F};
        b2CreateCircleShape(made, &shape, &circle);
        return made;
    }

    int bodyCount() const { return b2World_GetCounters(native).bodyCount; }

    int jointCount() const { return b2World_GetCounters(native).jointCount; }

    int shapeCount() const { return b2World_GetCounters(native).shapeCount; }

    static Vec2 positionOf(b2BodyId body) { return {b2Body_GetPosition(body).x, b2Body_GetPosition(body).y}; }

    static bool hasUserData(b2BodyId body) { return b2Body_GetUserData(body) != nullptr; }

    b2WorldId native;
#else
    GameWorld() = default;

    /// A dynamic ball of 1 m across.
    b2Body& addBall(Vec2 at) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = {static_cast<float>(at.x), static_cast<float>(at.y)};
        b2Body* made = native.CreateBody(&body);
        b2CircleShape circle;
        circle.m_radius = 0.5F;
        made->CreateFixture(&circle, 1);
        return *made;
    }

    int bodyCount() const { return native.GetBodyCount(); }

    int jointCount() const { return native.GetJointCount(); }

    int shapeCount() const { return native.GetProxyCount(); }

    static Vec2 positionOf(const b2Body& body) { return {body.GetPosition().x, body.GetPosition().y}; }

    static bool hasUserData(b2Body* body) { return body->GetUserData().pointer != 0; }

    b2World native{{0, 0}};
#endif
};

} // namespace boxwright

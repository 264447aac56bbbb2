// What the files of the Box2D 2.4 engine share.
#pragma once
#include "core/runtime/contacts/contact_rules.h"
#include "core/runtime/engine/engine.h"

// By their own names, since Box2D 3 has a box2d.h too, which may come first in the include path.
#include <box2d/b2_body.h>
#include <box2d/b2_chain_shape.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <memory_resource>
#include <unordered_set>

namespace boxwright::engine {

inline b2Vec2 toBox2d(Vec2 vector) {
    return {toFloat(vector.x), toFloat(vector.y)};
}

inline Vec2 fromBox2d(b2Vec2 vector) {
    return {vector.x, vector.y};
}

inline Transform fromBox2d(const b2Transform& transform) {
    return {transform.p.x, transform.p.y, transform.q.c, transform.q.s};
}

inline Found foundOf(b2Fixture& fixture) {
    return {&fixture, fixture.GetBody(), fixture.IsSensor()};
}

struct Outline {
    std::variant<b2PolygonShape, b2CircleShape> shape;

    const b2Shape& asShape() const {
        return std::visit([](const b2Shape& any) -> const b2Shape& { return any; }, shape);
    }
};

Outline convexOutline(const PolygonPiece& polygon);
Outline convexOutline(const CirclePiece& circle);

struct World final : b2ContactListener, b2ContactFilter {
    World(b2World& host, ContactRules& contactRules) : native(host), rules(contactRules) {}

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    /// It is the world's filter only while there is an interruption.
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

    /// A contact before it is solved.
    struct Sample {
        std::array<const FixtureOrigin*, 2> origins;
        b2WorldManifold manifold;
        std::array<b2Vec2, 2> centers; ///< Of mass.
        std::array<b2Transform, 2> poses;
        float approachSpeed = 0;
    };

    b2World& native;
    std::unique_ptr<b2World> owned; ///< Null if the world is the game's.
    ContactRules& rules;
    WorldSettings settings;
    b2ContactListener* gameListener = nullptr;
    Interruption interruption;
    std::pmr::unsynchronized_pool_resource pool; ///< So that entries come and go without allocating.
    std::pmr::unordered_map<const b2Fixture*, const FixtureOrigin*> origins{&pool};
    std::pmr::unordered_map<const b2Contact*, Sample> samples{&pool};
    std::pmr::unordered_set<b2Body*> movableBodies{&pool}; ///< Of the runtime's own.
    std::vector<SolvedContact> solved;
};

/// Calls `visit` with each piece whose bounds meet these, until it returns false. Unlike b2World::QueryAABB,
/// it says which edge of a chain it found.
template <class Visit>
void forEachProxy(const b2World& world, const b2AABB& bounds, const Visit& visit) {
    struct Query {
        const b2BroadPhase& broadPhase;
        const Visit& onProxy;

        bool QueryCallback(int32 id) const { // NOLINT(readability-identifier-naming): Box2D names it.
            return onProxy(*static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(id)));
        }
    } query{world.GetContactManager().m_broadPhase, visit};

    query.broadPhase.Query(&query, bounds);
}

} // namespace boxwright::engine

// What the files of the Box2D 3 engine share.
#pragma once
#include "core/runtime/contacts/contact_rules.h"
#include "core/runtime/engine/box2d3/couplings.h"
#include "core/runtime/engine/engine.h"

#include <box2d/box2d.h>

#include <map>
#include <mutex>

namespace boxwright::engine {

inline b2Vec2 toBox2d(Vec2 vector) {
    return {toFloat(vector.x), toFloat(vector.y)};
}

inline Vec2 fromBox2d(b2Vec2 vector) {
    return {vector.x, vector.y};
}

/// Box2D's own b2MakeRot is off by up to 0.002 rad.
inline b2Rot rotationOf(double angle) {
    return {toFloat(std::cos(angle)), toFloat(std::sin(angle))};
}

/// Within half a turn of 0.
inline double unwound(double angle) {
    return std::remainder(angle, 2 * std::numbers::pi);
}

inline Found foundOf(b2ShapeId shape) {
    return {shape, b2Shape_GetBody(shape), b2Shape_IsSensor(shape)};
}

/// m. Shapes rest at a gap of 0 here, so they count as touching from this far apart.
constexpr float touchingGap = static_cast<float>(-restingGap);

struct Outline {
    std::variant<b2Polygon, b2Circle> shape;
};

Outline convexOutline(const PolygonPiece& polygon);
Outline convexOutline(const CirclePiece& circle);

struct BodyNote {
    Body body;             ///< Tells a note of this body from one of an earlier body with the same index.
    bool maySweep = false; ///< It is one of ours, dynamic, and no bullet.
    bool isSweeping = false;
    bool isKeptAwake = false; ///< By a conveyor.
    std::uint32_t lastScan = 0;
    float reach = 0; ///< m from its origin to the farthest point that it has had.
    b2Vec2 lastPosition{};
    Vec2 velocity; ///< These two are kept here while it is disabled, since Box2D drops them.
    double angularVelocity = 0;
};

struct ShapeNote {
    Shape shape;
    const FixtureOrigin* origin = nullptr;
    b2Vec2 centroid{}; ///< As Box2D took it at creation. It never updates that.
    Shape nextSegment; ///< Of a sensor that is a line.
};

struct World {
    World(b2WorldId host, ContactRules& contactRules) : native(host), rules(contactRules) {}

    BodyNote& noteOf(b2BodyId body);
    ShapeNote& noteOf(b2ShapeId shape);

    /// The body has moved, come back or changed its shapes, so it may have new overlaps.
    void noteChange(b2BodyId body) {
        if (changedBodies.size() < mostChanges)
            changedBodies.push_back(body);
    }

    double stepSeconds() const { return 1.0 / settings.stepRate; }

    struct Force {
        Body body;
        b2Vec2 force;
        float torque;
    };

    struct Load {
        Vec2 force;
        double torque = 0;
    };

    b2WorldId native;
    bool isOwned = false;
    ContactRules& rules;
    WorldSettings settings;
    Box2dCallbacks game;
    Interruption interruption;
    bool isStepping = false;
    bool mayHaveBlownUp = false;
    bool hasKinematicBodies = false;
    std::uint32_t scanCount = 0;
    std::vector<BodyNote> bodyNotes; ///< Both by Box2D's index.
    std::vector<ShapeNote> shapeNotes;
    std::vector<b2BodyId> changedBodies; ///< Since findNewOverlaps(). It is incomplete once it is full.
    std::size_t mostChanges = 0;
    std::vector<Force> forces;
    std::map<Joint, Coupling> couplings;
    std::map<Joint, Load> loads; ///< Of the joints that can break.
    std::vector<SolvedContact> solved;
    std::mutex sightingsMutex;
    std::vector<OneWayDecisions::Visit>
        sightings; ///< Box2D's threads note here each one-way contact that they meet.
    // These three are kept so that a step allocates nothing.
    std::vector<b2ContactData> contactBuffer;
    std::vector<b2ShapeId> shapeBuffer;
    std::vector<b2JointId> jointBuffer;
};

constexpr std::size_t maxWorlds = 128; ///< Box2D's own limit.

/// By Box2D's index of the world. Its mixing callbacks get no context, so they look here.
std::array<World*, maxWorlds>& joinedWorlds();

inline World& worldOf(Body body) {
    return *joinedWorlds()[body.native().world0];
}

// Each of these is valid until it is called again for the same world.
std::span<const b2ContactData> contactsOf(World& world, b2BodyId body);
std::span<const b2ShapeId> shapesOf(World& world, b2BodyId body);
std::span<const b2JointId> jointsOf(World& world, b2BodyId body);

void installCallbacks(World& world);
/// With the number of its material, and whether it is slippery, in its user material id.
b2SurfaceMaterial surfaceOf(const FixtureOrigin& origin);
float frictionBetween(const World& world, b2ShapeId a, b2ShapeId b);
bool needsPreSolve(const World& world, const FixtureOrigin& origin);
// These three follow each b2World_Step.
void updateOneWayDecisions(World& world);
void followMovedBodies(World& world);
void measureContacts(World& world, double seconds, int subSteps);

/// Call for each new or changed shape. Disables the body if a shape that reaches this far could not be made
/// for it.
void keepWithinReach(World& world, b2BodyId body, double reach);

/// Calls `visit` with each shape whose bounds meet these, until it returns false.
void forEachShapeIn(b2WorldId world, b2AABB bounds, FunctionRef<bool(b2ShapeId)> visit);

} // namespace boxwright::engine

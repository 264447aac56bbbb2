// Applies the rules to Box2D 3's contacts from within its callbacks, which may run on several threads.
#include "core/runtime/engine/box2d3/world.h"

#include <utility>

namespace boxwright::engine {
namespace {

// The bits of a user material id.
constexpr int ourMaterialBit = 1 << 30;
constexpr int slipperyBit = 1 << 29;

bool isOurMaterial(int id) {
    return id >> 30 == 1;
}

float mix(const World& world, bool isFriction, float a, int idA, float b, int idB) {
    if (isOurMaterial(idA) || isOurMaterial(idB)) {
        const int oursA = isOurMaterial(idA) ? idA : 0;
        const int oursB = isOurMaterial(idB) ? idB : 0;
        if ((oursA | oursB) & slipperyBit)
            return 0;
        if (const PairTable::Rule* rule =
                world.rules.pairs.find(oursA & ~ourMaterialBit, oursB & ~ourMaterialBit))
            if (const std::optional<double>& value =
                    isFriction ? rule->pair->friction : rule->pair->restitution)
                return toFloat(*value);
    }
    if (const auto ofGame = isFriction ? world.game.friction : world.game.restitution)
        return ofGame(a, idA, b, idB);
    return isFriction ? std::sqrt(a * b) : std::max(a, b);
}

template <bool isFriction, std::size_t worldIndex>
float mixIn(float a, int idA, float b, int idB) {
    return mix(*joinedWorlds()[worldIndex], isFriction, a, idA, b, idB);
}

/// The callbacks get no context, so each world has functions of its own.
template <bool isFriction, std::size_t... indices>
constexpr std::array<b2FrictionCallback*, maxWorlds> mixersFor(std::index_sequence<indices...>) {
    return {mixIn<isFriction, indices>...};
}

/// `normal` leads out of the platform.
bool stopsVisitor(World& world, const ContactSide& platform, Body visitor, const b2Manifold& manifold,
                  Vec2 normal) {
    const OneWayDecisions::Key key{platform.origin->shapeKey(), visitor};
    const OneWayDecisions::Visit* known = world.rules.oneWay.find(key);
    // Continuous collision may ask without a point. The next step then decides.
    if (!known && manifold.pointCount == 0)
        return dot(velocityOf(visitor) - velocityOf(platform.body),
                   transformOf(platform.body).directionToWorld({0, 1})) < 0;
    std::array<TouchPoint, 2> points;
    const auto count = static_cast<std::size_t>(manifold.pointCount);
    for (std::size_t i = 0; i < count; ++i)
        points[i] = {fromBox2d(manifold.points[i].point), manifold.points[i].separation};
    const bool isSolid = known ? known->isSolid
                               : landsOnTop(platform.body, visitor, normal, std::span(points).first(count),
                                            world.stepSeconds());
    const std::scoped_lock lock(world.sightingsMutex);
    world.sightings.push_back({key, platform.body, isSolid, 1});
    return isSolid;
}

bool onPreSolve(b2ShapeId shapeA, b2ShapeId shapeB, b2Manifold* manifold, void* context) {
    World& world = *static_cast<World*>(context);
    const ContactSide a{b2Shape_GetBody(shapeA), originOf(world, shapeA)};
    const ContactSide b{b2Shape_GetBody(shapeB), originOf(world, shapeB)};
    const Vec2 normal = fromBox2d(manifold->normal);
    const bool aStops =
        !a.origin || !a.origin->fixture->oneWay || stopsVisitor(world, a, b.body, *manifold, normal);
    const bool bStops =
        !b.origin || !b.origin->fixture->oneWay || stopsVisitor(world, b, a.body, *manifold, -normal);
    return aStops && bStops && !world.rules.letsPass(a, b) &&
           (!world.game.preSolve || world.game.preSolve(shapeA, shapeB, manifold, world.game.context));
}

bool onFilter(b2ShapeId a, b2ShapeId b, void* context) {
    const World& world = *static_cast<const World*>(context);
    // Two chains never collide, and continuous collision crashes on asking about them.
    if (b2Shape_GetType(a) == b2_chainSegmentShape && b2Shape_GetType(b) == b2_chainSegmentShape)
        return false;
    // Unwinding through Box2D would leave it locked, so the step is only hurried to its end.
    if (world.interruption.isWanted && world.interruption.isWanted())
        return false;
    return !world.game.customFilter || world.game.customFilter(a, b, world.game.context);
}

} // namespace

void installCallbacks(World& world) {
    static constexpr auto frictions = mixersFor<true>(std::make_index_sequence<maxWorlds>());
    static constexpr auto restitutions = mixersFor<false>(std::make_index_sequence<maxWorlds>());
    b2World_SetPreSolveCallback(world.native, onPreSolve, &world);
    b2World_SetCustomFilterCallback(world.native, onFilter, &world);
    b2World_SetFrictionCallback(world.native, frictions.at(world.native.index1 - 1U));
    b2World_SetRestitutionCallback(world.native, restitutions.at(world.native.index1 - 1U));
}

b2SurfaceMaterial surfaceOf(const FixtureOrigin& origin) {
    b2SurfaceMaterial surface = b2DefaultSurfaceMaterial();
    surface.friction = toFloat(origin.fixture->friction);
    surface.restitution = toFloat(origin.fixture->restitution);
    surface.tangentSpeed = toFloat(origin.surfaceSpeed());
    surface.userMaterialId =
        ourMaterialBit | (origin.owner->isSlippery ? slipperyBit : 0) | static_cast<int>(origin.material);
    return surface;
}

float frictionBetween(const World& world, b2ShapeId a, b2ShapeId b) {
    return mix(world, true, b2Shape_GetFriction(a), b2Shape_GetMaterial(a), b2Shape_GetFriction(b),
               b2Shape_GetMaterial(b));
}

bool needsPreSolve(const World& world, const FixtureOrigin& origin) {
    const LevelBody& body = *origin.owner->definition;
    return origin.fixture->oneWay || isSoftPlatform(body) || body.controller || world.game.preSolve;
}

/// The outcome does not depend on the order in which the threads came: a shape is solid if any piece was
/// landed on.
void updateOneWayDecisions(World& world) {
    OneWayDecisions& decisions = world.rules.oneWay;
    for (OneWayDecisions::Visit& visit : decisions.visits())
        visit.contactCount = 0;
    for (const OneWayDecisions::Visit& sighting : world.sightings)
        if (OneWayDecisions::Visit* visit = decisions.find(sighting.key)) {
            visit->isSolid = visit->isSolid || sighting.isSolid;
            ++visit->contactCount;
        } else {
            decisions.add(sighting);
        }
    world.sightings.clear();
    // Box2D does not ask about a sleeper.
    std::erase_if(decisions.visits(), [](const OneWayDecisions::Visit& visit) {
        const auto isThere = [](Body body) { return b2Body_IsValid(body.native()) && isEnabled(body); };
        const Body visitor = visit.key.second;
        return visit.contactCount == 0 && !(isThere(visitor) && isThere(visit.platform) &&
                                            !isAwake(visitor) && !isAwake(visit.platform));
    });
}

} // namespace boxwright::engine

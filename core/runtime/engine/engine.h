// All that the runtime asks of Box2D. The folders box2d2 and box2d3 each implement it, and a build has one.
// A function states what is wanted, and behaves alike on both. None may be called during step(), unless it
// only reads.
#pragma once
#include "core/runtime/engine/engine_types.h"
#include "core/runtime/engine/function_ref.h"

#include <boxwright/casts.h>
#include <boxwright/loaded_level.h>

#include <span>

namespace boxwright {

class ContactRules;

namespace engine {

// The world

struct World;

struct WorldDeleter {
    void operator()(World* world) const;
};

using WorldPointer = std::unique_ptr<World, WorldDeleter>;

/// Takes the callbacks of a world that the game owns, and gives them back at its end.
WorldPointer joinWorld(NativeWorldRef native, ContactRules& rules);
/// Null if Box2D has no room for another.
WorldPointer createWorld(ContactRules& rules);
NativeWorld& nativeOf(World& world);
void configure(World& world, const WorldSettings& settings);
Vec2 gravityOf(const World& world);
Vec2 gravityOn(Body body);
void setGravity(World& world, Vec2 gravity);
/// How many times a step adds gravity to a velocity and then moves the body.
int integrationsPerStep(const World& world);
/// True inside a callback.
bool isLocked(const World& world);
void setInterruption(World& world, Interruption interruption);
#if BOXWRIGHT_BOX2D == 3
void setCallbacks(World& world, const Box2dCallbacks& callbacks);
/// False if the game has destroyed it, or it belongs to another copy of Box2D.
bool exists(b2WorldId world);
bool hasRuntime(b2WorldId world);
#else
void setContactListener(World& world, b2ContactListener* listener);
#endif

void step(World& world);
/// Those of the last step that ContactRules::wantsReport() asked for, in an order that repeats from run to
/// run.
std::span<const SolvedContact> solvedContacts(const World& world);
/// Whether the last step may have left a body that is not isSound().
bool mayHaveBlownUp(const World& world);

// Bodies

/// Without fixtures or mass.
Body createBody(World& world, const BodyDefinition& definition);
/// With its fixtures and joints.
void destroyBody(World& world, Body body);
BodyType typeOf(Body body);
Transform transformOf(Body body);
double angleOf(Body body);
Vec2 velocityOf(Body body);
double angularVelocityOf(Body body);
Vec2 velocityAt(Body body, Vec2 point);
double massOf(Body body);
/// About the center of mass. It is 0 for a body that cannot turn.
double inertiaOf(Body body);
Vec2 localCenterOf(Body body);
double gravityScaleOf(Body body);
bool isAwake(Body body);
bool isEnabled(Body body);
/// For the sum of a body's position, angle and velocities. One that only falls never gets this far, since a
/// float stops counting its steps before.
constexpr float farthestSound = 1e9F;
/// Whether its pose and motion are numbers of a size that Box2D can go on with.
bool isSound(Body body);

/// Wakes nothing.
void setPose(Body body, Vec2 position, double angle);
/// These two wake the body, unless the value is zero.
void setVelocity(Body body, Vec2 velocity);
void setAngularVelocity(Body body, double angularVelocity);
/// Gives a kinematic body the velocities that take it to the pose in one step, the shorter way round.
void aimAt(World& world, Body body, Vec2 position, double angle);
/// It acts through the whole next step.
void applyForce(World& world, Body body, Vec2 force, double torque);
void applyImpulse(Body body, Vec2 impulse, Vec2 point);
/// Call it after any change of fixtures. It keeps the velocity, and only a dynamic body takes the mass.
void applyMass(Body body, const MassSettings& mass);
void setGravityScale(Body body, double scale);
void setAwake(Body body, bool isAwake);
/// The body keeps its velocity, and loses its contacts.
void setEnabled(Body body, bool isEnabled);
/// Wakes what rests on the body, or lies close by it.
void wakeTouching(Body body);
/// Wakes what the body's new solid fixtures reach into.
void wakeOverlapping(Body body);
/// `visit` must not change the world.
void forEachContact(Body body, FunctionRef<void(const Contact&)> visit);

// Fixtures

/// A polygon or circle as Box2D takes it.
struct Outline;
/// Null for a chain.
std::shared_ptr<const Outline> outlineOf(const Piece& piece);

/// At density 0, with the settings of `origin.fixture`. `origin` must live as long as the fixture.
Shape createFixture(World& world, Body body, const Piece& piece, const FixtureOrigin& origin);
void destroyFixture(World& world, Shape shape);
/// Keeps what can be kept of the fixture and its contacts. Call refreshBounds() after the last of a body.
Shape reshapeFixture(World& world, Shape shape, const Outline& outline);
void refreshBounds(Body body);
/// After a change to the friction, material or the like in the origins of the body's fixtures, or of one.
void refreshSurfaces(World& world, Body body, Shape only = {});
/// Null for one that the game made.
const FixtureOrigin* originOf(const World& world, Shape shape);
/// Of one that has an origin.
Piece pieceOf(Shape shape);
/// Newest first. Box2D 3 has a native shape for each segment of a chain. The game's are visited too.
void forEachShape(Body body, FunctionRef<void(Shape)> visit);

// Joints

/// For every kind but a gear. The bodies must have their masses, and be where the level has them.
Joint createJoint(World& world, const JointSettings& joint, Body a, Body b);
Joint createGear(World& world, const JointSettings& gear, Joint first, Joint second);
void destroyJoint(World& world, Joint joint);
std::array<Body, 2> bodiesOf(Joint joint);
/// The game's too. `visit` must not call this again.
void forEachLink(Body body, FunctionRef<void(const Link&)> visit);
std::optional<JointMotor> motorOf(Joint joint);

inline JointMotor motorAtStart(const JointSettings& joint) {
    const bool slides = joint.kind == JointKind::Prismatic;
    return {joint.motor, toFloat(slides ? joint.motorSpeed : joint.motorSpin),
            toFloat((slides ? joint.maxForce : joint.maxTorque).value_or(0))};
}

/// Wakes the bodies if it changes anything.
void setMotor(Joint joint, const JointMotor& motor);
/// Of a motor joint or a friction joint.
void setStrength(Joint joint, double maxForce, double maxTorque);
/// Of the solid circle that turns on a wheel joint or a revolute joint, or 0. On a wheel joint any other body
/// counts as a disc of its inertia.
double wheelRadiusOf(const Link& link);

struct JointLoad {
    double force = 0;  ///< N
    double torque = 0; ///< N·m
};

/// Over the last step, shocks included. Only for a joint whose settings let it break.
JointLoad loadOn(const World& world, Joint joint);

/// A spring that pulls a point of the body to a target, for dragging it. It goes with its first body.
Joint createGrip(World& world, Body body, Vec2 point, double frequency, double dampingRatio, double maxForce);
void moveGrip(Joint grip, Vec2 target);

// Queries

/// Box2D 3 answers none of these inside a callback.
inline bool canQuery(const World& world) {
    return nativeBox2d == Box2dVersion::Box2d2 || !isLocked(world);
}

/// The solid shapes that would touch the body's own circles and polygons if it were moved by `offset`.
void forEachNearby(World& world, Body body, Vec2 offset, FunctionRef<void(const Nearby&)> visit);
/// Of the hits that `accepts` takes, the nearest.
std::optional<Hit> castRay(const NativeWorld& world, Vec2 from, Vec2 to,
                           FunctionRef<bool(const Hit&)> accepts);
/// The shape is in the world already.
std::optional<Hit> castShape(World& world, const CastShape& shape, Vec2 way,
                             FunctionRef<bool(const Hit&)> accepts);
void forEachOverlapping(World& world, const CastShape& shape, FunctionRef<void(const Found&)> visit);
/// Whether the point is inside a solid shape, or a chain lies between it and `from`.
bool isBlocked(World& world, Vec2 from, Vec2 point);
std::uint64_t categoryOf(Shape shape);
/// How many contacts the body would have. It stops counting past `most`.
int countContactsToCome(World& world, Body body, int most);

/// Of the wanted shapes, the pieces whose bounds may meet the rectangle, in their bodies' coordinates.
void forEachConvexIn(World& world, Vec2 low, Vec2 high, FunctionRef<bool(const Found&)> isWanted,
                     FunctionRef<void(const Found&, const Convex&)> visit);
/// Whether filters and joints let a sensor notice the other shape. One of the two can move.
bool canOverlap(World& world, const Found& sensor, const Found& other);

/// `wanted` says whether the first shape detects the second; `report` then gets them if they overlap now.
struct OverlapSearch {
    FunctionRef<bool(const Found& detector, const Found& other)> wanted;
    FunctionRef<void(const Found& detector, const Found& other)> report;
};

/// The two together find every overlap of a sensor, some more than once. Call the first for each body with a
/// sensor or hit shape, and the second for each that is kinematic or animated.
void findOverlapsOfDetector(World& world, Body body, const OverlapSearch& search);
void findOverlapsOfMover(World& world, Body body, const OverlapSearch& search);
/// In place of the first for `detectorCount` bodies, it finds at least the overlaps that have begun since its
/// last call. False, with nothing found, if that would take longer.
bool findNewOverlaps(World& world, std::size_t detectorCount, const OverlapSearch& search);
/// All overlaps of one animated body, as the detector or as the other.
void findOverlapsOf(World& world, Body body, const OverlapSearch& search);

} // namespace engine
} // namespace boxwright

// An exported level as plain data. Units are Box2D's: meters, radians, seconds, kilograms, y up.
#pragma once
#include <boxwright/gameplay.h>
#include <boxwright/hills.h>
#include <boxwright/joint.h>
#include <boxwright/look.h>
#include <boxwright/materials.h>
#include <boxwright/out_of_line.h>
#include <boxwright/path.h>
#include <boxwright/sequence.h>
#include <boxwright/shared_list.h>
#include <boxwright/vec2.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace boxwright {

enum class Box2dVersion { Box2d2, Box2d3 };

struct WorldSettings : GameData {
    Vec2 gravity{0, -10};
    int stepRate = 60;          ///< Steps a second. Below 30, stacks and joints turn soft.
    double pixelsPerMeter = 32; ///< Sizes the images; physics ignores it.
    int velocityIterations = 8;
    int positionIterations = 3;
    bool allowSleep = true;
    bool warmStarting = true;
    bool continuous = true; ///< Without it, fast bodies pass through static ones.
    bool subStepping = false;
    Box2dVersion engine =
        Box2dVersion::Box2d2;   ///< The editor's preview uses it. A game runs on the one it links.
    int subSteps = 4;           ///< Box2D 3 has these in place of the iterations. Below 4, joints stretch.
    Color background = noColor; ///< Behind all layers.
    CameraSettings camera;
    std::optional<double> killY; ///< m. Below it the player respawns, and other bodies are removed.
    bool operator==(const WorldSettings&) const = default;
};

/// A name for one bit of a fixture's `category` and `mask`.
struct LevelCollisionLayer {
    std::string id;
    std::string name;
    int bit = 1; ///< 1 to 15; bit 0 is the built-in layer "default".
    bool operator==(const LevelCollisionLayer&) const = default;
};

/// Convex and counter-clockwise; see safe_polygon.h.
struct PolygonPiece {
    std::vector<Vec2> points;
    bool operator==(const PolygonPiece&) const = default;
};

struct CirclePiece {
    double radius = 0.5;
    Vec2 center;
    bool operator==(const CirclePiece&) const = default;
};

/// Stops what comes from the right of the direction of travel, so a floor runs from right to left.
struct ChainPiece {
    std::vector<Vec2> points;
    bool loop = false;
    Vec2 previous; ///< The ghost points of an open chain: where the surface comes from and goes on to.
    Vec2 next;
    bool operator==(const ChainPiece&) const = default;
};

using Piece = std::variant<PolygonPiece, CirclePiece, ChainPiece>;

enum class Role { Solid, Sensor, Hit, Hurt };

/// What a drawn shape hands to each of its fixtures unchanged.
struct ContactSettings {
    Role role = Role::Solid;
    bool oneWay = false;             ///< Solid only to what lands on it from its body's up side.
    double restitutionThreshold = 1; ///< m/s. Slower impacts do not bounce.
    int group = 0;                   ///< Equal and positive always collide; equal and negative never.
    bool operator==(const ContactSettings&) const = default;
};

struct Fixture : ContactSettings {
    std::string shape; ///< The drawn shape that this is a piece of.
    Piece piece;
    std::string material;
    double friction = 0.6;
    double restitution = 0;
    double surfaceSpeed = 0;
    double traction = 1;
    bool bouncesCharacter = false;
    int category = 1;
    int mask = 0xffff;
    bool tween = false; ///< Of a frame: it goes over into its next form, and touches what lies on the way.
    double speedFactor = 1;
    double rollingResistance = 0;
    bool operator==(const Fixture&) const = default;
};

/// A picture that follows a body. At scale 1, `pixelsPerMeter` of its pixels make a meter.
struct LevelImage {
    std::string id;
    std::string file; ///< Relative in the file; readLevelFile() makes it absolute.
    Vec2 center;      ///< In the body's coordinates.
    double angle = 0;
    Vec2 scale{1, 1}; ///< Negative mirrors.
    double opacity = 1;
    bool smooth = false;      ///< Off keeps pixel art crisp.
    std::optional<Vec2> size; ///< In pixels, upright, if it shows only a part of the file.
    Vec2 corner;              ///< Of that part, in pixels from the file's top left.
    bool rotated = false;     ///< The part lies in the file turned a quarter clockwise.
    double repeat = 1;        ///< How often it stands side by side, around `center`. The last may be cut off.
    bool operator==(const LevelImage&) const = default;
};

/// What a cell of a grid can show.
struct LevelTile {
    std::vector<LevelImage> images; ///< Placed from the cell's corner. Several take turns, as an animation.
    std::vector<double> durations;  ///< s for each of several images.
    bool operator==(const LevelTile&) const = default;
};

/// Cells that stand side by side.
struct TileRun {
    int x = 0; ///< These two are of the first cell.
    int y = 0;
    std::vector<int> cells; ///< 0 is empty, and 1 is the palette's first tile.
    bool operator==(const TileRun&) const = default;
};

/// A layer of a tile map, in its body's coordinates.
struct TileGrid {
    Vec2 corner;       ///< Of the cell (0, 0).
    Vec2 across{1, 0}; ///< These two lead from one cell to the next.
    Vec2 down{0, -1};
    bool leftward = false; ///< Each run is drawn from its last cell to its first.
    SharedList<LevelTile> palette;
    SharedList<TileRun> runs; ///< From back to front. They may overlap.

    Vec2 cornerOf(double x, double y) const { return corner + across * x + down * y; }

    bool operator==(const TileGrid&) const = default;
};

enum class BodyType { Static, Kinematic, Dynamic };

/// What a drawn body hands to the level unchanged.
struct BodySettings : GameData {
    std::string name;
    BodyType type = BodyType::Static;
    bool fixedRotation = false;
    bool bullet = false;
    bool allowSleep = true;
    bool awake = true;
    bool enabled = true;
    bool mirrored = false; ///< Negates the local x of shapes, points and images, which are stored unmirrored.
    Vec2 position;
    double angle = 0;
    Vec2 velocity; ///< Of the center of mass.
    double angularVelocity = 0;
    double linearDamping = 0; ///< 1/s. Above 1 or so, bodies look as if under water.
    double angularDamping = 0;
    double gravityScale = 1;
    double order = 0;      ///< Higher is drawn in front; ties go by id.
    std::string animation; ///< The one that plays at the start; empty for the first.
    OutOfLine<ControllerSettings> controller;
    bool reportsContacts = false; ///< It gets an event when it begins to press on another body.
    double opacity = 1;           ///< These two multiply all that is drawn of it.
    Color tint = untinted;
    std::string parent; ///< A kinematic body that carries it. `position` is in the world, with both at rest.
    bool upright = false;         ///< It goes where its parent takes it, but does not turn with it.
    bool resetsOnRespawn = false; ///< When the player respawns, it is as in the level again.

    bool operator==(const BodySettings&) const = default;
};

/// Dynamic bodies and soft platforms only. Fixtures have no density of their own.
struct MassSettings {
    double mass = 0;
    Vec2 center;        ///< In the body's coordinates.
    double inertia = 0; ///< kg·m², about `center`.
    bool operator==(const MassSettings&) const = default;
};

struct LevelPoint {
    std::string id;
    Vec2 position; ///< In the body's coordinates.
    bool operator==(const LevelPoint&) const = default;
};

/// What a drawn shape has beyond its fixtures.
struct LevelShape : GameData, Trigger {
    std::string id;
    bool enabled = true; ///< At the start. Animator switches it.
    double damage = 0;   ///< These three are a hit shape's.
    Vec2 knockback;      ///< The velocity that it gives, on the axes of its body as that faces.
    double hitStop = 0;  ///< s for which both bodies stand still.

    bool operator==(const LevelShape&) const = default;
};

/// A moment within a frame that tweens. It stands in for all of the frame's fixtures, points and meshes.
struct InBetween {
    std::vector<Fixture> fixtures;
    std::vector<LevelPoint> points;
    std::vector<LevelMesh> meshes;
    bool operator==(const InBetween&) const = default;
};

/// Pressing the button during the frame starts the animation.
struct FrameLink {
    Button button = Button::Action;
    std::string animation;
    auto operator<=>(const FrameLink&) const = default;
};

/// With a mass of 0, the body's own holds.
struct LevelFrame : MassSettings {
    int steps = 1;
    std::vector<Fixture> fixtures; ///< The nth piece of a shape is the same fixture from frame to frame.
    std::vector<LevelImage> images;
    std::vector<LevelPoint> points;
    std::vector<std::string> events;
    std::vector<LevelShape>
        shapes; ///< Only those that differ in this frame from their entry in LevelBody::shapes.
    std::vector<LevelMesh> meshes;
    Vec2 move; ///< m that the body goes during it, as it faces. An axis with 0 is left to physics.
    std::vector<FrameLink> links;
    std::vector<InBetween> inBetweens;     ///< The frame itself and then these share its steps evenly.
    std::vector<InBetween> inBetweensBack; ///< The same, on a ping-pong's way back.
    std::string soundFile; ///< It comes with the first event. Without any, with one that is called "sound".
    bool operator==(const LevelFrame&) const = default;
};

struct LevelAnimation {
    std::string id;
    Repeat mode = Repeat::Loop; ///< Ping-pong plays 0 1 2 1 0 1.
    std::vector<LevelFrame> frames;
    int plays = 0;    ///< How often it runs through; each way of a ping-pong counts. 0 sets no limit.
    std::string next; ///< Follows when it has ended. With this and no limit, it runs through once.
    bool operator==(const LevelAnimation&) const = default;
};

/// Hills that go on to the right of the fixtures that the level has for them.
struct EndlessHills : HillSettings {
    std::string shape;            ///< Further pieces are like this shape's first fixture.
    Vec2 start;                   ///< Of the first hill, in the body's coordinates.
    int ready = 1;                ///< How many hills the level has fixtures for.
    std::string follows;          ///< A body; empty for the first with a controller.
    std::optional<HillLook> look; ///< Without it, further hills are not drawn.

    bool operator==(const EndlessHills&) const = default;
};

struct LevelBody : BodySettings, MassSettings {
    std::string id;
    std::vector<EndlessHills> endless;
    std::vector<LevelShape> shapes;        ///< Only those that have something.
    SharedList<LevelAnimation> animations; ///< The instances of one prefab share theirs.
    std::vector<Fixture> fixtures;
    std::vector<LevelImage> images;
    OutOfLine<LevelPath> path;    ///< Kinematic bodies only.
    std::string shares;           ///< An id in Level::shared, which only a file has.
    std::string layer;            ///< An id in Level::layers; empty for "main".
    SharedList<LevelMesh> meshes; ///< Drawn in this order, under the images. Instances share theirs.
    std::string sharesMeshes;     ///< As `shares`.
    OutOfLine<TileGrid> tiles;    ///< Drawn over the meshes, and under the images.
    bool operator==(const LevelBody&) const;
};

/// Whether it may be the player: a character or a vehicle.
inline bool takesButtons(const BodySettings& body) {
    return body.controller && body.controller->takesButtons();
}

/// Kinematic in the level, but dynamic in Box2D.
inline bool isSoftPlatform(const LevelBody& body) {
    return body.path && body.path->soft;
}

/// A named point or area without physics.
struct LevelMarker : GameData {
    std::string id;
    std::string name;
    Vec2 position;
    double angle = 0;
    std::vector<Vec2> outline; ///< Of an area, in the world.
    bool limitsCamera = false; ///< While the player is in the area, the view stays inside its bounds.

    bool operator==(const LevelMarker&) const = default;
};

/// Where a prefab was placed, and what the designer gave that placing. Its parts have ids such as
/// "instance/child".
struct LevelInstance : GameData {
    std::string id;
    std::string prefab;
    std::string name;
    Vec2 position;
    double angle = 0;
    bool mirrored = false;
    double scale = 1; ///< Its parts have it already.

    bool operator==(const LevelInstance&) const = default;
};

struct LevelContent {
    std::vector<LevelBody> bodies;  ///< In the order of creation, which decides the last bits of the motion.
    std::vector<LevelJoint> joints; ///< Created in this order, but gears last.
    std::vector<LevelMarker> markers;
    std::vector<LevelInstance> instances; ///< Those inside others too.
    std::vector<LevelSequence> sequences;

    bool operator==(const LevelContent&) const = default;
};

struct LevelPrefab : LevelContent {
    std::string id;
    std::string name;

    bool operator==(const LevelPrefab&) const = default;
};

/// Mirrors x, then turns, then moves.
struct Placement {
    Vec2 position;
    double angle = 0;
    bool mirrored = false;

    Vec2 linear(Vec2 vector) const { return rotated({mirrored ? -vector.x : vector.x, vector.y}, angle); }

    Vec2 operator()(Vec2 point) const { return position + linear(point); }

    bool operator==(const Placement&) const = default;
};

/// What several bodies have in common, and a file of version 2 holds once.
struct SharedParts {
    std::string id;
    SharedList<LevelAnimation> animations;
    SharedList<LevelMesh> meshes;

    bool operator==(const SharedParts&) const = default;
};

struct Level : LevelContent {
    WorldSettings world;
    std::vector<LevelMaterial> materials;
    std::vector<LevelPair> materialPairs;
    std::vector<LevelEffect> effects;
    std::vector<LevelCollisionLayer> collisionLayers;
    std::vector<PropertyDefinition> propertyDefinitions;
    std::vector<LevelPrefab> prefabs;
    int version = 1; ///< Of the file's format. writeLevel() leaves out what came with a later one.
    std::vector<SharedParts>
        shared; ///< Only while a file is read or written: readLevel() hands them to the bodies.

    std::vector<LevelLayer> layers;     ///< From back to front.
    std::vector<LevelTexture> textures; ///< The pictures that could be read when it was exported.

    bool operator==(const Level&) const;
};

} // namespace boxwright

#include "core/runtime/format/tables/level_fields.h"

#include "core/runtime/format/tables/frame_fields.h"
#include "core/runtime/format/tables/sequence_fields.h"

#include <boxwright/safe_polygon.h>

#include <array>

namespace boxwright {
namespace {

bool canMove(const BodySettings& body) {
    return body.type != BodyType::Static;
}

bool isSolid(const ContactSettings& settings) {
    return settings.role == Role::Solid;
}

bool isOpen(const ChainPiece& chain) {
    return !chain.loop;
}

bool hasMass(const MassSettings& settings) {
    return settings.mass > 0;
}

/// Shapes reach to maxPieceCoordinate from a center that may lie as far out again.
constexpr double maxFixtureCoordinate = 3 * maxPieceCoordinate;

} // namespace

bool isDynamic(const BodySettings& body) {
    return body.type == BodyType::Dynamic;
}

std::span<const Option> optionsOf(Tag<BodyType>) {
    static constexpr std::array<Option, 3> options{
        {{"static", "Static"}, {"kinematic", "Kinematic"}, {"dynamic", "Dynamic"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Role>) {
    static constexpr std::array<Option, 4> options{
        {{"solid", "Solid"}, {"sensor", "Sensor"}, {"hit", "Hit"}, {"hurt", "Hurt"}}};
    return options;
}

std::span<const Option> optionsOf(Tag<Box2dVersion>) {
    static constexpr std::array<Option, 2> options{{{"box2d2", "Box2D 2.4"}, {"box2d3", "Box2D 3"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<WorldSettings>) {
    using R = WorldSettings;
    return declareFields<R>("world", [](FieldTableBuilder<R>& t) {
        t.add(&R::gravity, "gravity", "Gravity", "Earth's is about -10. Platform games often use -30.")
            .measured(Unit::MetersPerSecondSquared)
            .within(1e4)
            .alwaysWritten();
        t.add(&R::stepRate, "stepRate", "Step rate", "Physics steps a second.")
            .measured(Unit::Hertz)
            .within(1, 1000)
            .alwaysWritten();
        t.add(&R::pixelsPerMeter, "pixelsPerMeter", "Pixels a meter", "How many pixels of art make a meter.")
            .within(0.01, 1e4)
            .alwaysWritten();
        t.add(&R::engine, "engine", "Engine",
              "The Box2D that Play runs on, and that Problems checks for. Choose your game's.")
            .addedIn(2);
        t.add(&R::background, "background", "Background", "The color that a game shows behind all layers.")
            .addedIn(2);
        t.add(&R::killY, "killY", "Kill line",
              "Below this height the player respawns, and other bodies are removed. Clear it for none.")
            .measured(Unit::Meters)
            .within(maxWorldCoordinate)
            .addedIn(2);
        t.add(&R::camera, "camera", "", "How the game follows the player.").addedIn(2);
        t.add(&R::subSteps, "subSteps", "Sub-steps",
              "In Box2D 3, more make contacts and joints firmer, and cost time.")
            .within(1, 64)
            .under("Solver")
            .addedIn(2);
        t.add(&R::velocityIterations, "velocityIterations", "Velocity passes",
              "In Box2D 2.4, more make contacts and joints firmer, and cost time.")
            .within(1, 200)
            .under("Solver");
        t.add(&R::positionIterations, "positionIterations", "Position passes",
              "In Box2D 2.4, more remove overlap sooner, and cost time.")
            .within(1, 200)
            .under("Solver");
        t.add(&R::allowSleep, "allowSleep", "Allow sleep", "Bodies at rest stop costing time.")
            .under("Solver");
        t.add(&R::warmStarting, "warmStarting", "Warm starting",
              "Each step starts from the last one's forces, which steadies stacks.")
            .under("Solver");
        t.add(&R::continuous, "continuous", "Continuous",
              "Keeps fast bodies from passing through static ones.")
            .under("Solver");
        t.add(&R::subStepping, "subStepping", "Sub-stepping",
              "Box2D 2.4 then solves one fast impact a step. For studying collisions.")
            .under("Solver");
        t.include<GameData>();
    });
}

const FieldTable& fieldsOf(Tag<LevelCollisionLayer>) {
    using R = LevelCollisionLayer;
    return declareFields<R>("collision layer", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::name, "name", "Name", "What the editor calls it.");
        t.add(&R::bit, "bit", "Bit", "Its bit in Box2D's filter. Bit 0 is the layer \"default\".")
            .within(1, 15)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<HillSettings>) {
    using R = HillSettings;
    return declareFields<R>("hills", [](FieldTableBuilder<R>& t) {
        t.add(&R::seed, "seed", "Seed", "Each seed gives other hills, and always the same ones.")
            .within(0, 1e9)
            .alwaysWritten();
        t.add(&R::wavelength, "wavelength", "Wavelength", "Shortest and longest hill, from valley to valley.")
            .measured(Unit::Meters)
            .within(1, 1000)
            .alwaysWritten();
        t.add(&R::height, "height", "Height", "Lowest and highest hill.")
            .measured(Unit::Meters)
            .within(0, 100)
            .alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<PolygonPiece>) {
    using R = PolygonPiece;
    return declareFields<R>("polygon", [](FieldTableBuilder<R>& t) {
        t.add(&R::points, "points", "", "Convex and counter-clockwise.")
            .within(maxFixtureCoordinate)
            .required();
    });
}

const FieldTable& fieldsOf(Tag<CirclePiece>) {
    using R = CirclePiece;
    return declareFields<R>("circle", [](FieldTableBuilder<R>& t) {
        t.add(&R::radius, "radius", "", "In meters.").within(0.001, maxPieceCoordinate).required();
        t.add(&R::center, "center", "", "In the body's coordinates.")
            .within(maxFixtureCoordinate)
            .alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<ChainPiece>) {
    using R = ChainPiece;
    return declareFields<R>("chain", [](FieldTableBuilder<R>& t) {
        t.add(&R::points, "points", "", "Solid on the right of travel.")
            .within(maxFixtureCoordinate)
            .required();
        t.add(&R::loop, "loop", "", "Whether the last point joins the first.").alwaysWritten();
        t.add(&R::previous, "previous", "", "The ghost point before the first.")
            .within(maxFixtureCoordinate)
            .alwaysWritten()
            .onlyIf(isOpen);
        t.add(&R::next, "next", "", "The ghost point after the last.")
            .within(maxFixtureCoordinate)
            .alwaysWritten()
            .onlyIf(isOpen);
    });
}

const FieldTable& fieldsOf(Tag<ContactSettings>) {
    using R = ContactSettings;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::role, "role", "Role",
              "Only solid shapes collide and weigh. A sensor reports what enters it; a hit shape reports "
              "meeting a hurt shape.");
        t.add(&R::oneWay, "oneWay", "One-way", "Bodies pass up through it and land on top.").onlyIf(isSolid);
        t.add(&R::restitutionThreshold, "restitutionThreshold", "Bounces above",
              "Slower impacts do not bounce.")
            .measured(Unit::MetersPerSecond)
            .within(0, 1000)
            .under("Surface")
            .onlyIf(isSolid);
        t.add(&R::group, "group", "Group",
              "Shapes of the same positive group always collide, of the same negative group never. 0 is no "
              "group.")
            .within(32767)
            .under("Collision");
    });
}

const FieldTable& fieldsOf(Tag<Fixture>) {
    using R = Fixture;
    return declareFields<R>("fixture", [](FieldTableBuilder<R>& t) {
        t.add(&R::shape, "shape", "", "The id of the drawn shape that it is a piece of.").alwaysWritten();
        t.add(&R::piece, "kind", "", "It decides which further keys there are.").required();
        t.add(&R::material, "material", "", "An id in `materials`.").names(Reference::Material);
        t.add(&R::friction, "friction", "", "Mixed with the other fixture's, unless a pair says otherwise.")
            .within(0, greatestFriction);
        t.add(&R::restitution, "restitution", "", "The share of its speed that a bounce keeps.")
            .within(0, greatestRestitution);
        t.add(&R::surfaceSpeed, "surfaceSpeed", "", "Clockwise.").within(greatestSurfaceSpeed);
        t.add(&R::traction, "traction", "", "For a character.").within(0, 10);
        t.add(&R::bouncesCharacter, "bouncesCharacter", "", "A character bounces off it too.");
        t.add(&R::speedFactor, "speedFactor", "", "For a character.").within(0, 10).addedIn(2);
        t.add(&R::rollingResistance, "rollingResistance", "", "Slows what rolls on it.")
            .within(0, 10)
            .addedIn(2);
        t.include<ContactSettings>();
        t.add(&R::category, "category", "", "The bits of the layers that it is on.").within(0, 0xffff);
        t.add(&R::mask, "mask", "", "The bits of the layers that it collides with.").within(0, 0xffff);
        t.add(&R::tween, "tween", "", "In a frame: it goes over into its next form.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelImage>) {
    using R = LevelImage;
    return declareFields<R>("image", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::file, "file", "File", "The picture, named relative to this file.")
            .names(Reference::File)
            .required();
        t.add(&R::center, "center", "Center", "From the body's origin.")
            .measured(Unit::Meters)
            .within(maxWorldCoordinate);
        t.add(&R::angle, "angle", "Angle", "Added to the body's.")
            .measured(Unit::Radians)
            .within(greatestAngle);
        t.add(&R::scale, "scale", "Scale", "At 1, the world's pixels a meter apply. Negative mirrors.")
            .within(1e4);
        t.add(&R::repeat, "repeat", "Repeat", "How often it stands side by side, as in a fence.")
            .within(0.01, 1e4)
            .addedIn(2);
        t.add(&R::opacity, "opacity", "Opacity", "How much it covers what lies behind.")
            .measured(Unit::Share)
            .within(0, 1);
        t.add(&R::smooth, "smooth", "Smooth", "Blends between pixels. Leave it off for pixel art.");
        t.add(&R::corner, "corner", "", "Of the part shown, in pixels.").within(0, 1e6);
        t.add(&R::size, "size", "", "Of the part shown, upright, in pixels.").within(1, 16384);
        t.add(&R::rotated, "rotated", "", "The part lies in the file turned a quarter clockwise.");
    });
}

const FieldTable& fieldsOf(Tag<BodySettings>) {
    using R = BodySettings;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::name, "name", "Name", "For people; it need not be unique.");
        t.add(&R::type, "type", "Type",
              "Static bodies stay, kinematic ones move as told, dynamic ones fall and collide.")
            .alwaysWritten();
        t.add(&R::position, "position", "Position", "Of the body's origin.")
            .measured(Unit::Meters)
            .within(maxWorldCoordinate)
            .alwaysWritten();
        t.add(&R::angle, "angle", "Angle", "Counter-clockwise.")
            .measured(Unit::Radians)
            .within(greatestAngle);
        t.add(&R::controller, "controller", "Controller",
              "Lets the player steer it, as a character or a vehicle.")
            .onlyIf<R>([](const R& body) { return isDynamic(body) || body.controller; });
        t.add(&R::velocity, "velocity", "Velocity", "At the start.")
            .measured(Unit::MetersPerSecond)
            .within(1e4)
            .under("Motion")
            .onlyIf(canMove);
        t.add(&R::angularVelocity, "angularVelocity", "Spin", "At the start, counter-clockwise.")
            .measured(Unit::RadiansPerSecond)
            .within(1e4)
            .under("Motion")
            .onlyIf(canMove);
        t.add(&R::fixedRotation, "fixedRotation", "Fixed rotation", "Collisions do not turn it.")
            .under("Motion")
            .onlyIf(isDynamic);
        t.add(&R::linearDamping, "linearDamping", "Damping", "Slows its travel, as air or water would.")
            .within(0, 1e4)
            .under("Motion")
            .onlyIf(isDynamic);
        t.add(&R::angularDamping, "angularDamping", "Spin damping", "Slows its spin.")
            .within(0, 1e4)
            .under("Motion")
            .onlyIf(isDynamic);
        t.add(&R::gravityScale, "gravityScale", "Gravity scale", "0 floats; negative rises.")
            .within(1000)
            .under("Motion")
            .onlyIf(isDynamic);
        t.add(&R::bullet, "bullet", "Bullet", "Keeps it from passing through other dynamic bodies at speed.")
            .under("Simulation")
            .onlyIf(isDynamic);
        t.add(&R::allowSleep, "allowSleep", "Allow sleep", "At rest it stops costing time.")
            .under("Simulation")
            .onlyIf(canMove);
        t.add(&R::awake, "awake", "Starts awake", "Asleep, it hangs still until something touches it.")
            .under("Simulation")
            .onlyIf(canMove);
        t.add(&R::enabled, "enabled", "Enabled", "A body that is off is not seen and takes no part.")
            .keyable();
        t.add(&R::resetsOnRespawn, "resetsOnRespawn", "Resets on respawn",
              "When the player respawns, it is back as it began, with all that is joined to it.")
            .under("Simulation")
            .addedIn(2);
        t.add(&R::mirrored, "mirrored", "Mirrored", "Starts facing the other way. The game can switch it.")
            .under("Look")
            .keyable();
        t.add(&R::opacity, "opacity", "Opacity", "Of all that is drawn of it. It collides all the same.")
            .measured(Unit::Share)
            .within(0, 1)
            .under("Look")
            .keyable()
            .addedIn(2);
        t.add(&R::tint, "tint", "Tint", "Multiplies the colors of all that is drawn of it.")
            .under("Look")
            .keyable()
            .addedIn(2);
        t.add(&R::parent, "parent", "Parent",
              "A kinematic body that carries it. Click, then pick it on the canvas.")
            .names(Reference::Body)
            .onlyIf<R>([](const R& body) { return body.type == BodyType::Kinematic || !body.parent.empty(); })
            .addedIn(2);
        t.add(&R::upright, "upright", "Stays upright",
              "It does not turn with its parent, as a cabin on a wheel.")
            .onlyIf<R>([](const R& body) { return !body.parent.empty(); })
            .addedIn(2);
        t.add(&R::reportsContacts, "reportsContacts", "Report contacts",
              "The game gets an event, with the point and the impulse, when it bumps into another body.")
            .under("Simulation")
            .addedIn(2);
        t.add(&R::animation, "animation", "", "The one that plays at the start.").keyable();
        t.add(&R::order, "order", "", "Higher is drawn in front; ties go by id.");
        t.include<GameData>();
    });
}

const FieldTable& fieldsOf(Tag<MassSettings>) {
    using R = MassSettings;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::mass, "mass", "", "In kilograms.").within(0, greatestMass);
        t.add(&R::center, "center", "", "Of mass, in the body's coordinates.")
            .within(maxFixtureCoordinate)
            .alwaysWritten()
            .onlyIf(hasMass);
        t.add(&R::inertia, "inertia", "", "About `center`.")
            .within(0, greatestInertia)
            .alwaysWritten()
            .onlyIf(hasMass);
    });
}

const FieldTable& fieldsOf(Tag<LevelBody>) {
    using R = LevelBody;
    return declareFields<R>("body", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        t.include<BodySettings>();
        t.include<MassSettings>();
        t.add(&R::fixtures, "fixtures", "", "Its convex pieces, circles and chains.").alwaysWritten();
        t.add(&R::images, "images", "", "Drawn in this order, over the shapes.");
        t.add(&R::path, "path", "", "The keys that it moves along.");
        t.add(&R::animations, "animations", "", "Clips of frames, of which one plays at a time.");
        t.add(&R::shares, "shares", "", "The id of the entry in `shared` that has its animations.")
            .addedIn(2);
        t.add(&R::layer, "layer", "", "An id in `layers`.").addedIn(2);
        t.add(&R::meshes, "meshes", "", "Drawn in this order, under the images.").addedIn(2);
        t.add(&R::sharesMeshes, "sharesMeshes", "", "The id of the entry in `shared` that has its meshes.")
            .addedIn(2);
        t.add(&R::tiles, "tiles", "", "Drawn over the meshes, and under the images.").addedIn(2);
        t.add(&R::endless, "endless", "", "Hills that the runtime builds ahead of the player.");
        t.add(&R::shapes, "shapes", "", "What drawn shapes have beyond their fixtures.");
    });
}

const FieldTable& fieldsOf(Tag<LevelShape>) {
    return declareFields<LevelShape>("shape", [](FieldTableBuilder<LevelShape>& t) {
        t.addId(&LevelShape::id);
        t.add(&LevelShape::enabled, "enabled", "Enabled",
              "A shape that is off is not seen and touches nothing.")
            .keyable()
            .addedIn(2);
        t.add(&LevelShape::damage, "damage", "Damage", "The game gets it with each hit.")
            .within(1e9)
            .addedIn(2);
        t.add(&LevelShape::knockback, "knockback", "Knockback",
              "The velocity that a hit gives, as this body faces. Drag its arrow on the canvas.")
            .measured(Unit::MetersPerSecond)
            .within(1000)
            .addedIn(2);
        t.add(&LevelShape::hitStop, "hitStop", "Hit-stop",
              "How long both bodies stand still after a hit. 0.05 to 0.15 s gives a blow weight.")
            .measured(Unit::Seconds)
            .within(0, 10)
            .addedIn(2);
        t.include<GameData>();
        t.include<Trigger>();
    });
}

const FieldTable& fieldsOf(Tag<EndlessHills>) {
    using R = EndlessHills;
    return declareFields<R>("endless hills", [](FieldTableBuilder<R>& t) {
        t.add(&R::shape, "shape", "", "Further pieces are like its first fixture.").required();
        t.include<HillSettings>();
        t.add(&R::start, "start", "", "Of the first hill.").within(maxPieceCoordinate).alwaysWritten();
        t.add(&R::ready, "ready", "", "How many hills have fixtures.").within(1, 1e5).alwaysWritten();
        t.add(&R::follows, "follows", "", "A body's id.");
        t.add(&R::look, "look", "", "For the hills that the body has no meshes for.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelMarker>) {
    using R = LevelMarker;
    return declareFields<R>("marker", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        t.add(&R::name, "name", "", "For people; it need not be unique.");
        t.add(&R::position, "position", "", "In the world.").alwaysWritten();
        t.add(&R::angle, "angle", "", "Counter-clockwise.");
        t.add(&R::outline, "outline", "", "Of an area, in the world.");
        t.add(&R::limitsCamera, "limitsCamera", "Limits camera",
              "While the player is in this area, the game's view stays inside it.")
            .addedIn(2);
        t.include<GameData>();
    });
}

const FieldTable& fieldsOf(Tag<LevelInstance>) {
    using R = LevelInstance;
    return declareFields<R>("instance", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id).allowsSlash = true;
        t.add(&R::prefab, "prefab", "", "The id of the prefab that it was made from.").required();
        t.add(&R::name, "name", "", "For people; it need not be unique.");
        t.add(&R::position, "position", "", "Of the prefab's origin.").alwaysWritten();
        t.add(&R::angle, "angle", "", "Counter-clockwise.");
        t.add(&R::mirrored, "mirrored", "", "From left to right, before it is turned.");
        t.add(&R::scale, "scale", "", "Its parts have it already.");
        t.include<GameData>();
    });
}

const FieldTable& fieldsOf(Tag<LevelContent>) {
    using R = LevelContent;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::bodies, "bodies", "", "In the order of creation.").alwaysWritten();
        t.add(&R::joints, "joints", "", "In the order of creation, but for gears, which come last.")
            .alwaysWritten();
        t.add(&R::markers, "markers", "", "Points and areas for the game to find.");
        t.add(&R::instances, "instances", "",
              "The ids of an instance's parts start with its own and a slash.")
            .addedIn(2);
        t.add(&R::sequences, "sequences", "", "Clocks whose tracks change fields.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelPrefab>) {
    return declareFields<LevelPrefab>("prefab", [](FieldTableBuilder<LevelPrefab>& t) {
        t.writeOneKeyPerLine();
        t.addId(&LevelPrefab::id);
        t.add(&LevelPrefab::name, "name", "", "For people; it need not be unique.");
        t.include<LevelContent>();
    });
}

const FieldTable& fieldsOf(Tag<SharedParts>) {
    return declareFields<SharedParts>("shared parts", [](FieldTableBuilder<SharedParts>& t) {
        t.addId(&SharedParts::id).allowsSlash = true;
        t.add(&SharedParts::animations, "animations", "", "Clips of frames, of which one plays at a time.");
        t.add(&SharedParts::meshes, "meshes", "", "The triangles that are drawn.");
    });
}

const FieldTable& fieldsOf(Tag<Level>) {
    using R = Level;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::world, "world", "", "Gravity, the step rate and the camera.").alwaysWritten();
        t.add(&R::materials, "materials", "", "What shapes are made of.").alwaysWritten();
        t.add(&R::materialPairs, "materialPairs", "", "Rules between two materials.").alwaysWritten();
        t.add(&R::effects, "effects", "", "Particles and sounds that contacts set off.").alwaysWritten();
        t.add(&R::collisionLayers, "collisionLayers", "", "The names of the filter bits.");
        t.add(&R::propertyDefinitions, "propertyDefinitions", "", "The kind and default of each property.");
        t.add(&R::layers, "layers", "", "From back to front.").addedIn(2);
        t.add(&R::textures, "textures", "", "The pictures that could be read at the export.").addedIn(2);
        t.add(&R::shared, "shared", "", "What several bodies have in common.").addedIn(2);
        t.add(&R::prefabs, "prefabs", "", "For a game to spawn.");
        t.include<LevelContent>();
    });
}

} // namespace boxwright

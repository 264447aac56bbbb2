// The field tables of the project format.
#include "core/document/document.h"

#include <boxwright/safe_polygon.h>

#include <array>

namespace boxwright {
namespace {

bool isStatic(const Body& body) {
    return body.type == BodyType::Static;
}

bool canSpin(const Body& body) {
    return isDynamic(body);
}

bool isSolid(const Shape& shape) {
    return shape.role == Role::Solid;
}

/// For a record that is the level's own, plus the keys that this version does not know.
template <class Record, class Base>
const FieldTable& fieldsLike() {
    return declareFields<Record>(fieldsOf(Tag<Base>{}).noun,
                                 [](FieldTableBuilder<Record>& t) { t.template include<Base>(); });
}

} // namespace

const FieldTable& fieldsOf(Tag<World>) {
    return declareFields<World>("world", [](FieldTableBuilder<World>& t) {
        t.include<WorldSettings>();
        t.writeOneKeyPerLine();
    });
}

const FieldTable& fieldsOf(Tag<Material>) {
    return fieldsLike<Material, LevelMaterial>();
}

const FieldTable& fieldsOf(Tag<MaterialPair>) {
    return fieldsLike<MaterialPair, LevelPair>();
}

const FieldTable& fieldsOf(Tag<Effect>) {
    return fieldsLike<Effect, LevelEffect>();
}

const FieldTable& fieldsOf(Tag<CollisionLayer>) {
    return fieldsLike<CollisionLayer, LevelCollisionLayer>();
}

const FieldTable& fieldsOf(Tag<Image>) {
    return fieldsLike<Image, LevelImage>();
}

const FieldTable& fieldsOf(Tag<Shape>) {
    using R = Shape;
    return declareFields<R>("shape", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::geometry, "kind", "", "").required();
        t.add(&R::material, "material", "Material", "Gives the density, friction and bounce.")
            .names(Reference::Material);
        t.add(&R::density, "density", "Density",
              "Overrides the material's. Clear it to follow the material again.")
            .measured(Unit::KilogramsPerSquareMeter)
            .within(0, greatestDensity)
            .under("Surface")
            .onlyIf(isSolid);
        t.add(&R::friction, "friction", "Friction",
              "Overrides the material's. Clear it to follow the material again.")
            .within(0, greatestFriction)
            .under("Surface")
            .onlyIf(isSolid);
        t.add(&R::restitution, "restitution", "Bounce",
              "Overrides the material's restitution. Clear it to follow the material again.")
            .within(0, greatestRestitution)
            .under("Surface")
            .onlyIf(isSolid);
        t.add(&R::surfaceSpeed, "surfaceSpeed", "Surface speed",
              "Overrides the material's conveyor speed. Clear it to follow the material again.")
            .measured(Unit::MetersPerSecond)
            .within(greatestSurfaceSpeed)
            .under("Surface")
            .onlyIf(isSolid);
        t.add(&R::layers, "layers", "On layers",
              "The collision layers that it is on. With none, it is on Default.")
            .names(Reference::CollisionLayer)
            .under("Collision");
        t.add(&R::ignores, "ignores", "Passes through", "The collision layers that it does not touch.")
            .names(Reference::CollisionLayer)
            .under("Collision");
        t.include<ContactSettings>();
        t.include<GameData>();
        t.include<Trigger>();
        t.find("filterTag").onlyIf<R>([](const R& shape) { return shape.role == Role::Sensor; });
    });
}

const FieldTable& fieldsOf(Tag<FramePoint>) {
    return fieldsLike<FramePoint, LevelPoint>();
}

const FieldTable& fieldsOf(Tag<Frame>) {
    using R = Frame;
    return declareFields<R>("frame", [](FieldTableBuilder<R>& t) {
        t.add(&R::duration, "duration", "Duration", "It lasts at least one step.")
            .measured(Unit::Seconds)
            .within(0, 1e5)
            .required();
        t.add(&R::events, "events", "Events",
              "Names that the game hears when the frame begins, with commas between.");
        t.add(&R::art, "art", "", "A fingerprint of the picture.");
        t.add(&R::artCenter, "artCenter", "", "The middle of the picture's visible part.");
        t.add(&R::unmatched, "unmatched", "Needs a check",
              "Its picture was not found again in new art. Clear this once its shapes are right.")
            .onlyIf<R>([](const R& frame) { return frame.unmatched; });
        t.add(&R::points, "points", "", "");
        t.add(&R::images, "images", "", "");
        t.add(&R::shapes, "shapes", "", "");
    });
}

const FieldTable& fieldsOf(Tag<Animation>) {
    using R = Animation;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::mode, "mode", "Repeat",
              "Loop starts over, ping-pong goes back and forth, once stays on the last frame.")
            .alwaysWritten();
        t.add(&R::frames, "frames", "", "").alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<Body>) {
    using R = Body;
    return declareFields<R>("body", [](FieldTableBuilder<R>& t) {
        t.writeOneKeyPerLine();
        t.addId(&R::id);
        t.add(&R::kind, "kind", "", "");
        t.add(&R::prefab, "prefab", "Prefab", "What it is an instance of.")
            .names(Reference::Prefab)
            .onlyIf<R>([](const R& body) { return body.kind == BodyKind::Instance; });
        t.add(&R::text, "text", "Text", "Shown on the canvas, and not exported.")
            .onlyIf<R>([](const R& body) { return body.kind == BodyKind::Note; });
        t.include<BodySettings>();
        t.add(&R::layer, "layer", "", "").names(Reference::Layer);
        t.add(&R::overrides, "overrides", "", "");
        t.add(&R::source, "source", "", "What a linked map has given it.");
        t.add(&R::terrain, "terrain", "Terrain",
              "Merges with the terrain that it touches into one seamless surface.")
            .onlyIf(isStatic);
        t.add(&R::mass, "mass", "Mass", "Overrides what the shapes weigh. Clear it to follow them again.")
            .measured(Unit::Kilograms)
            .within(leastMass, greatestMass)
            .onlyIf(hasMass);
        t.add(&R::center, "center", "Center", "Overrides the center of mass, from the body's origin.")
            .measured(Unit::Meters)
            .within(maxPieceCoordinate)
            .under("Mass distribution")
            .onlyIf(canSpin);
        t.add(&R::inertia, "inertia", "Inertia", "Overrides how hard it is to spin about its center of mass.")
            .measured(Unit::KilogramSquareMeters)
            .within(1e-12, greatestInertia)
            .under("Mass distribution")
            .onlyIf(canSpin);
        t.add(&R::massFollowsFrames, "massFollowsFrames", "Per frame",
              "Each frame weighs what its shapes do. Otherwise the first frame's mass holds.")
            .under("Mass distribution")
            .onlyIf<R>([](const R& body) { return isDynamic(body) && !body.animations.empty(); });
        t.add(&R::path, "path", "", "");
        t.add(&R::animations, "animations", "", "");
        t.add(&R::images, "images", "", "Drawn in this order, over the shapes.");
        t.add(&R::shapes, "shapes", "", "").alwaysWritten().onlyIf<R>([](const R& body) {
            return body.kind == BodyKind::Body;
        });
    });
}

const FieldTable& fieldsOf(Tag<Joint>) {
    return declareFields<Joint>("joint", [](FieldTableBuilder<Joint>& t) {
        t.writeOneKeyPerLine();
        t.addId(&Joint::id);
        t.include<JointSettings>();
    });
}

std::span<const Option> optionsOf(Tag<BodyKind>) {
    static constexpr std::array<Option, 4> options{
        {{"body", "Body"}, {"marker", "Marker"}, {"note", "Note"}, {"instance", "Instance"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Override>) {
    using R = Override;
    return declareFields<R>("override", [](FieldTableBuilder<R>& t) {
        t.add(&R::body, "body", "", "An id in the prefab.");
        t.add(&R::joint, "joint", "", "An id in the prefab.");
        t.add(&R::shape, "shape", "", "Of that body.");
        t.add(&R::key, "key", "", "A key of that part, or properties/NAME.").required();
        t.add(&R::value, "value", "", "").required();
    });
}

const FieldTable& fieldsOf(Tag<MapSource>) {
    return declareFields<MapSource>("source", [](FieldTableBuilder<MapSource>& t) {
        t.add(&MapSource::map, "map", "", "An id in `maps`.").required();
        t.add(&MapSource::tags, "tags", "", "");
        t.add(&MapSource::properties, "properties", "", "Their ids.");
    });
}

const FieldTable& fieldsOf(Tag<LinkedMap>) {
    using R = LinkedMap;
    return declareFields<R>("map", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::file, "file", "", "A Tiled map.").names(Reference::Map).required();
        t.add(&R::pixelsPerMeter, "pixelsPerMeter", "", "").within(0.01, 1e4).alwaysWritten();
        t.add(&R::solidLayers, "solidLayers", "", "Names of the tile layers that are ground.");
    });
}

const FieldTable& fieldsOf(Tag<Prefab>) {
    using R = Prefab;
    return declareFields<R>("prefab", [](FieldTableBuilder<R>& t) {
        t.writeOneKeyPerLine();
        t.addId(&R::id);
        t.add(&R::name, "name", "Name", "What the palette calls it. Games know it by its id, which stays.");
        t.add(&R::bodies, "bodies", "", "In id order.").alwaysWritten();
        t.add(&R::joints, "joints", "", "In id order.");
    });
}

const FieldTable& fieldsOf(Tag<Layer>) {
    return declareFields<Layer>("layer", [](FieldTableBuilder<Layer>& t) {
        t.addId(&Layer::id);
        t.add(&Layer::name, "name", "", "");
        t.add(&Layer::visible, "visible", "", "");
        t.add(&Layer::locked, "locked", "", "");
        t.add(&Layer::exported, "exported", "", "");
    });
}

std::span<const Option> optionsOf(Tag<ExportFormat>) {
    static constexpr std::array options{Option{"level", "Boxwright"}, Option{"rube", "R.U.B.E."}};
    return options;
}

std::span<const Option> optionsOf(Tag<Loader>) {
    static constexpr std::array options{Option{"none", "None"}, Option{"web", "Web"}, Option{"love", "LÖVE"}};
    return options;
}

const FieldTable& fieldsOf(Tag<ExportSettings>) {
    using R = ExportSettings;
    return declareFields<R>("export", [](FieldTableBuilder<R>& t) {
        t.add(&R::file, "file", "", "Where the editor exports to.").names(Reference::Output);
        t.add(&R::format, "format", "Format",
              "R.U.B.E. JSON has loaders in many languages, but no paths, frames or effects.");
        t.add(&R::onSave, "onSave", "On save", "Exports whenever the project is saved.");
        t.add(&R::copyImages, "copyImages", "Copy images",
              "Into a folder beside the level, so that the game needs nothing else.");
        t.add(&R::loader, "loader", "Copy loader",
              "Puts the one file that a web or LÖVE game needs beside the level.");
        t.add(&R::levelVersion, "levelVersion", "",
              "The format version of the exported level. By default it is the project's own.")
            .within(1, levelFormat.version)
            .addedIn(2);
        t.add(&R::prefabs, "prefabs", "",
              "Ids of library prefabs that the game spawns, though the level does not use them.")
            .names(Reference::Prefab)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Document>) {
    using R = Document;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::world, "world", "", "").alwaysWritten();
        t.add(&R::exporting, "export", "", "");
        t.add(&R::libraries, "libraries", "", "Projects whose definitions this one uses.")
            .names(Reference::Library);
        t.add(&R::maps, "maps", "", "Tiled maps that stay linked.");
        t.add(&R::materials, "materials", "", "").alwaysWritten();
        t.add(&R::materialPairs, "materialPairs", "", "An exact pair beats *; of equals, the later holds.");
        t.add(&R::effects, "effects", "", "");
        t.add(&R::collisionLayers, "collisionLayers", "", "");
        t.add(&R::propertyDefinitions, "propertyDefinitions", "", "");
        t.add(&R::prefabs, "prefabs", "", "In id order.");
        t.add(&R::layers, "layers", "", "From back to front.");
        t.add(&R::runs, "runs", "", "");
        t.add(&R::bodies, "bodies", "", "In id order.").alwaysWritten();
        t.add(&R::joints, "joints", "", "In id order.");
    });
}

} // namespace boxwright

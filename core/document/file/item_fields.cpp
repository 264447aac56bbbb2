// The field tables of a project's items, and of what they hold.
#include "core/document/item.h"
#include "core/runtime/format/tables/look_fields.h"

#include <boxwright/safe_polygon.h>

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

/// Messages call every kind a body, after the list that the file has them in. The keys keep a body's order.
template <class Kind, class Declare>
const FieldTable& declareKind(std::string_view key, Declare declareOwn) {
    return declareFields<Kind>("body", [&](FieldTableBuilder<Kind>& t) {
        const FieldTable& body = fieldsOf(Tag<Body>{});
        t.isKind(key);
        t.writeOneKeyPerLine();
        t.addId(&Kind::id);
        declareOwn(t);
        t.borrow(body, "name", &Kind::name);
        t.borrow(body, "type", &Kind::unusedType).label = "";
        t.borrow(body, "position", &Kind::position);
        t.borrow(body, "angle", &Kind::angle);
        t.borrow(body, "mirrored", &Kind::mirrored).under("").isKeyable = false;
        t.borrow(body, "order", &Kind::order);
        t.template include<GameData>();
        t.borrow(body, "layer", &Kind::layer);
        t.borrow(body, "group", &Kind::group);
        t.borrow(body, "hidden", &Kind::hidden);
        if constexpr (std::is_same_v<Kind, Instance>)
            t.add(&Kind::overrides, "overrides", "", "The fields in which it differs from its prefab.");
        t.borrow(body, "source", &Kind::source);
        if constexpr (std::is_same_v<Kind, Tiles>)
            t.add(&Kind::tiles, "tiles", "", "The grid and its palette.").alwaysWritten();
        if constexpr (std::is_base_of_v<Figure, Kind>) {
            t.borrow(body, "images", &Kind::images);
            t.borrow(body, "shapes", &Kind::shapes).isAlwaysWritten = false;
        }
    });
}

} // namespace

const FieldTable& fieldsOf(Tag<Image>) {
    return declareFields<Image>("image", [](FieldTableBuilder<Image>& t) {
        t.include<LevelImage>();
        t.add(&Image::trace, "trace", "", "How its body's shapes were traced from it.").addedIn(2);
    });
}

std::span<const Option> optionsOf(Tag<ShapeUse>) {
    static constexpr std::array<Option, 4> options{{{"auto", "Automatic"},
                                                    {"both", "Art and physics"},
                                                    {"art", "Art only"},
                                                    {"physics", "Physics only"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Shape>) {
    using R = Shape;
    return declareFields<R>("shape", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::geometry, "kind", "", "It decides which further keys there are.").required();
        const auto isHit = +[](const R& shape) { return shape.role == Role::Hit; };
        t.borrow(fieldsOf(Tag<LevelShape>{}), "damage", &R::damage).onlyIf(isHit);
        t.borrow(fieldsOf(Tag<LevelShape>{}), "knockback", &R::knockback).onlyIf(isHit);
        t.borrow(fieldsOf(Tag<LevelShape>{}), "hitStop", &R::hitStop).onlyIf(isHit);
        t.add(&R::tween, "tween", "", "It changes step by step toward its form in the next frame.")
            .addedIn(2);
        t.add(&R::material, "material", "Material", "Gives the density, friction and bounce.")
            .names(Reference::Material);
        t.add(&R::use, "use", "Use",
              "Automatic has physics, and a game draws it if it is solid and its body has no images.")
            .addedIn(2);
        t.borrow(fieldsOf(Tag<LevelShape>{}), "enabled", &R::enabled);
        t.add(&R::tint, "tint", "Tint", "Multiplies the material's colors.").under("Look").addedIn(2);
        t.add(&R::strips, "strips", "Edge strips", "Its edges get the strips of its material.")
            .under("Look")
            .addedIn(2);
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
            .keyable()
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
        t.find("zone").onlyIf<R>([](const R& shape) { return shape.role == Role::Sensor; });
        t.find("filterTag").onlyIf<R>([](const R& shape) {
            return shape.role == Role::Sensor || !shape.onHit.empty();
        });
    });
}

const FieldTable& fieldsOf(Tag<FramePoint>) {
    return declareFields<FramePoint>("point", [](FieldTableBuilder<FramePoint>& t) {
        t.include<LevelPoint>();
        t.add(&FramePoint::tween, "tween", "", "It moves step by step toward its place in the next frame.")
            .addedIn(2);
    });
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
        t.borrow(fieldsOf(Tag<LevelFrame>{}), "soundFile", &R::soundFile);
        t.borrow(fieldsOf(Tag<LevelFrame>{}), "move", &R::move);
        t.borrow(fieldsOf(Tag<LevelFrame>{}), "links", &R::links);
        t.add(&R::art, "art", "", "A fingerprint of the picture.");
        t.add(&R::silhouette, "silhouette", "", "A fingerprint of which pixels are visible.").addedIn(2);
        t.add(&R::sheetDuration, "sheetDuration", "", "What the sheet last gave it.")
            .within(0, 1e5)
            .addedIn(2);
        t.add(&R::artCenter, "artCenter", "", "The middle of the picture's visible part.");
        t.add(&R::unmatched, "unmatched", "Needs a check",
              "Its picture was not found again in new art. Clear this once its shapes are right.")
            .onlyIf<R>([](const R& frame) { return frame.unmatched; });
        t.add(&R::points, "points", "", "Named spots, such as a muzzle.");
        t.add(&R::images, "images", "", "Drawn in this order.");
        t.add(&R::shapes, "shapes", "", "In the body's coordinates.");
    });
}

const FieldTable& fieldsOf(Tag<Animation>) {
    using R = Animation;
    return declareFields<R>("animation", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::mode, "mode", "Repeat",
              "Loop starts over, ping-pong goes back and forth, once stays on the last frame.")
            .alwaysWritten();
        t.borrow(fieldsOf(Tag<LevelAnimation>{}), "plays", &R::plays);
        t.borrow(fieldsOf(Tag<LevelAnimation>{}), "next", &R::next);
        t.add(&R::tag, "tag", "", "What its sheet calls it, if that differs.").addedIn(2);
        t.add(&R::frames, "frames", "", "In the order of playing.").alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<SheetClip>) {
    return declareFields<SheetClip>("clip", [](FieldTableBuilder<SheetClip>& t) {
        t.addId(&SheetClip::id);
        t.add(&SheetClip::order, "order", "", "A fingerprint of its silhouettes, in their order.");
    });
}

const FieldTable& fieldsOf(Tag<ArtSource>) {
    using R = ArtSource;
    return declareFields<R>("sheet", [](FieldTableBuilder<R>& t) {
        t.add(&R::files, "files", "", "One data file, one picture with `cell`, or a series of pictures.")
            .names(Reference::Sheet)
            .required();
        t.add(&R::cell, "cell", "", "In pixels.").within(1, 16384);
        t.add(&R::splitsRows, "splitsRows", "", "Each row of cells is an animation.");
        t.add(&R::pivot, "pivot", "", "As shares of the canvas, from its top left.").within(100);
        t.add(&R::animation, "animation", "", "For the frames that have no tag.");
        t.add(&R::layout, "layout", "", "A fingerprint of the frames' places, durations and tags.");
        t.add(&R::pixels, "pixels", "", "A fingerprint of the pictures.");
        t.add(&R::clips, "clips", "", "The animations that it had.");
    });
}

const FieldTable& fieldsOf(Tag<Body>) {
    using R = Body;
    return declareFields<R>("body", [](FieldTableBuilder<R>& t) {
        t.writeOneKeyPerLine();
        t.addId(&R::id);
        t.isKind("body");
        t.include<BodySettings>();
        t.find("animation")
            .names(Reference::Animation)
            .onlyIf<R>([](const R& body) { return !body.animations.empty(); })
            .label = "Animation";
        t.add(&R::layer, "layer", "", "Without one, it is on the layer `main`.").names(Reference::Layer);
        t.add(&R::group, "group", "", "Items with the same name here are selected together in the editor.")
            .addedIn(2);
        t.add(&R::hidden, "hidden", "", "The editor's canvas does not show it. It is exported all the same.")
            .addedIn(2);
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
        t.add(&R::path, "path", "", "The keys that it moves along.");
        t.add(&R::sheets, "sheets", "", "Where the art of its animations came from.").addedIn(2);
        t.add(&R::animations, "animations", "", "Clips of frames, of which one plays at a time.");
        t.add(&R::images, "images", "", "Drawn in this order, over the shapes.");
        t.add(&R::shapes, "shapes", "", "In the body's coordinates.").alwaysWritten();
    });
}

const FieldTable& fieldsOf(Tag<Marker>) {
    return declareKind<Marker>("marker", [](FieldTableBuilder<Marker>& t) {
        t.borrow(fieldsOf(Tag<LevelMarker>{}), "limitsCamera", &Marker::limitsCamera)
            .onlyIf<Marker>([](const Marker& marker) { return !marker.shapes.empty(); });
    });
}

const FieldTable& fieldsOf(Tag<Note>) {
    return declareKind<Note>("note", [](FieldTableBuilder<Note>& t) {
        t.add(&Note::text, "text", "Text", "Shown on the canvas, and not exported.");
    });
}

const FieldTable& fieldsOf(Tag<Instance>) {
    return declareKind<Instance>("instance", [](FieldTableBuilder<Instance>& t) {
        t.add(&Instance::prefab, "prefab", "Prefab", "What it is an instance of.").names(Reference::Prefab);
        t.add(&Instance::scale, "scale", "Scale", "Of all its parts, with their joints and paths.")
            .within(leastInstanceScale, greatestInstanceScale)
            .addedIn(2);
        t.add(&Instance::phase, "phase", "Phase", "How far its sequences and paths lag behind the clock.")
            .measured(Unit::Seconds)
            .within(greatestPathTime)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Tiles>) {
    return declareKind<Tiles>("tiles", [](FieldTableBuilder<Tiles>& t) { t.addedIn(2); });
}

const FieldTable& fieldsOf(Tag<Override>) {
    using R = Override;
    return declareFields<R>("override", [](FieldTableBuilder<R>& t) {
        t.add(&R::body, "body", "", "An id in the prefab.");
        t.add(&R::joint, "joint", "", "An id in the prefab.");
        t.add(&R::shape, "shape", "", "Of that body.");
        t.add(&R::key, "key", "", "A key of that part, or properties/NAME.").required();
        t.add(&R::field, "field", "",
              "One field inside that key's value, such as jumpHeight or launch/height.")
            .addedIn(2);
        t.add(&R::value, "value", "", "As the file writes that field.").required();
    });
}

const FieldTable& fieldsOf(Tag<MapSource>) {
    return declareFields<MapSource>("source", [](FieldTableBuilder<MapSource>& t) {
        t.add(&MapSource::map, "map", "", "An id in `maps`.").required();
        t.add(&MapSource::tags, "tags", "", "Those that the map has given.");
        t.add(&MapSource::properties, "properties", "", "Their ids.");
    });
}

} // namespace boxwright

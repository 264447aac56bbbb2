// The kinds of item that a level or a prefab holds: bodies, markers, notes, instances and tile layers.
#pragma once
#include "core/document/compiled_once.h"
#include "core/document/id.h"
#include "core/document/paths/path.h"
#include "core/document/shapes/geometry.h"
#include "core/document/shapes/trace_settings.h"
#include "core/runtime/format/tables/frame_fields.h"

namespace boxwright {

enum class ShapeUse {
    Auto, ///< It has physics, and is drawn if it is solid and its body has no images.
    Both,
    Art,
    Physics,
};

struct Shape : ContactSettings, GameData, Trigger {
    ShapeId id;
    Geometry geometry;
    std::string material;          ///< Empty for the default values.
    std::optional<double> density; ///< These four override the material's.
    std::optional<double> friction;
    std::optional<double> restitution;
    std::optional<double> surfaceSpeed;
    std::vector<std::string> layers;  ///< The collision layers that it is on; none means the default one.
    std::vector<std::string> ignores; ///< The layers that it passes through.
    ShapeUse use = ShapeUse::Auto;
    Color tint = untinted;
    bool strips = true;  ///< Whether its edges get the material's.
    bool enabled = true; ///< At the start. If it is off in one frame, it is in all.
    bool tween = false;  ///< In a frame: it changes step by step toward its form in the next.
    double damage = 0;   ///< These three are as in LevelShape.
    Vec2 knockback;
    double hitStop = 0;
    UnknownKeys unknownKeys;
    DECLARE_COMPILED_ONCE(Shape);
};

/// A backdrop is an image on a static body without shapes.
struct Image : LevelImage {
    UnknownKeys unknownKeys;
    OutOfLine<TraceRecord> trace; ///< Set if its body's shapes were traced from it, and follow the art.
    bool operator==(const Image&) const = default;
};

struct FramePoint : LevelPoint {
    UnknownKeys unknownKeys;
    bool tween = false;
    bool operator==(const FramePoint&) const = default;
};

struct Frame {
    double duration = 0.1;
    std::vector<Shape> shapes; ///< Beside the body's own. One id in two frames is one shape.
    std::vector<Image> images;
    std::vector<FramePoint> points;
    std::vector<std::string> events;
    std::string art; ///< A fingerprint of the picture's visible pixels, to find it again in changed art.
    Vec2 artCenter;  ///< The middle of those, in the body's coordinates.
    bool unmatched = false;   ///< Its picture was not found again, so its shapes want checking.
    std::string silhouette;   ///< A fingerprint of which pixels are visible, whatever their colors.
    double sheetDuration = 0; ///< s that the sheet last gave it, or 0.
    Vec2 move;                ///< These three are as in LevelFrame.
    std::vector<FrameLink> links;
    std::string soundFile;
    UnknownKeys unknownKeys;
    bool operator==(const Frame&) const = default;
};

struct Animation {
    std::string id;
    Repeat mode = Repeat::Loop;
    std::vector<Frame> frames;
    UnknownKeys unknownKeys;
    int plays = 0; ///< These two are as in LevelAnimation.
    std::string next;
    std::string tag; ///< What its sheet calls it, if it has been renamed since.

    const std::string& nameInSheet() const { return tag.empty() ? id : tag; }

    bool operator==(const Animation&) const = default;
};

/// An animation that a sheet had when it was last loaded.
struct SheetClip {
    std::string id;
    std::string order; ///< A fingerprint of its silhouettes, in their order.
    bool operator==(const SheetClip&) const = default;
};

/// Where some of a body's art came from, so that it can be loaded again when that changes.
struct ArtSource {
    std::vector<std::string> files; ///< One data file, one picture that is cut into cells, or a series.
    std::optional<Vec2> cell;       ///< In pixels.
    bool splitsRows = false;
    std::optional<Vec2> pivot;         ///< As shares of the canvas, from its top left.
    std::string animation = "default"; ///< For the frames that have no tag.
    std::string layout;                ///< These two are fingerprints of the files as they were.
    std::string pixels;
    std::vector<SheetClip> clips;
    bool operator==(const ArtSource&) const = default;
};

/// One field of one part of an instance.
struct Override {
    std::string body; ///< An id in the prefab; one of these two is set.
    std::string joint;
    std::string shape; ///< Of that body, or empty for the body itself.
    std::string key;   ///< "properties/NAME" stands for one property.
    RawJson value;
    std::string field; ///< Leads on to one field inside that key's value; see field_path.h.

    bool isOfPart(const Override& other) const {
        return body == other.body && joint == other.joint && shape == other.shape;
    }

    bool operator==(const Override&) const = default;
};

/// What a linked map has given a body, and takes back when it is refreshed. The shapes and images that it
/// has given have ids that start with `mapPartPrefix`.
struct MapSource {
    std::string map;
    std::vector<std::string> tags;
    std::vector<std::string> properties;

    bool operator==(const MapSource&) const = default;
};

constexpr std::string_view mapPartPrefix = "tiled:";

/// How an item of any kind is filed.
struct ItemRecord {
    ItemId id;
    std::string layer; ///< Empty for the main one.
    std::string group;
    bool hidden = false;
    OutOfLine<MapSource> source;
    UnknownKeys unknownKeys;
    bool operator==(const ItemRecord&) const = default;
};

/// What an item shows of its own, in its coordinates.
struct Figure {
    std::vector<Shape> shapes;
    std::vector<Image> images;
    bool operator==(const Figure&) const = default;
};

struct Body : BodySettings, ItemRecord, Figure {
    bool terrain = false;
    bool massFollowsFrames = false;
    std::optional<double> mass; ///< These three override what the shapes give.
    std::optional<Vec2> center;
    std::optional<double> inertia;
    OutOfLine<Path> path;
    SharedList<Animation> animations; ///< Copies of a body that is in a table share them.
    std::vector<ArtSource> sheets;
    DECLARE_COMPILED_ONCE(Body);
};

/// For the kinds without physics. A body has members of the same names in its BodySettings.
struct ItemSettings : GameData {
    std::string name;
    Vec2 position;
    double angle = 0;
    bool mirrored = false;
    double order = 0;
    BodyType unusedType =
        BodyType::Static; ///< The file has a "type" for every item, though it means nothing.
    bool operator==(const ItemSettings&) const = default;
};

/// A point for the game to find. With a shape, it is an area.
struct Marker : ItemSettings, ItemRecord, Figure {
    bool limitsCamera = false;
    bool operator==(const Marker&) const = default;
};

/// It is shown on the canvas, and not exported.
struct Note : ItemSettings, ItemRecord, Figure {
    std::string text;
    bool operator==(const Note&) const = default;
};

struct Instance : ItemSettings, ItemRecord {
    std::string prefab;
    std::vector<Override> overrides;
    double scale = 1;
    double phase = 0; ///< Seconds by which its sequences and paths lag.
    bool operator==(const Instance&) const = default;
};

/// A layer of a map. Its tiles are painted in the tool that made the map.
struct Tiles : ItemSettings, ItemRecord {
    TileGrid tiles;
    bool operator==(const Tiles&) const = default;
};

constexpr double leastInstanceScale = 0.01;
constexpr double greatestInstanceScale = 100;

std::span<const Option> optionsOf(Tag<ShapeUse>);
const FieldTable& fieldsOf(Tag<Shape>);
const FieldTable& fieldsOf(Tag<Image>);
const FieldTable& fieldsOf(Tag<FramePoint>);
const FieldTable& fieldsOf(Tag<Frame>);
const FieldTable& fieldsOf(Tag<Animation>);
const FieldTable& fieldsOf(Tag<SheetClip>);
const FieldTable& fieldsOf(Tag<ArtSource>);
const FieldTable& fieldsOf(Tag<Override>);
const FieldTable& fieldsOf(Tag<MapSource>);
const FieldTable& fieldsOf(Tag<Body>);
const FieldTable& fieldsOf(Tag<Marker>);
const FieldTable& fieldsOf(Tag<Note>);
const FieldTable& fieldsOf(Tag<Instance>);
const FieldTable& fieldsOf(Tag<Tiles>);

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

/// One entry of a level's or a prefab's table. Its functions reach what every kind has.
struct ProjectItem {
    using Kinds = std::variant<Body, Marker, Note, Instance, Tiles>;
    Kinds kind;

    ProjectItem(Body body);
    ProjectItem(Marker marker);
    ProjectItem(Note note);
    ProjectItem(Instance instance);
    ProjectItem(Tiles tiles);
    DECLARE_COMPILED_ONCE(ProjectItem);

    template <class Kind>
    bool is() const {
        return std::holds_alternative<Kind>(kind);
    }

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&kind);
    }

    /// It does not compile unless each kind has a visitor, so a new kind cannot be overlooked.
    template <class... Visitors>
    decltype(auto) visit(Visitors... visitors) const {
        return std::visit(Overloaded<Visitors...>{visitors...}, kind);
    }

    template <class... Visitors>
    decltype(auto) visit(Visitors... visitors) {
        return std::visit(Overloaded<Visitors...>{visitors...}, kind);
    }

    const ItemId& id() const;
    ItemId& id();
    const std::string& name() const;
    std::string& name();
    const Vec2& position() const;
    Vec2& position();
    const double& angle() const;
    double& angle();
    const bool& mirrored() const;
    bool& mirrored();
    const double& order() const;
    double& order();
    const std::string& layer() const;
    std::string& layer();
    const std::string& group() const;
    std::string& group();
    const bool& hidden() const;
    bool& hidden();
    const OutOfLine<MapSource>& source() const;
    OutOfLine<MapSource>& source();
    const GameData& gameData() const;
    GameData& gameData();

    /// Null for tiles, and for an instance, which has only what its prefab has.
    const Figure* figure() const;
    Figure* figure();
    /// Those of the figure, if it has one.
    const std::vector<Shape>& shapes() const;
    const std::vector<Image>& images() const;

    /// The table of its kind, and the struct which that describes.
    const FieldTable& fields() const;
    const void* record() const;
    void* record();

    /// From now on, copies share the frames or the cells. A table calls it.
    void share();
};

inline bool overridesMaterial(const Shape& shape) {
    return shape.density || shape.friction || shape.restitution || shape.surfaceSpeed;
}

inline bool hasPhysics(const Shape& shape) {
    return shape.use != ShapeUse::Art;
}

/// Whether a game sees it.
inline bool isDrawn(const Shape& shape, bool bodyHasImages) {
    return shape.use == ShapeUse::Auto ? shape.role == Role::Solid && !bodyHasImages
                                       : shape.use != ShapeUse::Physics;
}

inline Affine transformOf(Vec2 position, double angle, bool isMirrored) {
    Affine transform = Affine::pose(position, angle);
    if (isMirrored)
        transform.xAxis = -transform.xAxis;
    return transform;
}

inline Affine transformOf(const BodySettings& body) {
    return transformOf(body.position, body.angle, body.mirrored);
}

inline Affine transformOf(const BodySettings& body, const PathPose& pose) {
    return transformOf(body.position + pose.offset, body.angle + pose.angle, body.mirrored);
}

inline Affine transformOf(const ProjectItem& item) {
    return transformOf(item.position(), item.angle(), item.mirrored());
}

inline bool isTerrain(const Body& body) {
    return body.terrain && body.type == BodyType::Static && !body.path && body.parent.empty() &&
           !(body.mirrored && !body.animations.empty());
}

/// Sensors and one-way shapes have no surface to share.
inline bool mergesAsTerrain(const Body& body, const Shape& shape) {
    return isTerrain(body) && body.enabled && shape.enabled && shape.role == Role::Solid && !shape.oneWay;
}

inline bool hasMass(const Body& body) {
    return isDynamic(body) || (body.path && body.path->soft);
}

inline bool isAnimated(const ProjectItem& item) {
    return item.is<Body>() && !item.as<Body>()->animations.empty();
}

inline bool isDrawnBefore(const ProjectItem& a, const ProjectItem& b) {
    return a.order() != b.order() ? a.order() < b.order() : a.id() < b.id();
}

inline const std::string& nameOf(const Body& body) {
    return body.name.empty() ? body.id.text : body.name;
}

inline const std::string& nameOf(const ProjectItem& item) {
    return item.name().empty() ? item.id().text : item.name();
}

} // namespace boxwright

// A project as a value. It may hold wrong values, so that it opens and can be mended; baking refuses those.
#pragma once
#include "core/document/compiled_once.h"
#include "core/document/paths/path.h"
#include "core/document/shapes/geometry.h"
#include "core/document/table.h"
#include "core/runtime/format/frame_fields.h"
#include "core/runtime/format/record_file.h"

#include <boxwright/problem.h>

#include <set>

namespace boxwright {

/// The collision layer that every project has, as bit 0.
inline const std::string defaultLayer = "default";

struct World : WorldSettings {
    UnknownKeys unknownKeys;
    bool operator==(const World&) const = default;
};

struct Material : LevelMaterial {
    UnknownKeys unknownKeys;
    bool operator==(const Material&) const = default;
};

struct MaterialPair : LevelPair {
    UnknownKeys unknownKeys;

    bool operator==(const MaterialPair&) const = default;
};

struct Effect : LevelEffect {
    UnknownKeys unknownKeys;

    bool operator==(const Effect&) const = default;
};

struct CollisionLayer : LevelCollisionLayer {
    UnknownKeys unknownKeys;
    bool operator==(const CollisionLayer&) const = default;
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
    UnknownKeys unknownKeys;
    DECLARE_COMPILED_ONCE(Shape);
};

/// A backdrop is an image on a static body without shapes.
struct Image : LevelImage {
    UnknownKeys unknownKeys;
    bool operator==(const Image&) const = default;
};

struct FramePoint : LevelPoint {
    UnknownKeys unknownKeys;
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
    bool unmatched = false; ///< Its picture was not found again, so its shapes want checking.
    UnknownKeys unknownKeys;
    bool operator==(const Frame&) const = default;
};

struct Animation {
    std::string id;
    Repeat mode = Repeat::Loop;
    std::vector<Frame> frames;
    UnknownKeys unknownKeys;
    bool operator==(const Animation&) const = default;
};

/// One field of one part of an instance.
struct Override {
    std::string body; ///< An id in the prefab; one of these two is set.
    std::string joint;
    std::string shape; ///< Of that body, or empty for the body itself.
    std::string key;   ///< "properties/NAME" stands for one property.
    RawJson value;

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

/// A Tiled map, and how it was imported. The ids of its bodies and layers start with its own.
struct LinkedMap {
    std::string id;
    std::string file;
    double pixelsPerMeter = 32;
    std::vector<std::string> solidLayers; ///< Names of tile layers.

    bool operator==(const LinkedMap&) const = default;
};

/// Markers, notes and instances are kept as bodies, so that every tool works on them. A marker with a shape
/// is an area.
enum class BodyKind { Body, Marker, Note, Instance };

struct Body : BodySettings {
    BodyId id;
    BodyKind kind = BodyKind::Body;
    bool terrain = false;
    bool massFollowsFrames = false;
    std::string layer;  ///< Empty for the main one.
    std::string text;   ///< Of a note.
    std::string prefab; ///< Of an instance.
    std::vector<Override> overrides;
    std::optional<double> mass; ///< These three override what the shapes give.
    std::optional<Vec2> center;
    std::optional<double> inertia;
    std::vector<Shape> shapes;
    std::vector<Image> images;
    OutOfLine<Path> path;
    SharedList<Animation> animations; ///< Copies of a body that is in a table share them.
    OutOfLine<MapSource> source;
    UnknownKeys unknownKeys;
    DECLARE_COMPILED_ONCE(Body);
};

/// Its anchors and axis are mirrored with their bodies, as shapes are.
struct Joint : JointSettings {
    JointId id;
    UnknownKeys unknownKeys;

    bool operator==(const Joint&) const = default;
};

enum class Button { Left, Right, Up, Down, Jump, Action };

/// The buttons that are held from a step on.
struct HeldButtons {
    int step = 0;
    std::vector<Button> held;

    bool operator==(const HeldButtons&) const = default;
};

/// Inputs with which `body` enters a sensor of `sensor` within `seconds`.
struct SavedRun {
    std::string id;
    std::string body;
    std::string sensor;
    double seconds = 60;
    std::vector<HeldButtons> input;

    bool operator==(const SavedRun&) const = default;
};

enum class ExportFormat { Level, Rube };
enum class Loader { None, Web, Love };

/// How the project is exported. The command line takes only the last two, and has options for the rest.
struct ExportSettings {
    std::string file; ///< Empty until it is chosen.
    ExportFormat format = ExportFormat::Level;
    bool onSave = false;
    bool copyImages = false;
    Loader loader = Loader::None;    ///< To copy beside the level.
    std::optional<int> levelVersion; ///< Read it through levelVersionOf().
    std::vector<std::string>
        prefabs; ///< Those of libraries that the game spawns, though the level does not use them.

    bool operator==(const ExportSettings&) const = default;
};

struct Content {
    Table<Body> bodies;
    Table<Joint> joints;

    bool operator==(const Content&) const = default;
};

/// Its origin is where an instance's position is.
struct Prefab : Content {
    PrefabId id;
    std::string name;
    UnknownKeys unknownKeys;

    bool operator==(const Prefab&) const = default;
};

inline const std::string mainLayer = "main";

struct Layer {
    std::string id;
    std::string name;
    bool visible = true;
    bool locked = false;
    bool exported = true;

    bool operator==(const Layer&) const = default;
};

/// What a project can take from a library.
struct Definitions {
    std::vector<Material> materials; ///< In the palette's order.
    std::vector<MaterialPair> materialPairs;
    std::vector<Effect> effects;
    std::vector<CollisionLayer> collisionLayers;
    std::vector<PropertyDefinition> propertyDefinitions;
    Table<Prefab> prefabs;

    DECLARE_COMPILED_ONCE(Definitions);
};

struct Library : Definitions {
    std::string file;
};

/// A project's libraries as they were read, and theirs. Of two definitions with one id, the later holds.
struct Linked {
    std::vector<Library> libraries;
    std::vector<std::string> files; ///< Also those that could not be read.
    Problems problems;
    /// Set if the libraries' prefabs are withheld, since they would take the level past its limits.
    std::shared_ptr<const Linked> withPrefabs;
};

enum class Side { Ours, Theirs };

struct ConflictedVersions;

/// The conflicts that a merge has left in a project. While one is open, the document has our side of it.
struct Conflicts {
    std::shared_ptr<const ConflictedVersions> versions; ///< Null once none is open.
    std::vector<std::optional<Side>> choices; ///< One for each conflict, and empty while it is open.

    bool operator==(const Conflicts&) const = default;
};

/// While a prefab is open, the document's bodies and joints are the prefab's, and the level's wait here.
struct SetAside : Content {
    PrefabId openPrefab;

    bool operator==(const SetAside&) const = default;
};

/// Travels with a document, but is no part of the project.
template <class T>
struct Unsaved {
    T value;

    bool operator==(const Unsaved&) const { return true; }
};

enum class Reach { ThisFrame, SelectedFrames, AllFrames };

/// The frame that the designer is working on. It is no part of the project: it is not saved, and documents
/// that differ only in it are equal. It travels with the document so that a ShapeScope names the right shapes
/// in any snapshot.
struct Focus {
    BodyId body;
    std::size_t animation = 0;
    std::size_t frame = 0;
    std::set<std::size_t> selected;
    Reach reach = Reach::ThisFrame; ///< Of an edit to a frame's shapes and points.

    bool operator==(const Focus&) const { return true; }
};

struct Document : Definitions, Content {
    int version = projectFormat.version; ///< Of its file's format. Saving raises it if a key needs that.
    World world;
    std::vector<std::string> libraries;
    std::vector<LinkedMap> maps;
    std::vector<SavedRun> runs;
    ExportSettings exporting;
    std::vector<Layer> layers; ///< From back to front.
    Unsaved<std::shared_ptr<const Linked>> linked;
    Unsaved<std::string> currentLayer; ///< For new bodies.
    std::optional<SetAside> setAside;
    Focus focus;
    UnknownKeys unknownKeys;
    std::vector<UnreadRecord> unread;
    Conflicts conflicts;
    DECLARE_COMPILED_ONCE(Document);
};

const FieldTable& fieldsOf(Tag<World>);
const FieldTable& fieldsOf(Tag<Material>);
const FieldTable& fieldsOf(Tag<MaterialPair>);
const FieldTable& fieldsOf(Tag<Effect>);
const FieldTable& fieldsOf(Tag<CollisionLayer>);
const FieldTable& fieldsOf(Tag<Shape>);
const FieldTable& fieldsOf(Tag<Image>);
const FieldTable& fieldsOf(Tag<FramePoint>);
const FieldTable& fieldsOf(Tag<Frame>);
const FieldTable& fieldsOf(Tag<Animation>);
const FieldTable& fieldsOf(Tag<Body>);
const FieldTable& fieldsOf(Tag<Joint>);
const FieldTable& fieldsOf(Tag<Override>);
const FieldTable& fieldsOf(Tag<MapSource>);
const FieldTable& fieldsOf(Tag<LinkedMap>);
const FieldTable& fieldsOf(Tag<Prefab>);
const FieldTable& fieldsOf(Tag<Layer>);
const FieldTable& fieldsOf(Tag<HeldButtons>);
const FieldTable& fieldsOf(Tag<SavedRun>);
const FieldTable& fieldsOf(Tag<ExportSettings>);
std::span<const Option> optionsOf(Tag<ExportFormat>);
std::span<const Option> optionsOf(Tag<Loader>);
std::span<const Option> optionsOf(Tag<Button>);
std::span<const Option> optionsOf(Tag<BodyKind>);
const FieldTable& fieldsOf(Tag<Document>);

// Definitions are looked up only through these, which also search the libraries. They return null for an
// unknown id.
const Material* findMaterial(const Document& document, std::string_view id);
const CollisionLayer* findCollisionLayer(const Document& document, std::string_view id);

const Effect* findEffect(const Document& document, std::string_view id);
/// The rule that holds between two materials, either of which may be "*".
const MaterialPair* findPair(const Document& document, std::string_view a, std::string_view b);
std::vector<Material> materialsOf(const Document& document);
std::vector<MaterialPair> pairsOf(const Document& document);
std::vector<Effect> effectsOf(const Document& document);
/// A layer whose bit a library's has taken gets a free one.
std::vector<CollisionLayer> collisionLayersOf(const Document& document);
const PropertyDefinition* findPropertyDefinition(const Document& document, std::string_view id);
std::vector<PropertyDefinition> propertyDefinitionsOf(const Document& document);
const Prefab* findPrefab(const Document& document, std::string_view id);
std::vector<Prefab> prefabsOf(const Document& document);

/// The main layer is there even if the project lists none.
const Layer& layerOf(const Document& document, const Body& body);
/// An empty id stands for the main one.
const Layer& layerCalled(const Document& document, const std::string& id);
/// From 0 at the back.
std::size_t layerRank(const Document& document, const Body& body);

inline bool overridesMaterial(const Shape& shape) {
    return shape.density || shape.friction || shape.restitution || shape.surfaceSpeed;
}

/// The shape's material with its overrides applied.
LevelMaterial materialOf(const Document& document, const Shape& shape);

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

inline bool isTerrain(const Body& body) {
    return body.terrain && body.type == BodyType::Static && !body.path && body.kind == BodyKind::Body &&
           !(body.mirrored && !body.animations.empty());
}

inline bool hasMass(const Body& body) {
    return body.kind == BodyKind::Body && (isDynamic(body) || (body.path && body.path->soft));
}

inline bool isDrawnBefore(const Body& a, const Body& b) {
    return a.order != b.order ? a.order < b.order : a.id < b.id;
}

inline const std::string& nameOf(const Body& body) {
    return body.name.empty() ? body.id.text : body.name;
}

/// Takes a picture's pixels, y up and from its center, to its body's coordinates.
Affine transformOf(const Image& image, const WorldSettings& world);

/// What differs between two documents. Edits, undo and opening a file all report this.
struct Changes {
    TableChanges<Body> bodies;
    TableChanges<Joint> joints;
    bool definitions = false;      ///< Anything but the bodies and joints.
    bool affectsAllBodies = false; ///< Of those, the prefabs, libraries or layers.

    std::vector<BodyId> refocused; ///< Unchanged bodies that may show another frame now.

    /// Whether the project is the same.
    bool empty() const { return bodies.empty() && joints.empty() && !definitions; }

    /// Whether it also shows the same frames.
    bool looksTheSame() const { return empty() && refocused.empty(); }
};

Changes changesBetween(const Document& before, const Document& after);

} // namespace boxwright

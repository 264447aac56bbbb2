// A project as a value. It may hold wrong values, so that it opens and can be mended; baking refuses those.
#pragma once
#include "core/document/item.h"
#include "core/document/table.h"
#include "core/document/timeline/sequence.h"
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

struct ClassPrefab {
    std::string className;
    std::string prefab; ///< Empty keeps its objects as they are.
    bool operator==(const ClassPrefab&) const = default;
};

/// A map of Tiled or LDtk, and how it was imported. The ids of its bodies and layers start with its own.
struct LinkedMap {
    std::string id;
    std::string file;
    double pixelsPerMeter = 32;
    std::vector<std::string>
        solidLayers; ///< These three name tile layers, or IntGrid values as "layer/value".
    std::vector<std::string> oneWayLayers;
    std::vector<std::string> sensorLayers;
    std::vector<std::string> levels; ///< None stands for all.
    std::vector<ClassPrefab> prefabs;
    bool matchesPrefabs = false;    ///< A class that `prefabs` lacks becomes the prefab of its name.
    std::vector<std::string> parts; ///< Its other files, such as tilesets.
    std::string fingerprint;        ///< Of all its files, as they were last read.
    Vec2 offset;                    ///< By which the designer has moved it.

    bool operator==(const LinkedMap&) const = default;
};

/// Its anchors and axis are mirrored with their bodies, as shapes are.
struct Joint : JointSettings {
    JointId id;
    UnknownKeys unknownKeys;

    bool operator==(const Joint&) const = default;
};

/// The buttons that are held from a step on.
struct HeldButtons {
    int step = 0;
    std::vector<Button> held;
    double axis = 0;

    bool operator==(const HeldButtons&) const = default;
};

struct CounterValue {
    std::string name;
    double value = 0;

    bool operator==(const CounterValue&) const = default;
};

/// Inputs with which all that it expects comes about within `seconds`.
struct SavedRun {
    std::string id;
    std::string body; ///< It enters a sensor of `sensor`.
    std::string sensor;
    double seconds = 60;
    std::vector<HeldButtons> input;
    bool finishes = false;
    std::string counter; ///< It comes to `value`.
    double value = 0;
    std::vector<CounterValue> counters; ///< At the start.
    std::vector<Vec2> trail;            ///< Where the player was when it was saved, four times a second.

    bool expectsEntering() const { return !sensor.empty() || (!finishes && counter.empty()); }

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

/// What the level has, and each prefab.
struct Content {
    Table<ProjectItem> items; ///< The file lists them under "bodies".
    Table<Joint> joints;
    Table<Sequence> sequences;

    bool operator==(const Content&) const = default;
};

/// These give null for an item of another kind, and for an unknown id.
const Body* findBody(const Content& content, const ItemId& id);
const Instance* findInstance(const Content& content, const ItemId& id);

/// Each sequence counts as one more.
std::size_t trackCountOf(const Content& content);

/// In id order.
template <class Kind>
std::vector<std::reference_wrapper<const Kind>> itemsOfKind(const Content& content) {
    std::vector<std::reference_wrapper<const Kind>> found;
    for (const ProjectItem& item : content.items)
        if (const Kind* kind = item.as<Kind>())
            found.emplace_back(*kind);
    return found;
}

/// Each calls `change` on a copy that then takes the item's place. An item of another kind is left alone.
void editBody(Content& content, const ItemId& id, const std::function<void(Body&)>& change);
void editInstance(Content& content, const ItemId& id, const std::function<void(Instance&)>& change);
void editFigure(Content& content, const ItemId& id, const std::function<void(Figure&)>& change);

/// A field of one part that every instance shows first. Those with one label are set together.
struct PrefabSetting {
    std::string label;
    std::string body; ///< These five are as in Override.
    std::string joint;
    std::string shape;
    std::string key;
    std::string field;

    Override target() const { return {body, joint, shape, key, {}, field}; }

    bool operator==(const PrefabSetting&) const = default;
};

/// Its origin is where an instance's position is.
struct Prefab : Content {
    PrefabId id;
    std::string name;
    bool floats = false; ///< It is placed at the cursor, and not on the ground below.
    std::vector<PrefabSetting> settings;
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
    Vec2 parallax{1, 1}; ///< These four are as in LayerLook.
    Vec2 repeat;
    Color tint = untinted;
    double opacity = 1;

    LayerLook look() const { return {parallax, repeat, tint, opacity}; }

    bool operator==(const Layer&) const = default;
};

/// What a project can take from a library.
struct Definitions {
    std::vector<Material> materials;
    std::vector<MaterialPair> materialPairs;
    std::vector<Effect> effects;
    std::vector<CollisionLayer> collisionLayers;
    std::vector<PropertyDefinition> propertyDefinitions;
    Table<Prefab> prefabs;

    DECLARE_COMPILED_ONCE(Definitions);
};

struct Library : Definitions {
    std::string file;
    double pixelsPerMeter = 32; ///< That its pictures are scaled for.
};

/// A project's libraries as they were read, and theirs. Of two definitions with one id, the later holds.
struct Linked {
    std::vector<Library> libraries;
    std::vector<std::string> files; ///< Also those that could not be read.
    Problems problems;
    /// Set if the libraries' prefabs are withheld, since they would take the level past its limits.
    std::shared_ptr<const Linked> withPrefabs;
    /// Set if their pictures have been scaled for a level with other pixels a meter.
    std::shared_ptr<const Linked> asRead;
};

enum class Side { Ours, Theirs };

struct ConflictedVersions;

/// The conflicts that a merge has left in a project. While one is open, the document has our side of it.
struct Conflicts {
    std::shared_ptr<const ConflictedVersions> versions; ///< Null once none is open.
    std::vector<std::optional<Side>> choices; ///< One for each conflict, and empty while it is open.

    bool operator==(const Conflicts&) const = default;
};

/// What a project's file holds.
struct Project : Definitions, Content {
    int version = projectFormat.version; ///< Of its file's format. Saving raises it if a key needs that.
    World world;
    std::vector<std::string> libraries;
    std::vector<LinkedMap> maps;
    std::vector<SavedRun> runs;
    ExportSettings exporting;
    std::vector<Layer> layers; ///< From back to front.
    UnknownKeys unknownKeys;
    std::vector<UnreadRecord> unread;
    Conflicts conflicts;
    DECLARE_COMPILED_ONCE(Project);
};

/// A project with its libraries as they were read. Two documents are equal if their projects are.
struct Document : Project {
    std::shared_ptr<const Linked> linked;
};

const FieldTable& fieldsOf(Tag<World>);
const FieldTable& fieldsOf(Tag<Material>);
const FieldTable& fieldsOf(Tag<MaterialPair>);
const FieldTable& fieldsOf(Tag<Effect>);
const FieldTable& fieldsOf(Tag<CollisionLayer>);
const FieldTable& fieldsOf(Tag<Joint>);
const FieldTable& fieldsOf(Tag<ClassPrefab>);
const FieldTable& fieldsOf(Tag<LinkedMap>);
const FieldTable& fieldsOf(Tag<PrefabSetting>);
const FieldTable& fieldsOf(Tag<Prefab>);
const FieldTable& fieldsOf(Tag<Layer>);
const FieldTable& fieldsOf(Tag<HeldButtons>);
const FieldTable& fieldsOf(Tag<CounterValue>);
const FieldTable& fieldsOf(Tag<SavedRun>);
const FieldTable& fieldsOf(Tag<ExportSettings>);
std::span<const Option> optionsOf(Tag<ExportFormat>);
std::span<const Option> optionsOf(Tag<Loader>);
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
const Layer& layerOf(const Document& document, const ProjectItem& item);
/// An empty id stands for the main one.
const Layer& layerCalled(const Document& document, const std::string& id);
/// From 0 at the back.
std::size_t layerRank(const Document& document, const ProjectItem& item);

/// The shape's material with its overrides applied.
LevelMaterial materialOf(const Document& document, const Shape& shape);

/// Takes a picture's pixels, y up and from its center, to its body's coordinates.
Affine transformOf(const Image& image, const WorldSettings& world);

/// What differs between two documents. Edits, undo and opening a file all report this.
struct Changes {
    TableChanges<ProjectItem> items;
    TableChanges<Joint> joints;
    bool definitions = false;     ///< Anything but the items, joints and sequences.
    bool affectsAllItems = false; ///< Of those, the prefabs, libraries or layers.

    bool sequences = false;

    std::vector<ItemId> refocused; ///< Unchanged bodies that may show another frame now.

    /// Whether the project is the same.
    bool empty() const { return items.empty() && joints.empty() && !definitions && !sequences; }

    /// Whether it also shows the same frames.
    bool looksTheSame() const { return empty() && refocused.empty(); }
};

Changes changesBetween(const Document& before, const Document& after);

} // namespace boxwright

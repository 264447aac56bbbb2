// What the readers of an LDtk level's layers share. Lengths are in pixels, y down, unless they say otherwise.
#pragma once

#include "core/exchange/import/json_value.h"
#include "core/exchange/import/maps/map_intake.h"

namespace boxwright::ldtk {

/// One of the project's lists of definitions, by their uids.
class DefinitionList {
public:
    DefinitionList(const JsonValue& definitions, const char* key);
    /// Absent if there is none, so that each of its keys gives its default.
    JsonValue operator[](const JsonValue& uid) const;

private:
    std::map<int, JsonValue> m_byUid;
    JsonValue m_none;
};

struct ProjectReader {
    /// Empty, with a note, if the tileset has none that can be used.
    std::string pictureOf(const JsonValue& tilesetUid) const;
    /// It shows `part` of the file at that center and size. A negative size mirrors it.
    Image imageOf(const std::string& file, const Rect& part, Vec2 center, Vec2 size) const;

    MapIntake& target;
    Intake& intake;
    DefinitionList layers;
    DefinitionList tilesets;
    DefinitionList entities;
};

struct LayerPlace {
    JsonValue source;
    JsonValue definition;
    std::string name;
    std::string id;   ///< Of its layer in the project.
    std::string stem; ///< Starts the ids of its items.
    int gridSize = 1;
    Vec2 origin;    ///< In the world, where its physics is.
    Affine toShown; ///< From its pixels to the world's, where its parallax puts it.
    bool isVisible = true;
    double opacity = 1;
};

/// From a list of two numbers.
Vec2 pairOf(const JsonValue& list);
/// A point is given from `origin`, in a grid of that size.
Properties fieldsOf(const ProjectReader& reader, const JsonValue& owner, Vec2 origin, int gridSize);
void addEntities(const ProjectReader& reader, const LayerPlace& layer);
void addTiles(const ProjectReader& reader, const LayerPlace& layer);
void addIntGrid(const ProjectReader& reader, const LayerPlace& layer);

} // namespace boxwright::ldtk

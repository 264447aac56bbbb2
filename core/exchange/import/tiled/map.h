// What the readers of a map's layers share.
#pragma once

#include "core/exchange/import/tiled/cells.h"
#include "core/exchange/import/tiled/tilesets.h"

namespace boxwright::tiled {

struct Template {
    XmlElement source;
    Tilesets tilesets;
};

struct Map {
    Map(Intake& from, const XmlElement& source);

    /// Marks what came from the map, if that stays linked.
    void add(ProjectItem item);
    /// The element's own, over those that `to` has. Members of a class are named "outer.inner".
    void readProperties(const XmlElement& owner, Properties& to, const std::string& prefix = {}) const;

    Intake& intake;
    const XmlElement& root;
    std::string id;
    Affine toMeters; ///< From pixels, y down.
    Tilesets::Cache tilesetFiles;
    Tilesets tilesets;
    std::map<QString, std::optional<Template>> templates;
    std::set<QString> objectIds;
    std::int64_t cellsLeft = maxMapCells;
    std::size_t tileImages = 0;
};

/// A layer, with what its groups hand down.
struct MapLayer {
    const XmlElement* source = nullptr;
    std::string key; ///< Tiled's id, which stays when layers are moved or renamed.
    std::string id;  ///< Of its layer in the project.
    std::string name;
    Vec2 offset;
    double opacity = 1;
    bool isVisible = true;
    GameData data;
};

std::string classOf(const XmlElement& element);
/// In pixels from the object's own point, not turned. Nothing for a point, a text or no size.
std::optional<Geometry> geometryOf(const XmlElement& object);
/// From the object's own pixels to those that it is placed in.
Affine placeOf(const XmlElement& object);

void addObjects(Map& map, const MapLayer& layer);
void addTiles(Map& map, const MapLayer& layer, bool isSolid);

} // namespace boxwright::tiled

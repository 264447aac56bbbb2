// What the readers of a map's layers share.
#pragma once

#include "core/exchange/import/maps/map_intake.h"
#include "core/exchange/import/tiled/cells.h"
#include "core/exchange/import/tiled/tilesets.h"

namespace boxwright::tiled {

struct Template {
    XmlElement source;
    Tilesets tilesets;
};

/// What all maps of one import share.
struct MapFiles {
    Tilesets::Cache tilesets;
    std::map<QString, std::optional<Template>> templates;
    std::map<QString, XmlElement> classes; ///< Of the Tiled project, with their members as properties.
};

struct Map {
    /// Those of its class and then its own, over those that `to` has. The members of a class are named
    /// "outer.inner", and the items of a list "list.0".
    void readProperties(const XmlElement& owner, Properties& to) const;
    void readClassDefaults(const std::string& className, Properties& to) const;
    void readOwnProperties(const XmlElement& owner, Properties& to) const;

    MapIntake& target;
    Intake& intake;
    MapFiles& files;
    const XmlElement& root;
    QDir folder;
    std::string id; ///< Starts the ids of its objects.
    Vec2 origin;    ///< In pixels, in its world.
    Tilesets tilesets;
    std::set<QString> objectIds;
};

/// A layer, with what its groups hand down.
struct MapLayer {
    const XmlElement* source = nullptr;
    std::string key;  ///< Tiled's id, which stays when layers are moved or renamed.
    std::string id;   ///< Of its layer in the project.
    std::string stem; ///< Starts the ids of its items.
    std::string name;
    Vec2 offset;
    double opacity = 1;
    bool isVisible = true;
    Vec2 parallax{1, 1};
    Color tint = untinted;
    Vec2 shownOffset; ///< Where its parallax, which Tiled reckons from an origin of its own, puts it.
    GameData data;
};

std::string classOf(const XmlElement& element);
/// In pixels from the object's own point, not turned. Nothing for a point, a text or no size.
std::optional<Geometry> geometryOf(const XmlElement& object);
/// From the object's own pixels to those that it is placed in.
Affine placeOf(const XmlElement& object);

/// A map of a world has a `key`, and shares its layers with the others.
void addMap(MapIntake& target, MapFiles& files, const XmlElement& root, const QDir& folder, Vec2 origin = {},
            const std::string& key = {});
void addObjects(Map& map, const MapLayer& layer);
void addTiles(Map& map, const MapLayer& layer);

} // namespace boxwright::tiled

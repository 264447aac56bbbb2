// What the importers of maps share: ids, layers, the user's choices, and the link to the file.
#pragma once

#include "core/exchange/import/intake.h"
#include "core/exchange/import/maps/prefab_mapping.h"

namespace boxwright {

constexpr std::int64_t maxMapCells = 32'000'000; ///< Of all layers, empty ones too.
constexpr std::int64_t maxMapTiles = 8'000'000;  ///< More would not fit into a project's file.
constexpr std::size_t maxMapLayers = 1000;

class MapIntake {
public:
    explicit MapIntake(Intake& from);

    /// Each takes from the map's budget, and refuses the file once that is spent.
    void spendCells(std::int64_t count);
    void spendTiles(std::int64_t count);
    /// What the user has chosen for a layer, or for a value of the layer `group`. The survey lists it.
    GroundKind groundKindOf(const GroundChoice& choice, const std::string& group = {});
    /// Whether the user wants that level. The survey lists it.
    bool takesLevel(const std::string& name);
    /// It goes in front of the layer `behind`. One that is there already is shared. Returns its id.
    std::string addLayer(Layer layer, const std::string& behind);
    /// Marks what came from the map, if that stays linked.
    ItemId add(ProjectItem item);
    /// The same for what a prefab may stand in for. `box` is in its coordinates, and empty for a point.
    void addObject(ProjectItem item, const std::string& className, const Rect& box);
    /// A marker that keeps the camera inside one of several levels. `area` is in pixels.
    void addLevelArea(const std::string& itemId, const std::string& name, const Rect& area,
                      Properties properties);
    /// The world has only one, so the first stays.
    void setBackground(Color color, const std::string& level);
    /// Call it last.
    void finish();

    Intake& intake;
    std::string id;
    Affine toMeters;     ///< From pixels, y down.
    bool hasArt = false; ///< Its pictures then show the ground, whose shapes a game does not draw.

private:
    std::int64_t m_cellsLeft = maxMapCells;
    std::int64_t m_tilesLeft = maxMapTiles;
    std::set<std::string> m_knownNames; ///< Of what may be ground.
    std::vector<MapObject> m_objects;
};

template <class Kind>
Kind placedLike(const Body& body) {
    Kind item;
    static_cast<GameData&>(item) = body;
    static_cast<ItemRecord&>(item) = body;
    std::tie(item.name, item.position, item.angle) = std::tie(body.name, body.position, body.angle);
    return item;
}

/// From "#rrggbb" or "#aarrggbb", also without the "#". Clear for an empty text.
Color colorOfMap(const QString& text);

} // namespace boxwright

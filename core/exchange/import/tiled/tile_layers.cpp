// Turns a tile layer into a grid that shows it, and into ground.
#include "core/exchange/import/maps/grid_builder.h"
#include "core/exchange/import/maps/ground.h"
#include "core/exchange/import/tiled/map.h"

#include <QRegularExpression>

namespace boxwright::tiled {
namespace {

/// What a tile gives each cell that has it, with one set of flips.
struct PlacedTile {
    int number = 0;                                      ///< In the palette, or 0 without a picture.
    std::optional<GroundSort> square;                    ///< Set if the whole cell is ground.
    std::vector<std::pair<GroundSort, Geometry>> shapes; ///< In meters from the cell's corner.
};

GroundKind likelyKindOf(const MapLayer& layer) {
    static const QRegularExpression solid("colli|solid|wall", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression oneWay("one.?way", QRegularExpression::CaseInsensitiveOption);
    const MapPhysics physics = MapPhysics().with(layer.data.properties);
    const auto says = [](const QRegularExpression& words, const std::string& name) {
        return words.match(QString::fromStdString(name)).hasMatch();
    };
    const bool saysSolid = std::ranges::any_of(layer.data.properties, [&](const Property& property) {
        const bool* flag = findProperty<bool>(layer.data.properties, property.id);
        const auto* text = findProperty<std::string>(layer.data.properties, property.id);
        return says(solid, property.id) && (flag ? *flag : text && *text == "true");
    });
    return physics.isSensor                               ? GroundKind::Sensor
           : physics.isOneWay || says(oneWay, layer.name) ? GroundKind::OneWay
           : saysSolid || says(solid, layer.name)         ? GroundKind::Solid
                                                          : GroundKind::None;
}

class TileLayerReader {
public:
    TileLayerReader(Map& map, const MapLayer& layer, GroundKind kind)
        : m_map(map), m_layer(layer), m_toMeters(map.target.toMeters), m_isGround(kind != GroundKind::None),
          m_physics(MapPhysics::of(kind).with(layer.data.properties)),
          m_cellSize{static_cast<double>(map.root.whole("tilewidth", 0, 1, 16384)),
                     static_cast<double>(map.root.whole("tileheight", 0, 1, 16384))} {}

    void addGrid(const std::vector<Cell>& cells) {
        std::vector<GridCell> shown;
        for (const Cell& cell : cells)
            if (const int number = placed(cell.gid).number; number > 0)
                shown.push_back({0, cell.x, cell.y, number});
        if (shown.empty())
            return;
        const QString order = m_map.root.text("renderorder", "right-down");
        Tiles item;
        static_cast<GameData&>(item) = m_layer.data;
        std::tie(item.id, item.name, item.layer) =
            std::tuple(ItemId{m_layer.stem + "-tiles"}, m_layer.name, m_layer.id);
        item.position = tidy(m_toMeters(m_layer.shownOffset));
        item.tiles = {{},
                      m_toMeters({m_cellSize.x, 0}),
                      m_toMeters({0, m_cellSize.y}),
                      order.startsWith("left"),
                      std::move(m_palette),
                      runsOf(std::move(shown), order.startsWith("left"), order.endsWith("up"))};
        m_map.target.add(std::move(item));
    }

    void addGround(std::vector<Cell> cells) {
        std::erase_if(cells, [&](const Cell& cell) {
            return !placed(cell.gid).square && placed(cell.gid).shapes.empty();
        });
        if (const auto* type = findProperty<std::string>(m_layer.data.properties, "bodyType");
            type && *type != "static" && !cells.empty())
            m_map.intake.note("A tile layer's ground is static, whatever its bodyType.",
                              {"layer", m_layer.name});
        Body blank;
        static_cast<GameData&>(blank) = m_layer.data;
        std::tie(blank.id.text, blank.name) = std::tie(m_layer.stem, m_layer.name);
        const auto placeOfCell = [&](QPoint cell) { return m_toMeters(m_layer.offset + pixelsOf(cell)); };
        const auto addCell = [&](GroundPatch& patch, const Cell& cell, QPoint place) {
            const PlacedTile& tile = placed(cell.gid);
            const Vec2 low = pixelsOf(place);
            if (tile.square)
                patch.addSquare(*tile.square, Rect::between(m_toMeters(low), m_toMeters(low + m_cellSize)));
            for (const auto& [sort, geometry] : tile.shapes)
                patch.addShape(sort, transformed(geometry, Affine::shift(m_toMeters(low))));
        };
        addGroundPatches(m_map.target, std::move(blank), std::move(cells), placeOfCell, addCell);
    }

private:
    Vec2 pixelsOf(QPoint cell) const { return {cell.x() * m_cellSize.x, cell.y() * m_cellSize.y}; }

    /// From the tile's pixels to meters from its cell's corner. One of another size stands on the bottom
    /// left.
    Affine toCell(const Tile& tile, std::uint32_t gid) const {
        const Vec2 upright = tile.tileset->source.text("tilerendersize") == "grid" ? m_cellSize : tile.size;
        const Vec2 size = (gid & diagonalFlag) != 0 ? Vec2{upright.y, upright.x} : upright;
        const Vec2 corner{tile.offset.x * upright.x / tile.size.x,
                          tile.offset.y * upright.y / tile.size.y + m_cellSize.y - size.y};
        return m_toMeters * tile.into({corner, corner + size}, gid);
    }

    int addToPalette(const Tile& tile, std::uint32_t gid) {
        LevelTile entry;
        const auto show = [&](const Tile& frame) {
            LevelImage& image = entry.images.emplace_back(
                frame.imageAt(toCell(frame, gid), m_map.intake.settings().pixelsPerMeter));
            image.id = std::to_string(entry.images.size());
            image.opacity = std::clamp(m_layer.opacity, 0.0, 1.0);
        };
        for (const XmlElement& frame : tile.frames())
            if (const Tile* shown = m_map.tilesets.find(gid - tile.id + frame.whole("tileid", 0, 0, 1 << 27));
                shown && !shown->image.file.empty()) {
                show(*shown);
                entry.durations.push_back(frame.whole("duration", 0, 0, 1'000'000'000) / 1000.0);
            }
        if (entry.images.empty())
            show(tile);
        m_map.target.spendTiles(30 * std::ssize(entry.images));
        m_palette.push_back(std::move(entry));
        return static_cast<int>(m_palette.size());
    }

    /// It notes the properties that say nothing of physics, since cells have none of their own.
    GroundSort sortOf(const XmlElement* owner, GroundSort outer) const {
        if (!owner)
            return outer;
        Properties properties;
        m_map.readProperties(*owner, properties);
        if (!std::ranges::all_of(properties, isPhysicsProperty))
            m_map.intake.note(
                "The properties of tiles in a tile layer were left out, apart from those for physics.",
                {"layer", m_layer.name});
        return {classOf(*owner).empty() ? outer.className : classOf(*owner), outer.physics.with(properties)};
    }

    const PlacedTile& placed(std::uint32_t gid) {
        const auto [entry, isNew] = m_placed.try_emplace(gid);
        PlacedTile& result = entry->second;
        if (!isNew)
            return result;
        const Tile* tile = m_map.tilesets.find(gid);
        const GroundSort sort = sortOf(tile ? tile->details : nullptr, {"", m_physics});
        for (const XmlElement& part : tile ? tile->collision() : std::span<const XmlElement>())
            if (const std::optional<Geometry> geometry = geometryOf(part))
                result.shapes.emplace_back(sortOf(&part, sort),
                                           stretched(*geometry, toCell(*tile, gid) * placeOf(part)));
            else if (part.name == "object")
                m_map.intake.note("A point among a tile's collision shapes was left out.",
                                  {"layer", m_layer.name});
        if (m_isGround && result.shapes.empty())
            result.square = sort;
        if (tile && m_layer.isVisible && !tile->image.file.empty())
            result.number = addToPalette(*tile, gid);
        return result;
    }

    Map& m_map;
    const MapLayer& m_layer;
    Affine m_toMeters;
    bool m_isGround;
    MapPhysics m_physics;
    Vec2 m_cellSize;
    std::unordered_map<std::uint32_t, PlacedTile> m_placed; ///< By gid.
    std::vector<LevelTile> m_palette;
};

} // namespace

void addTiles(Map& map, const MapLayer& layer) {
    const GroundKind kind = map.target.groundKindOf({layer.name, likelyKindOf(layer)});
    if (map.intake.settings().onlySurveys)
        return;
    std::vector<Cell> cells = cellsOf(*layer.source, map.target);
    TileLayerReader reader(map, layer, kind);
    reader.addGrid(cells);
    reader.addGround(std::move(cells));
}

} // namespace boxwright::tiled

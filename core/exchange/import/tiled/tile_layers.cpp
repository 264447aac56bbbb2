// Turns a tile layer into a backdrop and into ground. Both come in square patches, so that a large map stays
// quick to draw and to edit; the ground is terrain, which has no seams between patches.
#include "core/exchange/import/tiled/map.h"
#include "core/geometry/regions/regions.h"

namespace boxwright::tiled {
namespace {

constexpr int patchSide = 64; ///< Cells. A power of two.
constexpr std::size_t maxTileImages = 250'000;
constexpr std::size_t maxPatchPoints = 500'000;

struct Ground {
    Regions areas;
    std::vector<Geometry> lines;
};

class PatchBuilder {
public:
    PatchBuilder(Map& map, const MapLayer& layer, bool isSolid, QPoint corner)
        : m_map(map), m_layer(layer), m_isSolid(isSolid), m_corner(corner),
          m_cellSize{static_cast<double>(map.root.whole("tilewidth", 0, 1, 16384)),
                     static_cast<double>(map.root.whole("tileheight", 0, 1, 16384))} {}

    void add(const Cell& cell) {
        const Tile* tile = m_map.tilesets.find(cell.gid);
        const Vec2 low{(cell.x - m_corner.x()) * m_cellSize.x, (cell.y - m_corner.y()) * m_cellSize.y};
        const std::string type = tile && tile->details ? classOf(*tile->details) : "";
        if (m_isSolid && (!tile || tile->collision().empty()))
            addSquare(m_grounds[type].areas,
                      Rect::between(m_map.toMeters(low), m_map.toMeters(low + m_cellSize)));
        if (!tile)
            return;
        // A tile of another size stands on its cell's bottom left corner.
        const Vec2 upright = tile->tileset->source.text("tilerendersize") == "grid" ? m_cellSize : tile->size;
        const Vec2 size = (cell.gid & diagonalFlag) != 0 ? Vec2{upright.y, upright.x} : upright;
        const Vec2 corner = low + tile->offset + Vec2{0, m_cellSize.y - size.y};
        const Affine toBody = m_map.toMeters * tile->into({corner, corner + size}, cell.gid);
        for (const XmlElement& part : tile->collision())
            if (const std::optional<Geometry> geometry = geometryOf(part))
                addShape(m_grounds[classOf(part).empty() ? type : classOf(part)],
                         stretched(*geometry, toBody * placeOf(part)));
        if (tile->details && tile->details->child("properties"))
            m_hasTileProperties = true;
        if (!m_layer.isVisible || tile->image.file.empty() || ++m_map.tileImages > maxTileImages)
            return;
        Image& image = m_images.emplace_back(tile->imageAt(toBody, m_map.intake.settings().pixelsPerMeter));
        image.id = std::to_string(cell.x) + '_' + std::to_string(cell.y);
        image.opacity = m_layer.opacity;
    }

    void finish() {
        if (m_hasTileProperties)
            m_map.intake.note("The properties of tiles in a tile layer were left out.",
                              {"layer", m_layer.name});
        if (!m_images.empty()) {
            Body backdrop = blankBody("tiles");
            backdrop.layer = m_layer.id;
            backdrop.images = std::move(m_images);
            m_map.add(std::move(backdrop));
        }
        for (const auto& [type, ground] : m_grounds) {
            Body body = blankBody(type.empty() ? "ground" : "ground-" + idFromName(type));
            body.name += ' ' + (type.empty() ? "ground" : type);
            body.terrain = true;
            if (!type.empty() && !body.hasTag(type))
                body.tags.push_back(type);
            for (const Region& region : united(ground.areas)) {
                Polygon polygon{withoutFlatPoints(region.outer, 1e-6), region.holes, {}};
                for (Ring& hole : polygon.holes)
                    hole = withoutFlatPoints(hole, 1e-6);
                body.shapes.emplace_back().geometry = transformed(polygon, Affine());
            }
            for (const Geometry& line : ground.lines)
                body.shapes.emplace_back().geometry = line;
            m_map.add(std::move(body));
        }
    }

private:
    /// It lengthens the last one if it can, which leaves the union far less to do.
    static void addSquare(Regions& areas, const Rect& exact) {
        const Ring corners = Rect{tidy(exact.low), tidy(exact.high)}.corners();
        if (Ring* last = areas.empty() ? nullptr : &areas.back().outer;
            last && last->size() == 4 && *last == Rect::around(*last).corners() && (*last)[1] == corners[0] &&
            (*last)[2] == corners[3])
            *last = {(*last)[0], corners[1], corners[2], (*last)[3]};
        else
            areas.push_back({corners, {}});
    }

    void addShape(Ground& ground, const Geometry& geometry) {
        refuseOversized(geometry, {"layer", m_layer.name});
        const Region outline = outlineOf(geometry);
        if ((m_points += outline.outer.size()) > maxPatchPoints)
            m_layer.source->refuse(
                "", "Its tiles' collision shapes have more than 500,000 points in 64 by 64 cells.");
        const Rect bounds = Rect::around(outline.outer);
        if (!hasArea(geometry))
            ground.lines.push_back(geometry);
        else if (outline.outer.size() == 4 &&
                 std::abs(signedArea(outline.outer)) > bounds.size().x * bounds.size().y - 1e-9 &&
                 std::min(bounds.size().x, bounds.size().y) > 1e-4)
            addSquare(ground.areas, bounds);
        else
            std::ranges::move(repaired(outline), std::back_inserter(ground.areas));
    }

    Body blankBody(const std::string& what) const {
        Body body;
        static_cast<GameData&>(body) = m_layer.data;
        body.id = {m_layer.id + '-' + what + '-' + std::to_string(m_corner.x()) + '_' +
                   std::to_string(m_corner.y())};
        body.name = m_layer.name;
        body.position = tidy(
            m_map.toMeters(m_layer.offset + Vec2{m_corner.x() * m_cellSize.x, m_corner.y() * m_cellSize.y}));
        return body;
    }

    Map& m_map;
    const MapLayer& m_layer;
    bool m_isSolid;
    QPoint m_corner; ///< In cells.
    Vec2 m_cellSize;
    std::vector<Image> m_images;
    std::map<std::string, Ground> m_grounds; ///< By class.
    std::size_t m_points = 0;
    bool m_hasTileProperties = false;
};

} // namespace

void addTiles(Map& map, const MapLayer& layer, bool isSolid) {
    std::vector<Cell> cells = cellsOf(*layer.source, map.cellsLeft);
    const QString order = map.root.text("renderorder", "right-down");
    const int across = order.startsWith("left") ? -1 : 1;
    const int down = order.endsWith("up") ? -1 : 1;
    const auto cornerOf = [](const Cell& cell) { return QPoint(cell.x & -patchSide, cell.y & -patchSide); };
    std::ranges::sort(cells, {}, [&](const Cell& cell) {
        return std::tuple(cornerOf(cell).y() * down, cornerOf(cell).x() * across, cell.y * down,
                          cell.x * across);
    });
    const bool hadRoom = map.tileImages <= maxTileImages;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const QPoint corner = cornerOf(*cell);
        PatchBuilder patch(map, layer, isSolid, corner);
        for (; cell != cells.end() && cornerOf(*cell) == corner; ++cell)
            patch.add(*cell);
        patch.finish();
    }
    if (hadRoom && map.tileImages > maxTileImages)
        map.intake.note("Only the first 250,000 tiles show as a backdrop. All of them have their collision.",
                        {"layer", layer.name});
}

} // namespace boxwright::tiled

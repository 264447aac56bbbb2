// Turns a layer's tiles into a grid, and its IntGrid values into ground.
#include "core/document/edits/transform.h"
#include "core/exchange/import/ldtk/level.h"
#include "core/exchange/import/maps/grid_builder.h"
#include "core/exchange/import/maps/ground.h"

#include <QRegularExpression>

namespace boxwright::ldtk {
namespace {

/// LDtk stacks tiles, and rules may push them off the grid. Each goes into the first pass that lies over all
/// earlier tiles in the cells that it touches.
class Stacker {
public:
    /// `box` is in cells.
    int passOver(const Rect& box) {
        constexpr int widest = 16;
        const auto [left, top] =
            std::pair(static_cast<int>(std::floor(box.low.x)), static_cast<int>(std::floor(box.low.y)));
        std::vector<int*> heights;
        int pass = 0;
        for (int y = top; y < std::min<double>(box.high.y, top + widest); ++y)
            for (int x = left; x < std::min<double>(box.high.x, left + widest); ++x)
                pass = std::max(pass, *heights.emplace_back(&m_heights[keyOf(x, y)]));
        for (int* height : heights)
            *height = pass + 1;
        return pass;
    }

private:
    static std::uint64_t keyOf(int x, int y) {
        return std::uint64_t{static_cast<std::uint32_t>(y)} << 32 | static_cast<std::uint32_t>(x);
    }

    std::unordered_map<std::uint64_t, int> m_heights;
};

GroundKind likelyKindOf(const std::string& layer, const std::string& name, int value) {
    const auto says = [](const std::string& text, const char* words) {
        return QString::fromStdString(text).contains(
            QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
    };
    if (says(name, "one.?way|platform"))
        return GroundKind::OneWay;
    if (says(name, "ladder|water|lava|spike|trigger|sensor"))
        return GroundKind::Sensor;
    const bool isScenery = says(layer, "back|bg|deco|shadow");
    return !isScenery && (says(name + ' ' + layer, "colli|solid|wall|ground|dirt|stone|rock") ||
                          (name.empty() && value == 1))
               ? GroundKind::Solid
               : GroundKind::None;
}

/// Those that are not empty. Before LDtk 0.8 they were listed one by one, and counted from 0.
std::vector<GridCell> valuesOf(const JsonValue& layer, MapIntake& target) {
    const int width = layer.required("__cWid").whole();
    const std::int64_t count = std::int64_t{width} * layer.required("__cHei").whole();
    if (width < 1 || count < 1)
        layer["__cWid"].refuse("The layer has no size.");
    target.spendCells(count);
    std::vector<GridCell> cells;
    const auto add = [&](int index, int value) {
        if (value > 0)
            cells.push_back({0, index % width, index / width, value});
    };
    const JsonValue all = layer["intGridCsv"];
    if (all.size() > 0 && std::cmp_not_equal(all.size(), count))
        all.refuse("There are " + std::to_string(all.size()) + " cells, where the size needs " +
                   std::to_string(count) + '.');
    for (int index = 0; const JsonValue& value : all.items())
        add(index++, value.whole());
    for (const JsonValue& cell : all ? std::vector<JsonValue>() : layer["intGrid"].items())
        add(cell.required("coordId").whole(), std::min(cell.required("v").whole(), 1'000'000) + 1);
    return cells;
}

} // namespace

void addTiles(const ProjectReader& reader, const LayerPlace& layer) {
    const JsonValue tiles =
        layer.source[layer.source["gridTiles"].size() > 0 ? "gridTiles" : "autoLayerTiles"];
    const JsonValue tilesetUid = layer.source["__tilesetDefUid"]     ? layer.source["__tilesetDefUid"]
                                 : layer.definition["tilesetDefUid"] ? layer.definition["tilesetDefUid"]
                                                                     : layer.definition["autoTilesetDefUid"];
    const std::string file = tiles.items().empty() ? "" : reader.pictureOf(tilesetUid);
    if (file.empty())
        return;
    const double grid = layer.gridSize;
    const Vec2 size =
        Vec2{1, 1} * std::clamp(reader.tilesets[tilesetUid]["tileGridSize"].number(grid), 1.0, 16384.0);
    const auto pivot = [&](const char* key) { return std::clamp(layer.definition[key].number(), 0.0, 1.0); };
    const Vec2 middle = size / 2 + Vec2{pivot("tilePivotX"), pivot("tilePivotY")} * (grid - size.x);
    std::vector<LevelTile> palette;
    std::map<std::array<double, 6>, int> numbers;
    std::vector<GridCell> cells;
    Stacker stacker;
    reader.target.spendTiles(static_cast<std::int64_t>(tiles.size()));
    for (const JsonValue& tile : tiles.items()) {
        const Vec2 at = pairOf(tile.required("px"));
        const Vec2 source = pairOf(tile.required("src"));
        const int flips = tile["f"].whole() & 3;
        const double opacity = std::clamp(tile["a"].number(1), 0.0, 1.0) * layer.opacity;
        const Vec2 cell{std::floor(at.x / grid), std::floor(at.y / grid)};
        const Vec2 center = at - cell * grid +
                            Vec2{(flips & 1) != 0 ? grid - middle.x : middle.x,
                                 (flips & 2) != 0 ? grid - middle.y : middle.y};
        const auto [entry, isNew] = numbers.try_emplace(
            {source.x, source.y, center.x, center.y, 1.0 * flips, opacity}, palette.size() + 1);
        if (isNew) {
            reader.target.spendTiles(30);
            Image image =
                reader.imageOf(file, {source, source + size}, center,
                               {(flips & 1) != 0 ? -size.x : size.x, (flips & 2) != 0 ? -size.y : size.y});
            std::tie(image.id, image.opacity) = std::pair("1", tidy(opacity));
            palette.push_back({{image}, {}});
        }
        // It counts its own cell too, which holds only one tile in each pass.
        Rect box{cell + (center - size / 2) / grid, cell + (center + size / 2) / grid};
        box.include(cell + Vec2{0.5, 0.5});
        cells.push_back(
            {stacker.passOver(box), static_cast<int>(cell.x), static_cast<int>(cell.y), entry->second});
    }
    Tiles item;
    std::tie(item.id, item.name, item.layer) =
        std::tuple(ItemId{layer.stem + "-tiles"}, layer.name, layer.id);
    item.position = tidy(reader.target.toMeters(layer.toShown.origin));
    item.tiles = {{},
                  reader.target.toMeters({grid, 0}),
                  reader.target.toMeters({0, grid}),
                  false,
                  std::move(palette),
                  runsOf(std::move(cells))};
    ProjectItem scaled = std::move(item);
    transformParts(scaled, Affine::scale(Vec2{1, 1} * layer.toShown.xAxis.x, {}));
    reader.target.add(std::move(scaled));
}

void addIntGrid(const ProjectReader& reader, const LayerPlace& layer) {
    MapIntake& target = reader.target;
    std::map<int, std::string> names;
    for (const JsonValue& value : layer.definition["intGridValues"].items())
        names.emplace(value["value"].whole(static_cast<int>(names.size()) + 1), value["identifier"].text());
    std::vector<GridCell> cells = valuesOf(layer.source, target);
    std::map<int, std::optional<GroundSort>> sorts;
    for (const GridCell& cell : cells)
        sorts[cell.tile];
    for (auto& [value, sort] : sorts) {
        const std::string name = names[value].empty() ? std::to_string(value) : names[value];
        const GroundChoice choice{layer.name + '/' + name, likelyKindOf(layer.name, names[value], value)};
        if (const GroundKind kind = target.groundKindOf(choice, layer.name); kind != GroundKind::None)
            sort = GroundSort{name, MapPhysics::of(kind)};
        else
            reader.intake.note("The IntGrid value " + json::inQuotes(choice.name) +
                               " was not chosen as ground, and was left out.");
    }
    std::erase_if(cells, [&](const GridCell& cell) { return !sorts[cell.tile]; });
    Body blank;
    std::tie(blank.id.text, blank.name) = std::tie(layer.stem, layer.name);
    const auto pixelsOf = [&](QPoint cell) { return Vec2{1.0 * cell.x(), 1.0 * cell.y()} * layer.gridSize; };
    const auto placeOfCell = [&](QPoint cell) { return target.toMeters(layer.origin + pixelsOf(cell)); };
    const auto addCell = [&](GroundPatch& patch, const GridCell& cell, QPoint place) {
        patch.addSquare(*sorts[cell.tile], Rect::between(target.toMeters(pixelsOf(place)),
                                                         target.toMeters(pixelsOf(place + QPoint(1, 1)))));
    };
    addGroundPatches(target, std::move(blank), std::move(cells), placeOfCell, addCell);
}

} // namespace boxwright::ldtk

// Fills areas with a material's texture or color.
#include "core/runtime/level/hill_chains.h"
#include "core/runtime/look/dressing.h"
#include "core/runtime/look/tiling.h"

#include <utility>

namespace boxwright {
namespace {

constexpr double maxSheetTiles = 50'000;

/// A part of a sheet cannot repeat by itself, so each repetition gets triangles of its own.
bool cutIntoSheetTiles(const Dress& dress, LevelMesh& mesh) {
    constexpr double margin = 0.01; // Pixels, so that rounding never reaches the part beside it.
    const Vec2 span = Bounds::around(mesh.uvs).size() + Vec2{1, 1};
    if (!(span.x * span.y <= maxSheetTiles))
        return false;
    const LevelMaterial& material = dress.material;
    const Vec2 file = dress.sizeOf(material.texture);
    const double inset = material.smooth ? 0.5 : margin;
    const Vec2 corner = material.textureCorner + Vec2{inset, inset};
    const Vec2 size = *material.textureSize - Vec2{inset, inset} * 2;
    const std::vector<Vec2> points = std::exchange(mesh.points, {});
    const std::vector<Vec2> uvs = std::exchange(mesh.uvs, {});
    for (const MeshTriangle& triangle : std::exchange(mesh.triangles, {})) {
        Cutting whole;
        for (const int index : triangle)
            whole.add({points[index], uvs[index]});
        forEachTile(whole, [&](const Cutting& tile) {
            const int first = static_cast<int>(mesh.points.size());
            for (int i = 0; i < static_cast<int>(tile.count); ++i) {
                const auto& [at, uv] = tile.corners[i];
                mesh.points.push_back(at);
                mesh.uvs.push_back({std::min((corner.x + uv.x * size.x) / file.x, 1.0),
                                    std::min((corner.y + uv.y * size.y) / file.y, 1.0)});
                if (i > 1)
                    mesh.triangles.push_back({first, first + i - 1, first + i});
            }
        });
    }
    return true;
}

} // namespace

Vec2 Dress::tileSize() const {
    const Vec2 pixels = material.textureSize ? *material.textureSize : sizeOf(material.texture);
    return Vec2{std::max(pixels.x * material.textureScale.x, 0.01),
                std::max(pixels.y * material.textureScale.y, 0.01)} /
           pixelsPerMeter();
}

bool addFill(const Dress& dress, LevelMesh area, std::vector<LevelMesh>& meshes) {
    if (area.triangles.empty())
        return true;
    const LevelMaterial& material = dress.material;
    area.shape = dress.shape;
    if (dress.colorShowsThrough && material.color.alpha > 0)
        meshes.emplace_back(area).color = tinted(material.color, dress.tint);
    LevelMesh& mesh = meshes.emplace_back(std::move(area));
    if (!material.texture.empty()) {
        const Vec2 tile = dress.tileSize();
        const auto uvOf = [&](Vec2 point) {
            return Vec2{(point.x - material.textureOffset.x) / tile.x,
                        (material.textureOffset.y - point.y) / tile.y};
        };
        // Whole repetitions are taken off, since a game's floats hold small numbers more exactly.
        const Vec2 first = uvOf(mesh.points.front());
        for (const Vec2 point : mesh.points)
            mesh.uvs.push_back(uvOf(point) - Vec2{std::floor(first.x), std::floor(first.y)});
        if (!material.textureSize || cutIntoSheetTiles(dress, mesh)) {
            mesh.texture = material.texture;
            mesh.tint = tinted(material.textureTint, dress.tint);
            mesh.smooth = material.smooth;
            return true;
        }
    }
    mesh.uvs.clear();
    mesh.color = tinted(material.color, dress.tint);
    return material.texture.empty();
}

Border borderOf(const Hill& hill, std::size_t number, Vec2 start) {
    Border surface{.points = pointsOf(hill, start), .hillNumber = number};
    surface.points.push_back(start + Vec2{hill.start + hill.wavelength, 0});
    return surface;
}

void addHill(const Dress& dress, const HillLook& look, const Hill& hill, std::size_t number, Vec2 start,
             std::vector<LevelMesh>& meshes) {
    const Border surface = borderOf(hill, number, start);
    // Upright slices reach down to the height of the valleys, and stand on a box of ground.
    LevelMesh area{.points = surface.points};
    const int count = static_cast<int>(surface.points.size());
    const Vec2 left = surface.points.front();
    const Vec2 right = surface.points.back();
    for (int i = 0; i < count; ++i)
        area.points.push_back({surface.points[i].x, left.y});
    for (int i = 0; i + 1 < count; ++i) {
        if (area.points[i].y > left.y)
            area.triangles.push_back({i, count + i, i + 1});
        if (area.points[i + 1].y > left.y)
            area.triangles.push_back({i + 1, count + i, count + i + 1});
    }
    area.points.insert(area.points.end(), {left - Vec2{0, look.depth}, right - Vec2{0, look.depth}});
    area.triangles.insert(area.triangles.end(),
                          {{0, 2 * count, count - 1}, {count - 1, 2 * count, 2 * count + 1}});
    addFill(dress, std::move(area), meshes);
    if (look.strips)
        addStrips(dress, surface, meshes);
}

} // namespace boxwright

#include "core/geometry/area_mesh.h"

#include "core/geometry/cancellation.h"
#include "core/geometry/pieces/ring_tiling.h"
#include "core/geometry/regions/regions.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace boxwright {
namespace {

void addConvexCell(const std::vector<int>& corners, LevelMesh& mesh) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        if (cross(mesh.points[corners[i - 1]] - mesh.points[corners[0]],
                  mesh.points[corners[i]] - mesh.points[corners[0]]) > 0)
            mesh.triangles.push_back({corners[0], corners[i - 1], corners[i]});
}

std::optional<LevelMesh> meshOfSimpleRing(Ring ring) {
    if (signedArea(ring) < 0)
        std::ranges::reverse(ring);
    const auto cells = isSurelySimple(ring) ? tiledRing(ring) : std::nullopt;
    if (!cells)
        return std::nullopt;
    LevelMesh mesh{.points = std::move(ring)};
    for (const CellMesh::Corners& cell : *cells)
        addConvexCell({cell.begin(), cell.end()}, mesh);
    return mesh;
}

bool turnsLeftOnly(const Ring& ring) {
    for (std::size_t i = 0, count = ring.size(); i < count; ++i)
        if (const Vec2 corner = ring[(i + 1) % count];
            cross(corner - ring[i], ring[(i + 2) % count] - corner) <= 0)
            return false;
    return true;
}

/// GEOS gives the triangles in an order that differs among systems.
std::vector<Triangle> sortedTrianglesOf(const Region& region) {
    const auto keyOf = [](Vec2 point) { return std::pair(point.x, point.y); };
    std::vector<Triangle> triangles = triangulated(region).value_or(std::vector<Triangle>());
    for (Triangle& triangle : triangles)
        std::ranges::rotate(triangle, std::ranges::min_element(triangle, {}, keyOf));
    std::ranges::sort(triangles, [&](const Triangle& one, const Triangle& other) {
        return std::ranges::lexicographical_compare(one, other, {}, keyOf, keyOf);
    });
    return triangles;
}

void addSlabs(const Region& region, std::vector<LevelMesh>& meshes) {
    constexpr double largestSlab = 24; // m
    constexpr std::size_t fewPoints = 32;
    checkIn();
    const Rect bounds = Rect::around(region.outer);
    if (std::max(bounds.size().x, bounds.size().y) > largestSlab &&
        (region.outer.size() > fewPoints || !region.holes.empty())) {
        Rect half = bounds.grown(1);
        double Vec2::* axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
        half.high.*axis = std::round(bounds.center().*axis);
        for (const Boolean side : {Boolean::Intersect, Boolean::Subtract})
            for (const Region& part : combined({region}, {{half.corners(), {}}}, side))
                addSlabs(part, meshes);
        return;
    }
    LevelMesh& mesh = meshes.emplace_back();
    // A fan is quicker, and the points of a circle would tie for the best triangles.
    if (region.holes.empty() && turnsLeftOnly(region.outer)) {
        mesh.points = region.outer;
        std::vector<int> corners(mesh.points.size());
        std::iota(corners.begin(), corners.end(), 0);
        return addConvexCell(corners, mesh);
    }
    std::map<std::pair<double, double>, int> indices;
    for (const Triangle& triangle : sortedTrianglesOf(region)) {
        MeshTriangle& corners = mesh.triangles.emplace_back();
        std::ranges::transform(triangle, corners.begin(), [&](Vec2 point) {
            const auto [entry, isNew] =
                indices.try_emplace({point.x, point.y}, static_cast<int>(mesh.points.size()));
            if (isNew)
                mesh.points.push_back(point);
            return entry->second;
        });
    }
}

} // namespace

bool isQuickToMesh(const Region& outline) {
    constexpr std::size_t mostPoints = 32;
    return outline.holes.empty() && outline.outer.size() >= 3 && outline.outer.size() <= mostPoints;
}

std::vector<LevelMesh> meshesOfArea(const Region& outline) {
    if (std::optional<LevelMesh> mesh =
            isQuickToMesh(outline) ? meshOfSimpleRing(outline.outer) : std::nullopt)
        return {std::move(*mesh)};
    std::vector<LevelMesh> meshes;
    // The last bit of a sine differs among systems, and must not decide which triangles there are.
    Region rounded = outline;
    const auto round = [](Ring& ring) {
        std::ranges::transform(ring, ring.begin(), [](Vec2 point) { return tidy(point); });
    };
    round(rounded.outer);
    std::ranges::for_each(rounded.holes, round);
    for (const Region& region : repaired(rounded))
        addSlabs(region, meshes);
    return meshes;
}

} // namespace boxwright

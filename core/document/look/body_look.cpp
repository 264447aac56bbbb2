#include "core/document/look/body_look.h"

#include "core/document/shapes/edge_materials.h"
#include "core/geometry/regions/regions.h"

namespace boxwright {

Dress Tailor::dressOf(const Shape& shape, const std::string& edgeMaterial) const {
    static const Material gray;
    const Material* material = findMaterial(document, edgeMaterial.empty() ? shape.material : edgeMaterial);
    return {material ? *material : gray, pictureSize, document.world.pixelsPerMeter, shape.tint,
            shape.id.text};
}

bool Tailor::hasStrips(const Shape& shape) const {
    const auto givesAny = [&](const std::string& edge) {
        return !dressOf(shape, edge).material.edges.empty();
    };
    return shape.strips && (givesAny("") || std::ranges::any_of(edgeMaterialsOf(shape.geometry), givesAny,
                                                                &EdgeMaterial::material));
}

bool hasImages(const Body& body) {
    return !body.images.empty() || std::ranges::any_of(body.animations, [](const Animation& animation) {
        return std::ranges::any_of(animation.frames,
                                   [](const Frame& frame) { return !frame.images.empty(); });
    });
}

bool isDressedInWorld(const Body& body) {
    const bool isPartOfInstance = body.id.text.find('/') != std::string::npos;
    return isTerrain(body) || (body.type == BodyType::Static && !body.path && !isPartOfInstance);
}

bool sharesOutline(const Body& body, const Shape& shape) {
    const auto* hills = std::get_if<Hills>(&shape.geometry);
    return mergesAsTerrain(body, shape) && hasArea(shape.geometry) && !(hills && hills->endless);
}

Border borderAlong(const ChainPiece& chain) {
    Border border{{chain.points.rbegin(), chain.points.rend()}, chain.loop};
    if (!chain.loop)
        std::tie(border.previous, border.next) = std::tie(chain.next, chain.previous);
    return border;
}

void addOwnStrips(const Tailor& tailor, const Shape& shape, const Affine& toDressing,
                  std::vector<LevelMesh>& meshes) {
    if (hasArea(shape.geometry) && !tailor.hasStrips(shape))
        return;
    const std::vector<MaterialEdge> edges = materialEdgesOf(shape.geometry, toDressing);
    const Region outline = transformed(outlineOf(shape.geometry), toDressing);
    if (const auto* line = std::get_if<Line>(&shape.geometry)) {
        for (const auto& [material, chain] : splitAtEdges({outline.outer, line->closed}, edges))
            addLine(tailor.dressOf(shape, material), chain.points, chain.loop, shape.strips, meshes);
        return;
    }
    for (Region& region : repaired(outline)) {
        region.holes.push_back(std::move(region.outer));
        for (const Ring& ring : region.holes)
            for (const auto& [material, chain] : splitAtEdges({ring, true}, edges))
                addStrips(tailor.dressOf(shape, material), borderAlong(chain), meshes);
    }
}

void transformMeshes(std::span<LevelMesh> meshes, const Affine& transform) {
    for (LevelMesh& mesh : meshes) {
        for (Vec2& point : mesh.points)
            point = tidy(transform(point));
        for (Vec2& uv : mesh.uvs)
            uv = tidy(uv);
        if (transform.determinant() < 0)
            for (MeshTriangle& triangle : mesh.triangles)
                std::swap(triangle[1], triangle[2]);
        // Rounding may have flattened a sliver, or turned it over.
        std::erase_if(mesh.triangles, [&](const MeshTriangle& triangle) {
            const Vec2 first = mesh.points[triangle[0]];
            return cross(mesh.points[triangle[1]] - first, mesh.points[triangle[2]] - first) <= 0;
        });
    }
}

} // namespace boxwright

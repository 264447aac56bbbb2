#include "core/document/look/body_look.h"

#include "core/geometry/regions/regions.h"

namespace boxwright {

Dress Tailor::dressOf(const Shape& shape) const {
    static const Material gray;
    const Material* material = findMaterial(document, shape.material);
    return {material ? *material : gray, pictureSize, document.world.pixelsPerMeter, shape.tint,
            shape.id.text};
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

void addOwnStrips(const Dress& dress, const Shape& shape, const Affine& toDressing,
                  std::vector<LevelMesh>& meshes) {
    if (const auto* line = std::get_if<Line>(&shape.geometry))
        return addLine(dress, transformed(outlineOf(*line).outer, toDressing), line->closed, shape.strips,
                       meshes);
    if (!shape.strips || dress.material.edges.empty())
        return;
    for (Region& region : repaired(transformed(outlineOf(shape.geometry), toDressing))) {
        region.holes.push_back(std::move(region.outer));
        for (const Ring& ring : region.holes)
            addStrips(dress, {{ring.rbegin(), ring.rend()}, true}, meshes);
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

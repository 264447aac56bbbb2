// Bakes projects with their look, and measures meshes and pictures.
#pragma once
#include "core/document/bake/bake_once.h"
#include "core/exchange/picture.h"
#include "tests/support/projects.h"

namespace boxwright {

/// `turf` has a fill of 3 m, and on its top a strip that is 0.75 m wide and has caps of 0.25 m and pieces of
/// 1 m. `trim` has a strip on every edge.
inline const QString dressedMaterials = R"('materials': [
    {'id': 'turf', 'texture': ':/art/dirt.png', 'edges': [{'file': ':/art/grass-top.png', 'angles': [0.5, 2.64], 'cap': 8, 'variants': 3}]},
    {'id': 'trim', 'color': '#ff0000', 'edges': [{'file': ':/art/wood-edge.png', 'angles': [0, 6.2832], 'width': 0.5, 'inset': 0.1}]},
    {'id': 'red', 'color': '#ff0000'}], )";

inline Baked dressed(const Document& document) {
    return bakeOnce(document, inspectPicture, Look::Whole);
}

/// In the world, at the start, of the meshes whose texture's name ends like that. Empty gives the plain ones.
inline std::vector<std::array<Vec2, 3>> trianglesOf(const Level& level, std::string_view texture) {
    std::vector<std::array<Vec2, 3>> found;
    for (const LevelBody& body : level.bodies)
        for (const LevelMesh& mesh : body.meshes)
            if (texture.empty() ? mesh.texture.empty() : mesh.texture.ends_with(texture))
                for (const MeshTriangle& corners : mesh.triangles)
                    std::ranges::transform(corners, found.emplace_back().begin(),
                                           [&](int i) { return transformOf(body)(mesh.points[i]); });
    return found;
}

inline double areaOf(const std::vector<std::array<Vec2, 3>>& triangles) {
    double sum = 0;
    for (const auto& triangle : triangles)
        sum += std::abs(signedArea(triangle));
    return sum;
}

inline bool covers(const std::vector<std::array<Vec2, 3>>& triangles, Vec2 point) {
    return std::ranges::any_of(triangles, [&](const auto& triangle) {
        return encloses(triangle, point) || distanceToPolyline(point, triangle, true) < 1e-5;
    });
}

/// The share of pixels in which a channel differs by more than a sixteenth. Transparent counts as black.
inline double shareThatDiffers(const QImage& a, const QImage& b) {
    const QImage first = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (first.isNull() || first.size() != second.size())
        return 1;
    const std::span ours(first.constBits(), first.sizeInBytes());
    const uchar* theirs = second.constBits();
    double count = 0;
    for (std::size_t i = 0; i < ours.size(); i += 4)
        count += std::max({std::abs(ours[i] - theirs[i]), std::abs(ours[i + 1] - theirs[i + 1]),
                           std::abs(ours[i + 2] - theirs[i + 2])}) > 16
                     ? 1
                     : 0;
    return count / first.width() / first.height();
}

} // namespace boxwright

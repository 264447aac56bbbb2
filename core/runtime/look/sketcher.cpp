#include "core/runtime/look/sketcher.h"

#include "core/runtime/level/float32.h"
#include "core/runtime/look/dressing.h"

#include <tuple>

namespace boxwright {
namespace {

Vec2 shownSizeOf(const LevelImage& image, const KnownPicture& picture) {
    return image.size.value_or(picture.isMissing() ? placeholderSize : picture.size);
}

/// From the picture's pixels, y down, with the first repetition's top left at the origin.
Mapping mappingOf(const LevelImage& image, Vec2 size, double pixelsPerMeter) {
    const Vec2 scale = image.scale / pixelsPerMeter;
    return Mapping::of({image.center, image.angle}) *
           Mapping{{scale.x, 0}, {0, -scale.y}, {-size.x * image.repeat * scale.x / 2, size.y * scale.y / 2}};
}

} // namespace

Color withOpacity(Color color, double share) {
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(share, 0.0, 1.0)));
    return color;
}

Bounds boundsOf(const LevelImage& image, const KnownPicture& picture, double pixelsPerMeter) {
    const Vec2 size = shownSizeOf(image, picture);
    return mappingOf(image, size, pixelsPerMeter)(Bounds{{}, {size.x * image.repeat, size.y}});
}

void Sketcher::use(const KnownPicture* picture, bool smooth) {
    m_batch =
        picture && !picture->isMissing() ? DrawBatch{picture->file, picture->number, smooth} : DrawBatch();
}

void Sketcher::addVertex(const MappedPoint& point, Color color) {
    std::vector<DrawBatch>& batches = m_list.batches;
    if (batches.empty() || batches.back().texture != m_batch.texture ||
        batches.back().smooth != m_batch.smooth)
        batches.emplace_back(m_batch).first = static_cast<int>(m_list.vertices.size());
    ++batches.back().count;
    m_list.vertices.push_back(
        {toFloat(point.at.x), toFloat(point.at.y), color, toFloat(point.uv.x), toFloat(point.uv.y)});
}

void Sketcher::addFan(std::span<const MappedPoint> corners, Color color) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        for (const std::size_t corner : {std::size_t{0}, i - 1, i})
            addVertex(corners[corner], color);
}

void Sketcher::fill(Color color) {
    use(nullptr, false);
    const auto [a, b, c, d] = m_screen.corners();
    addFan(std::array<MappedPoint, 4>{{{a}, {b}, {c}, {d}}}, color);
}

void Sketcher::addRepeating(const Cutting& triangle, Color color) {
    constexpr double smallestTile = 4; // Pixels across. Smaller ones would only be noise, and very many.
    Cutting shown = triangle.between(&MappedPoint::at, &Vec2::x, m_screen.low.x, m_screen.high.x)
                        .between(&MappedPoint::at, &Vec2::y, m_screen.low.y, m_screen.high.y);
    const auto& [a, b, c] = std::tie(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
    const Mapping tileToScreen =
        Mapping{b.at - a.at, c.at - a.at} * Mapping{b.uv - a.uv, c.uv - a.uv}.inverse();
    const double narrowest = std::abs(cross(tileToScreen.xAxis, tileToScreen.yAxis)) /
                             std::max(length(tileToScreen.xAxis), length(tileToScreen.yAxis));
    if (narrowest >= smallestTile)
        return forEachTile(
            shown, [&](const Cutting& tile) { addFan(std::span(tile.corners).first(tile.count), color); });
    for (MappedPoint& corner : shown.corners)
        corner.uv = {0.5, 0.5};
    addFan(std::span(shown.corners).first(shown.count), color);
}

void Sketcher::addMesh(const LevelMesh& mesh, const KnownPicture* picture, const Mapping& toScreen,
                       Color tint) {
    const bool isTextured = picture && !picture->isMissing();
    const Color color = tinted(isTextured ? mesh.tint
                               : picture  ? placeholderColor
                                          : tinted(*mesh.color, mesh.tint),
                               tint);
    use(picture, mesh.smooth);
    for (const MeshTriangle& triangle : mesh.triangles) {
        std::array<MappedPoint, 3> corners;
        Bounds onScreen;
        Bounds inTexture;
        for (std::size_t i = 0; i < 3; ++i) {
            corners[i] = {toScreen(mesh.points[triangle[i]]), isTextured ? mesh.uvs[triangle[i]] : Vec2()};
            onScreen.include(corners[i].at);
            inTexture.include(corners[i].uv);
        }
        if (!onScreen.overlaps(m_screen))
            continue;
        if (std::min(inTexture.low.x, inTexture.low.y) >= 0 &&
            std::max(inTexture.high.x, inTexture.high.y) <= 1)
            addFan(corners, color);
        else
            addRepeating({{corners[0], corners[1], corners[2]}, 3}, color);
    }
}

void Sketcher::addImage(const LevelImage& image, const KnownPicture& picture, double pixelsPerMeter,
                        const Mapping& bodyToScreen, Color tint) {
    const Vec2 size = shownSizeOf(image, picture);
    const Mapping toScreen = bodyToScreen * mappingOf(image, size, pixelsPerMeter);
    if (cross(toScreen.xAxis, toScreen.yAxis) == 0 ||
        !toScreen(Bounds{{}, {size.x * image.repeat, size.y}}).overlaps(m_screen))
        return;
    use(&picture, image.smooth);
    const Color color =
        tinted(picture.isMissing() ? placeholderColor : withOpacity(untinted, image.opacity), tint);
    // A part of a sheet keeps clear of what lies beside it.
    const double margin = !image.size ? 0 : image.smooth ? 0.5 : 0.01;
    const auto uvOf = [&](Vec2 pixel) {
        pixel = {std::clamp(pixel.x, margin, size.x - margin), std::clamp(pixel.y, margin, size.y - margin)};
        const Vec2 inFile =
            !image.size ? pixel : image.corner + (image.rotated ? Vec2{size.y - pixel.y, pixel.x} : pixel);
        return picture.isMissing()
                   ? Vec2()
                   : Vec2{std::min(inFile.x / picture.size.x, 1.0), std::min(inFile.y / picture.size.y, 1.0)};
    };
    const Bounds shown = image.repeat > 1 ? toScreen.inverse()(m_screen) : Bounds{{}, size};
    for (double i = std::max(std::floor(shown.low.x / size.x), 0.0);
         i < std::min(image.repeat, shown.high.x / size.x); ++i) {
        std::array<MappedPoint, 4> corners;
        std::ranges::transform(
            Bounds{{}, {size.x * std::min(image.repeat - i, 1.0), size.y}}.corners(), corners.begin(),
            [&](Vec2 pixel) { return MappedPoint{toScreen(pixel + Vec2{i * size.x, 0}), uvOf(pixel)}; });
        addFan(corners, color);
    }
}

void Sketcher::addDisc(Vec2 center, double radius, Color middle, Color rim) {
    const int sides = radius > 4 ? 12 : 6;
    const Mapping turn = Mapping::of({{}, 2 * std::numbers::pi / sides});
    Vec2 from{radius, 0};
    for (int side = 0; side < sides; ++side) {
        const Vec2 to = side + 1 < sides ? turn(from) : Vec2{radius, 0};
        addVertex({center}, middle);
        addVertex({center + from}, rim);
        addVertex({center + to}, rim);
        from = to;
    }
}

std::array<MappedPoint, 4> cornersOfSprite(const Particle& particle, Vec2 pixels) {
    const double variants = particle.effect->variants;
    const Vec2 half = Vec2{1, pixels.x > 0 ? pixels.y * variants / pixels.x : 1} * (particle.size() / 2);
    const Mapping turn = Mapping::of({{}, particle.angle()});
    const auto corner = [&](double u, double v) {
        return MappedPoint{turn(Vec2{half.x * (2 * u - 1), half.y * (1 - 2 * v)}),
                           {(particle.variant() + u) / variants, v}};
    };
    return {corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)};
}

void Sketcher::addSprite(const Particle& particle, double secondsAgo, const KnownPicture& picture,
                         const Mapping& toScreen) {
    const Vec2 position = particle.position - particle.velocity * std::min(secondsAgo, particle.age);
    std::array<MappedPoint, 4> corners = cornersOfSprite(particle, picture.size);
    Bounds bounds;
    for (MappedPoint& corner : corners)
        bounds.include(corner.at = toScreen(position + corner.at));
    if (!bounds.overlaps(m_screen))
        return;
    use(&picture, false);
    addFan(corners, picture.isMissing() ? placeholderColor : particle.color());
}

void Sketcher::addParticle(const Particle& particle, double secondsAgo, const Mapping& toScreen) {
    constexpr double exposure = 0.03;   // Seconds of its way that a streak shows.
    constexpr double leastRadius = 0.7; // Pixels
    const Vec2 position = particle.position - particle.velocity * std::min(secondsAgo, particle.age);
    const Vec2 center = toScreen(position);
    const double radius = std::max(particle.size() * length(toScreen.xAxis) / 2, leastRadius);
    if (!Bounds::around(center, Vec2{radius, radius} * 5).overlaps(m_screen))
        return;
    use(nullptr, false);
    const Color color = particle.color();
    if (particle.effect->look == ParticleLook::Puff)
        return addDisc(center, radius, color, withOpacity(color, 0));
    if (particle.effect->look != ParticleLook::Streak)
        return addDisc(center, radius, color, color);
    addDisc(center, 5 * radius, withOpacity(color, 1.0 / 7), withOpacity(color, 0));
    const Vec2 tail = toScreen(position - particle.velocity * std::min(exposure, particle.age));
    const Vec2 ahead = (tail == center ? Vec2{1, 0} : normalized(center - tail)) * radius;
    addFan(std::array<MappedPoint, 4>{{{center + ahead + leftOf(ahead)},
                                       {tail - ahead + leftOf(ahead)},
                                       {tail - ahead - leftOf(ahead)},
                                       {center + ahead - leftOf(ahead)}}},
           color);
}

} // namespace boxwright

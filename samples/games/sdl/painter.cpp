#include "painter.h"

#include <SDL_image.h>

#include <algorithm>
#include <array>
#include <cstdio>

using namespace boxwright;

namespace {

constexpr double metersHigh = 14;

Vec2 inWorld(const BodyState& body, Vec2 local) {
    return body.position + rotated(local, body.angle);
}

} // namespace

Painter::~Painter() {
    for (const auto& [file, texture] : m_textures)
        SDL_DestroyTexture(texture);
}

SDL_FPoint Painter::pixelOf(Vec2 point) const {
    const Vec2 offset = (point - m_center) * (m_size.y / metersHigh);
    return {static_cast<float>(m_size.x / 2.0 + offset.x), static_cast<float>(m_size.y / 2.0 - offset.y)};
}

Painter::Outline Painter::circle(Vec2 center, double radius) const {
    constexpr int sides = 20;
    Outline outline;
    for (int side = 0; side < sides; ++side)
        outline.push_back(pixelOf(center + rotated({radius, 0}, 2 * std::numbers::pi * side / sides)));
    return outline;
}

Painter::Outline Painter::outlineOf(const Piece& piece, const BodyState& body) const {
    if (const auto* round = std::get_if<CirclePiece>(&piece))
        return circle(inWorld(body, round->center), round->radius);
    const auto* chain = std::get_if<ChainPiece>(&piece);
    Outline outline;
    for (const Vec2 corner : chain ? chain->points : std::get<PolygonPiece>(piece).points)
        outline.push_back(pixelOf(inWorld(body, corner)));
    return outline;
}

void Painter::setColor(Color color) {
    SDL_SetRenderDrawColor(m_renderer, color.red, color.green, color.blue, color.alpha);
}

void Painter::fill(const Outline& convex) {
    SDL_Color color;
    SDL_GetRenderDrawColor(m_renderer, &color.r, &color.g, &color.b, &color.a);
    std::vector<SDL_Vertex> triangles;
    for (std::size_t i = 2; i < convex.size(); ++i)
        for (const SDL_FPoint corner : {convex[0], convex[i - 1], convex[i]})
            triangles.push_back({corner, color, {}});
    SDL_RenderGeometry(m_renderer, nullptr, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

/// Terrain is exported as its surface alone, so it gets a band behind each edge.
void Painter::paintCrust(const Outline& chain) {
    constexpr double depth = 0.3; // m
    std::optional<SDL_FPoint> lastInner;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const SDL_FPoint from = chain[i - 1];
        const SDL_FPoint to = chain[i];
        const Vec2 inward = normalized(Vec2{to.y - from.y, from.x - to.x}) * (depth * m_size.y / metersHigh);
        const auto inner = [&](SDL_FPoint p) {
            return SDL_FPoint{p.x + static_cast<float>(inward.x), p.y + static_cast<float>(inward.y)};
        };
        fill({from, to, inner(to), inner(from), lastInner.value_or(from)});
        lastInner = inner(to);
    }
}

void Painter::paintShapes(const Level& level, const LoadedBody& body) {
    for (const auto& [fixture, piece] : body.pieces()) {
        const auto material = std::ranges::find(level.materials, fixture->material, &LevelMaterial::id);
        setColor(fixture->role != Role::Solid        ? Color{255, 220, 90, 40}
                 : material == level.materials.end() ? Color()
                                                     : material->color);
        const Outline outline = outlineOf(piece, body.state());
        if (std::holds_alternative<ChainPiece>(piece))
            paintCrust(outline);
        else
            fill(outline);
    }
}

void Painter::paintImage(const LevelImage& image, const BodyState& body, bool isMirrored,
                         double pixelsPerMeter) {
    const auto [entry, isNew] = m_textures.try_emplace(image.file);
    if (isNew && !(entry->second = IMG_LoadTexture(m_renderer, image.file.c_str())))
        std::fprintf(stderr, "%s: %s\n", image.file.c_str(), IMG_GetError());
    SDL_Point whole{};
    if (SDL_QueryTexture(entry->second, nullptr, nullptr, &whole.x, &whole.y) != 0)
        return;
    const Vec2 size = image.size.value_or(Vec2{1.0 * whole.x, 1.0 * whole.y});
    std::vector<SDL_Vertex> corners;
    for (const Vec2 share : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 pixel{share.x * size.x, share.y * size.y};
        const Vec2 inFile = image.corner + (image.rotated ? Vec2{size.y - pixel.y, pixel.x} : pixel);
        const Vec2 offset{(pixel.x - size.x / 2) * image.scale.x, (size.y / 2 - pixel.y) * image.scale.y};
        const Vec2 local = image.center + rotated(offset / pixelsPerMeter, image.angle);
        corners.push_back({pixelOf(inWorld(body, {isMirrored ? -local.x : local.x, local.y})),
                           {255, 255, 255, static_cast<Uint8>(255 * image.opacity)},
                           {static_cast<float>(inFile.x / whole.x), static_cast<float>(inFile.y / whole.y)}});
    }
    constexpr std::array triangles{0, 1, 2, 2, 3, 0};
    SDL_SetTextureScaleMode(entry->second, image.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderGeometry(m_renderer, entry->second, corners.data(), 4, triangles.data(), 6);
}

void Painter::paint(const LoadedLevel& loaded, std::span<const Particle> particles, Vec2 center) {
    m_center = center;
    SDL_GetRendererOutputSize(m_renderer, &m_size.x, &m_size.y);
    SDL_SetRenderDrawBlendMode(m_renderer, SDL_BLENDMODE_BLEND);
    setColor({24, 27, 34, 255});
    SDL_RenderClear(m_renderer);
    std::multimap<double, const LevelBody*> backToFront;
    for (const LevelBody& definition : loaded.level().bodies)
        if (loaded.find(definition.id)->isEnabled())
            backToFront.emplace(definition.order, &definition);
    for (const auto& [order, definition] : backToFront) {
        const LoadedBody& body = *loaded.find(definition->id);
        std::vector<LevelImage> images = definition->images;
        bool isMirrored = definition->mirrored;
        if (!definition->animations.empty() || definition->controller) {
            const Animator& animator = *loaded.animator(definition->id);
            isMirrored = animator.isMirrored();
            if (animator.animation())
                std::ranges::copy(animator.animation()->frames[animator.frame()].images,
                                  std::back_inserter(images));
        }
        if (images.empty())
            paintShapes(loaded.level(), body);
        for (const LevelImage& image : images)
            paintImage(image, body.state(), isMirrored, loaded.level().world.pixelsPerMeter);
    }
    for (const Particle& particle : particles) {
        setColor(particle.color());
        fill(circle(particle.position, std::max(particle.size() / 2, 0.03)));
    }
}

#include "painter.h"

#include <SDL_image.h>
#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cstdio>

using namespace boxwright;

namespace {

constexpr double metersHigh = 14;

Vec2 inWorld(const b2Body& body, Vec2 local) {
    return Vec2{body.GetPosition().x, body.GetPosition().y} + rotated(local, body.GetAngle());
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

Painter::Outline Painter::outlineOf(const b2Fixture& fixture) const {
    const b2Body& body = *fixture.GetBody();
    const b2Shape* shape = fixture.GetShape();
    if (shape->GetType() == b2Shape::e_circle) {
        const b2Vec2 center = static_cast<const b2CircleShape*>(shape)->m_p;
        return circle(inWorld(body, {center.x, center.y}), shape->m_radius);
    }
    const auto cornersOf = [](const auto* of) {
        return std::span<const b2Vec2>(&of->m_vertices[0], of->m_count);
    };
    Outline outline;
    for (const b2Vec2 corner : shape->GetType() == b2Shape::e_chain
                                   ? cornersOf(static_cast<const b2ChainShape*>(shape))
                                   : cornersOf(static_cast<const b2PolygonShape*>(shape)))
        outline.push_back(pixelOf(inWorld(body, {corner.x, corner.y})));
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

void Painter::paintShapes(const Runtime& runtime, const Level& level, const b2Body& body) {

    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        const Fixture& definition = *runtime.definitionOf(fixture);
        const auto material = std::ranges::find(level.materials, definition.material, &LevelMaterial::id);
        const Color color = fixture->IsSensor()                 ? Color{255, 220, 90, 40}
                            : material == level.materials.end() ? Color()
                                                                : material->color;
        const Outline outline = outlineOf(*fixture);
        setColor(color);
        if (fixture->GetType() == b2Shape::e_chain)
            paintCrust(outline);
        else
            fill(outline);
    }
}

void Painter::paintImage(const LevelImage& image, const b2Body& body, bool isMirrored,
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

void Painter::paint(const Runtime& runtime, const LoadedLevel& loaded, std::span<const Particle> particles,
                    Vec2 center) {
    m_center = center;
    SDL_GetRendererOutputSize(m_renderer, &m_size.x, &m_size.y);
    SDL_SetRenderDrawBlendMode(m_renderer, SDL_BLENDMODE_BLEND);
    setColor({24, 27, 34, 255});
    SDL_RenderClear(m_renderer);
    std::multimap<double, const LevelBody*> backToFront;
    for (const LevelBody& definition : loaded.level().bodies)
        if (loaded.body(definition.id)->IsEnabled())
            backToFront.emplace(definition.order, &definition);
    for (const auto& [order, definition] : backToFront) {
        const b2Body& body = *loaded.body(definition->id);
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
            paintShapes(runtime, loaded.level(), body);
        for (const LevelImage& image : images)
            paintImage(image, body, isMirrored, loaded.level().world.pixelsPerMeter);
    }
    for (const Particle& particle : particles) {
        setColor(particle.color());
        fill(circle(particle.position, std::max(particle.size() / 2, 0.03)));
    }
}

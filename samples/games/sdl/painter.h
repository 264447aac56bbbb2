// Draws a running level with SDL: its images, its bare shapes in their materials' colors, and particles.
#pragma once
#include <boxwright/particles.h>
#include <boxwright/runtime.h>

#include <SDL.h>

#include <map>

class Painter {
public:
    explicit Painter(SDL_Renderer& renderer) : m_renderer(&renderer) {}

    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// `center` is the point of the world in the middle of the window.
    void paint(const boxwright::LoadedLevel& loaded, std::span<const boxwright::Particle> particles,
               boxwright::Vec2 center);

private:
    using Outline = std::vector<SDL_FPoint>;

    SDL_FPoint pixelOf(boxwright::Vec2 point) const;
    Outline circle(boxwright::Vec2 center, double radius) const;
    Outline outlineOf(const boxwright::Piece& piece, const boxwright::BodyState& body) const;
    void setColor(boxwright::Color color);
    void fill(const Outline& convex);
    void paintCrust(const Outline& chain);
    void paintShapes(const boxwright::Level& level, const boxwright::LoadedBody& body);
    void paintImage(const boxwright::LevelImage& image, const boxwright::BodyState& body, bool isMirrored,
                    double pixelsPerMeter);

    SDL_Renderer* m_renderer;
    std::map<std::string, SDL_Texture*> m_textures; ///< Null for a file that cannot be read.
    boxwright::Vec2 m_center;
    SDL_Point m_size{};
};

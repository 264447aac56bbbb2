// Adds meshes, images and particles to a draw list, and leaves out what is off the screen.
#pragma once
#include "core/runtime/look/tiling.h"

#include <boxwright/draw_list.h>
#include <boxwright/particle.h>

namespace boxwright {

/// A picture as a draw list knows it.
struct KnownPicture {
    std::string_view file;
    int number = -1;
    Vec2 size; ///< In pixels, and 0 if it cannot be read.

    bool isMissing() const { return !(size.x > 0 && size.y > 0); }
};

/// Multiplies its alpha.
Color withOpacity(Color color, double share);
/// In its body's coordinates.
Bounds boundsOf(const LevelImage& image, const KnownPicture& picture, double pixelsPerMeter);

inline bool isSprite(const LevelEffect& effect) {
    return effect.look == ParticleLook::Sprite && !effect.picture.empty();
}

/// Around the particle's position, in meters. `pixels` is the size of its picture's file.
std::array<MappedPoint, 4> cornersOfSprite(const Particle& particle, Vec2 pixels);

/// Once the list has grown large enough, it allocates nothing.
class Sketcher {
public:
    /// `screen` is in pixels.
    Sketcher(DrawList& list, const Bounds& screen) : m_list(list), m_screen(screen) {}

    void fill(Color color);
    /// `picture` is null for a mesh with a color.
    void addMesh(const LevelMesh& mesh, const KnownPicture* picture, const Mapping& toScreen, Color tint);
    void addImage(const LevelImage& image, const KnownPicture& picture, double pixelsPerMeter,
                  const Mapping& bodyToScreen, Color tint);
    /// As it was so many seconds ago.
    void addParticle(const Particle& particle, double secondsAgo, const Mapping& toScreen);
    /// The same for one whose effect isSprite().
    void addSprite(const Particle& particle, double secondsAgo, const KnownPicture& picture,
                   const Mapping& toScreen);

private:
    /// Chooses the texture of what follows.
    void use(const KnownPicture* picture, bool smooth);
    void addVertex(const MappedPoint& point, Color color);
    void addFan(std::span<const MappedPoint> corners, Color color);
    void addRepeating(const Cutting& triangle, Color color);
    void addDisc(Vec2 center, double radius, Color middle, Color rim);

    DrawList& m_list;
    Bounds m_screen;
    DrawBatch m_batch;
};

} // namespace boxwright

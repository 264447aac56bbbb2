// What things are made of, and what happens where two materials meet.
#pragma once

#include <boxwright/look.h>
#include <boxwright/properties.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace boxwright {

struct LevelMaterial {
    std::string id;
    std::string name;
    Color color;
    std::string texture; ///< A picture that tiles its shapes at `pixelsPerMeter`, or empty.
    double density = 1;  ///< kg/m².
    double friction = 0.6;
    double restitution = 0;
    double surfaceSpeed = 0; ///< m/s, clockwise around the shape: a positive floor carries to the right.
    double traction = 1;     ///< Scales a character's acceleration and braking on it.
    bool bouncesCharacter = false; ///< By `restitution`. Otherwise a character lands dead.
    Properties properties;

    Vec2 textureCorner; ///< These two are in pixels, for a texture that is a part of its file.
    std::optional<Vec2> textureSize;
    Vec2 textureScale{1, 1};
    Vec2 textureOffset; ///< m
    Color textureTint = untinted;
    bool smooth = false;                  ///< For the texture and the strips.
    std::optional<double> pixelsPerMeter; ///< Of those pictures, in place of the world's.
    std::vector<EdgeStrip> edges;         ///< Later ones are drawn in front.
    double speedFactor = 1;               ///< Scales the top speed of a character on it.
    double rollingResistance = 0;         ///< The force against a rolling circle, as a share of its load.

    bool operator==(const LevelMaterial&) const = default;
};

/// The intensity is in watts for sliding, N·s for an impact or a landing, and m/s for the other two.
enum class EffectCause { Slide, Impact, Footstep, Landing, Roll };

constexpr std::size_t effectCauseCount = 5;

/// Whether it is reported in every step for as long as it lasts.
constexpr bool isLasting(EffectCause cause) {
    return cause == EffectCause::Slide || cause == EffectCause::Roll;
}

struct EffectRule {
    std::string effect;
    double threshold = 0; ///< The least intensity.

    bool operator==(const EffectRule&) const = default;
};

/// In a pair, stands for every material and for none.
constexpr std::string_view anyMaterial = "*";

struct LevelPair {
    std::string a;
    std::string b;
    std::optional<double> friction; ///< Without these, Box2D mixes the two shapes' own.
    std::optional<double> restitution;
    std::optional<EffectRule> slide;
    std::optional<EffectRule> impact;
    std::optional<EffectRule> footstep; ///< These two are for a character or a patrol.
    std::optional<EffectRule> landing;
    std::optional<EffectRule> roll;

    /// How many of the two it names exactly, in either order, or -1 if it does not apply. The rule with the
    /// most holds, whole; of equals, the later.
    int specificity(std::string_view first, std::string_view second) const {
        const auto fits = [](std::string_view side, std::string_view id) {
            return side == id || side == anyMaterial;
        };
        const bool applies = (fits(a, first) && fits(b, second)) || (fits(a, second) && fits(b, first));
        return applies ? (a != anyMaterial ? 1 : 0) + (b != anyMaterial ? 1 : 0) : -1;
    }

    bool operator==(const LevelPair&) const = default;
};

/// In the order of EffectCause.
constexpr std::array<std::optional<EffectRule> LevelPair::*, effectCauseCount> effectRuleMembers{
    &LevelPair::slide, &LevelPair::impact, &LevelPair::footstep, &LevelPair::landing, &LevelPair::roll};

enum class ParticleLook { Dot, Streak, Puff, Sprite };

/// Each Vec2 holds two values: the least and the greatest, or that at birth and that at death.
/// An impact gives at most as many particles as an effect's `maxRate` does in this time.
constexpr double burstSeconds = 0.1;

struct LevelEffect {
    std::string id;
    std::string name;
    std::string sound; ///< A name for the game.
    ParticleLook look = ParticleLook::Dot;
    double rate = 1;  ///< Particles a second for each watt of sliding.
    double burst = 1; ///< Particles for each N·s of an impact.
    double maxRate =
        300;          ///< Particles a second from one source. An impact gives at most a tenth of a second's.
    Vec2 speed{1, 3}; ///< m/s along the normal, give or take `spread`.
    double spread = 0.8;   ///< rad to each side.
    double inherit = 0.3;  ///< The share of the rubbing surface's velocity that is added.
    Vec2 life{0.3, 0.6};   ///< s
    Vec2 size{0.06, 0.02}; ///< m across.
    Color color{0xff, 0xe9, 0xa8, 0xff};
    Color endColor{0xff, 0x7a, 0x1a, 0};
    double gravityScale = 1;
    double drag = 0.5;    ///< 1/s
    bool bounces = false; ///< Off solid shapes, which do not feel it.

    std::string picture; ///< These three are a sprite's. The color multiplies it, and the size is its width.
    int variants = 1;    ///< How many pictures stand side by side in the file.
    Vec2 spin;           ///< rad/s
    double sizeVariation = 0.35; ///< The share by which a particle may be larger or smaller.
    std::string soundFile;       ///< WAV or Ogg. The runtime only reports it.
    double volume = 1;
    std::optional<double> loudestAt; ///< The intensity that gives that volume.

    /// From 0 to `volume`.
    double volumeAt(EffectCause cause, double intensity) const;

    bool operator==(const LevelEffect&) const = default;
};

} // namespace boxwright

// One spark, puff or clod of an effect.
#pragma once
#include <boxwright/materials.h>

namespace boxwright {

struct Particle {
    const LevelEffect* effect = nullptr;
    Vec2 position;
    Vec2 velocity;
    double age = 0; ///< s
    double life = 1;
    double scale = 1;  ///< So that they are not all of one size.
    double chance = 0; ///< From 0 to 1. It picks a sprite's variant, first angle and spin.

    /// Across, in meters.
    double size() const;
    Color color() const;
    /// These two are a sprite's.
    double angle() const;
    int variant() const;

    bool operator==(const Particle&) const = default;
};

} // namespace boxwright

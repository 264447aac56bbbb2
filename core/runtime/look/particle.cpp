#include <boxwright/particle.h>

#include <algorithm>
#include <numbers>

namespace boxwright {

double Particle::size() const {
    return scale * std::lerp(effect->size.x, effect->size.y, age / life);
}

Color Particle::color() const {
    const auto mix = [this](std::uint8_t Color::* channel) {
        return static_cast<std::uint8_t>(std::lround(
            std::lerp(double(effect->color.*channel), double(effect->endColor.*channel), age / life)));
    };
    return {mix(&Color::red), mix(&Color::green), mix(&Color::blue), mix(&Color::alpha)};
}

double Particle::angle() const {
    // The later digits of one random number serve as further ones.
    const auto digitsFrom = [this](double scale) { return std::fmod(chance * scale, 1.0); };
    return effect->spin == Vec2() ? 0
                                  : 2 * std::numbers::pi * digitsFrom(64) +
                                        std::lerp(effect->spin.x, effect->spin.y, digitsFrom(4096)) * age;
}

int Particle::variant() const {
    return std::min(static_cast<int>(chance * effect->variants), effect->variants - 1);
}

double LevelEffect::volumeAt(EffectCause cause, double intensity) const {
    constexpr std::array<double, effectCauseCount> usualLoudest{200, 20, 6, 20, 6};
    // An amplitude goes with the root of the power.
    return volume *
           std::sqrt(std::clamp(intensity / loudestAt.value_or(usualLoudest[static_cast<std::size_t>(cause)]),
                                0.0, 1.0));
}

} // namespace boxwright

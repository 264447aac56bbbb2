#include <boxwright/particle.h>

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

} // namespace boxwright

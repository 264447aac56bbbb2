// A color in sRGB, with its opacity.
#pragma once

#include <cstdint>

namespace boxwright {

struct Color {
    std::uint8_t red = 0x8a;
    std::uint8_t green = 0x93;
    std::uint8_t blue = 0xa3;
    std::uint8_t alpha = 0xff;

    bool operator==(const Color&) const = default;
};

/// As a tint, it changes nothing.
constexpr Color untinted{0xff, 0xff, 0xff, 0xff};
constexpr Color noColor{0, 0, 0, 0};

/// Multiplies each channel, the opacity too.
constexpr Color tinted(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(color.red, tint.red), times(color.green, tint.green), times(color.blue, tint.blue),
            times(color.alpha, tint.alpha)};
}

} // namespace boxwright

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

} // namespace boxwright

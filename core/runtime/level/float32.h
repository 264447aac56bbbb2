// Rounds the level's doubles as Box2D's floats do.
#pragma once
#include <boxwright/vec2.h>

namespace boxwright {

/// Adding zero turns -0 into 0, as writing and reading a file does: a baked level and its file build alike.
inline float toFloat(double number) {
    return static_cast<float>(number) + 0.0F;
}

/// The point as Box2D will hold it.
inline Vec2 asFloat32(Vec2 point) {
    // Volatile, because GCC 12's vectorizer drops a pair of conversions to float and back.
    const volatile float x = toFloat(point.x);
    const volatile float y = toFloat(point.y);
    return {x, y};
}

/// As Box2D would measure it.
inline float floatLength(Vec2 vector) {
    const float x = toFloat(vector.x);
    const float y = toFloat(vector.y);
    return std::sqrt(x * x + y * y);
}

} // namespace boxwright

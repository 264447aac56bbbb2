// Converts between the level's doubles and Box2D's floats.
#pragma once
#include <boxwright/vec2.h>

#include <box2d/b2_math.h>

namespace boxwright {

/// Adding zero turns -0 into 0, as writing and reading a file does: a baked level and its file build alike.
inline float toFloat(double number) {
    return static_cast<float>(number) + 0.0F;
}

inline b2Vec2 toBox2d(Vec2 vector) {
    return {toFloat(vector.x), toFloat(vector.y)};
}

inline Vec2 fromBox2d(b2Vec2 vector) {
    return {vector.x, vector.y};
}

/// The point as Box2D will hold it.
inline Vec2 asFloat32(Vec2 point) {
    // Volatile, because GCC 12's vectorizer drops a pair of conversions to float and back.
    const volatile float x = toFloat(point.x);
    const volatile float y = toFloat(point.y);
    return {x, y};
}

} // namespace boxwright

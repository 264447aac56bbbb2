// A path as the designer draws it: keys joined by straight or curved segments.
#pragma once
#include "core/geometry/curves.h"
#include "core/runtime/format/tables/path_fields.h"

namespace boxwright {

constexpr double pathTolerance = 5e-5; ///< m. Coarser chords jolt riders on a bend.

struct Key : KeySettings {
    Vec2 in; ///< Bézier handles of the segments on both sides, as offsets from the key.
    Vec2 out;
    bool passes = false; ///< The body does not slow down for it.
    UnknownKeys unknownKeys;
    bool operator==(const Key&) const = default;
};

struct Spring : Softness {
    UnknownKeys unknownKeys;
    bool operator==(const Spring&) const = default;
};

struct Path : PathSettings {
    bool facing = false; ///< The body's x axis follows the direction of travel.
    bool muted = false;  ///< It is left out of the level.
    bool locked = false;
    std::optional<Spring> soft;
    std::vector<Key> keys;
    UnknownKeys unknownKeys;
    bool operator==(const Path&) const = default;
};

const FieldTable& fieldsOf(Tag<Key>);
const FieldTable& fieldsOf(Tag<Spring>);
const FieldTable& fieldsOf(Tag<Path>);

/// A preset gets the control points of a Bézier ease that is like it.
Easing withHandles(Easing easing);
/// The keys' offsets and handles, as an open contour.
Contour contourOf(const Path& path);
/// Flattens the curves, and works out the facing and the eases at keys that are passed. The path must have a
/// key.
LevelPath bakePath(const Path& path);
/// Nothing if the keys' times cannot be played.
std::optional<PathCurve> curveOf(const Path& path);

} // namespace boxwright

// How a picture's alpha is made into shapes, and what an image remembers of that.
#pragma once
#include "core/runtime/format/tables/level_fields.h"

namespace boxwright {

enum class TraceFit { Outline, Hull, Box, Circle, Capsule };

struct TraceSettings {
    TraceFit fit = TraceFit::Outline;
    double threshold = 0.5; ///< Pixels more opaque than this are solid.
    double tolerance = 1;   ///< Pixels.
    bool keepsHoles = true;
    bool keepsIslands = true; ///< Off keeps only the largest.
    Role role = Role::Solid;
    int maxPieces = 0; ///< Of an outline or a hull. 0 sets no limit.
    int leastSize = 0; ///< Pixels across. Smaller holes and islands, and thinner parts, are dropped.
    bool joinsDiagonals = false; ///< Pixels that touch at a corner belong together.
    bool operator==(const TraceSettings&) const = default;
};

struct TraceRecord : TraceSettings {
    std::string pixels; ///< A fingerprint of the picture's alpha.
    double outline = 0; ///< A measure of the shapes as they were traced, which any edit to them changes.
    bool operator==(const TraceRecord&) const = default;
};

std::span<const Option> optionsOf(Tag<TraceFit>);
const FieldTable& fieldsOf(Tag<TraceSettings>);
const FieldTable& fieldsOf(Tag<TraceRecord>);

} // namespace boxwright

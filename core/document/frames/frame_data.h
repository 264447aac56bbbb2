// The figures by which an attack is balanced.
#pragma once
#include "core/document/item.h"

namespace boxwright {

/// Times are in steps, for one run through the frames.
struct FrameData {
    int startup = 0; ///< Before the first frame that has a hit shape.
    int active = 0;  ///< From there to the end of the last that has one. Without any, these three are 0.
    int recovery = 0;
    int total = 0;
    int hits = 0;      ///< How often a hit shape appears.
    double damage = 0; ///< If each of those lands, in its strongest frame.
    Vec2 move;

    bool operator==(const FrameData&) const = default;
};

FrameData frameDataOf(const Animation& animation, int stepRate);

} // namespace boxwright

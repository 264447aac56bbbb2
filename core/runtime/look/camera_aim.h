// Where the game's camera looks, for a screen of any shape.
#pragma once
#include "core/runtime/look/bounds.h"

#include <boxwright/draw_list.h>

namespace boxwright {

struct CameraAim {
    Vec2 focus;
    Bounds room; ///< The view stays inside it, or else has it in the middle. Empty for no limits.

    /// The room changes at once if one of the two has none.
    static CameraAim between(const CameraAim& from, const CameraAim& to, double share) {
        const bool glides = !from.room.isEmpty() && !to.room.isEmpty();
        return {lerp(from.focus, to.focus, share), glides ? Bounds{lerp(from.room.low, to.room.low, share),
                                                                   lerp(from.room.high, to.room.high, share)}
                                                          : to.room};
    }

    CameraView viewOn(Vec2 pixels, double height) const {
        CameraView view{focus, height, pixels};
        const Vec2 reach = pixels / (2 * view.pixelsPerMeter());
        if (!room.isEmpty())
            for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
                const double least = room.low.*axis + reach.*axis;
                const double greatest = room.high.*axis - reach.*axis;
                view.center.*axis =
                    least < greatest ? std::clamp(focus.*axis, least, greatest) : room.center().*axis;
            }
        return view;
    }
};

} // namespace boxwright

#include "core/runtime/engine/engine.h"
#include "core/runtime/queries/touch_finder.h"

#include <boxwright/surroundings.h>

namespace boxwright {

Vec2 Surroundings::upFor(ConstNativeBodyRef body) {
    return upAgainst(engine::gravityOn(engine::handleOf(body)));
}

std::span<const Touch> Surroundings::touches(NativeBodyRef body, Vec2 offset) const {
    return m_finder.touches(engine::handleOf(body), offset);
}

std::optional<Touch> Surroundings::ground(NativeBodyRef body, double maxSlope, double reach,
                                          Vec2 heading) const {
    return m_finder.ground(engine::handleOf(body), maxSlope, reach, heading);
}

void Surroundings::dropThrough(ConstNativeBodyRef body) const {
    m_finder.dropThrough(engine::handleOf(body));
}

} // namespace boxwright

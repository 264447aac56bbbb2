#include "core/runtime/controllers/patrol.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {

bool Patrol::hasGroundAhead(const Touch& ground, double side) const {
    constexpr double widestCrack = 0.06; // m
    const Extent& extent = feeler().extent();
    const Vec2 up = feeler().up();
    const auto dropAcross = [&](Vec2 normal) {
        return extent.width() * std::abs(cross(normal, up)) / dot(normal, up);
    };
    const double leastUpward = std::cos(current().maxSlope) - 1e-4;
    const double deepest = current().stepHeight + widestCrack + extent.width() * std::tan(current().maxSlope);
    engine::World& world = *record().runtime.world;
    const auto isFloor = [&](const engine::Hit& hit) {
        const FixtureOrigin* origin = engine::originOf(world, hit.shape);
        return !hit.isSensor && hit.body != record().body && !hit.isBehindChain &&
               (!origin || std::ranges::any_of(record().fixtureSlots, [&](const PieceSlot& own) {
                   return own.shape && (own.origin.fixture->mask & origin->fixture->category) != 0 &&
                          (own.origin.fixture->category & origin->fixture->mask) != 0;
               }));
    };
    for (const double inset : {0.01, widestCrack}) {
        const Vec2 toe = engine::transformOf(record().body).position() - up * extent.down +
                         feeler().right() * (side * ((side < 0 ? extent.left : extent.right) - inset));
        const auto hit = engine::castRay(engine::nativeOf(world), toe + up * (extent.height() / 2),
                                         toe - up * deepest, isFloor);
        if (!hit)
            continue;
        const double depth = dot(toe - hit->point, up);
        const double slope = std::max(dropAcross(ground.normal),
                                      dot(hit->normal, up) >= leastUpward ? dropAcross(hit->normal) : 0);
        if (depth <= current().stepHeight + widestCrack / 2 + slope)
            return true;
    }
    return false;
}

bool Patrol::canGoOn(const Touch& ground, double side) const {
    constexpr double reach = 0.02; // m
    const Vec2 heading = leftOf(ground.normal) * -side;
    const bool meetsWall = std::ranges::any_of(feeler().touches(heading * reach), [&](const Touch& touch) {
        const double upward = dot(touch.normal, feeler().up());
        return dot(touch.normal, heading) < (upward > 0 ? -0.001 : -0.1) &&
               upward < std::cos(current().maxSlope) - 1e-4;
    });
    return (!meetsWall || feeler().stepOnto(feeler().right() * side, reach, current())) &&
           (!current().turnsAtLedges || hasGroundAhead(ground, side));
}

Buttons Patrol::wish(const Touch* ground) {
    CharacterMemory& remembered = *memory();
    const bool isStanding = steeringOf(remembered.before) == 0;
    double side = !isStanding ? steeringOf(remembered.before) : record().isMirrored() ? -1 : 1;
    if (!ground)
        return remembered.before;
    if (!canGoOn(*ground, side)) {
        side = canGoOn(*ground, -side) ? -side : 0;
        // Braking would take it over the edge. A push from behind goes on.
        if (std::abs(remembered.run) <= current().speed)
            remembered.run = 0;
    }
    return {.axis = side};
}

} // namespace boxwright

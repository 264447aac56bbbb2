// The moves that a search makes with a vehicle, and along a known route.
#include "core/explore/pilot.h"

namespace boxwright {

void moveVehicle(Pilot& pilot) {
    Dice& dice = pilot.dice;
    const Standing& now = pilot.now();
    const int facing = pilot.course().level->bodies[pilot.course().player].mirrored ? -1 : 1;
    const std::optional<Vec2> lure = pilot.lure();
    if (pilot.side == 0 || dice.chance(0.1))
        pilot.side = !lure || dice.chance(pilot.hurries ? 0.05 : 0.3) ? dice.side()
                     : lure->x < now.position.x                       ? -1
                                                                      : 1;
    const Held drive = dice.chance(pilot.hurries ? 0.03 : 0.1) ? Held{0}
                       : pilot.side == facing                  ? heldUp
                                                               : heldDown;
    if (dice.chance(0.15))
        return pilot.hold(drive | heldToward(dice.side()), dice.between(0.1, 0.6));
    // It leans against a tilt, a tenth of a second at a time.
    const double tolerance = dice.between(0.3, 1.2);
    for (int left = static_cast<int>(dice.between(4, 20)); left > 0; --left) {
        const double tilt = now.angle + 0.3 * now.spin;
        pilot.hold(drive | (std::abs(tilt) > tolerance ? heldToward(tilt) : Held{0}), 0.1);
    }
}

bool followTrace(Pilot& pilot, const Trace& trace) {
    constexpr double near = 0.7; // m
    const Standing& now = pilot.now();
    const auto progress = static_cast<int>(now.pulled.size());
    // Each time that the trace has come by gives one step to go on from. The latest cuts out the most.
    std::vector<std::size_t> passes;
    double nearest = near;
    for (std::size_t step = 0; step < trace.route.size(); ++step) {
        const double away = distance(trace.positions[step], now.position);
        if (away >= near)
            nearest = near;
        if (away > nearest || away >= near || (step > 0 && trace.supported[step] != now.isSupported) ||
            trace.progress[step] > progress)
            continue;
        if (std::exchange(nearest, away) == near)
            passes.push_back(step);
        passes.back() = step;
    }
    if (passes.empty())
        return false;
    std::size_t step = pilot.dice.chance(0.6) ? passes.back() : passes[pilot.dice.below(passes.size())];
    if (pilot.dice.chance(0.2))
        pilot.hold(0, pilot.dice.between(0, 1));
    else if (pilot.dice.chance(0.3))
        step -= std::min(pilot.dice.below(4), step);
    while (step < trace.route.size() && pilot.act(trace.route[step++]))
        if (now.isSupported && distance(trace.positions[step], now.position) > 1.5)
            break;
    return true;
}

} // namespace boxwright

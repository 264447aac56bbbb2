#include "core/runtime/contacts/rolling.h"

#include "core/runtime/contacts/contact_rules.h"

namespace boxwright {

void resistRolling(std::span<const engine::SolvedContact> contacts) {
    constexpr double stillSpin = 0.02; // rad/s. Touching a slower body would keep it from sleeping.
    for (const engine::SolvedContact& contact : contacts) {
        const double resistance =
            ContactRules::rollingResistanceOf(contact.sides[0].origin, contact.sides[1].origin);
        for (const std::size_t side : {0, 1}) {
            const engine::SolvedContact::Side& wheel = contact.sides[side];
            const double inertia = resistance > 0 && wheel.canRoll() ? engine::inertiaOf(wheel.body) : 0;
            if (!(inertia > 0))
                continue;
            const double own = engine::angularVelocityOf(wheel.body);
            const double spin = own - engine::angularVelocityOf(contact.sides[1 - side].body);
            // Friction hands a part of the change on to its travel. This much stops both.
            const double stopping =
                spin * (1 + engine::massOf(wheel.body) * wheel.radius * wheel.radius / inertia);
            const double most = resistance * wheel.radius * std::max(contact.impulse, 0.0) / inertia;
            if (std::abs(spin) > stillSpin)
                engine::setAngularVelocity(wheel.body, own - std::clamp(stopping, -most, most));
        }
    }
}

} // namespace boxwright

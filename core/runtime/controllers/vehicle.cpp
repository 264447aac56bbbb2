#include "core/runtime/controllers/vehicle.h"

#include "core/runtime/joints/assembly.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {

const std::vector<Vehicle::Wheel>& Vehicle::wheels() const {
    m_wheels.clear();
    engine::forEachLink(m_chassis.body, [&](const engine::Link& link) {
        if (const double radius =
                engine::typeOf(link.other) == BodyType::Dynamic ? engine::wheelRadiusOf(link) : 0;
            radius > 0)
            m_wheels.push_back({link, radius});
    });
    return m_wheels;
}

bool Vehicle::isGrounded() const {
    bool touches = false;
    for (const Wheel& wheel :
         engine::canQuery(*m_chassis.runtime.world) ? std::span(wheels()) : std::span<const Wheel>())
        engine::forEachContact(wheel.other, [&](const engine::Contact&) { touches = true; });
    return touches;
}

void Vehicle::letGo() {
    for (const Wheel& wheel : wheels())
        engine::setMotor(wheel.joint, {});
}

void Vehicle::drive(std::int64_t, std::vector<Event>&) {
    constexpr double fastestLean = 4; // rad/s
    constexpr double rollingDrag = 0.04;
    engine::World& world = *m_chassis.runtime.world;
    const engine::Body chassis = m_chassis.body;
    const ControllerSettings& settings = current();
    double weight = 0;
    m_assembly = assemblyOf(chassis, std::move(m_assembly));
    for (const engine::Body body : m_assembly)
        weight += toFloat(engine::massOf(body)) * std::max(floatLength(engine::gravityOf(world)), 1.0F);
    const double facing = m_chassis.definition->mirrored != m_chassis.levelCopy.placement.mirrored ? -1 : 1;
    const double forward =
        facing * engine::transformOf(chassis).directionToLocal(engine::velocityOf(chassis)).x;
    const bool brakes = buttons().down && (buttons().up || forward > 0.5);
    const double speed = brakes           ? 0
                         : buttons().up   ? settings.topSpeed
                         : buttons().down ? -settings.topSpeed / 2
                                          : 0;
    const double push = weight * (buttons().up || buttons().down ? settings.power : rollingDrag);
    const std::vector<Wheel>& all = wheels();
    for (const Wheel& wheel : all)
        engine::setMotor(wheel.joint, {true, (wheel.otherIsB ? -1 : 1) * facing * speed / wheel.radius,
                                       push * wheel.radius / static_cast<double>(all.size())});
    const double lean = -steeringOf(buttons());
    if (lean != 0 && lean * engine::angularVelocityOf(chassis) < fastestLean)
        engine::applyForce(world, chassis, {}, lean * settings.lean * weight);
}

} // namespace boxwright

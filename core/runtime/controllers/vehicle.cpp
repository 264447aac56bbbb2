#include "core/runtime/controllers/vehicle.h"

#include "core/runtime/world/box2d_types.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

void setMotor(b2Joint& joint, bool isOn, double spin, double torque) {
    const auto set = [&](auto& motorized) {
        motorized.EnableMotor(isOn);
        motorized.SetMotorSpeed(toFloat(spin));
        motorized.SetMaxMotorTorque(toFloat(torque));
    };
    if (joint.GetType() == e_wheelJoint)
        set(static_cast<b2WheelJoint&>(joint));
    else
        set(static_cast<b2RevoluteJoint&>(joint));
}

} // namespace

std::vector<b2Body*> assemblyOf(b2Body& body, std::vector<b2Body*> memory) {
    std::vector<b2Body*> bodies = std::move(memory);
    bodies.assign(1, &body);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        for (const b2JointEdge* edge = bodies[i]->GetJointList(); edge; edge = edge->next)
            if (edge->other->GetType() == b2_dynamicBody && std::ranges::count(bodies, edge->other) == 0)
                bodies.push_back(edge->other);
    return bodies;
}

const std::vector<Vehicle::Wheel>& Vehicle::wheels() const {
    m_wheels.clear();
    for (const b2JointEdge* edge = m_chassis.GetJointList(); edge; edge = edge->next) {
        const bool isSprung = edge->joint->GetType() == e_wheelJoint;
        if ((!isSprung && edge->joint->GetType() != e_revoluteJoint) ||
            edge->other->GetType() != b2_dynamicBody)
            continue;
        const b2Vec2 hub = edge->other->GetLocalPoint(
            edge->joint->GetBodyB() == edge->other ? edge->joint->GetAnchorB() : edge->joint->GetAnchorA());
        float radius = 0;
        for (const b2Fixture* fixture = edge->other->GetFixtureList(); fixture;
             fixture = fixture->GetNext()) {
            const b2Shape& shape = *fixture->GetShape();
            if (shape.GetType() == b2Shape::e_circle && !fixture->IsSensor() &&
                b2Distance(static_cast<const b2CircleShape&>(shape).m_p, hub) < shape.m_radius / 2)
                radius = std::max(radius, shape.m_radius);
        }
        // On a wheel joint anything is a wheel, as large as a disc of its inertia.
        if (radius == 0 && isSprung)
            radius = std::sqrt(2 * edge->other->GetInertia() / edge->other->GetMass());
        if (radius > 0)
            m_wheels.push_back({edge->joint, edge->other, radius});
    }
    return m_wheels;
}

bool Vehicle::isGrounded() const {
    for (const Wheel& wheel : wheels())
        for (const b2ContactEdge* edge = wheel.body->GetContactList(); edge; edge = edge->next)
            if (edge->contact->GetManifold()->pointCount > 0 && edge->contact->IsEnabled())
                return true;
    return false;
}

void Vehicle::letGo() {
    for (const Wheel& wheel : wheels())
        setMotor(*wheel.joint, false, 0, 0);
}

void Vehicle::drive(std::int64_t, std::vector<Event>&) {
    constexpr double fastestLean = 4; // rad/s
    constexpr double rollingDrag = 0.04;
    const ControllerSettings& settings = *m_definition.controller;
    double weight = 0;
    m_assembly = assemblyOf(m_chassis, std::move(m_assembly));
    for (const b2Body* body : m_assembly)
        weight += body->GetMass() * std::max(m_chassis.GetWorld()->GetGravity().Length(), 1.0F);
    const double facing = m_definition.mirrored ? -1 : 1;
    const bool brakes =
        buttons().down &&
        (buttons().up || facing * m_chassis.GetLocalVector(m_chassis.GetLinearVelocity()).x > 0.5);
    const double speed = brakes           ? 0
                         : buttons().up   ? settings.topSpeed
                         : buttons().down ? -settings.topSpeed / 2
                                          : 0;
    const double push = weight * (buttons().up || buttons().down ? settings.power : rollingDrag);
    const std::vector<Wheel>& all = wheels();
    for (const Wheel& wheel : all)
        setMotor(*wheel.joint, true,
                 (wheel.joint->GetBodyB() == wheel.body ? -1 : 1) * facing * speed / wheel.radius,
                 push * wheel.radius / static_cast<double>(all.size()));
    const double lean = (buttons().left ? 1 : 0) - (buttons().right ? 1 : 0);
    if (lean != 0 && lean * m_chassis.GetAngularVelocity() < fastestLean)
        m_chassis.ApplyTorque(toFloat(lean * settings.lean * weight), true);
}

} // namespace boxwright

// A chassis whose wheels are driven through the motors of their joints.
#pragma once

#include <boxwright/controller.h>
#include <boxwright/level.h>

class b2Body;
class b2Joint;

namespace boxwright {

class Vehicle : public Controller {
public:
    Vehicle(b2Body& chassis, const LevelBody& definition) : m_chassis(chassis), m_definition(definition) {}

    bool isGrounded() const override;
    void drive(std::int64_t step, std::vector<Event>& events) override;
    void letGo() override;

private:
    struct Wheel {
        b2Joint* joint;
        b2Body* body;
        double radius;
    };

    /// Found anew each time, since joints break.
    const std::vector<Wheel>& wheels() const;

    b2Body& m_chassis;
    const LevelBody& m_definition;
    mutable std::vector<Wheel> m_wheels; ///< These two are kept so that a step allocates nothing.
    std::vector<b2Body*> m_assembly;
};

/// The body and the dynamic ones joined to it, directly or not.
std::vector<b2Body*> assemblyOf(b2Body& body, std::vector<b2Body*> memory = {});

} // namespace boxwright

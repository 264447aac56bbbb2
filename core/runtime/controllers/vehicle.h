// A chassis whose wheels are driven through the motors of their joints.
#pragma once
#include "core/runtime/world/body_record.h"

namespace boxwright {

class Vehicle : public BuiltInController {
public:
    explicit Vehicle(const BodyRecord& chassis)
        : BuiltInController(*chassis.definition), m_chassis(chassis) {}

    bool isGrounded() const override;
    void drive(std::int64_t step, std::vector<Event>& events) override;
    void letGo() override;

private:
    struct Wheel : engine::Link {
        double radius = 0;
    };

    /// Found anew each time, since joints break.
    const std::vector<Wheel>& wheels() const;

    const BodyRecord& m_chassis;
    mutable std::vector<Wheel> m_wheels; ///< These two are kept so that a step allocates nothing.
    std::vector<engine::Body> m_assembly;
};

} // namespace boxwright

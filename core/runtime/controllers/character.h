// An upright platform character, driven by velocity.
#pragma once

#include "core/runtime/controllers/character_memory.h"
#include "core/runtime/world/body_record.h"

#include <boxwright/surroundings.h>

namespace boxwright {

class Character : public BuiltInController {
public:
    explicit Character(BodyRecord& record);

    bool isGrounded() const override { return m_memory.isGrounded; }

    void drive(std::int64_t step, std::vector<Event>& events) override;
    void letGo() override;

    CharacterMemory* memory() override { return &m_memory; }

    void restart() override;

private:
    const ControllerSettings& settings() const { return *m_definition.controller; }

    double steering() const { return (buttons().right ? 1 : 0) - (buttons().left ? 1 : 0); }

    double gravity() const;
    bool isCrushedBy(const Touch& touch) const;
    bool hasAnimation(const std::string& id) const;
    void watchForCrushing(std::int64_t step, std::vector<Event>& events);
    std::optional<Touch> findGround(Vec2 velocity);
    void stopAtWalls(Vec2 along, double carried);
    Vec2 walk(const Touch& ground);
    Vec2 fly(Vec2 velocity);
    Vec2 jump(Vec2 velocity, const std::optional<Touch>& ground);
    void animate(Vec2 velocity);

    BodyRecord& m_record;
    engine::Body m_body;
    const LevelBody& m_definition;
    Animator& m_animator;
    TouchFinder& m_touches;
    double m_dt;
    Vec2 m_up;
    Vec2 m_right;
    CharacterMemory m_memory;
};

} // namespace boxwright

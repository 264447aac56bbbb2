// An upright platform character, driven by velocity.
#pragma once

#include <boxwright/animator.h>
#include <boxwright/controller.h>
#include <boxwright/surroundings.h>

#include <functional>

namespace boxwright {

class Character : public Controller {
public:
    /// `idOf` names another body in an event.
    Character(b2Body& body, const LevelBody& definition, Animator& animator, const Surroundings& surroundings,
              double stepSeconds, std::function<std::string_view(const b2Body*)> idOf);

    bool isGrounded() const override { return m_isGrounded; }

    void drive(std::int64_t step, std::vector<Event>& events) override;
    void preSolve(b2Contact& contact) override;
    void letGo() override;

private:
    const ControllerSettings& settings() const { return *m_definition.controller; }

    double steering() const { return (buttons().right ? 1 : 0) - (buttons().left ? 1 : 0); }

    double gravity() const;
    bool hasAnimation(const std::string& id) const;
    void watchForCrushing(std::int64_t step, std::vector<Event>& events);
    std::optional<Touch> findGround(Vec2 velocity);
    void stopAtWalls(Vec2 along, double carried);
    Vec2 walk(const Touch& ground);
    Vec2 fly(Vec2 velocity);
    Vec2 jump(Vec2 velocity, const std::optional<Touch>& ground);
    void animate(Vec2 velocity);

    b2Body& m_body;
    const LevelBody& m_definition;
    Animator& m_animator;
    const Surroundings& m_surroundings;
    double m_dt;
    std::function<std::string_view(const b2Body*)> m_idOf;
    Vec2 m_up;
    Vec2 m_right;
    Buttons m_before;
    Vec2 m_commanded;   ///< The velocity that it was last given.
    double m_run = 0;   ///< m/s to the right, over the ground or over `m_carry`.
    double m_carry = 0; ///< The sideways speed of the ground that it left.
    double m_takeOffSpeed = 0;
    double m_coyoteLeft = 0; ///< s
    double m_bufferLeft = 0;
    int m_actionSteps = 0;
    bool m_isGrounded = false;
    bool m_canCutJump = false;
    std::vector<const b2Body*>
        m_crushers; ///< They pass through it. Only compared, since the game may destroy one.
};

} // namespace boxwright

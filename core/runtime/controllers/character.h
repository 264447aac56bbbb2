// An upright platform character, driven by velocity. character.cpp has its step and its walking,
// character_moves.cpp what it does off the ground, character_animation.cpp how it shows that, and
// character_tread.cpp the effects of its feet.
#pragma once

#include "core/runtime/controllers/character_memory.h"
#include "core/runtime/controllers/crush_guard.h"
#include "core/runtime/zones/zones.h"

namespace boxwright {

class Character : public BuiltInController {
public:
    explicit Character(BodyRecord& record);

    bool isGrounded() const override { return m_memory.isGrounded; }

    Move move() const override { return m_memory.move; }

    void drive(std::int64_t step, std::vector<Event>& events) override;
    void afterSolving(std::int64_t step, std::vector<Event>& events) override;
    void wait() override;
    void letGo() override;
    std::optional<Vec2> launch(double height) override;

    CharacterMemory* memory() override { return &m_memory; }

    void restart() override;
    bool takeZones(const ZonesAround& zones) override;

protected:
    /// What it is told to do in this step. `ground` is null in the air.
    virtual Buttons wish(const Touch*) { return buttons(); }

    const BodyRecord& record() const { return m_record; }

    const Feeler& feeler() const { return m_feeler; }

private:
    enum class Footing {
        Firm,   ///< It moves with the ground, and is pressed onto it.
        Loose,  ///< A light or jointed body. Forcing the two together would fling both.
        Walker, ///< Another character, which would slide away under its weight.
        Wedged, ///< Two steep faces.
    };

    struct Ground : Touch {
        Footing footing = Footing::Firm;
    };

    double steering() const { return steeringOf(m_wish); }

    bool isPressed(bool Buttons::* button) const { return m_wish.*button && !(m_memory.before.*button); }

    double gravity() const;
    bool canCrouch() const;
    /// The world's step then pulls it down with that share of its gravity.
    void setWeight(double share);

    std::optional<Ground> findGround(Vec2 velocity, Vec2 push);
    bool comesDownTo(Touch& ground, Footing footing);
    bool dropsThrough(const Touch& ground);
    bool bounces(const Touch& ground, Vec2& velocity);
    double shoveAlongGround();
    /// The wall that slowed it, if one did or if a loose one is in the way.
    std::optional<Touch> stopAtWalls(Vec2 along, double carried);
    bool advance(Vec2 along, double carried);
    void takeOverMotion(Ground& ground, Vec2 own, Vec2 push);
    void accelerate(double target, double acceleration, Vec2 along);
    Vec2 walk(Ground& ground);
    void pressOnGround(const Ground& ground);

    /// Call before it takes over the ground's motion.
    void reportTread(const Touch& ground, std::int64_t step, std::vector<Event>& events);

    void countDown();
    void refreshMoves();
    /// m/s to the right while it dashes, or its frames move it.
    std::optional<double> forcedRun();
    /// m/s to the right while it dashes.
    std::optional<double> dash();
    std::optional<Vec2> climb(Vec2 velocity, const std::optional<Ground>& ground);
    std::optional<Vec2> swim(Vec2 velocity);
    Vec2 fly(Vec2 velocity);
    Vec2 jump(Vec2 velocity, double groundRise);
    Vec2 takeOff(Move move, double height, double sideways, double groundRise);
    Vec2 roundCorner(Vec2 velocity);
    Vec2 fall(Vec2 velocity);

    const LevelAnimation* findAnimation(const std::string& id) const;
    const LevelAnimation* animationForMove(double rise) const;
    bool makeRoomFor(const LevelAnimation& animation);
    void face(bool isLeft);
    void takePressesOfStop();
    void startActions();
    void animate(Vec2 velocity);

    BodyRecord& m_record;
    engine::Body m_body;
    Animator& m_animator;
    Feeler m_feeler;
    CrushGuard m_guard;
    double m_dt;
    CharacterMemory m_memory;
    std::pair<engine::Body, Vec2> m_spot; ///< Where it stands on a jointed body, in that body's coordinates.
    // These hold for one step.
    Vec2 m_up;
    Vec2 m_right;
    Buttons m_wish;
    Vec2 m_lunge;
    ZonesAround m_zones;
    bool m_isOverEdge = false;
    bool m_hasGrown = false;
};

inline double approached(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

} // namespace boxwright

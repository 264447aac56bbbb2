// What a character does off the ground: flying, jumping, dashing, climbing and swimming.
#include "core/runtime/controllers/character.h"
#include "core/runtime/rules/launch.h"
#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

constexpr double kickTime = 0.15;     ///< s for which a wall jump carries it away, however it is steered.
constexpr double floatingShare = 0.7; ///< How much of a swimmer is under water when it rests.

bool isJumping(Move move) {
    return move == Move::Jump || move == Move::AirJump || move == Move::WallJump;
}

} // namespace

void Character::countDown() {
    m_memory.bufferLeft =
        isPressed(&Buttons::jump) ? current().jumpBuffer + m_dt / 2 : m_memory.bufferLeft - m_dt;
    m_memory.wallCoyoteLeft = std::max(m_memory.wallCoyoteLeft - m_dt, 0.0);
    m_memory.kickLeft = std::max(m_memory.kickLeft - m_dt, 0.0);
    m_memory.dashLeft = m_memory.dashSide == 0 ? 0 : m_memory.dashLeft - m_dt;
    if (m_memory.dashLeft <= -current().dashRest)
        m_memory.dashSide = 0;
}

void Character::refreshMoves() {
    m_memory.airJumpsUsed = 0;
    m_memory.canDash = true;
    m_memory.wallCoyoteLeft = m_memory.kickLeft = 0;
}

std::optional<double> Character::dash() {
    const ControllerSettings& settings = current();
    if (isPressed(&Buttons::dash) && settings.dashSpeed > 0 && m_memory.canDash && m_memory.dashSide == 0 &&
        !m_memory.isCramped) {
        m_memory.dashSide = (steering() != 0 ? steering() < 0 : m_animator.isMirrored()) ? -1 : 1;
        m_memory.dashLeft = settings.dashTime;
        m_memory.canDash = m_memory.canCutJump = false;
    }
    constexpr double rounding = 1e-9; // s
    if (m_memory.dashSide == 0 || m_memory.dashLeft <= rounding - m_dt)
        return std::nullopt;
    // The last step is only partly a dash, so that the distance is the same at any step rate.
    const double share = std::clamp(m_memory.dashLeft / m_dt, 0.0, 1.0);
    if (share > rounding)
        m_memory.move = Move::Dash;
    return std::lerp(steering() * settings.speed, m_memory.dashSide * settings.dashSpeed, share);
}

/// A lunge ends dead, so that it goes no farther than its frames say.
std::optional<double> Character::forcedRun() {
    return m_lunge.x != 0 || m_memory.lunge.x != 0 ? m_lunge.x : dash();
}

std::optional<Vec2> Character::climb(Vec2 velocity, const std::optional<Ground>& ground) {
    constexpr double belowTop = 0.004; // m, so that it still overlaps the ladder there.
    if (!m_zones.ladder)
        return std::nullopt;
    const ZonesAround::Ladder& ladder = *m_zones.ladder;
    const double speed = current().climbSpeed;
    const double feet = dot(engine::transformOf(m_body).position(), m_up) - m_feeler.extent().down;
    const double toTop = ladder.top - belowTop - feet;
    const double climbing = (m_wish.up ? 1 : 0) - (m_wish.down ? 1 : 0);
    const bool isAtTop = toTop < 0.002;
    if (m_memory.move == Move::Climb && isAtTop && climbing >= 0)
        m_record.runtime.touches.landOnOneWayShapes(m_body);
    const bool isLeaping = isJumping(m_memory.move) && dot(velocity - ladder.velocity, m_up) > speed;
    if ((ground && (climbing <= 0 || isAtTop)) ||
        (m_memory.move != Move::Climb && (climbing == 0 || isLeaping)))
        return std::nullopt;
    if (climbing < 0)
        m_record.runtime.touches.dropThrough(m_body);
    refreshMoves();
    m_memory.move = Move::Climb;
    m_memory.dashSide = 0;
    m_memory.carry = dot(ladder.velocity, m_right);
    m_memory.run = steering() * speed;
    advance(m_right, m_memory.carry);
    m_memory.takeOffSpeed = current().speed;
    m_memory.coyoteLeft = current().coyoteTime + m_dt / 2;
    m_memory.canCutJump = false;
    return ladder.velocity + m_right * m_memory.run +
           m_up * std::min(climbing * speed, std::max(toTop, 0.0) / m_dt);
}

std::optional<Vec2> Character::swim(Vec2 velocity) {
    constexpr double response = 8; // 1/s
    constexpr double drift = 0.3;  // Of its swimming speed, at which it rises by itself.
    const Submersion& water = m_zones.water;
    const double speed = current().swimSpeed;
    const Vec2 own = velocity - water.flow;
    if (water.share < floatingShare - (m_memory.move == Move::Swim ? 0.2 : 0.05) ||
        (isJumping(m_memory.move) && dot(own, m_up) > speed))
        return std::nullopt;
    refreshMoves();
    m_memory.move = Move::Swim;
    m_memory.dashSide = 0;
    const double toSurface =
        water.share > 0.999 ? HUGE_VAL : (water.share - floatingShare) * m_feeler.extent().height();
    const double rise =
        m_wish.down ? -speed
                    : std::min(speed * (m_wish.up || m_wish.jump ? 1 : drift), toSurface * response / 2);
    const double share = -std::expm1(-response * m_dt);
    m_memory.carry = dot(water.flow, m_right);
    m_memory.run =
        std::lerp(dot(own, m_right), steering() * speed, share) + dot(m_zones.wind, m_right) * m_dt;
    stopAtWalls(m_right, m_memory.carry);
    m_memory.takeOffSpeed = current().speed;
    // With its head out, it can jump out of the water.
    m_memory.coyoteLeft = water.share < 0.9 ? m_dt / 2 : 0;
    m_memory.canCutJump = false;
    return water.flow + m_right * m_memory.run +
           m_up * (std::lerp(dot(own, m_up), rise, share) + dot(m_zones.wind, m_up) * m_dt);
}

Vec2 Character::fly(Vec2 velocity) {
    const ControllerSettings& settings = current();
    const double speed =
        settings.capAirSpeed ? std::min(m_memory.takeOffSpeed, settings.speed) : settings.speed;
    double rise = dot(velocity, m_up) + dot(m_zones.wind, m_up) * m_dt;
    // Whatever has stopped its fall, it can jump off it.
    if (m_memory.move == Move::Fall && dot(m_memory.commanded, m_up) < 0.001 &&
        std::abs(dot(m_memory.solved, m_up)) < 0.04 * gravity() * m_dt)
        m_memory.coyoteLeft = std::max(m_memory.coyoteLeft, 1.5 * m_dt);
    if (!isJumping(m_memory.move) || rise <= 0)
        m_memory.move = rise > 0.01 ? Move::Jump : Move::Fall;
    m_memory.run = dot(velocity, m_right) - m_memory.carry;
    if (m_lunge.y != 0 || m_memory.lunge.y != 0)
        rise = m_lunge.y;
    if (const std::optional<double> forced = forcedRun()) {
        m_memory.run = *forced;
        if (m_lunge.x == 0 && m_memory.lunge.x == 0)
            rise = 0;
    } else if (m_memory.kickLeft == 0) {
        accelerate(steering() * speed, settings.acceleration * settings.airControl, m_right);
    }
    stopAtWalls(m_right, m_memory.carry);
    // A wall also stops the speed that it has from a platform, which would otherwise carry it up steep
    // slopes.
    if (const double run = m_memory.run, whole = run + m_memory.carry; m_memory.carry * whole > 0) {
        m_memory.run = whole;
        stopAtWalls(m_right, 0);
        if (m_memory.run == whole)
            m_memory.run = run;
        else
            m_memory.carry = 0;
    }
    m_memory.coyoteLeft -= m_dt;
    for (const double side : {-1.0, 1.0})
        if (const std::optional<Touch> wall =
                settings.wallJump && m_memory.kickLeft == 0 ? m_feeler.wallAt(side) : std::nullopt;
            wall && (m_memory.wallCoyoteLeft <= settings.coyoteTime || side * steering() > 0)) {
            m_memory.wallSide = side;
            m_memory.wallCoyoteLeft = settings.coyoteTime + m_dt / 2;
            if (const double slowest = dot(wall->velocity, m_up) - settings.wallSlideSpeed;
                side * steering() > 0 && rise - gravity() * m_dt <= slowest && m_memory.move != Move::Dash) {
                m_memory.move = Move::WallSlide;
                rise = slowest;
            }
        }
    return m_right * (m_memory.run + m_memory.carry) + m_up * rise;
}

Vec2 Character::takeOff(Move move, double height, double sideways, double groundRise) {
    // The half step makes up for Box2D taking gravity off before it moves the body.
    const double integration = m_dt / engine::integrationsPerStep(*m_record.runtime.world);
    const double speed = std::sqrt(2 * gravity() * height) + gravity() * integration / 2;
    m_memory.bufferLeft = m_memory.coyoteLeft = m_memory.wallCoyoteLeft = 0;
    m_memory.dashLeft = std::min(m_memory.dashLeft, -m_dt);
    m_memory.isGrounded = false;
    m_memory.canCutJump = true;
    m_memory.move = move;
    return m_right * sideways + m_up * (speed + std::max(groundRise, 0.0));
}

std::optional<Vec2> Character::launch(double height) {
    m_feeler.update();
    m_up = m_feeler.up();
    m_right = m_feeler.right();
    refreshMoves();
    takeOff(Move::Jump, height, 0, 0);
    // Letting go of a button must not cut short what no button began.
    m_memory.canCutJump = false;
    m_memory.takeOffSpeed = current().speed;
    m_memory.lunge = {};
    return m_memory.solved = m_memory.commanded = m_right * dot(engine::velocityOf(m_body), m_right) +
                                                  m_up * speedToRise(m_record, height, gravity());
}

Vec2 Character::jump(Vec2 velocity, double groundRise) {
    const ControllerSettings& settings = current();
    if (m_memory.bufferLeft > 0 && m_memory.coyoteLeft > 0 && settings.jumpHeight > 0)
        return takeOff(Move::Jump, settings.jumpHeight, dot(velocity, m_right), groundRise);
    if (const double height = settings.wallJumpHeight.value_or(settings.jumpHeight);
        m_memory.bufferLeft > 0 && m_memory.wallCoyoteLeft > 0 && height > 0) {
        refreshMoves();
        m_memory.kickLeft = kickTime + m_dt / 2;
        m_memory.carry = 0;
        m_memory.takeOffSpeed = settings.speed;
        m_memory.run = -m_memory.wallSide * settings.wallJumpSpeed.value_or(settings.speed);
        return takeOff(Move::WallJump, height, m_memory.run, 0);
    }
    if (isPressed(&Buttons::jump) && !m_memory.isGrounded && m_memory.move != Move::Swim &&
        m_memory.airJumpsUsed < settings.airJumps) {
        ++m_memory.airJumpsUsed;
        return takeOff(Move::AirJump, settings.airJumpHeight.value_or(settings.jumpHeight),
                       dot(velocity, m_right), 0);
    }
    const bool cuts = m_memory.canCutJump && !m_wish.jump;
    m_memory.canCutJump = m_memory.canCutJump && !cuts;
    return cuts ? velocity - m_up * (std::max(dot(velocity, m_up), 0.0) * settings.jumpCut) : velocity;
}

Vec2 Character::roundCorner(Vec2 velocity) {
    const double rise = dot(velocity, m_up);
    const std::optional<double> aside = rise > 0 && isJumping(m_memory.move)
                                            ? m_feeler.wayRoundCorner(rise * m_dt, current().cornerReach)
                                            : std::nullopt;
    if (!aside)
        return velocity;
    m_feeler.shift(m_right * *aside);
    return *aside * dot(velocity, m_right) < 0 ? m_up * rise : velocity;
}

/// Sets its weight for a step off the ground.
Vec2 Character::fall(Vec2 velocity) {
    const Move move = m_memory.move;
    const double rise = dot(velocity, m_up);
    const double weight = rise > 0 ? 1 : current().fallGravity;
    const std::optional<double>& fastest = current().maxFallSpeed;
    if (move == Move::Dash || move == Move::Climb || move == Move::Swim || move == Move::WallSlide ||
        m_lunge.y != 0) {
        setWeight(0);
    } else if (fastest && rise - weight * gravity() * m_dt < -*fastest) {
        setWeight(0);
        return velocity - m_up * (rise + *fastest);
    } else {
        setWeight(weight);
    }
    return velocity;
}

} // namespace boxwright

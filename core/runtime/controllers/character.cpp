#include "core/runtime/controllers/character.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {

namespace {

constexpr double landingReach = 0.02;

double approached(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

bool isLoose(const Touch& touch) {
    return engine::typeOf(touch.body) == BodyType::Dynamic && engine::gravityScaleOf(touch.body) != 0;
}

} // namespace

Character::Character(BodyRecord& record)
    : m_record(record), m_body(record.body), m_definition(*record.definition), m_animator(record.animator()),
      m_touches(record.runtime.touches), m_dt(record.runtime.stepSeconds()) {
    Character::restart();
}

void Character::restart() {
    m_memory = {.commanded = m_record.start().velocity, .takeOffSpeed = settings().speed};
    m_record.crushers.clear();
    engine::setGravityScale(m_body, m_definition.gravityScale);
}

double Character::gravity() const {
    return std::max(floatLength(engine::gravityOf(*m_record.runtime.world)) * m_definition.gravityScale, 0.0);
}

bool Character::isCrushedBy(const Touch& touch) const {
    return std::ranges::count(m_record.crushers, engine::Body(touch.body)) > 0;
}

bool Character::hasAnimation(const std::string& id) const {
    return std::ranges::count(m_definition.animations, id, &LevelAnimation::id) > 0;
}

void Character::letGo() {
    engine::setGravityScale(m_body, m_definition.gravityScale);
    m_memory.commanded = {};
    m_memory.run = m_memory.carry = m_memory.coyoteLeft = 0;
    m_memory.isGrounded = m_memory.canCutJump = false;
}

void Character::drive(std::int64_t step, std::vector<Event>& events) {
    if (!engine::isEnabled(m_body))
        return;
    m_up = upAgainst(engine::gravityOf(*m_record.runtime.world));
    m_right = -leftOf(m_up);
    watchForCrushing(step, events);
    Vec2 velocity = engine::velocityOf(m_body);
    std::optional<Touch> ground = findGround(velocity);
    const double landingSpeed =
        ground && !m_memory.isGrounded ? dot(ground->velocity - m_memory.commanded, ground->normal) : 0;
    if (ground && ground->fixture && ground->fixture->bouncesCharacter &&
        landingSpeed > ground->fixture->restitutionThreshold && ground->fixture->restitution > 0) {
        velocity = m_memory.commanded + ground->normal * ((1 + ground->fixture->restitution) * landingSpeed) +
                   m_up * (gravity() * m_dt);
        m_memory.canCutJump = false;
        ground.reset();
    }
    if (ground && !m_memory.isGrounded)
        m_memory.run += m_memory.carry - dot(ground->velocity, m_right);
    m_memory.isGrounded = ground.has_value();
    velocity = jump(ground ? walk(*ground) : fly(velocity), ground);
    // On the ground it weighs along the normal alone: it cannot creep down a slope, and platforms still feel
    // it.
    engine::setGravityScale(m_body, m_memory.isGrounded ? 0 : m_definition.gravityScale);
    if (m_memory.isGrounded && ground->gap < 0)
        engine::applyForce(*m_record.runtime.world, m_body,
                           ground->normal * (-engine::massOf(m_body) * gravity() * dot(ground->normal, m_up)),
                           0);
    engine::setVelocity(m_body, m_memory.commanded = velocity);
    animate(velocity);
    m_memory.before = buttons();
}

/// Squeezed between two things that will not yield, Box2D would shoot it out.
void Character::watchForCrushing(std::int64_t step, std::vector<Event>& events) {
    constexpr double deepest = 0.06; // m, on both sides together.
    const std::span<const Touch> touches = m_touches.touches(m_body);
    std::erase_if(m_record.crushers, [&](engine::Body crusher) {
        return std::ranges::none_of(touches,
                                    [&](const Touch& touch) { return engine::Body(touch.body) == crusher; });
    });
    for (const Touch& a : touches)
        for (const Touch& b : touches) {
            const double closing = dot(a.velocity, a.normal) + dot(b.velocity, b.normal);
            if (isLoose(a) || dot(a.normal, b.normal) > -0.7 ||
                dot(a.velocity, a.normal) <= std::max(dot(b.velocity, b.normal), 0.0) ||
                a.gap + b.gap - closing * m_dt > -deepest)
                continue;
            if (isCrushedBy(a) || isCrushedBy(b) || (isLoose(b) && a.gap + b.gap > -2 * deepest))
                continue;
            m_record.crushers.emplace_back(a.body);
            engine::setVelocity(m_body, m_memory.commanded);
            Event& event = events.emplace_back(Event{.type = EventType::Crush,
                                                     .step = step,
                                                     .body = m_definition.id,
                                                     .bodyHandle = m_record.identity});
            if (const BodyRecord* crusher = m_record.runtime.recordOf(a.body))
                std::tie(event.other, event.otherHandle) =
                    std::tie(crusher->definition->id, crusher->identity);
        }
}

std::optional<Touch> Character::findGround(Vec2 velocity) {
    // Over a crest it must find the ground again, unless something has thrown it.
    const bool isThrown =
        dot(velocity - m_memory.commanded, m_up) > std::max(settings().speed, 3.0) && dot(velocity, m_up) > 3;
    const bool clings = m_memory.isGrounded && !isThrown;
    const double reach = clings ? 0.1 + 2 * std::abs(m_memory.run) * m_dt : landingReach;
    const auto ground =
        m_touches.ground(m_body, settings().maxSlope, reach, m_right * (m_memory.run + steering()));
    if (!ground || isCrushedBy(*ground))
        return std::nullopt;
    if (!clings && dot(velocity - ground->velocity, ground->normal) > 0.5)
        return std::nullopt;
    const bool drops = buttons().down && (buttons().jump || !hasAnimation(settings().crouch));
    if (drops && ground->fixture && ground->fixture->oneWay && ground->gap < 0) {
        m_touches.dropThrough(m_body);
        m_memory.coyoteLeft = m_memory.bufferLeft = 0;
        m_memory.before.jump = true;
        return std::nullopt;
    }
    return ground;
}

/// Running into a steep slope would turn into climbing it. Loose things are pushed instead.
void Character::stopAtWalls(Vec2 along, double carried) {
    const double sign = m_memory.run < 0 ? -1 : 1;
    const Vec2 heading = along * sign;
    for (const Touch& wall : m_touches.touches(m_body, heading * (std::abs(m_memory.run) * m_dt + 0.005))) {
        const double upward = dot(wall.normal, m_up);
        const double facing = -dot(wall.normal, heading);
        if (facing < 0.1 || upward >= std::cos(settings().maxSlope) - 1e-4 ||
            (isLoose(wall) && upward < 0.2) || isCrushedBy(wall))
            continue;
        const double room =
            std::max(wall.gap, 0.0) / facing / m_dt + dot(wall.velocity, heading) - carried * sign;
        m_memory.run = sign * std::min(std::abs(m_memory.run), std::max(room, 0.0));
    }
}

Vec2 Character::walk(const Touch& ground) {
    const Vec2 along = -leftOf(ground.normal);
    const double speed = settings().speed * (buttons().down && hasAnimation(settings().crouch) ? 0 : 1);
    m_memory.run =
        approached(m_memory.run, steering() * speed,
                   settings().acceleration * (ground.fixture ? ground.fixture->traction : 1) * m_dt);
    stopAtWalls(along, dot(ground.velocity, along));
    m_memory.carry = dot(ground.velocity, m_right);
    m_memory.takeOffSpeed = std::abs(m_memory.run);
    m_memory.coyoteLeft = settings().coyoteTime + m_dt / 2;
    m_memory.canCutJump = false;
    return ground.velocity + along * m_memory.run -
           ground.normal * (std::max(ground.gap - engine::restingGap, 0.0) / m_dt);
}

Vec2 Character::fly(Vec2 velocity) {
    const double speed =
        settings().capAirSpeed ? std::min(m_memory.takeOffSpeed, settings().speed) : settings().speed;
    m_memory.run = approached(dot(velocity, m_right) - m_memory.carry, steering() * speed,
                              settings().acceleration * settings().airControl * m_dt);
    stopAtWalls(m_right, m_memory.carry);
    m_memory.coyoteLeft -= m_dt;
    return m_right * (m_memory.run + m_memory.carry) + m_up * dot(velocity, m_up);
}

Vec2 Character::jump(Vec2 velocity, const std::optional<Touch>& ground) {
    m_memory.bufferLeft = buttons().jump && !m_memory.before.jump ? settings().jumpBuffer + m_dt / 2
                                                                  : m_memory.bufferLeft - m_dt;
    if (m_memory.bufferLeft > 0 && m_memory.coyoteLeft > 0 && settings().jumpHeight > 0) {
        // The half step makes up for Box2D taking gravity off before it moves the body.
        const double integration = m_dt / engine::integrationsPerStep(*m_record.runtime.world);
        const double speed = std::sqrt(2 * gravity() * settings().jumpHeight) + gravity() * integration / 2;
        m_memory.bufferLeft = m_memory.coyoteLeft = 0;
        m_memory.isGrounded = false;
        m_memory.canCutJump = true;
        return m_right * dot(velocity, m_right) +
               m_up * (speed + (ground ? std::max(dot(ground->velocity, m_up), 0.0) : 0));
    }
    const bool cuts = m_memory.canCutJump && !buttons().jump;
    m_memory.canCutJump = m_memory.canCutJump && !cuts;
    return cuts ? velocity - m_up * (std::max(dot(velocity, m_up), 0.0) * settings().jumpCut) : velocity;
}

void Character::animate(Vec2 velocity) {
    const ControllerSettings& names = settings();
    m_memory.actionSteps = std::max(m_memory.actionSteps - 1, 0);
    if (buttons().action && !m_memory.before.action && m_memory.actionSteps == 0 &&
        m_animator.play(names.action, true))
        for (const LevelFrame& frame : m_animator.animation()->frames)
            m_memory.actionSteps += std::min(frame.steps, 100000);
    if (m_memory.actionSteps > 0)
        return;
    if (steering() != 0)
        m_animator.setMirrored(steering() < 0);
    const std::string& aloft = dot(velocity, m_up) > 0 || !hasAnimation(names.fall) ? names.jump : names.fall;
    const std::string& wanted = !m_memory.isGrounded ? aloft
                                : buttons().down     ? names.crouch
                                : steering() != 0    ? names.run
                                                     : names.idle;
    const std::string& shown = hasAnimation(wanted) ? wanted : names.idle;
    if (m_animator.animation() && m_animator.animation()->id != shown)
        m_animator.play(shown);
}

} // namespace boxwright

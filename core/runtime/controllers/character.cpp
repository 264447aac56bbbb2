#include "core/runtime/controllers/character.h"

#include "core/runtime/world/box2d_types.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

constexpr double restingGap = -0.004; ///< m. Just inside Box2D's skin, so that the contact lives.
constexpr double landingReach = 0.02;

double approached(double value, double target, double most) {
    return value + std::clamp(target - value, -most, most);
}

bool isLoose(const Touch& touch) {
    return touch.body->GetType() == b2_dynamicBody && touch.body->GetGravityScale() != 0;
}

} // namespace

Character::Character(b2Body& body, const LevelBody& definition, Animator& animator,
                     const Surroundings& surroundings, double stepSeconds,
                     std::function<std::string_view(const b2Body*)> idOf)
    : m_body(body), m_definition(definition), m_animator(animator), m_surroundings(surroundings),
      m_dt(stepSeconds), m_idOf(std::move(idOf)), m_commanded(definition.velocity),
      m_takeOffSpeed(settings().speed) {}

double Character::gravity() const {
    return std::max(m_body.GetWorld()->GetGravity().Length() * m_definition.gravityScale, 0.0);
}

bool Character::hasAnimation(const std::string& id) const {
    return std::ranges::count(m_definition.animations, id, &LevelAnimation::id) > 0;
}

void Character::letGo() {
    m_body.SetGravityScale(toFloat(m_definition.gravityScale));
    m_commanded = {};
    m_run = m_carry = m_coyoteLeft = 0;
    m_isGrounded = m_canCutJump = false;
}

/// Any friction at all would let it hang on a wall.
void Character::preSolve(b2Contact& contact) {
    contact.SetFriction(0);
    contact.SetRestitution(0);
    for (const b2Body* crusher : m_crushers)
        if (crusher == contact.GetFixtureA()->GetBody() || crusher == contact.GetFixtureB()->GetBody())
            contact.SetEnabled(false);
}

void Character::drive(std::int64_t step, std::vector<Event>& events) {
    if (!m_body.IsEnabled())
        return;
    m_up = Surroundings::upFor(m_body);
    m_right = -leftOf(m_up);
    watchForCrushing(step, events);
    Vec2 velocity = fromBox2d(m_body.GetLinearVelocity());
    std::optional<Touch> ground = findGround(velocity);
    const double landingSpeed =
        ground && !m_isGrounded ? dot(ground->velocity - m_commanded, ground->normal) : 0;
    if (ground && ground->fixture && ground->fixture->bouncesCharacter &&
        landingSpeed > ground->fixture->restitutionThreshold && ground->fixture->restitution > 0) {
        velocity = m_commanded + ground->normal * ((1 + ground->fixture->restitution) * landingSpeed) +
                   m_up * (gravity() * m_dt);
        m_canCutJump = false;
        ground.reset();
    }
    if (ground && !m_isGrounded)
        m_run += m_carry - dot(ground->velocity, m_right);
    m_isGrounded = ground.has_value();
    velocity = jump(ground ? walk(*ground) : fly(velocity), ground);
    // On the ground it weighs along the normal alone: it cannot creep down a slope, and platforms still feel
    // it.
    m_body.SetGravityScale(m_isGrounded ? 0 : toFloat(m_definition.gravityScale));
    if (m_isGrounded && ground->gap < 0)
        m_body.ApplyForceToCenter(
            toBox2d(ground->normal * (-m_body.GetMass() * gravity() * dot(ground->normal, m_up))), true);
    m_body.SetLinearVelocity(toBox2d(m_commanded = velocity));
    animate(velocity);
    m_before = buttons();
}

/// Squeezed between two things that will not yield, Box2D would shoot it out.
void Character::watchForCrushing(std::int64_t step, std::vector<Event>& events) {
    constexpr double deepest = 0.06; // m, on both sides together.
    const std::span<const Touch> touches = m_surroundings.touches(m_body);
    std::erase_if(m_crushers, [&](const b2Body* crusher) {
        return std::ranges::count(touches, crusher, &Touch::body) == 0;
    });
    for (const Touch& a : touches)
        for (const Touch& b : touches) {
            const double closing = dot(a.velocity, a.normal) + dot(b.velocity, b.normal);
            if (isLoose(a) || dot(a.normal, b.normal) > -0.7 ||
                dot(a.velocity, a.normal) <= std::max(dot(b.velocity, b.normal), 0.0) ||
                a.gap + b.gap - closing * m_dt > -deepest)
                continue;
            if (std::ranges::count(m_crushers, a.body) + std::ranges::count(m_crushers, b.body) > 0 ||
                (isLoose(b) && a.gap + b.gap > -2 * deepest))
                continue;
            m_crushers.push_back(a.body);
            m_body.SetLinearVelocity(toBox2d(m_commanded));
            events.push_back(
                {.type = EventType::Crush, .step = step, .body = m_definition.id, .other = m_idOf(a.body)});
        }
}

std::optional<Touch> Character::findGround(Vec2 velocity) {
    // Over a crest it must find the ground again, unless something has thrown it.
    const bool isThrown =
        dot(velocity - m_commanded, m_up) > std::max(settings().speed, 3.0) && dot(velocity, m_up) > 3;
    const bool clings = m_isGrounded && !isThrown;
    const double reach = clings ? 0.1 + 2 * std::abs(m_run) * m_dt : landingReach;
    const auto ground =
        m_surroundings.ground(m_body, settings().maxSlope, reach, m_right * (m_run + steering()));
    if (!ground || std::ranges::count(m_crushers, ground->body) > 0)
        return std::nullopt;
    if (!clings && dot(velocity - ground->velocity, ground->normal) > 0.5)
        return std::nullopt;
    const bool drops = buttons().down && (buttons().jump || !hasAnimation(settings().crouch));
    if (drops && ground->fixture && ground->fixture->oneWay && ground->gap < 0) {
        m_surroundings.dropThrough(m_body);
        m_coyoteLeft = m_bufferLeft = 0;
        m_before.jump = true;
        return std::nullopt;
    }
    return ground;
}

/// Running into a steep slope would turn into climbing it. Loose things are pushed instead.
void Character::stopAtWalls(Vec2 along, double carried) {
    const double sign = m_run < 0 ? -1 : 1;
    const Vec2 heading = along * sign;
    for (const Touch& wall : m_surroundings.touches(m_body, heading * (std::abs(m_run) * m_dt + 0.005))) {
        const double upward = dot(wall.normal, m_up);
        const double facing = -dot(wall.normal, heading);
        if (facing < 0.1 || upward >= std::cos(settings().maxSlope) - 1e-4 ||
            (isLoose(wall) && upward < 0.2) || std::ranges::count(m_crushers, wall.body) > 0)
            continue;
        const double room =
            std::max(wall.gap, 0.0) / facing / m_dt + dot(wall.velocity, heading) - carried * sign;
        m_run = sign * std::min(std::abs(m_run), std::max(room, 0.0));
    }
}

Vec2 Character::walk(const Touch& ground) {
    const Vec2 along = -leftOf(ground.normal);
    const double speed = settings().speed * (buttons().down && hasAnimation(settings().crouch) ? 0 : 1);
    m_run = approached(m_run, steering() * speed,
                       settings().acceleration * (ground.fixture ? ground.fixture->traction : 1) * m_dt);
    stopAtWalls(along, dot(ground.velocity, along));
    m_carry = dot(ground.velocity, m_right);
    m_takeOffSpeed = std::abs(m_run);
    m_coyoteLeft = settings().coyoteTime + m_dt / 2;
    m_canCutJump = false;
    return ground.velocity + along * m_run - ground.normal * (std::max(ground.gap - restingGap, 0.0) / m_dt);
}

Vec2 Character::fly(Vec2 velocity) {
    const double speed =
        settings().capAirSpeed ? std::min(m_takeOffSpeed, settings().speed) : settings().speed;
    m_run = approached(dot(velocity, m_right) - m_carry, steering() * speed,
                       settings().acceleration * settings().airControl * m_dt);
    stopAtWalls(m_right, m_carry);
    m_coyoteLeft -= m_dt;
    return m_right * (m_run + m_carry) + m_up * dot(velocity, m_up);
}

Vec2 Character::jump(Vec2 velocity, const std::optional<Touch>& ground) {
    m_bufferLeft = buttons().jump && !m_before.jump ? settings().jumpBuffer + m_dt / 2 : m_bufferLeft - m_dt;
    if (m_bufferLeft > 0 && m_coyoteLeft > 0 && settings().jumpHeight > 0) {
        // The half step makes up for Box2D taking gravity off before it moves the body.
        const double speed = std::sqrt(2 * gravity() * settings().jumpHeight) + gravity() * m_dt / 2;
        m_bufferLeft = m_coyoteLeft = 0;
        m_isGrounded = false;
        m_canCutJump = true;
        return m_right * dot(velocity, m_right) +
               m_up * (speed + (ground ? std::max(dot(ground->velocity, m_up), 0.0) : 0));
    }
    const bool cuts = m_canCutJump && !buttons().jump;
    m_canCutJump = m_canCutJump && !cuts;
    return cuts ? velocity - m_up * (std::max(dot(velocity, m_up), 0.0) * settings().jumpCut) : velocity;
}

void Character::animate(Vec2 velocity) {
    const ControllerSettings& names = settings();
    m_actionSteps = std::max(m_actionSteps - 1, 0);
    if (buttons().action && !m_before.action && m_actionSteps == 0 && m_animator.play(names.action, true))
        for (const LevelFrame& frame : m_animator.animation()->frames)
            m_actionSteps += std::min(frame.steps, 100000);
    if (m_actionSteps > 0)
        return;
    if (steering() != 0)
        m_animator.setMirrored(steering() < 0);
    const std::string& aloft = dot(velocity, m_up) > 0 || !hasAnimation(names.fall) ? names.jump : names.fall;
    const std::string& wanted = !m_isGrounded     ? aloft
                                : buttons().down  ? names.crouch
                                : steering() != 0 ? names.run
                                                  : names.idle;
    const std::string& shown = hasAnimation(wanted) ? wanted : names.idle;
    if (m_animator.animation() && m_animator.animation()->id != shown)
        m_animator.play(shown);
}

} // namespace boxwright

#include "core/runtime/controllers/character.h"

#include "core/runtime/world/runtime_state.h"

namespace boxwright {
namespace {

constexpr double landingReach = 0.02; ///< m
constexpr double longestSnap =
    0.05; ///< m. It is put onto ground that is farther below, and not driven there.
constexpr double lintelDepth = 0.02; ///< m
constexpr double fastestSinking = 4; ///< m/s
constexpr double leastLeaving = 0.5; ///< m/s away from the ground.

bool hasJoints(engine::Body body) {
    bool found = false;
    engine::forEachLink(body, [&](const engine::Link&) { found = true; });
    return found;
}

bool isFirm(const RuntimeState& runtime, engine::Body body) {
    const BodyRecord* record = runtime.recordOf(body);
    return engine::typeOf(body) != BodyType::Dynamic || (record && isSoftPlatform(*record->definition));
}

/// A crate that lies flat on firm ground is firm ground itself.
bool liesFirmly(const RuntimeState& runtime, engine::Body body, Vec2 up) {
    bool lies = false;
    engine::forEachContact(body, [&](const engine::Contact& contact) {
        lies = lies ||
               (contact.pointCount == 2 && dot(contact.normal, up) < -0.9 && isFirm(runtime, contact.other));
    });
    return lies && !hasJoints(body);
}

} // namespace

Character::Character(BodyRecord& record)
    : BuiltInController(*record.definition), m_record(record), m_body(record.body),
      m_animator(record.animator()), m_feeler(record), m_guard(record, m_feeler),
      m_dt(record.runtime.stepSeconds()) {
    Character::restart();
}

void Character::restart() {
    BuiltInController::restart();
    m_memory = {.commanded = m_record.start().velocity, .takeOffSpeed = current().speed};
    m_record.crushers.clear();
    m_spot = {engine::Body(), Vec2()};
    engine::setGravityScale(m_body, definition().gravityScale);
}

void Character::letGo() {
    engine::setGravityScale(m_body, definition().gravityScale);
    m_memory = {.before = m_memory.before,
                .takeOffSpeed = m_memory.takeOffSpeed,
                .bufferLeft = m_memory.bufferLeft,
                .solved = engine::velocityOf(m_body)};
}

bool Character::takeZones(const ZonesAround& zones) {
    m_zones = current().takesButtons() ? zones : ZonesAround{.wind = zones.wind};
    return true;
}

double Character::gravity() const {
    return current().gravityUnder(floatLength(engine::gravityOf(*m_record.runtime.world)) *
                                  definition().gravityScale);
}

void Character::setWeight(double share) {
    engine::World& world = *m_record.runtime.world;
    const double worldGravity = floatLength(engine::gravityOf(world));
    if (!current().jumpTime)
        engine::setGravityScale(m_body, share * definition().gravityScale);
    else if (worldGravity > 0.01)
        engine::setGravityScale(m_body, share * gravity() / worldGravity);
    else
        engine::applyForce(world, m_body, m_up * (-share * gravity() * engine::massOf(m_body)), 0);
}

bool Character::canCrouch() const {
    return current().crouchSpeed > 0 || findAnimation(current().crouch);
}

void Character::drive(std::int64_t step, std::vector<Event>& events) {
    if (!engine::isEnabled(m_body))
        return;
    m_feeler.update();
    m_up = m_feeler.up();
    m_right = m_feeler.right();
    const Vec2 push = engine::velocityOf(m_body) - m_memory.solved;
    // A blow in the middle of a lunge is not undone by the lunge's end.
    if (push != Vec2())
        m_memory.lunge = {};
    const bool isCrushed = m_guard.foresee(step, events);
    Vec2 velocity = isCrushed ? m_memory.commanded : engine::velocityOf(m_body);
    m_wish = buttons();
    std::optional<Ground> ground = findGround(velocity, push);
    m_wish = wish(ground ? &*ground : nullptr);
    takePressesOfStop();
    startActions();
    m_lunge = m_animator.stride() / m_dt;
    if (ground && (m_lunge.y > 0 || dropsThrough(*ground) || bounces(*ground, velocity)))
        ground.reset();
    countDown();
    std::optional<Vec2> afloat = climb(velocity, ground);
    if (!afloat)
        afloat = swim(velocity);
    if (afloat)
        ground.reset();
    const double groundRise = ground ? dot(ground->velocity, m_up) : 0;
    if (ground) {
        reportTread(*ground, step, events);
        takeOverMotion(*ground, velocity, push);
    }
    // Rounding an edge has turned its speed downward. It leaves with the speed that it ran at.
    if (m_memory.isGrounded && m_isOverEdge && !ground && !afloat)
        velocity = m_right * (m_memory.carry + m_memory.run) + m_up * dot(velocity, m_up);
    m_memory.isGrounded = ground.has_value();
    velocity = afloat ? *afloat : ground ? walk(*ground) : fly(velocity);
    velocity = jump(velocity, ground ? std::min(groundRise, dot(ground->velocity, m_up)) : 0);
    if (m_memory.isGrounded)
        pressOnGround(*ground);
    else
        velocity = fall(roundCorner(velocity));
    engine::setVelocity(m_body, m_memory.commanded = velocity);
    animate(velocity);
    // After the step, the room that it has found may be behind it.
    if (std::exchange(m_hasGrown, false))
        m_record.swapper->apply();
    m_memory.before = m_wish;
    m_memory.before.axis = steeringOf({.axis = m_wish.axis});
    m_memory.lunge = m_lunge;
    m_zones = {};
    m_isOverEdge = false;
}

void Character::afterSolving(std::int64_t step, std::vector<Event>& events) {
    if (isEnabled() && engine::isEnabled(m_body)) {
        m_guard.brake(length(m_memory.commanded) + gravity() * current().fallGravity * m_dt);
        m_guard.getClear(step, events);
    }
    m_memory.solved = engine::velocityOf(m_body);
}

std::optional<Character::Ground> Character::findGround(Vec2 velocity, Vec2 push) {
    if (dot(m_zones.wind, m_up) > gravity())
        return std::nullopt;
    // Over a crest it must find the ground again, unless something has thrown it.
    const bool isThrown = dot(push, m_memory.groundNormal) > leastLeaving ||
                          (dot(velocity - m_memory.commanded, m_up) > std::max(current().speed, 3.0) &&
                           dot(velocity, m_up) > 3);
    const bool clings = m_memory.isGrounded && !isThrown;
    const double reach =
        clings ? std::max(0.1, current().stepHeight) + 2 * std::abs(m_memory.run) * m_dt : landingReach;
    std::optional<Touch> touch = m_record.runtime.touches.ground(m_body, current().maxSlope, reach,
                                                                 m_right * (m_memory.run + steering()));
    // A deeper probe takes a narrow ledge for a wall.
    if (!touch)
        touch = m_record.runtime.touches.ground(m_body, current().maxSlope, 0.002, {});
    Footing footing = Footing::Firm;
    if (touch && !isFirm(m_record.runtime, touch->body))
        footing = m_feeler.isWalker(*touch)                         ? Footing::Walker
                  : liesFirmly(m_record.runtime, touch->body, m_up) ? Footing::Firm
                                                                    : Footing::Loose;
    if (touch && !comesDownTo(*touch, footing)) {
        touch.reset();
        m_isOverEdge = true;
    }
    if (!touch && (touch = m_feeler.wedge()))
        footing = Footing::Wedged;
    if (!touch || (!clings && dot(velocity - touch->velocity, touch->normal) > leastLeaving))
        return std::nullopt;
    return Ground{*touch, footing};
}

/// Whether it gets down onto ground that has fallen away. Driven there past a steep corner, it would be
/// flung.
bool Character::comesDownTo(Touch& ground, Footing footing) {
    const double speed = ground.gap / m_dt - dot(ground.velocity, ground.normal);
    if (ground.gap <= landingReach || (current().snapsOverEdges && footing == Footing::Firm &&
                                       speed * speed <= 2 * gravity() * current().jumpHeight))
        return true;
    const Vec2 drop = m_up * (-ground.gap / dot(ground.normal, m_up));
    if (!m_feeler.isFree(drop) || !m_feeler.isFree(drop / 2))
        return false;
    if (footing == Footing::Loose)
        return ground.gap <= 3 * longestSnap;
    if (ground.gap > longestSnap) {
        m_feeler.shift(drop);
        ground.gap = 0;
    }
    return true;
}

bool Character::dropsThrough(const Touch& ground) {
    constexpr double touching = 0.003; // m
    if (!m_wish.down || !(m_wish.jump || !canCrouch() || m_zones.ladder) || !ground.fixture ||
        !ground.fixture->oneWay || ground.gap > touching)
        return false;
    m_record.runtime.touches.dropThrough(m_body);
    m_memory.coyoteLeft = m_memory.bufferLeft = 0;
    m_memory.before.jump = true;
    return true;
}

bool Character::bounces(const Touch& ground, Vec2& velocity) {
    const double landingSpeed =
        m_memory.isGrounded ? 0 : dot(ground.velocity - m_memory.commanded, ground.normal);
    const Fixture* surface = ground.fixture;
    if (!surface || !surface->bouncesCharacter || landingSpeed <= surface->restitutionThreshold ||
        surface->restitution <= 0)
        return false;
    velocity = m_memory.commanded + ground.normal * ((1 + surface->restitution) * landingSpeed) +
               m_up * (gravity() * m_dt);
    m_memory.canCutJump = false;
    refreshMoves();
    return true;
}

/// What a blow or a force did to its speed in the last step, if that was more than its legs make up for.
double Character::shoveAlongGround() {
    const Vec2 along = -leftOf(m_memory.groundNormal);
    const double change = dot(m_memory.solved - m_memory.commanded, along);
    const double run = m_memory.run + change;
    if (std::abs(change) <= std::max(current().acceleration * m_dt, leastLeaving) ||
        (run * m_memory.run >= 0 && std::abs(run) <= std::abs(m_memory.run)))
        return 0;
    const Vec2 from = along * (change < 0 ? 1 : -1);
    for (const Touch& touch : m_feeler.touches(from * landingReach))
        if (dot(touch.normal, from) < -0.1 && (!isLoose(touch) || m_feeler.isWalker(touch) ||
                                               dot(touch.normal, m_up) > std::cos(current().maxSlope)))
            return 0;
    return change;
}

/// Running into a steep slope would turn into climbing it. Loose things are pushed instead.
std::optional<Touch> Character::stopAtWalls(Vec2 along, double carried) {
    const double sign = m_memory.run < 0 ? -1 : 1;
    const Vec2 heading = along * sign;
    std::optional<Touch> obstacle;
    for (double gone = 0; gone < std::abs(m_memory.run) * m_dt + 0.005;) {
        gone = std::min(gone + m_feeler.stride(), std::abs(m_memory.run) * m_dt + 0.005);
        bool meetsLintel = false;
        for (const Touch& wall : m_feeler.touches(heading * gone)) {
            const double upward = dot(wall.normal, m_up);
            const double facing = -dot(wall.normal, heading);
            meetsLintel =
                meetsLintel || (upward < -0.5 && facing < 0.1 && wall.gap < -lintelDepth && !isLoose(wall));
            // A ceiling counts only once it is in the way, so that a passage may fit exactly.
            const double leastFacing = upward > 0 || wall.gap - facing * gone < -0.02 ? 0.001 : 0.1;
            if (facing < leastFacing || upward >= std::cos(current().maxSlope) - 1e-4)
                continue;
            const double room =
                std::max(wall.gap, 0.0) / facing / m_dt + dot(wall.velocity, heading) - carried * sign;
            if (room < std::abs(m_memory.run) && (!obstacle || wall.gap < obstacle->gap))
                obstacle = wall;
            if (!isLoose(wall) || upward >= 0.2)
                m_memory.run = sign * std::min(std::abs(m_memory.run), std::max(room, 0.0));
        }
        // The side of something that is a little too low for it seems to be a ceiling.
        if (meetsLintel && m_feeler.isFree({}, lintelDepth))
            m_memory.run =
                sign * std::min(std::abs(m_memory.run), m_feeler.freeWay(heading, gone, lintelDepth) / m_dt);
    }
    return obstacle;
}

/// Stops its run at a wall, or takes it up a step. True for a step, which is all of its way for now.
bool Character::advance(Vec2 along, double carried) {
    const double wanted = m_memory.run;
    const double side = wanted < 0 ? -1 : 1;
    const std::optional<Touch> wall = stopAtWalls(along, carried);
    // Box2D can catch on a lip that is too low to be seen as a wall.
    const bool isCaught = side * dot(m_memory.solved - m_memory.commanded, along) <
                          -0.9 * std::abs(dot(m_memory.commanded, along) - carried) - 0.01;
    if (wanted == 0 || !(m_memory.run != wanted || isCaught || (wall && hasJoints(wall->body))))
        return false;
    const double toWall =
        wall ? std::max(wall->gap, 0.0) / std::max(-side * dot(wall->normal, m_right), 0.1) : 0;
    const std::optional<Vec2> way =
        m_feeler.stepOnto(m_right * side, std::min(toWall, std::abs(wanted) * m_dt), current());
    if (way) {
        m_feeler.shift(*way);
        m_memory.run = wanted;
    }
    return way.has_value();
}

/// Splits its motion into what the ground carries it with, which becomes the ground's velocity, and its run.
void Character::takeOverMotion(Ground& ground, Vec2 own, Vec2 push) {
    const Vec2 along = -leftOf(ground.normal);
    const bool yields = ground.footing == Footing::Loose || ground.footing == Footing::Wedged;
    m_memory.run += dot(push, along) + (m_memory.isGrounded ? shoveAlongGround()
                                        : yields            ? 0
                                                            : m_memory.carry - dot(ground.velocity, m_right));
    // A turning platform takes it along a chord. Along the tangent it would creep outward.
    if (const double turn = engine::angularVelocityOf(ground.body) * m_dt; turn != 0) {
        const Vec2 swing = engine::velocityAt(ground.body, ground.point) - engine::velocityOf(ground.body);
        ground.velocity = ground.velocity + rotated(swing, turn / 2) - swing;
    }
    if (!yields)
        return;
    // A pebble that shoots away from under it does not take it along.
    const bool isHeld = engine::typeOf(ground.body) != BodyType::Dynamic || hasJoints(ground.body);
    const double hold = isHeld ? 1 : std::min(engine::massOf(ground.body) / engine::massOf(m_body), 1.0);
    const double carry =
        approached(m_memory.carry, dot(ground.velocity, m_right), hold * std::max(gravity(), 10.0) * m_dt);
    // Joints that are pulled together again after each step would let it creep, so it holds on to its spot.
    const engine::Transform pose = engine::transformOf(ground.body);
    const Vec2 feet = engine::transformOf(m_body).position() - m_up * m_feeler.extent().down;
    if (!isHeld || !m_memory.isGrounded || m_memory.run != 0 || m_spot.first != engine::Body(ground.body))
        m_spot = {ground.body, pose.toLocal(feet)};
    const double drift =
        std::clamp(dot(pose.toWorld(m_spot.second) - feet, along) / m_dt / 4, -leastLeaving, leastLeaving);
    // It rises and sinks as Box2D has found, apart from what came of following the last slope.
    const Vec2 last = m_memory.isGrounded ? m_memory.groundNormal : ground.normal;
    const double groundRise = dot(ground.velocity, ground.normal) / dot(ground.normal, m_up);
    double rise =
        std::min(dot(own, last) / std::max(dot(last, m_up), 0.05), std::max(groundRise, 0.0) + leastLeaving);
    // Box2D cannot stop a heavy body through the joints of light ones, so it would tear through a bridge.
    if (isHeld && 4 * engine::massOf(ground.body) < engine::massOf(m_body))
        rise = std::max(rise, -fastestSinking);
    ground.velocity = along * (carry / dot(along, m_right) + drift) + m_up * rise;
}

void Character::accelerate(double target, double acceleration, Vec2 along) {
    constexpr double windDrift = 0.3; // s. Its legs would otherwise make up for any wind.
    const double wind = dot(m_zones.wind, along);
    m_memory.run = approached(m_memory.run + wind * m_dt, target + wind * windDrift, acceleration * m_dt);
}

Vec2 Character::walk(Ground& ground) {
    constexpr double shuffle = 1.0 / 3; // Of its speed, so that it gets out from under a low roof.
    const ControllerSettings& settings = current();
    const Vec2 along = -leftOf(ground.normal);
    const bool crouches = m_memory.isCramped || (m_wish.down && canCrouch());
    const double speed = !crouches                                         ? settings.speed
                         : m_memory.isCramped && settings.crouchSpeed == 0 ? settings.speed * shuffle
                                                                           : settings.crouchSpeed;
    refreshMoves();
    const bool walks = steering() != 0 && speed > 0;
    m_memory.move = crouches          ? (walks ? Move::Crawl : Move::Crouch)
                    : steering() != 0 ? Move::Run
                                      : Move::Stand;
    if (const std::optional<double> forced = forcedRun())
        m_memory.run = *forced;
    else
        accelerate(steering() * speed * (ground.fixture ? ground.fixture->speedFactor : 1) *
                       (m_animator.isPerforming() ? settings.actionSpeed : 1),
                   settings.acceleration * (ground.fixture ? ground.fixture->traction : 1), along);
    const bool hasStepped = advance(along, dot(ground.velocity, along));
    if (hasStepped)
        ground.gap = engine::restingGap;
    m_memory.carry = dot(ground.velocity, m_right);
    m_memory.takeOffSpeed = std::abs(m_memory.run);
    m_memory.coyoteLeft = settings.coyoteTime + m_dt / 2;
    m_memory.canCutJump = false;
    m_memory.groundNormal = ground.normal;
    const double snap = ground.footing == Footing::Loose ? 0 : std::max(ground.gap - engine::restingGap, 0.0);
    return ground.velocity + along * (hasStepped ? 0 : m_memory.run) - ground.normal * (snap / m_dt);
}

/// It weighs along the normal alone: it cannot creep down a slope, and platforms still feel it.
void Character::pressOnGround(const Ground& ground) {
    const bool falls =
        ground.footing == Footing::Wedged || (ground.footing == Footing::Loose && ground.gap > 0.005);
    setWeight(falls ? 1 : 0);
    if (!falls && ground.footing != Footing::Walker && (ground.gap < 0 || ground.footing == Footing::Loose))
        engine::applyForce(*m_record.runtime.world, m_body,
                           ground.normal * (-engine::massOf(m_body) * gravity() * dot(ground.normal, m_up)),
                           0);
}

} // namespace boxwright

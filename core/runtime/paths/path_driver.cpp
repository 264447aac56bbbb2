#include "core/runtime/paths/path_driver.h"

#include "core/runtime/joints/assembly.h"
#include "core/runtime/snapshots/snapshot.h"
#include "core/runtime/world/runtime_state.h"

#include <numbers>
#include <utility>

namespace boxwright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

LevelPath placedPathOf(const BodyRecord& body) {
    LevelPath path = *body.definition->path;
    place(path, body.levelCopy.placement);
    return path;
}

Vec2 positionOf(engine::Body body) {
    return engine::transformOf(body).position();
}

} // namespace

PathDriver::PathDriver(BodyRecord& body)
    : m_runtime(body.runtime), m_world(*body.runtime.world), m_body(body.body), m_follower(body.body),
      m_start(body.start()), m_player(placedPathOf(body), body.runtime.settings.stepRate),
      m_mirrored(body.definition->path->mirrors ? &body.animator() : nullptr) {
    engine::setVelocity(m_body, {});
    engine::setAngularVelocity(m_body, 0);
    moveTo(m_player.curve().poseAt(0));
    if (body.definition->path->soft)
        hangFromCarrier(*body.definition->path->soft);
}

void PathDriver::hangFromCarrier(const Softness& softness) {
    m_follower = engine::createBody(m_world, {.type = BodyType::Kinematic, .position = positionOf(m_body)});
    JointSettings spring;
    spring.kind = JointKind::Wheel;
    spring.axis = upAgainst(engine::gravityOf(m_world));
    spring.limited = true;
    std::tie(spring.lowerTravel, spring.upperTravel, spring.frequency, spring.dampingRatio,
             spring.motorSpin) =
        std::tuple(-softness.travel, softness.travel, softness.frequency, softness.dampingRatio, 0);
    engine::createJoint(m_world, spring, m_follower, m_body);
}

void PathDriver::destroyCarrier() {
    if (m_follower != m_body)
        engine::destroyBody(m_world, m_follower);
}

bool PathDriver::hasRider() const {
    constexpr double leastUpwardNormal = 0.5;
    const Vec2 up = upAgainst(engine::gravityOf(m_world));
    bool isRidden = false;
    engine::forEachContact(m_body, [&](const engine::Contact& contact) {
        isRidden = isRidden || dot(contact.normal, up) > leastUpwardNormal;
    });
    return isRidden;
}

void PathDriver::drive() {
    constexpr double leastJump = 1e-5; // m or rad
    if (m_player.m_awaitsRider && hasRider())
        m_player.play();
    const PathCurve& curve = m_player.curve();
    const double before = m_player.seconds();
    if (m_player.m_isPlaying)
        ++m_player.m_steps;
    const double after = m_player.seconds();
    // Covering a jump by velocity would launch the riders at 120 m/s and more.
    const PathPose jump = curve.jumpBetween(before, after);
    if (std::exchange(m_player.m_wasMoved, false) || length(jump.offset) + std::abs(jump.angle) > leastJump) {
        const PathPose from = curve.poseAt(before);
        moveTo({from.offset + jump.offset, from.angle + jump.angle});
    }
    aimAt(curve.poseAt(after));
    if (const std::optional<bool> isLeft =
            m_mirrored && after != before ? curve.isHeadingLeft(after) : std::nullopt)
        m_mirrored->setMirrored(*isLeft != (after < before));
}

void PathDriver::moveTo(const PathPose& pose) {
    // A sleeping rider would hang in the air.
    engine::wakeTouching(m_body);
    const Vec2 position = asFloat32(m_start.position + pose.offset);
    const Vec2 sag = asFloat32(positionOf(m_body) - positionOf(m_follower));
    const engine::Transform before = engine::transformOf(m_body);
    const double angle = engine::angleOf(m_body);
    const double turn = std::remainder(m_start.angle + pose.angle - angle, fullTurn);
    engine::setPose(m_body, position + sag, angle + turn);
    engine::setAwake(m_body, true);
    for (const engine::Body load : bodiesHangingFrom(m_body, m_follower)) {
        engine::setPose(load, engine::transformOf(m_body).toWorld(before.toLocal(positionOf(load))),
                        engine::angleOf(load) + turn);
        engine::setAwake(load, true);
    }
    if (m_follower != m_body)
        engine::setPose(m_follower, position, 0);
    m_runtime.noteJump(*m_runtime.recordOf(m_body));
}

/// It aims from where the body really is, so that rounding does not add up.
void PathDriver::aimAt(const PathPose& pose) {
    if (m_follower == m_body)
        return engine::aimAt(m_world, m_body, m_start.position + pose.offset, m_start.angle + pose.angle);
    // The platform shares the carrier's acceleration, so that only riders stretch the spring.
    const Vec2 before = engine::velocityOf(m_follower);
    engine::aimAt(m_world, m_follower, m_start.position + pose.offset, 0);
    if (const Vec2 change = asFloat32(engine::velocityOf(m_follower) - before); change != Vec2())
        engine::setVelocity(m_body, engine::velocityOf(m_body) + change);
}

PathSnapshot PathDriver::snapshot() const {
    const PathPlayer& now = m_player;
    PathSnapshot saved{now.m_baseSeconds, static_cast<double>(now.m_steps),
                       now.m_speed,       now.m_isPlaying,
                       now.m_awaitsRider, now.m_wasMoved};
    if (m_follower != m_body)
        std::tie(saved.carrierPosition, saved.carrierVelocity) =
            std::tuple(positionOf(m_follower), engine::velocityOf(m_follower));
    return saved;
}

void PathDriver::restore(const PathSnapshot& saved) {
    constexpr double farthestOff = 0.01; // m or rad
    PathPlayer& now = m_player;
    std::tie(now.m_baseSeconds, now.m_speed, now.m_isPlaying, now.m_awaitsRider) =
        std::tie(saved.baseSeconds, saved.speed, saved.isPlaying, saved.awaitsRider);
    now.m_steps = std::llround(saved.steps);
    if (m_follower != m_body) {
        engine::setPose(m_follower, saved.carrierPosition.value_or(positionOf(m_body)), 0);
        engine::setVelocity(m_follower, saved.carrierVelocity);
    }
    const PathPose pose = now.curve().poseAt(now.seconds());
    const double turn = m_follower == m_body
                            ? std::remainder(m_start.angle + pose.angle - engine::angleOf(m_body), fullTurn)
                            : 0;
    now.m_wasMoved =
        saved.wasMoved ||
        distance(m_start.position + pose.offset, positionOf(m_follower)) + std::abs(turn) > farthestOff;
}

void PathDriver::restart() {
    m_player = PathPlayer(m_player.curve().path(), m_player.m_stepRate);
    engine::setVelocity(m_body, {});
    engine::setAngularVelocity(m_body, 0);
    engine::setPose(m_follower, positionOf(m_body), m_follower == m_body ? engine::angleOf(m_body) : 0);
    engine::setVelocity(m_follower, {});
    moveTo(m_player.curve().poseAt(0));
}

} // namespace boxwright

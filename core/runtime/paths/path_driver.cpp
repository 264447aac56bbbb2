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
    LevelPath path = body.definition->path.value_or(LevelPath{.keys = {LevelKey()}});
    place(path, body.levelCopy.placement);
    return path;
}

Vec2 positionOf(engine::Body body) {
    return engine::transformOf(body).position();
}

} // namespace

PathDriver::PathDriver(BodyRecord& body)
    : m_record(body), m_world(*body.runtime.world), m_body(body.body), m_follower(body.body),
      m_start(body.start()), m_own(placedPathOf(body), body.runtime.settings.stepRate) {
    const LevelPath& path = curve().path();
    if (PathClock* joined = body.levelCopy.sequences.clockOf(path.sequence))
        m_clock = joined;
    if (path.mirrors)
        m_mirrored = &body.animator();
    m_hasCues = std::ranges::any_of(path.keys, [](const LevelKey& key) { return !key.cue.empty(); });
    engine::setVelocity(m_body, {});
    engine::setAngularVelocity(m_body, 0);
    moveTo(m_from = m_to = placeFor(curve().poseAt(seconds()), followParent()));
    if (path.soft)
        hangFromCarrier(*path.soft);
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

bool PathDriver::sendToKey(std::size_t index) {
    const LevelPath& path = curve().path();
    if (index < path.keys.size())
        player().sendTo(path.keys[index].time + (isJoined() ? path.phase : 0));
    return index < path.keys.size();
}

double PathDriver::seconds() const {
    return isJoined() ? m_clock->player().time() : m_own.player().seconds();
}

PathDriver::Stretch PathDriver::lastStretch() const {
    const PathClock::Tick& tick = m_clock->tick();
    if (!isJoined())
        return {tick.before, tick.after, std::nullopt, tick.after < tick.before};
    const PathCurve& outer = m_clock->player().curve();
    const PathCurve::Moment from = outer.locate(tick.before);
    const PathCurve::Moment to = outer.locate(tick.after);
    Stretch stretch{from.time, to.time, std::nullopt, (tick.after < tick.before) != to.isReturning};
    if (from.leg != to.leg) {
        const double edge = (tick.after < tick.before) != from.isReturning ? 0 : outer.period();
        stretch.seam = {edge, outer.path().mode == Repeat::Loop ? outer.period() - edge : edge};
    }
    return stretch;
}

PathPose PathDriver::jumpIn(const Stretch& stretch) const {
    if (!stretch.seam)
        return curve().jumpBetween(stretch.before, stretch.after);
    const auto [left, entered] = *stretch.seam;
    const PathPose first = curve().jumpBetween(stretch.before, left);
    const PathPose second = curve().jumpBetween(entered, stretch.after);
    const PathPose end = curve().poseAt(left);
    const PathPose start = curve().poseAt(entered);
    return {first.offset + start.offset - end.offset + second.offset,
            std::remainder(first.angle + start.angle - end.angle + second.angle, fullTurn)};
}

Carriage PathDriver::followParent() {
    const std::string& id = m_record.definition->parent;
    const BodyRecord* parent = id.empty() ? nullptr : m_record.levelCopy.find(id);
    if (!parent)
        return m_carriage;
    const BodyPlace rest{parent->start().position, parent->start().angle};
    if (parent->driver && !isSoftPlatform(*parent->definition)) {
        m_carriage = {rest, parent->driver->m_to};
        return {rest, parent->driver->m_from};
    }
    const BodyState now = parent->state();
    const double ahead = parent->isEnabled() ? m_record.runtime.stepSeconds() : 0;
    m_carriage = {rest, {now.position + now.velocity * ahead, now.angle + parent->angularVelocity() * ahead}};
    return {rest, {now.position, now.angle}};
}

BodyPlace PathDriver::placeFor(const PathPose& pose, const Carriage& carriage) const {
    if (m_record.definition->parent.empty())
        return {m_start.position + pose.offset, m_start.angle + pose.angle};
    return carriage({m_start.position, m_start.angle}, pose,
                    m_record.definition->upright || curve().path().soft.has_value());
}

bool PathDriver::isAwayFrom(const BodyPlace& place) const {
    constexpr double farthestOff = 0.01; // m or rad
    const double turn =
        m_follower == m_body ? std::remainder(place.angle - engine::angleOf(m_body), fullTurn) : 0;
    return distance(place.position, positionOf(m_follower)) + std::abs(turn) > farthestOff;
}

void PathDriver::drive() {
    constexpr double leastJump = 1e-5; // m or rad
    if (m_clock->awaitsRider() && hasRider())
        player().play();
    if (!isJoined())
        m_own.advance();
    const Stretch stretch = lastStretch();
    // Covering a jump by velocity would launch the riders at 120 m/s and more.
    const PathPose jump = jumpIn(stretch);
    const bool jumps = std::exchange(m_isOffPath, false) || m_clock->tick().wasMoved ||
                       length(jump.offset) + std::abs(jump.angle) > leastJump;
    const bool isCarried = !m_record.definition->parent.empty();
    m_from = m_to;
    if (jumps || isCarried) {
        const PathPose from = curve().poseAt(stretch.before);
        m_from = placeFor({from.offset + jump.offset, from.angle + jump.angle}, followParent());
    }
    m_to = placeFor(curve().poseAt(stretch.after), m_carriage);
    if (jumps || (isCarried && isAwayFrom(m_from)))
        moveTo(m_from);
    if (engine::isEnabled(m_body))
        aimAt(m_to);
    else
        glideWhileOff();
    if (const std::optional<bool> isLeft = m_mirrored && stretch.after != stretch.before
                                               ? curve().isHeadingLeft(stretch.after)
                                               : std::nullopt)
        m_mirrored->setMirrored(*isLeft != stretch.isBackward);
}

void PathDriver::reportCues(std::int64_t step, std::vector<Event>& events) const {
    if (!m_hasCues)
        return;
    const Stretch stretch = lastStretch();
    const bool includesFrom = m_clock->tick().includesBefore;
    const auto isReached = [&](double time) {
        return stretch.seam ? curve().reaches(time, stretch.before, stretch.seam->first, includesFrom) ||
                                  curve().reaches(time, stretch.seam->second, stretch.after, true)
                            : curve().reaches(time, stretch.before, stretch.after, includesFrom);
    };
    for (const LevelKey& key : m_record.definition->path->keys)
        if (!key.cue.empty() && isReached(key.time))
            events.push_back({.type = EventType::Cue,
                              .step = step,
                              .body = m_record.definition->id,
                              .name = key.cue,
                              .bodyHandle = m_record.identity,
                              .sequence = m_record.definition->path->sequence,
                              .copy = m_record.levelCopy.number,
                              .sound = {key.soundFile}});
}

/// Box2D does not move a body that is off. It is kept on its path, to be in place when it comes on.
void PathDriver::glideWhileOff() {
    const double rate = m_record.runtime.settings.stepRate;
    if (m_follower != m_body)
        engine::aimAt(m_world, m_follower, m_to.position, 0);
    engine::setPose(m_body, m_to.position, std::remainder(m_to.angle, fullTurn));
    engine::setVelocity(m_body, (m_to.position - m_from.position) * rate);
    engine::setAngularVelocity(m_body, std::remainder(m_to.angle - m_from.angle, fullTurn) * rate);
}

void PathDriver::moveTo(const BodyPlace& place) {
    // A sleeping rider would hang in the air.
    engine::wakeTouching(m_body);
    const Vec2 position = asFloat32(place.position);
    const Vec2 sag = asFloat32(positionOf(m_body) - positionOf(m_follower));
    const engine::Transform before = engine::transformOf(m_body);
    const double angle = engine::angleOf(m_body);
    const double turn = std::remainder(place.angle - angle, fullTurn);
    engine::setPose(m_body, position + sag, angle + turn);
    engine::setAwake(m_body, true);
    for (const engine::Body load : bodiesHangingFrom(m_body, m_follower)) {
        engine::setPose(load, engine::transformOf(m_body).toWorld(before.toLocal(positionOf(load))),
                        engine::angleOf(load) + turn);
        engine::setAwake(load, true);
    }
    if (m_follower != m_body)
        engine::setPose(m_follower, position, 0);
    m_record.runtime.noteJump(m_record);
}

/// It aims from where the body really is, so that rounding does not add up.
void PathDriver::aimAt(const BodyPlace& place) {
    if (m_follower == m_body)
        return engine::aimAt(m_world, m_body, place.position, place.angle);
    // The platform shares the carrier's acceleration, so that only riders stretch the spring.
    const Vec2 before = engine::velocityOf(m_follower);
    engine::aimAt(m_world, m_follower, place.position, 0);
    if (const Vec2 change = asFloat32(engine::velocityOf(m_follower) - before); change != Vec2())
        engine::setVelocity(m_body, engine::velocityOf(m_body) + change);
}

PathSnapshot PathDriver::snapshot() const {
    PathSnapshot saved = m_own.snapshot();
    saved.wasMoved = saved.wasMoved || m_isOffPath;
    if (m_follower != m_body)
        std::tie(saved.carrierPosition, saved.carrierVelocity) =
            std::tuple(positionOf(m_follower), engine::velocityOf(m_follower));
    if (!m_record.definition->parent.empty())
        std::tie(saved.parentShift, saved.parentTurn) =
            std::tuple(m_carriage.now.position - m_carriage.rest.position,
                       std::remainder(m_carriage.now.angle - m_carriage.rest.angle, fullTurn));
    return saved;
}

void PathDriver::restore(const PathSnapshot& saved) {
    m_own.restore(saved);
    if (m_follower != m_body) {
        engine::setPose(m_follower, saved.carrierPosition.value_or(positionOf(m_body)), 0);
        engine::setVelocity(m_follower, saved.carrierVelocity);
    }
    const Blueprint& blueprint = *m_record.levelCopy.blueprint;
    if (const std::optional<std::size_t> index = blueprint.indexOf(m_record.definition->parent)) {
        const BodyStart rest = startOf(blueprint.level().bodies[*index], m_record.levelCopy.placement);
        m_carriage = {{rest.position, rest.angle},
                      {rest.position + saved.parentShift, rest.angle + saved.parentTurn}};
    }
    m_from = m_to = placeFor(curve().poseAt(seconds()), m_carriage);
    m_isOffPath = isAwayFrom(m_to) || (isJoined() && saved.wasMoved);
}

void PathDriver::restart() {
    m_own.reset();
    m_isOffPath = false;
    engine::setVelocity(m_body, {});
    engine::setAngularVelocity(m_body, 0);
    engine::setPose(m_follower, positionOf(m_body), m_follower == m_body ? engine::angleOf(m_body) : 0);
    engine::setVelocity(m_follower, {});
    moveTo(m_from = m_to = placeFor(curve().poseAt(seconds()), followParent()));
}

} // namespace boxwright

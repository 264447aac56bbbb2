#include "core/runtime/paths/path_driver.h"

#include "core/runtime/world/box2d_types.h"

#include <numbers>
#include <set>
#include <utility>

namespace boxwright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double leastJump = 1e-5; ///< m or rad.

} // namespace

PathDriver::PathDriver(b2Body& body, const LevelBody& definition, int stepRate)
    : m_body(body), m_follower(&body), m_definition(definition), m_player(*definition.path, stepRate) {
    body.SetLinearVelocity({0, 0});
    body.SetAngularVelocity(0);
    place(m_player.curve().poseAt(0));
    if (definition.path->soft)
        hangFromCarrier(*definition.path->soft);
}

Vec2 PathDriver::up() const {
    const Vec2 gravity = fromBox2d(m_body.GetWorld()->GetGravity());
    return length(gravity) > 1e-6 ? -normalized(gravity) : Vec2{0, 1};
}

void PathDriver::hangFromCarrier(const Softness& softness) {
    b2BodyDef carrier;
    carrier.type = b2_kinematicBody;
    carrier.position = m_body.GetPosition();
    m_follower = m_body.GetWorld()->CreateBody(&carrier);
    b2WheelJointDef spring;
    spring.Initialize(m_follower, &m_body, m_body.GetPosition(), toBox2d(up()));
    b2LinearStiffness(spring.stiffness, spring.damping, toFloat(softness.frequency),
                      toFloat(softness.dampingRatio), m_follower, &m_body);
    spring.enableLimit = true;
    spring.upperTranslation = toFloat(softness.travel);
    spring.lowerTranslation = -spring.upperTranslation;
    m_body.GetWorld()->CreateJoint(&spring);
}

void PathDriver::destroyCarrier() {
    if (m_follower != &m_body)
        m_body.GetWorld()->DestroyBody(m_follower);
}

bool PathDriver::hasRider() const {
    constexpr double leastUpwardNormal = 0.5;
    for (b2ContactEdge* edge = m_body.GetContactList(); edge; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        if (!contact.IsTouching() || !contact.IsEnabled() || contact.GetManifold()->pointCount == 0)
            continue;
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        if (dot(fromBox2d(manifold.normal), up()) * (contact.GetFixtureA()->GetBody() == &m_body ? 1 : -1) >
            leastUpwardNormal)
            return true;
    }
    return false;
}

void PathDriver::drive() {
    if (m_player.m_awaitsRider && hasRider())
        m_player.play();
    const PathCurve& curve = m_player.curve();
    const double before = m_player.seconds();
    if (m_player.m_isPlaying)
        ++m_player.m_steps;
    const double after = m_player.seconds();
    // Covering a jump by velocity would launch the riders at up to 120 m/s.
    const PathPose jump = curve.jumpBetween(before, after);
    if (std::exchange(m_player.m_wasMoved, false) || length(jump.offset) + std::abs(jump.angle) > leastJump) {
        const PathPose from = curve.poseAt(before);
        place({from.offset + jump.offset, from.angle + jump.angle});
    }
    aimAt(curve.poseAt(after));
}

/// What is joined to the body, directly or not, unless that is also held elsewhere.
std::vector<b2Body*> PathDriver::hangingBodies() const {
    if (!m_body.GetJointList())
        return {};
    std::vector<b2Body*> all;
    std::set<const b2Body*> seen{&m_body, m_follower};
    for (const b2JointEdge* start = m_body.GetJointList(); start; start = start->next) {
        if (!seen.insert(start->other).second)
            continue;
        std::vector<b2Body*> group{start->other};
        const auto isDynamicBody = [](const b2Body* body) { return body->GetType() == b2_dynamicBody; };
        bool isHeld = false;
        for (std::size_t i = 0; i < group.size(); ++i)
            for (const b2JointEdge* edge = isDynamicBody(group[i]) ? group[i]->GetJointList() : nullptr; edge;
                 edge = edge->next) {
                isHeld = isHeld || (!isDynamicBody(edge->other) && edge->other != &m_body);
                if (seen.insert(edge->other).second)
                    group.push_back(edge->other);
            }
        if (!isHeld && isDynamicBody(group.front()))
            all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

void PathDriver::place(const PathPose& pose) {
    // SetTransform wakes nothing, and a sleeping rider would hang in the air.
    for (b2ContactEdge* edge = m_body.GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    const b2Vec2 position = toBox2d(m_definition.position + pose.offset);
    const b2Vec2 sag = m_body.GetPosition() - m_follower->GetPosition();
    const b2Transform before = m_body.GetTransform();
    const double turn = std::remainder(m_definition.angle + pose.angle - m_body.GetAngle(), fullTurn);
    m_body.SetTransform(position + sag, toFloat(m_body.GetAngle() + turn));
    m_body.SetAwake(true);
    for (b2Body* load : hangingBodies()) {
        load->SetTransform(m_body.GetWorldPoint(b2MulT(before, load->GetPosition())),
                           toFloat(load->GetAngle() + turn));
        load->SetAwake(true);
    }
    if (m_follower != &m_body)
        m_follower->SetTransform(position, 0);
}

/// Aims from where the body really is, so that rounding does not add up.
void PathDriver::aimAt(const PathPose& pose) {
    const auto rate = static_cast<float>(m_player.m_stepRate);
    const b2Vec2 velocity = rate * (toBox2d(m_definition.position + pose.offset) - m_follower->GetPosition());
    if (m_follower != &m_body) {
        // The platform shares the carrier's acceleration, so that only riders stretch the spring.
        const b2Vec2 change = velocity - m_follower->GetLinearVelocity();
        if (change.LengthSquared() > 0)
            m_body.SetLinearVelocity(m_body.GetLinearVelocity() + change);
        m_follower->SetLinearVelocity(velocity);
        return;
    }
    // A float that counts every turn of a spinner soon cannot hold 0.0001 rad. But joints compare raw angles.
    if (std::abs(m_body.GetAngle()) > 2 * fullTurn && !m_body.GetJointList())
        m_body.SetTransform(m_body.GetPosition(), toFloat(std::remainder(m_body.GetAngle(), fullTurn)));
    const double actual = m_body.GetAngle();
    const float target = toFloat(actual + std::remainder(m_definition.angle + pose.angle - actual, fullTurn));
    m_body.SetLinearVelocity(velocity);
    m_body.SetAngularVelocity(rate * (target - m_body.GetAngle()));
}

} // namespace boxwright

#include "core/runtime/engine/box2d3/couplings.h"

#include "core/runtime/engine/box2d3/world.h"

namespace boxwright::engine {
namespace {

constexpr double errorTakenBack = 1; ///< The share in one sub-step.
/// The share of the error that goes into the lasting force. With more, it swings when the bodies carry loads
/// far heavier than themselves.
constexpr double errorKept = 0.02;

Vec2 centerOf(Body body) {
    return fromBox2d(b2Body_GetWorldCenterOfMass(body.native()));
}

} // namespace

Coupling Coupling::pulley(const JointSettings& joint, Body a, Body b) {
    Coupling made;
    made.m_isPulley = true;
    made.m_sides = {Side{a, joint.anchorA, joint.groundA, {}, 1},
                    Side{b, joint.anchorB, joint.groundB, {}, joint.ratio}};
    made.measure();
    made.m_error = 0;
    return made;
}

Coupling Coupling::gear(const JointSettings& joint, Joint first, Joint second) {
    Coupling made;
    made.m_sides = {Side{.joint = first}, Side{.joint = second, .factor = joint.ratio}};
    made.measure();
    made.m_error = 0;
    return made;
}

void Coupling::addTerm(Body body, Vec2 linear, double angular) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(terms(), body, &Term::body) - terms().begin());
    if (index == m_termCount)
        m_terms.at(m_termCount++) = {body};
    Term& term = m_terms.at(index);
    term.linear = term.linear + linear;
    term.angular += angular;
}

double Coupling::measureRope(const Side& side) {
    constexpr double shortest = 0.05; // m. A shorter rope has no steady direction.
    const Vec2 end = transformOf(side.body).toWorld(side.anchor);
    const double rope = distance(end, side.ground);
    const Vec2 along = rope > shortest ? (end - side.ground) * (side.factor / rope) : Vec2();
    addTerm(side.body, along, cross(end - centerOf(side.body), along));
    return rope;
}

double Coupling::measureJoint(const Side& side) {
    const b2JointId joint = side.joint.native();
    const auto [base, moving] = bodiesOf(joint);
    if (b2Joint_GetType(joint) == b2_revoluteJoint) {
        addTerm(moving, {}, side.factor);
        addTerm(base, {}, -side.factor);
        return side.value + unwound(angleOf(moving) - angleOf(base) - side.value);
    }
    const Vec2 axis = transformOf(base).directionToWorld(fromBox2d(b2Joint_GetLocalAxisA(joint)));
    const Vec2 point = transformOf(moving).toWorld(fromBox2d(b2Joint_GetLocalAnchorB(joint)));
    addTerm(moving, axis * side.factor, side.factor * cross(point - centerOf(moving), axis));
    addTerm(base, axis * -side.factor, -side.factor * cross(point - centerOf(base), axis));
    return dot(point - transformOf(base).position(), axis);
}

void Coupling::measure() {
    m_termCount = 0;
    for (Side& side : m_sides) {
        const double value = m_isPulley ? measureRope(side) : measureJoint(side);
        m_error += side.factor * (value - std::exchange(side.value, value));
    }
    double response = 0;
    for (const Term& term : terms()) {
        const b2MassData mass = b2Body_GetMassData(term.body.native());
        response += (mass.mass > 0 ? dot(term.linear, term.linear) / mass.mass : 0) +
                    (mass.rotationalInertia > 0 ? term.angular * term.angular / mass.rotationalInertia : 0);
    }
    m_mass = response > 0 ? 1 / response : 0;
}

void Coupling::solve(double seconds) {
    constexpr double largestError =
        0.2; // m or rad. The rest is let go, as after a teleport, and flings nothing.
    measure();
    m_error = std::clamp(m_error, -largestError, largestError);
    double rate = 0;
    for (const Term& term : terms())
        rate += dot(term.linear, velocityOf(term.body)) + term.angular * angularVelocityOf(term.body);
    m_lastingForce -= m_mass * errorKept * m_error / (seconds * seconds);
    const double impulse = m_lastingForce * seconds - m_mass * (rate + errorTakenBack * m_error / seconds);
    m_force = impulse / seconds;
    for (const Term& term : terms()) {
        b2Body_ApplyLinearImpulseToCenter(term.body.native(), toBox2d(term.linear * impulse), false);
        b2Body_ApplyAngularImpulse(term.body.native(), toFloat(term.angular * impulse), false);
    }
}

void solveCouplings(std::map<Joint, Coupling>& couplings, double seconds) {
    for (auto& [joint, coupling] : couplings)
        if (const auto bodies = bodiesOf(joint);
            std::ranges::all_of(bodies, isEnabled) && std::ranges::any_of(bodies, isAwake))
            coupling.solve(seconds);
}

} // namespace boxwright::engine

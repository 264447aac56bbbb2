// Gears and pulleys, which Box2D 3 lacks. Each holds a sum of two lengths or angles constant, by an impulse
// before every sub-step.
#pragma once
#include "core/runtime/engine/engine_types.h"

#include <map>
#include <span>

namespace boxwright::engine {

class Coupling {
public:
    /// Its length is that of its rope as the bodies now are.
    static Coupling pulley(const JointSettings& joint, Body a, Body b);
    /// Of two revolute or prismatic joints, which must outlive it.
    static Coupling gear(const JointSettings& joint, Joint first, Joint second);

    void solve(double seconds);

    /// Of the last sub-step, on the first side.
    Vec2 force() const { return m_terms[0].linear * m_force; }

    double torque() const { return m_isPulley ? 0 : m_terms[0].angular * m_force; }

private:
    struct Side {
        Body body; ///< Of a pulley, these three.
        Vec2 anchor;
        Vec2 ground;
        Joint joint; ///< Of a gear.
        double factor = 1;
        double value = 0; ///< m or rad, when it was last measured.
    };

    /// How one body's motion changes the sum.
    struct Term {
        Body body;
        Vec2 linear;
        double angular = 0;
    };

    void measure();
    double measureRope(const Side& side);
    double measureJoint(const Side& side);
    void addTerm(Body body, Vec2 linear, double angular);

    std::span<const Term> terms() const { return std::span(m_terms).first(m_termCount); }

    bool m_isPulley = false;
    std::array<Side, 2> m_sides;
    std::array<Term, 4> m_terms;
    std::size_t m_termCount = 0;
    double m_error = 0;
    double m_mass = 0; ///< That of the bodies alone, without what they carry.
    double m_lastingForce = 0;
    double m_force = 0;
};

/// Call before each sub-step of this length.
void solveCouplings(std::map<Joint, Coupling>& couplings, double seconds);

} // namespace boxwright::engine

#include "core/exchange/rube_springs.h"

namespace boxwright {

double rubeSpringFactor(const JointSettings& joint, const SprungBody& a, const SprungBody& b) {
    const auto inverse = [](double value) { return value > 1e-12 ? 1 / value : 0; };
    const auto inWorld = [](const SprungBody& body, Vec2 point) {
        return body.pose.position + rotated(point, body.pose.angle);
    };
    const Vec2 onB = inWorld(b, joint.anchorB);
    const Vec2 along = normalized(joint.kind == JointKind::Wheel ? rotated(joint.axis, a.pose.angle)
                                                                 : onB - inWorld(a, joint.anchorA));
    // Both are inverse masses, or for a weld inverse inertias.
    double inLevel = 0;
    double inRube = 0;
    for (const SprungBody* body : {&a, &b})
        if (joint.kind == JointKind::Weld) {
            inLevel += inverse(body->inertia + body->mass * dot(body->center, body->center));
            inRube += inverse(body->inertia);
        } else {
            const double lever = cross(onB - inWorld(*body, body->center), along);
            inLevel += inverse(body->mass);
            inRube += inverse(body->mass) + inverse(body->inertia) * lever * lever;
        }
    return inLevel > 0 && inRube > 0 ? std::sqrt(inRube / inLevel) : 1;
}

} // namespace boxwright

#include "core/document/bake/joint_bake.h"

#include "core/document/joints/joints.h"

namespace boxwright {

namespace {

/// What a motor has to move on one side of a joint.
struct Load {
    double mass = 0;
    double radius = 0; ///< Of a disc with the same inertia.
    double lever = 0;  ///< From the anchor to the center of mass.
};

Load loadOf(const Level& level, const std::string& id, Vec2 anchor) {
    const auto body = std::ranges::lower_bound(level.bodies, id, {}, &LevelBody::id);
    if (body == level.bodies.end() || body->id != id || body->mass <= 0)
        return {};
    return {body->mass, std::sqrt(2 * body->inertia / body->mass), distance(body->center, anchor)};
}

/// A motor lifts three times its load. A wheel gets what climbs hills without throwing a cart on its back.
void scaleStrengths(LevelJoint& joint, const Load& a, const Load& b, double gravity) {
    const auto momentOf = [](const Load& load) { return load.mass * (load.lever + load.radius); };
    const double lighter =
        a.mass > 0 && b.mass > 0 ? std::min(momentOf(a), momentOf(b)) : momentOf(a) + momentOf(b);
    const double driving = 0.4 * (a.mass + b.mass) * b.radius;
    const double factor = joint.kind == JointKind::Friction ? 0.5 : joint.kind == JointKind::Motor ? 10 : 3;
    const auto rounded = [gravity](double value) {
        return std::min(std::max(tidy(gravity * value), 1e-6), 1e15);
    };
    if (joint.kind == JointKind::Prismatic || !joint.isDrivable())
        joint.maxForce = joint.maxForce.value_or(rounded(factor * std::max(a.mass, b.mass)));
    if (joint.kind != JointKind::Prismatic)
        joint.maxTorque = joint.maxTorque.value_or(rounded(
            joint.kind == JointKind::Wheel ? driving
                                           : std::max(factor * lighter, joint.isDrivable() ? driving : 0)));
}

double gapOf(const Document& document, const JointSettings& joint) {
    return distance(transformOfSide(document, joint.bodyA)(joint.anchorA),
                    transformOfSide(document, joint.bodyB)(joint.anchorB));
}

} // namespace

LevelJoint bakeJoint(const Document& document, const Joint& joint, const Level& level) {
    LevelJoint baked{withBodies(document, joint), joint.id.text};
    if (joint.isDrivable() || joint.kind == JointKind::Motor || joint.kind == JointKind::Friction)
        scaleStrengths(baked, loadOf(level, joint.bodyA, joint.anchorA),
                       loadOf(level, joint.bodyB, joint.anchorB),
                       std::max(length(level.world.gravity), 10.0));
    if (joint.kind == JointKind::Distance && !joint.length)
        baked.length = std::clamp(tidy(gapOf(document, joint)), 0.01, 1e4);
    const auto unmirror = [&](const std::string& body, Vec2& vector) {
        if (transformOfSide(document, body).determinant() < 0)
            vector.x = -vector.x;
    };
    unmirror(baked.bodyA, baked.anchorA);
    unmirror(baked.bodyB, baked.anchorB);
    if (joint.hasAxis()) {
        unmirror(baked.bodyA, baked.axis);
        baked.axis = tidy(normalized(baked.axis));
    }
    return baked;
}

Problems jointWarnings(const Document& document, const Joint& joint) {
    const JointSettings placed = withBodies(document, joint);
    Place place{{{"joint", joint.id.text}}};
    place.point = transformOfSide(document, placed.bodyB)(placed.anchorB);
    const auto moves = [&](const std::string& id) {
        const Body* body = findBody(document, {id});
        return body && hasMass(*body);
    };
    Problems problems;
    if (!moves(placed.bodyA) && !moves(placed.bodyB))
        problems.push_back({Severity::Warning, place, "Neither of its bodies is dynamic, so it does nothing.",
                            "Make one dynamic, or delete the joint."});
    else if ((joint.kind == JointKind::Revolute || joint.kind == JointKind::Weld) &&
             gapOf(document, joint) > 0.05)
        problems.push_back({Severity::Warning, place,
                            "Its anchors are apart, so the bodies jump together at the start.",
                            "Move a body back, or use Draw > Joints > Settle."});
    if (const ProjectItem *a = document.items.find({joint.bodyA}), *b = document.items.find({joint.bodyB});
        joint.kind == JointKind::Wheel && a && b && moves(joint.bodyA) && isMoreLikeWheel(*a, *b))
        problems.push_back({Severity::Warning, place,
                            "Its first body looks like the wheel, but the second is the one that turns.",
                            "Delete the joint and drag it again."});
    if (joint.hasSpring() && joint.frequency > document.world.stepRate / 2.0)
        problems.push_back({Severity::Warning, place,
                            "The spring is faster than half the step rate, so it is softer than it says.",
                            "Lower its frequency."});
    return problems;
}

} // namespace boxwright

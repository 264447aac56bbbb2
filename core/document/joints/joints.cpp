#include "core/document/joints/joints.h"

namespace boxwright {

Affine frameOfSide(const Document& document, const std::string& body) {
    const Body* found = document.bodies.find({body});
    return found ? frameOf(*found) : Affine();
}

double angleBetween(const Document& document, const JointSettings& joint) {
    const auto angleOfSide = [&](const std::string& id) {
        const Body* body = document.bodies.find({id});
        return body ? body->angle : 0;
    };
    return angleOfSide(joint.bodyB) - angleOfSide(joint.bodyA);
}

JointSettings withBodies(const Document& document, const JointSettings& joint) {
    JointSettings result = joint;
    if (joint.kind != JointKind::Gear)
        return result;
    if (const Joint* first = document.joints.find({joint.jointA}))
        std::tie(result.bodyA, result.anchorA) = std::tie(first->bodyB, first->anchorB);
    if (const Joint* second = document.joints.find({joint.jointB}))
        std::tie(result.bodyB, result.anchorB) = std::tie(second->bodyB, second->anchorB);
    return result;
}

std::string faultOf(const Document& document, const JointSettings& joint) {
    return jointFault(joint, {[&](const std::string& id) { return document.bodies.find({id}); },
                              [&](const std::string& id) { return document.joints.find({id}); }});
}

std::string nameOf(const Document& document, const Joint& joint) {
    if (!joint.name.empty())
        return joint.name;
    const Body* held = document.bodies.find({withBodies(document, joint).bodyB});
    return std::string(optionsOf(Tag<JointKind>{})[static_cast<std::size_t>(joint.kind)].label) +
           (held ? " of " + nameOf(*held) : "");
}

} // namespace boxwright

#include "core/document/joints/joints.h"

#include "core/document/prefabs/instances.h"

namespace boxwright {

Affine transformOfSide(const Document& document, const std::string& body) {
    const auto found = findItemOrPart(document, body);
    return found ? transformOf(*found) : Affine();
}

double angleBetween(const Document& document, const JointSettings& joint) {
    const auto angleOfSide = [&](const std::string& id) {
        const auto item = findItemOrPart(document, id);
        return item ? item->angle() : 0;
    };
    return angleOfSide(joint.bodyB) - angleOfSide(joint.bodyA);
}

JointSettings withBodies(const Document& document, const JointSettings& joint) {
    JointSettings result = joint;
    if (joint.kind != JointKind::Gear)
        return result;
    if (const auto first = findJointOrPart(document, joint.jointA))
        std::tie(result.bodyA, result.anchorA) = std::tie(first->bodyB, first->anchorB);
    if (const auto second = findJointOrPart(document, joint.jointB))
        std::tie(result.bodyB, result.anchorB) = std::tie(second->bodyB, second->anchorB);
    return result;
}

std::string faultOf(const Document& document, const JointSettings& joint) {
    std::vector<std::shared_ptr<const void>> held;
    const auto hold = [&](auto record) {
        held.push_back(record);
        return record.get();
    };
    const auto bodyOf = [&](const std::string& id) { return hold(findBodyOrPart(document, id)); };
    return jointFault(joint,
                      {bodyOf, [&](const std::string& id) { return hold(findJointOrPart(document, id)); }});
}

std::string nameOf(const Document& document, const Joint& joint) {
    if (!joint.name.empty())
        return joint.name;
    const auto held = findItemOrPart(document, withBodies(document, joint).bodyB);
    return std::string(optionsOf(Tag<JointKind>{})[static_cast<std::size_t>(joint.kind)].label) +
           (held ? " of " + nameOf(*held) : "");
}

bool isMoreLikeWheel(const ProjectItem& a, const ProjectItem& b) {
    const auto rankOf = [](const ProjectItem& item) {
        Rect bounds;
        double area = 0;
        for (const Shape& shape : item.shapes()) {
            bounds.include(boundsOf(shape.geometry, {}));
            area = std::max(area, std::abs(signedArea(outlineOf(shape.geometry).outer)));
        }
        const double across = bounds.isEmpty() ? INFINITY : std::max(bounds.size().x, bounds.size().y);
        // A disc fills 79% of its square.
        const bool isRound = area > 0.7 * across * across && area < 0.88 * across * across;
        return std::pair(isRound, -across);
    };
    return rankOf(a) > rankOf(b);
}

} // namespace boxwright

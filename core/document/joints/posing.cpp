#include "core/document/joints/posing.h"

#include "core/document/edits/transform.h"
#include "core/document/joints/joints.h"

#include <map>

namespace boxwright {
namespace {

/// Each item's joints, and who is at their other ends. The world has the empty id.
using JointGraph = std::multimap<ItemId, std::pair<const Joint*, ItemId>>;

struct RigPart {
    std::set<ItemId> bodies;
    double area = 0; ///< Infinite if it holds something that does not move.
};

RigPart partAround(const Document& document, const JointGraph& graph, const ItemId& start, const Joint* cut) {
    RigPart part{{start}};
    for (std::vector<ItemId> open{start}; !open.empty();) {
        const ItemId id = std::move(open.back());
        open.pop_back();
        const ProjectItem* item = document.items.find(id);
        if (!item || (item->is<Body>() && !isDynamic(*item->as<Body>()))) {
            part.area = INFINITY;
            continue;
        }
        for (const Shape& shape : item->shapes())
            part.area += std::abs(signedArea(outlineOf(shape.geometry).outer));
        for (auto [link, end] = graph.equal_range(id); link != end; ++link)
            if (link->second.first != cut && part.bodies.insert(link->second.second).second)
                open.push_back(link->second.second);
    }
    return part;
}

} // namespace

std::optional<Limb> limbOf(const Document& document, const ItemId& body) {
    std::vector<const Joint*> hinges;
    for (const Joint& joint : document.joints)
        if (joint.kind == JointKind::Revolute && (joint.bodyA == body.text || joint.bodyB == body.text))
            hinges.push_back(&joint);
    if (hinges.empty())
        return std::nullopt;
    JointGraph graph;
    for (const Joint& joint : document.joints)
        if (const ItemId a{ownerOf(joint.bodyA)}, b{ownerOf(joint.bodyB)}; joint.kind != JointKind::Gear)
            graph.insert({{a, {&joint, b}}, {b, {&joint, a}}});
    for (const Joint* hinge : hinges) {
        const bool isB = hinge->bodyB == body.text;
        RigPart own = partAround(document, graph, body, hinge);
        const double rest =
            partAround(document, graph, {ownerOf(isB ? hinge->bodyA : hinge->bodyB)}, hinge).area;
        if (std::isinf(own.area) || own.bodies.contains({ownerOf(isB ? hinge->bodyA : hinge->bodyB)}) ||
            own.area > rest * (isB ? 1.001 : 0.999))
            continue;
        Limb limb{hinge->id, transformOfSide(document, body.text)(isB ? hinge->anchorB : hinge->anchorA),
                  std::move(own.bodies)};
        if (hinge->limited) {
            const double now = angleBetween(document, *hinge) - hinge->referenceAngle;
            const double sign = isB ? 1 : -1;
            std::tie(limb.leastTurn, limb.greatestTurn) =
                std::minmax({sign * (hinge->lowerAngle - now), sign * (hinge->upperAngle - now)});
        }
        return limb;
    }
    return std::nullopt;
}

void turnLimb(EditState& state, const Limb& limb, double angle) {
    const Joint hinge = *state.document.joints.find(limb.joint);
    const Selection selection = std::exchange(state.selection, {limb.bodies});
    transformSelection(state, Affine::turn(std::clamp(angle, limb.leastTurn, limb.greatestTurn), limb.pivot));
    state.selection = selection;
    // A hinge to the world would otherwise have turned along.
    state.document.joints.put(hinge);
}

} // namespace boxwright

#include "core/document/timeline/parents.h"

#include "core/document/prefabs/instances.h"

#include <unordered_map>

namespace boxwright {
namespace {

int depthIn(const Document& document, const Body& body) {
    std::shared_ptr<const Body> held;
    return parentDepthOf(body,
                         [&](const std::string& id) { return (held = findBodyOrPart(document, id)).get(); });
}

BodyPlace placeAt(const Document& document, const Body& body, double seconds) {
    const std::optional<PathCurve> curve =
        body.path && !body.path->muted ? curveOf(*body.path) : std::nullopt;
    const Sequence* joined = curve ? document.sequences.find({body.path->sequence}) : nullptr;
    return carriageAt(document, body, seconds)(
        {body.position, body.angle},
        curve ? curve->poseAt(joined ? timeIn(*joined, seconds) : seconds) : PathPose(),
        body.upright || (curve && body.path->soft));
}

} // namespace

void setParent(EditState& state, const std::string& parent) {
    for (const ItemId& id : state.selection.items) {
        if (!findBody(state.document, id) && !parent.empty())
            throw EditError(
                "Only a body can have a parent. For an instance, choose it for one of its parts.");
        editBody(state.document, id, [&](Body& body) {
            body.parent = parent;
            if (parent.empty() || isDynamic(body))
                return;
            body.type = BodyType::Kinematic;
            body.terrain = false;
        });
    }
}

void refuseBadParents(const Document& document, const Document& before) {
    for (const ItemId& id : document.items.changesSince(before.items).changed) {
        const Body* body = findBody(document, id);
        const Body* old = findBody(before, id);
        if (!body || body->parent.empty() || (old && old->parent == body->parent))
            continue;
        if (const auto parent = findBodyOrPart(document, body->parent);
            isDynamic(*body) || (parent && isDynamic(*parent)))
            throw EditError(
                "A dynamic body can be neither parent nor child. Use a joint, or make it kinematic.");
        if (depthIn(document, *body) == greatestParentDepth)
            throw EditError("That would make a cycle: the parent is itself carried by " + nameOf(*body) +
                            '.');
    }
}

void carryChildren(Document& document, const Document& before, const std::set<ItemId>& moved) {
    const auto poseIn = [](const Document& version, const ItemId& id) {
        return Affine::pose(version.items.find(id)->position(), version.items.find(id)->angle());
    };
    std::vector<ItemId> waiting;
    for (const ItemId& id : moved)
        if (const Body* body = findBody(before, id); body && body->type == BodyType::Kinematic)
            waiting.push_back(id);
    if (waiting.empty())
        return;
    std::unordered_multimap<std::string, ItemId> children;
    for (const ProjectItem& item : before.items)
        if (const Body* body = item.as<Body>(); body && !body->parent.empty() && !moved.contains(body->id))
            children.emplace(body->parent, body->id);
    while (!waiting.empty()) {
        const ItemId parent = std::move(waiting.back());
        waiting.pop_back();
        const Affine change = poseIn(document, parent) * poseIn(before, parent).inverse();
        while (const auto child = children.extract(parent.text)) {
            editBody(document, child.mapped(), [&](Body& body) {
                body.position = tidy(change(body.position));
                if (!body.upright && !change.isShift())
                    body.angle = tidyAngle(body.angle + change.angle());
            });
            waiting.push_back(child.mapped());
        }
    }
}

BodyPlace driftedPlaceOf(const Body& body, double seconds) {
    const double moving = body.type == BodyType::Kinematic && body.enabled ? seconds : 0;
    return {body.position + body.velocity * moving, body.angle + body.angularVelocity * moving};
}

Carriage carriageAt(const Document& document, const Body& body, double seconds) {
    const auto parent = body.parent.empty() ? nullptr : findBodyOrPart(document, body.parent);
    if (!parent || depthIn(document, body) == greatestParentDepth)
        return {};
    return {{parent->position, parent->angle},
            parent->path || !parent->parent.empty() ? placeAt(document, *parent, seconds)
                                                    : driftedPlaceOf(*parent, seconds)};
}

Affine transformAt(const Document& document, const Body& body, double seconds) {
    const BodyPlace place = placeAt(document, body, seconds);
    return transformOf(place.position, place.angle, body.mirrored);
}

} // namespace boxwright
